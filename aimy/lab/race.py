"""One or more trainers, an epoch at a time, each on its own copy of the same starting network."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from aimy.files.output import write_csv
from aimy.kernel.records import Floats, Ints
from aimy.lab.examples import Examples, examples_of
from aimy.lab.own import OwnTable
from aimy.lab.problems import Table
from aimy.lab.settings import LabSettings, Stage, numbers_in
from aimy.nn.history import Step
from aimy.nn.mlp import MLP
from aimy.nn.passes import Objective
from aimy.nn.tables import Scaling
from aimy.nn.training import Training
from aimy.settings.base import InputError
from aimy.settings.nn import Activation, Trainer

PATIENCE, NEVER = 50, 10**9
LOGGED = ("trainer", "epoch", "training_error", "validation_error", "test_error")
CALL_WORK = 100_000
"""Work is counted in weights times rows. This much takes about as long as a call from Python."""
PASSED_ON = {"seed", "rate", "decay", "tolerance", "l1", "l2", "batch_size"}


class Racer:
    def __init__(
        self, trainer: Trainer, start: MLP, examples: Examples, settings: LabSettings
    ) -> None:
        self.trainer, self.net, self.examples = trainer, start.copy(), examples
        self.last_epoch = settings.epochs
        taught, validation = examples.taught, examples.validation
        self.training = Training(
            self.net,
            taught.x,
            taught.y,
            trainer,
            validation=(validation.x, validation.y) if len(validation.x) else 0,
            # A training that ends goes back to its best weights, which would hide overfitting.
            epochs=settings.epochs + (not settings.early_stop),
            patience=PATIENCE if settings.early_stop else NEVER,
            # With a price on the weights there is still work to do once the rows are learned.
            until_learned=taught.classes and not (settings.l1 or settings.l2),
            **settings.model_dump(include=PASSED_ON),
        )
        self.history = self.training.history
        self.last_step: Step | None = None
        self.errors = {"training": self.history.training}
        """Of each set of rows, after each epoch."""
        if len(validation.x):
            self.errors["validation"] = self.history.validation
        if len(examples.test.x):
            self.errors["test"] = []
        x, y = start.x_scaling.scaled(examples.test.x), start.y_scaling.scaled(examples.test.y)
        self._test = Objective(start.layers, x, y, self.training.objective.loss)

    @property
    def done(self) -> bool:
        return self.training.done or self.history.epochs >= self.last_epoch

    @property
    def follows_the_gradient(self) -> bool:
        return self.trainer != Trainer.GENETIC

    @property
    def work(self) -> int:
        """Roughly what an epoch costs."""
        rows, method = len(self.examples.taught.x), self.training.method
        one_pass = rows * len(self.net.weights)
        if self.trainer == Trainer.GENETIC:
            return method.settings.population * (CALL_WORK + one_pass)
        if self.trainer == Trainer.INCREMENTAL and method.stride == 1 and not method.penalty:
            return 4 * CALL_WORK + 12 * one_pass + 1000 * rows
        return (4 + 2 * rows // method.stride) * CALL_WORK + 4 * one_pass

    def advance_to(self, epoch: int) -> None:
        self.last_step = None
        while self.history.epochs < epoch and not self.training.done:
            self.training.advance()
            self._measure_test()

    def step(self, stage: Stage) -> None:
        """Only the last stage changes the weights."""
        take = self.training.step if stage == Stage.CHANGE else self.training.look_ahead
        self.last_step = None if self.done else take()
        self._measure_test()

    def confusion(self, table: Table) -> Ints:
        """How many rows of each class, down, are put in each class, across."""
        counts = np.zeros([len(table.class_names)] * 2, int)
        np.add.at(counts, (class_of(table.y), class_of(self.net.predict(table.x))), 1)
        return counts

    def wrong(self, table: Table) -> int:
        """How many rows are put in the wrong class."""
        return len(table.x) - int(self.confusion(table).trace())

    def _measure_test(self) -> None:
        if "test" in self.errors and len(self.errors["test"]) < self.history.epochs:
            rows = np.arange(len(self._test.x))
            self.errors["test"].append(self._test.error(self.net.weights, rows))


class Race:
    def __init__(self, settings: LabSettings, own: OwnTable | None = None) -> None:
        self.settings, self.examples = settings, examples_of(settings, own)
        start = starting_network(settings, self.examples.original)
        trainers = dict.fromkeys(settings.trainer)
        self.racers = [Racer(trainer, start, self.examples, settings) for trainer in trainers]
        self.reached = self.steps = 0
        """The epoch that it was last advanced to, and the single steps begun since."""
        self.stage = Stage.CHANGE
        """How far the last of those has got."""
        self.advance(settings.pause_at or 0)
        for left in reversed(range(settings.steps)):
            self.step(settings.stage if settings.has_stages and not left else Stage.CHANGE)

    @property
    def running(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.done]

    @property
    def epoch(self) -> int:
        return max(racer.history.epochs for racer in self.racers)

    def advance(self, epochs: int) -> None:
        """Keep the trainers abreast: one that single steps have put ahead waits for the rest."""
        if not (epochs and self.running):
            return
        slowest = min(racer.history.epochs for racer in self.running)
        self.reached = min(slowest + epochs, self.settings.epochs)
        self.steps, self.stage = 0, Stage.CHANGE
        for racer in self.racers:
            racer.advance_to(self.reached)

    def step(self, stage: Stage = Stage.CHANGE) -> None:
        """Take each trainer this far through the step under way, or else through a new one."""
        self.steps += self.stage == Stage.CHANGE
        for racer in self.racers:
            racer.step(stage)
        self.stage = stage

    def next_stage(self) -> None:
        if self.running:
            self.step(self.stage.next() if self.settings.has_stages else Stage.CHANGE)

    def write_log(self, path: Path) -> None:
        """A row for each epoch of each trainer. A set that has no rows has empty cells."""
        rows = (
            {"trainer": str(racer.trainer), "epoch": epoch}
            | {f"{name}_error": error for name, error in zip(racer.errors, errors, strict=True)}
            for racer in self.racers
            for epoch, errors in enumerate(zip(*racer.errors.values(), strict=False), 1)
        )
        write_csv(path, LOGGED, rows)


def class_of(outputs: Floats) -> Ints:
    """For each row, the output that is largest; or, of a single one, whether it is over ½."""
    return outputs.argmax(axis=-1) if outputs.shape[-1] > 1 else 1 * (outputs[..., 0] > 0.5)


def starting_network(settings: LabSettings, table: Table) -> MLP:
    usual_output = Activation.SIGMOID if table.classes else Activation.LINEAR
    usual_output = Activation.SOFTMAX if len(table.labels) > 2 else usual_output
    output = usual_output if settings.output is None else settings.output
    sizes = [table.x.shape[1], *settings.widths, table.y.shape[1]]
    net = MLP(sizes, settings.activation, output, settings.seed, spread=settings.spread)
    if settings.scale:
        net.x_scaling, net.y_scaling = _scalings(table, output)
    net.scaled = True
    if settings.data or table.source:
        net.feature_names = list(table.names[: net.inputs])
    if settings.weights is not None:
        weights = numbers_in(settings.weights)
        if len(weights) != len(net.weights):
            raise InputError(f"weights: this network needs {len(net.weights)}, not {len(weights)}")
        net.weights[:] = weights
    return net


def _scalings(table: Table, output: Activation) -> tuple[Scaling, Scaling]:
    """Dividing inputs and target by one unit leaves a perceptron's weights as the data has them."""
    inputs, targets = Scaling.of_inputs(table.x), Scaling.of_targets(table.y, output)
    if table.unit and not table.source:
        inputs = replace(Scaling.none(table.x.shape[1]), spread=0 * inputs.spread + table.unit)
        if output == Activation.LINEAR:
            targets = Scaling(np.zeros(1), np.full(1, table.unit))
    return inputs, Scaling.none(table.y.shape[1]) if table.classes else targets
