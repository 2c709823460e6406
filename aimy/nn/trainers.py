"""The six trainers. Each takes a number of steps through an epoch and changes weights in place."""

import numpy as np

from aimy.kernel.records import Ints, Singles, new_rows
from aimy.kernel.rng import Rng, seed_rng
from aimy.nn.decay import fading
from aimy.nn.incremental import incremental_backprop, perceptron_rule, shuffle
from aimy.nn.layers import Layer, signal_count
from aimy.nn.loss import USUAL_LOSSES, Penalty, squared_error
from aimy.nn.passes import Objective
from aimy.nn.steps import adam_step, descent_step, quickprop_step, rprop_step
from aimy.settings.nn import Activation, Trainer, TrainingSettings

QUICKPROP_DECAY, QUICKPROP_EXTRA_SLOPE = 1e-4, 0.1
"""Fahlman's decay is for a gradient that is summed over the rows, and this one is their mean."""
NO_FLAT_SPOT = (Activation.LINEAR, Activation.STEP, Activation.RELU, Activation.SOFTMAX)
"""Quickprop's extra slope is for units that saturate. A ReLU that is off is meant to be."""
RPROP_DECAY = 1e-5
"""Rprop follows the faintest slope at full speed, and would drive units into saturation."""
BOLDNESS = {Activation.LINEAR: 1, Activation.RELU: 1, Activation.SIGMOID: 8}
"""A bounded output cannot run away, and a sigmoid's slope is small: both bear a higher rate."""
ELITE_SHARE, TOURNAMENT, MUTATED_SHARE = 0.1, 3, 0.2
WORK_A_CALL = 20_000_000
"""Weights times rows in one call of a kernel, which Ctrl-C has to wait for."""


def usual_rate(trainer: Trainer, output: Layer, rows: int) -> float:
    # For plain descent, the error's curvature grows with the inputs of a unit.
    stable = BOLDNESS.get(output.activation, 4) / float(output.inputs + 1)
    others = {Trainer.RPROP: 0.1, Trainer.GENETIC: 0.5, Trainer.ADAM: 0.01 if rows > 32 else 0.05}
    return stable / 2 if trainer == Trainer.INCREMENTAL else others.get(trainer, stable)


class Method:
    """What the trainers share. `stride` rows make one step, and `order` is this epoch's rows."""

    def __init__(
        self, objective: Objective, weights: Singles, rows: Ints, settings: TrainingSettings
    ) -> None:
        self.objective, self.weights, self.settings = objective, weights, settings
        self.order, self.stride = rows.copy(), len(rows)
        self.gradient = np.zeros_like(weights)
        self.memory = np.zeros_like(weights), np.zeros_like(weights)
        self.rngs = new_rows(Rng, 1)
        seed_rng(self.rngs[0], settings.seed)
        self.usual_rate = usual_rate(settings.trainer, objective.layers[-1], len(rows))
        self.rate = self.first_rate = settings.rate or self.usual_rate
        last_rate, steps = settings.final_rate or self.rate / 10, max(1, settings.epochs - 1)
        self.rate_factor, self.rate_drop = fading(settings.decay, self.rate, last_rate, steps)
        usual = {Trainer.QUICKPROP: QUICKPROP_DECAY / len(rows), Trainer.RPROP: RPROP_DECAY}
        given = settings.weight_decay
        self.weight_decay = usual.get(settings.trainer, 0.0) if given is None else given
        is_priced = settings.l1 or settings.l2
        self.penalty = Penalty(objective.layers, settings.l1, settings.l2) if is_priced else None
        self.prepare()

    def prepare(self) -> None:
        """Set up what is a trainer's own."""

    def begin_epoch(self, number: int) -> None:
        if number > 0:
            self.rate = self.rate_factor * self.rate - self.rate_drop
        if self.settings.shuffle and self.stride < len(self.order):
            shuffle(self.rngs, self.order)

    def measure(self, rows: Ints) -> float:
        """Set the gradient for these rows, and return their error."""
        error = self.objective.error(self.weights, rows, self.gradient)
        if self.weight_decay:
            self.gradient += self.weight_decay * self.weights
        if self.penalty:
            self.penalty.add_slope(self.weights, self.gradient)
        return error

    def descend(self) -> None:
        """Take one step from the gradient."""
        if self.penalty and self.settings.l1:
            self.penalty.stop_at_zero(self.weights, self.gradient, self.step)
        else:
            self.step()

    def step(self) -> None:
        self.weights -= self.rate * self.gradient

    def learn(self, rows: Ints) -> float:
        """Take the steps that these rows make, and return their error."""
        total = 0.0
        for first in range(0, len(rows), self.stride):
            batch = rows[first : first + self.stride]
            total += self.measure(batch) * len(batch)
            self.descend()
        return total / len(rows)


class Incremental(Method):
    """A step after every row, or few: the perceptron rule for one layer, backprop for more."""

    def prepare(self) -> None:
        self.stride, self.weight_decay = self.settings.batch_size or 1, 0.0
        self.scratch = np.zeros((2, signal_count(self.objective.layers)), np.float32)

    def learn(self, rows: Ints) -> float:
        if self.stride > 1 or self.penalty or self.objective.loss not in USUAL_LOSSES:
            return super().learn(rows)
        size = max(1, WORK_A_CALL // len(self.weights))
        return sum(self._loss(rows[i : i + size]) for i in range(0, len(rows), size)) / len(rows)

    def _loss(self, rows: Ints) -> float:
        objective, layers = self.objective, self.objective.layers
        examples = objective.x, objective.targets
        if len(layers) == 1 and objective.loss is squared_error:
            return perceptron_rule(layers, self.weights, examples, rows, self.rate)
        return incremental_backprop(layers, self.weights, examples, rows, self.rate, self.scratch)


class Batch(Method):
    """One step an epoch, at one rate. It then measures, to give the error of the new weights."""

    def prepare(self) -> None:
        self.rate_factor, self.rate_drop = 1.0, 0.0
        self.measure(self.order)

    def learn(self, rows: Ints) -> float:
        self.descend()
        return self.measure(rows)

    def step(self) -> None:
        descent_step(self.weights, self.gradient, self.memory[0], self.rate, self.settings.momentum)


class Quickprop(Batch):
    def prepare(self) -> None:
        for layer in self.objective.layers:
            if layer.activation not in NO_FLAT_SPOT:
                layer.extra_slope = np.float32(QUICKPROP_EXTRA_SLOPE)
        super().prepare()

    def step(self) -> None:
        quickprop_step(self.weights, self.gradient, *self.memory, self.rate)


class Rprop(Batch):
    def step(self) -> None:
        rprop_step(self.weights, self.gradient, *self.memory, self.rate)


class Adam(Method):
    """A step after every minibatch."""

    def prepare(self) -> None:
        self.stride = self.settings.batch_size or 32 * min(8, 1 + len(self.order) // 2000)
        self.count = 0

    def step(self) -> None:
        self.count += 1
        adam_step(self.weights, self.gradient, *self.memory, self.rate, self.count)


class Genetic(Method):
    """Evolves the weights. It is told how wrong a network is, but not in which direction."""

    def prepare(self) -> None:
        self.random = np.random.default_rng(self.settings.seed)
        copies = np.tile(self.weights, (self.settings.population, 1))
        self._rank(np.vstack([self.weights, self._mutated(copies[1:])]))

    def learn(self, rows: Ints) -> float:
        count = len(self.genomes)
        elite = max(1, round(ELITE_SHARE * count))
        # The genomes are ranked, so a tournament's winner is the one with the lowest place.
        winners = self.random.integers(count, size=(2, count - elite, TOURNAMENT)).min(axis=2)
        mothers, fathers = self.genomes[winners]
        children = np.where(self.random.random(mothers.shape) < 0.5, mothers, fathers)
        error = self._rank(np.vstack([self.genomes[:elite], self._mutated(children)]))
        self.weights[:] = self.genomes[0]
        return error

    def _mutated(self, genomes: Singles) -> Singles:
        chosen = self.random.random(genomes.shape) < MUTATED_SHARE
        jiggles = self.random.normal(0, self.rate, genomes.shape)
        return (genomes + chosen * jiggles).astype(np.float32)

    def _rank(self, genomes: Singles) -> float:
        errors = np.array([self.objective.error(genome, self.order) for genome in genomes])
        costs = errors + self.penalty.cost(genomes) if self.penalty else errors
        ranking = np.argsort(costs, kind="stable")
        self.genomes = genomes[ranking]
        return float(errors[ranking[0]])


METHODS: dict[Trainer, type[Method]] = {
    Trainer.INCREMENTAL: Incremental,
    Trainer.BATCH: Batch,
    Trainer.QUICKPROP: Quickprop,
    Trainer.RPROP: Rprop,
    Trainer.GENETIC: Genetic,
    Trainer.ADAM: Adam,
}
