"""The corrector's perceptron, and recursive least squares (RLS), its quickest way to learn.

Its inputs are (a turn, the turn before, 1) and its output is a request, all in units of 45°.
"""

from typing import Annotated

from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Learned

INPUTS = 3
FIRST_VARIANCE = 25.0
"""RLS's first covariance: any weight may be wrong by about 5."""


class Perceptron:
    weights: Learned[Annotated[Floats, INPUTS]]
    change: Annotated[Floats, INPUTS]
    """What the last step added to each weight."""
    covariance: Learned[Annotated[Floats, INPUTS, INPUTS]]


@kernel
def respond(unit: Perceptron, turn: float, previous: float) -> float:
    # y = w·x
    return float(unit.weights[0] * turn + unit.weights[1] * previous + unit.weights[2])


@kernel
def rls_step(unit: Perceptron, inputs: Floats, error: float, noise: float) -> None:
    """Recursive least squares: after each step the weights fit every pair so far at their best.

    A pair counts for less the more noise (r, a variance) its target has. Nothing is forgotten, as
    a forgetting factor blows up on idle or constant turns.
    """
    rls_change(unit.covariance, inputs, error, noise, unit.change)
    for i in range(INPUTS):
        unit.weights[i] += unit.change[i]


@kernel
def rls_change(
    covariance: Floats, inputs: Floats, error: float, noise: float, change: Floats
) -> None:
    """Update RLS's covariance and find the change to the weights, however many they are."""
    count, spread, total = len(inputs), change, noise
    for i in range(count):
        product = 0.0
        for j in range(count):
            product += covariance[i, j] * inputs[j]
        spread[i] = product
        total += inputs[i] * product
    share = 1.0 / total
    for i in range(count):
        for j in range(count):
            # P ← P − P·x·xᵀ·P / (r + xᵀ·P·x)
            covariance[i, j] -= spread[i] * spread[j] * share
    for i in range(count):
        # Δw = (target − y)·P·x / (r + xᵀ·P·x)
        change[i] = error * spread[i] * share


@kernel
def reset_covariance(unit: Perceptron) -> None:
    """Make RLS trust none of what it has seen."""
    for i in range(INPUTS):
        for j in range(INPUTS):
            unit.covariance[i, j] = FIRST_VARIANCE if i == j else 0.0


@kernel
def pass_through(unit: Perceptron) -> None:
    """Weights that request just what is desired."""
    unit.weights[0], unit.weights[1], unit.weights[2] = 1.0, 0.0, 0.0
