"""Training a network: `Training` goes a step or some epochs at a time, and `train` to the end."""

import math
import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from aimy.kernel.records import Floats
from aimy.nn.history import History, Outcome, Step
from aimy.nn.loss import Loss, cross_entropy, squared_error
from aimy.nn.mlp import MLP
from aimy.nn.passes import Objective
from aimy.nn.tables import Scaling, as_chances, as_table, names_of, split
from aimy.nn.trainers import METHODS
from aimy.settings.base import InputError
from aimy.settings.nn import Activation, Trainer, TrainingSettings

BLOWN_UP, BLOWN_UP_AT_THE_END = 1e6, 10.0
"""An error this many times the first has diverged. Quickprop can come back from a wild step."""
FLAT_OUTPUT_SLOPE = 0.1
"""Without it, a row on the flat part of an output's activation would never be learned."""

Rows = tuple[ArrayLike, ArrayLike]


class Training:
    """One run of a trainer, which changes `net.weights` in place and can pause anywhere.

    `settings` are those of `TrainingSettings`. `validation` is a share of the rows, or rows of
    your own as (x, y). With a `loss` of your own, y may have any width and is not scaled. A
    softmax output trains on cross-entropy, and its y may be a flat list of class numbers.
    """

    def __init__(
        self,
        net: MLP,
        x: ArrayLike,
        y: ArrayLike,
        trainer: Trainer | str = "adam",
        *,
        validation: float | Rows | None = None,
        loss: Loss = squared_error,
        **settings: Any,
    ) -> None:
        share = 0.0 if isinstance(validation, tuple) else validation
        self.net, self.history = net, History()
        self.settings = TrainingSettings.of(trainer=trainer, validation=share, **settings)
        self._has_usual_loss = loss is squared_error
        _check_trainable(net, self.settings, loss)
        inputs, targets = _tables(net, (x, y), net.outputs if self._has_usual_loss else None, "")
        count = len(inputs)
        net.feature_names = net.feature_names or names_of(x, net.inputs)
        if isinstance(validation, tuple):
            more_inputs, more_targets = _tables(net, validation, targets.shape[1], "validation ")
            inputs, targets = np.vstack([inputs, more_inputs]), np.vstack([targets, more_targets])
        self.rows = split(count, self.settings, len(inputs) - count)
        self.objective = self._scaled_objective(inputs, targets, loss)
        net.flat = net.outputs == 1 and np.ndim(y) == 1
        method = METHODS[self.settings.trainer]
        self.method = method(self.objective, net.weights, self.rows.training, self.settings)
        self.best_weights = net.weights.copy()
        self.first_error = self.objective.error(net.weights, self.rows.training)
        self._lowest = self._validation_error() if len(self.rows.validation) else self.first_error
        self._place, self._loss, self._opened = 0, 0.0, -1

    @property
    def done(self) -> bool:
        return self.history.outcome != Outcome.RUNNING

    def advance(self, epochs: int = 1) -> History:
        """Train for so many epochs, counting one under way, or until done."""
        for _ in range(epochs):
            if self.done:
                break
            self._open_epoch()
            self._learn(len(self.rows.training))
        return self.history

    def look_ahead(self) -> Step | None:
        """The next step as far as its deltas, with no change to the weights yet. None when done."""
        if self.done:
            return None
        self._open_epoch()
        order = self.method.order  # If a step takes all the rows, each shows another.
        place = self.history.epochs if self.method.stride >= len(order) else self._place
        row = int(order[place % len(order)])
        example = self.objective.x[row], self.objective.targets[row]
        passes = self.objective.backpropagated(self.net.weights, row)
        return Step(row, *example, *passes, self.method.rate, np.zeros_like(self.net.weights))

    def step(self) -> Step | None:
        """Change the weights once: by one row, one minibatch or one epoch. None when done."""
        if (step := self.look_ahead()) is None:
            return None
        before = self.net.weights.copy()
        self._learn(self.method.stride)
        return replace(step, change=self.net.weights - before)

    def failed_rows(self) -> list[int]:
        """The training rows with an output further than `tolerance` from its target."""
        misses = self.objective.misses(self.net.weights, self.rows.training)
        failed: list[int] = self.rows.training[~(misses < self.settings.tolerance)].tolist()
        return failed

    def _scaled_objective(self, inputs: Floats, targets: Floats, loss: Loss) -> Objective:
        net, is_usual = self.net, self._has_usual_loss
        if self.settings.scale and not net.scaled:
            net.x_scaling = Scaling.of_inputs(inputs[self.rows.training])
            if is_usual:
                net.y_scaling = Scaling.of_targets(targets[self.rows.training], net.shape.output)
        net.scaled = True
        y_scaling = net.y_scaling if is_usual else Scaling.none(targets.shape[1])
        layers = net.layers.copy()
        if net.shape.output in (Activation.THRESHOLD, Activation.RELU):
            layers[-1].extra_slope = np.float32(FLAT_OUTPUT_SLOPE)
        loss = cross_entropy if net.shape.output == Activation.SOFTMAX else loss
        return Objective(layers, net.x_scaling.scaled(inputs), y_scaling.scaled(targets), loss)

    def _open_epoch(self) -> None:
        if self._opened < self.history.epochs:
            self._opened = self.history.epochs
            self.method.begin_epoch(self.history.epochs)

    def _learn(self, count: int) -> None:
        rows = self.method.order[self._place : self._place + count]
        with np.errstate(over="ignore", invalid="ignore"):
            self._loss += self.method.learn(rows) * len(rows)
        self._place += len(rows)
        if not (math.isfinite(self._loss) and np.isfinite(self.net.weights).all()):
            self._finish(Outcome.DIVERGED)
        elif self._place == len(self.rows.training):
            error, self._place, self._loss = self._loss / self._place, 0, 0.0
            if (outcome := self._close_epoch(error)) != Outcome.RUNNING:
                self._finish(outcome)

    def _close_epoch(self, error: float) -> Outcome:
        history, settings = self.history, self.settings
        is_last = history.epochs + 1 == settings.epochs
        if error > (BLOWN_UP_AT_THE_END if is_last else BLOWN_UP) * (1 + abs(self.first_error)):
            return Outcome.DIVERGED
        history.training.append(error)
        if len(self.rows.validation):
            history.validation.append(error := self._validation_error())
        if error < self._lowest:
            self._lowest, history.best_epoch = error, history.epochs
            self.best_weights[:] = self.net.weights
        if settings.until_learned and not self.failed_rows():
            return Outcome.LEARNED
        if history.validation and history.epochs - history.best_epoch >= settings.patience:
            return Outcome.STOPPED_EARLY
        return Outcome.FINISHED if is_last else Outcome.RUNNING

    def _validation_error(self) -> float:
        return self.objective.error(self.net.weights, self.rows.validation)

    def _finish(self, outcome: Outcome) -> None:
        history = self.history
        history.outcome = outcome
        if outcome == Outcome.DIVERGED or (history.validation and outcome != Outcome.LEARNED):
            self.net.weights[:] = self.best_weights
        if len(self.rows.test):
            history.test_error = self.objective.error(self.net.weights, self.rows.test)
        if self._has_usual_loss:
            history.failed_rows = self.failed_rows()


def train(
    net: MLP,
    x: ArrayLike,
    y: ArrayLike,
    trainer: Trainer | str = "adam",
    *,
    progress: Callable[[History], object] | None = None,
    **settings: Any,
) -> History:
    """Train the network on raw rows, calling `progress` after each epoch. See `Training`.

    With validation rows it ends with the weights that did best on them. If training diverges it
    warns, and ends with the best weights so far.
    """
    training = Training(net, x, y, trainer, **settings)
    history = training.history
    while not training.done:
        training.advance()
        if progress:
            progress(history)
    if history.outcome == Outcome.DIVERGED:
        warnings.warn(
            f"training diverged in epoch {history.epochs + 1}, so the weights are those of epoch "
            f"{history.best_epoch}; try a rate below {training.method.first_rate:.3g}",
            RuntimeWarning,
            stacklevel=2,
        )
    return history


def _tables(net: MLP, rows: Rows, target_columns: int | None, name: str) -> tuple[Floats, Floats]:
    if len(rows) != 2:
        raise InputError(f"{name}rows must be a pair (x, y)")
    net.check_names(rows[0])
    x = as_table(f"{name}x", rows[0], net.inputs)
    if net.shape.output == Activation.SOFTMAX:
        y = as_chances(f"{name}y", rows[1], net.outputs)
    else:
        y = as_table(f"{name}y", rows[1], target_columns)
    if len(x) != len(y):
        raise InputError(f"{name}x has {len(x)} rows, but {name}y has {len(y)}")
    return x, y


def _check_trainable(net: MLP, settings: TrainingSettings, loss: Loss) -> None:
    has_hidden_steps = len(net.layers) > 1 and net.shape.hidden == Activation.STEP
    if has_hidden_steps and settings.trainer != Trainer.GENETIC:
        raise InputError(
            f"{settings.trainer} follows the gradient, and a hidden layer of steps has none: a "
            "step is flat on both sides. Use a smooth activation or the genetic trainer"
        )
    if net.shape.output == Activation.SOFTMAX and loss is not squared_error:
        raise InputError("a softmax trains on cross-entropy; give your own loss a linear output")
    if settings.until_learned and loss is not squared_error:
        raise InputError("until_learned compares outputs with targets, so needs the usual loss")
