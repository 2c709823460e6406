"""One plain sentence on how a trainer is doing and, if it is doing badly, the likely cause."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from aimy.lab.problems import Table
from aimy.lab.race import Racer
from aimy.lab.working import significant
from aimy.nn.history import Outcome
from aimy.nn.passes import activations_for
from aimy.settings.nn import Activation, Trainer

FEWEST_EPOCHS = 100
"""Progress is judged over the later half of training, and not before this many epochs."""
LEAST_PROGRESS = 0.03
OVERFITTED = 1.3
GOOD_FIT = 0.75
HIGH_PRICE, STRAYS = 0.01, 0.03
FAR_FROM_USUAL_RATE = 8
MANY_GENES = 100
SMOOTH_AND_BOUNDED = (Activation.SIGMOID, Activation.BIPOLAR, Activation.TANH)


class State(Enum):
    LEARNING = auto()
    LEARNED = auto()
    STALLED = auto()
    OVERFITTING = auto()
    DIVERGED = auto()


class Verdict(NamedTuple):
    state: State
    brief: str
    """A few words, for a label."""
    sentence: str


def verdict_on(racer: Racer) -> Verdict:
    state, brief, predicate = _judged(racer)
    return Verdict(state, brief, f"{str(racer.trainer).title()} {predicate}.")


def _judged(racer: Racer) -> tuple[State, str, str]:
    history, table = racer.history, racer.examples.taught
    epochs, best = f"{history.epochs:,} epoch{'s' * (history.epochs != 1)}", history.best_epoch
    if history.outcome == Outcome.DIVERGED:
        diverged = f"diverged after {epochs}, and went back to its best weights"
        return State.DIVERGED, "diverged", f"{diverged}: {_too_high(racer)}"
    if history.outcome == Outcome.LEARNED:
        learned = f"learned all {len(table.x):,} rows in {epochs}"
        learned += f", and gets {unseen}" if (unseen := _unseen(racer)) else ""
        return State.LEARNED, f"learned in {history.epochs:,}", learned
    if history.outcome == Outcome.STOPPED_EARLY:
        went_back = f"went back to epoch {best:,}, where the validation error was lowest"
        return State.LEARNED, "stopped early", f"stopped early and {went_back}: {_standing(racer)}"
    if _is_overfitting(racer):
        sign = f"since epoch {best:,} the validation error has risen while the training error fell"
        cause = f"{len(racer.net.weights):,} weights learn the noise in {len(table.x):,} rows"
        return State.OVERFITTING, "overfitting", f"is overfitting: {sign}, as {cause}"
    if _has_stalled(racer):
        if _fits_well(racer):
            return State.LEARNED, "settled", f"has settled: {_standing(racer)}"
        where = "" if table.classes else f" at an RMS error of {_rms(racer, table)}"
        return State.STALLED, "stalled", f"has stalled{where}: {_cause(racer)}"
    doing = "is learning" if history.epochs or racer.last_step else "starts here"
    doing = f"has had its {epochs}" if racer.done else doing
    brief = f"{racer.wrong(table):,} wrong" if table.classes else f"RMS {_rms(racer, table)}"
    settings, standing = racer.training.settings, _standing(racer)
    if table.classes and settings.until_learned and history.epochs and not racer.wrong(table):
        brief = "0 wrong, not yet sure"
        standing += f"; some outputs are still over {settings.tolerance:g} from their targets"
    return State.LEARNING, brief, f"{doing}: {standing}"


def _standing(racer: Racer) -> str:
    table, unseen = racer.examples.taught, _unseen(racer)
    if table.classes:
        taught = f"it gets {racer.wrong(table):,} of {len(table.x):,} training rows wrong"
    else:
        taught = f"its RMS error in {table.names[-1]:.30} is {_rms(racer, table)}"
    zeros = int((racer.net.weights == 0).sum()) if racer.training.settings.l1 else 0
    pruned = f"; L1 has set {zeros:,} of {len(racer.net.weights):,} weights to zero" * bool(zeros)
    return f"{taught}{', and ' * bool(unseen)}{unseen}{pruned}"


def _unseen(racer: Racer) -> str:
    """How it does on the test rows, or else on the validation rows, if there are any."""
    name, table = list(racer.examples.sets.items())[-1]
    if name == "training":
        return ""
    if table.classes:
        return f"{racer.wrong(table):,} of {len(table.x):,} {name} rows wrong"
    return f"{_rms(racer, table)} on the {name} rows"


def _rms(racer: Racer, table: Table) -> str:
    return significant(table.rms_error(racer.net))


def _is_overfitting(racer: Racer) -> bool:
    history, best = racer.history, racer.history.best_epoch - 1
    if not history.validation or best < 0 or history.epochs - best < FEWEST_EPOCHS // 2:
        return False
    recent = slice(-FEWEST_EPOCHS // 4, None)
    lowest = max(history.validation[best], history.training[-1])
    has_risen = min(history.validation[recent]) > OVERFITTED * lowest
    return has_risen and max(history.training[recent]) < history.training[best]


def _has_stalled(racer: Racer) -> bool:
    errors, half = racer.history.training, racer.history.epochs // 2
    if len(errors) < FEWEST_EPOCHS:
        return False
    return min(errors[half:]) >= (1 - LEAST_PROGRESS) * min(errors[:half])


def _fits_well(racer: Racer) -> bool:
    table = racer.examples.taught
    if table.classes:
        is_noisy = len(racer.examples.sets) > 1  # Then a few rows may well lie among the others.
        return racer.wrong(table) <= is_noisy * STRAYS * len(table.x)
    # R² = 1 − mean squared error / variance
    return bool(table.rms_error(racer.net) ** 2 <= (1 - GOOD_FIT) * table.y.var())


def _cause(racer: Racer) -> str:
    shape, method, table = racer.net.shape, racer.training.method, racer.examples.taught
    hidden, usual = shape.sizes[1:-1], method.usual_rate
    adapts_its_steps = racer.trainer == Trainer.RPROP
    if method.first_rate > FAR_FROM_USUAL_RATE * usual and not adapts_its_steps:
        return _too_high(racer)
    if max(method.settings.l1, method.settings.l2) >= HIGH_PRICE:
        return "the price on the weights is probably so high that it holds them near zero"
    if hidden and not racer.net.matrices[0].any():
        return "hidden units that start at zero pass nothing on, and so get no share of the error"
    if _has_dead_layer(racer):
        return "every ReLU of a layer is off for every row, and so has no slope to follow"
    is_easy = table.classes and racer.examples.are_parted_by_a_line
    can_bend = bool(hidden) and hidden[0] > 1 and shape.hidden != Activation.LINEAR
    if (is_easy or can_bend) and _is_saturated(racer):
        return "large weights hold the output on a flat part of its curve, with no slope to follow"
    is_slow = method.first_rate < usual / FAR_FROM_USUAL_RATE ** (1 if is_easy else 2)
    if is_slow and not adapts_its_steps:
        return f"a rate of {method.first_rate:g} is probably too low to get anywhere"
    if is_easy:
        return "a straight line does part these classes, so try another seed or trainer"
    if _rows_conflict(table):
        return "some rows have the same inputs but different classes, so no network fits them all"
    if not table.classes and shape.output == Activation.STEP:
        return "a step gives only two values, and this target takes many"
    not_enough = f"no straight line {'parts these classes' if table.classes else 'fits these rows'}"
    if not hidden and table.source:
        return "one layer can only add up its inputs, and it seems that these are the wrong ones"
    if not hidden:
        return f"one layer draws one straight line, and it seems that {not_enough}"
    if shape.hidden == Activation.LINEAR:
        return f"linear hidden units add up to a single layer, and it seems that {not_enough}"
    if hidden[0] == 1:
        return "one hidden unit sees only one direction in the data, just as a single layer does"
    if racer.trainer == Trainer.GENETIC and len(racer.net.weights) > MANY_GENES:
        return f"random changes to {len(racer.net.weights):,} weights seldom happen to help"
    if racer.trainer == Trainer.BATCH:
        return "plain descent crawls where the error is nearly flat; Rprop would stride on"
    return "it is probably caught in a local minimum, or needs more hidden units"


def _too_high(racer: Racer) -> str:
    rate = racer.training.method.first_rate
    return f"a rate of {rate:.3g} is probably too high, so that each step overshoots"


def _is_saturated(racer: Racer) -> bool:
    """Whether every row that is wrong is wrong with near certainty."""
    table = racer.examples.taught
    if not table.classes or racer.net.shape.output not in SMOOTH_AND_BOUNDED:
        return False
    misses = np.abs(racer.net.predict(table.x) - table.y)
    return racer.trainer != Trainer.GENETIC and bool((misses[misses >= 0.4] > 0.99).all())


def _has_dead_layer(racer: Racer) -> bool:
    net, x = racer.net, racer.training.objective.x
    if net.shape.hidden != Activation.RELU:
        return False
    return not all(layer.any() for layer in activations_for(net.layers, net.weights, x)[:-1])


def _rows_conflict(table: Table) -> bool:
    inputs, rows = (np.unique(part, axis=0) for part in (table.x, np.hstack([table.x, table.y])))
    return table.classes and len(inputs) < len(rows)
