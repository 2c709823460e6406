"""The hidden layer of the `mlp` rule: it bends the perceptron's flat answer to fit a curved body.

The perceptron serves as the network's skip links, so a straight body needs no hidden unit, and
turns larger than any seen so far still get a sensible request.

It learns by an extended Kalman filter: RLS, with the slope of the request along each weight in
place of that weight's input. That takes hundreds of turns where plain backprop takes thousands.
"""

from typing import Annotated

import numpy as np

from aimy.aim.corrector.perceptron import FIRST_VARIANCE, INPUTS, Perceptron, rls_change
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Learned
from aimy.nn.activation import Single, tanh

UNITS = 6
UNKNOWNS = INPUTS + UNITS * (INPUTS + 1)
FIRST_WEIGHTS = np.random.default_rng(1).uniform(-1, 1, (UNITS, INPUTS)) * (6.0, 6.0, 0.3)
"""Steep units that hidden_output near a turn of zero, where friction tells."""
INTO_VARIANCE, OUT_VARIANCE = 8.0, 0.0005
FIRST_VARIANCES = np.array(
    [FIRST_VARIANCE] * INPUTS + ([INTO_VARIANCE] * INPUTS + [OUT_VARIANCE]) * UNITS
)
"""The filter's first variances. A unit turns freely, but gains a say only on much evidence."""


class Hidden:
    into: Learned[Annotated[Floats, UNITS, INPUTS]]
    """Each unit's weights on the turn, the turn before and the bias."""
    out: Learned[Annotated[Floats, UNITS]]
    """The request's weight on each unit."""
    slopes: Annotated[Floats, UNKNOWNS]
    """∂request/∂weight: the perceptron's, then each unit's `into` and `out`. So too those below."""
    change: Annotated[Floats, UNKNOWNS]
    covariance: Learned[Annotated[Floats, UNKNOWNS, UNKNOWNS]]


@kernel
def activity(hidden: Hidden, unit: int, turn: float, previous: float) -> float:
    """One unit's output."""
    # h = tanh(w·x)
    total = hidden.into[unit, 0] * turn + hidden.into[unit, 1] * previous + hidden.into[unit, 2]
    return float(tanh(Single(total)))


@kernel
def hidden_output(hidden: Hidden, turn: float, previous: float) -> float:
    """What the layer adds to the perceptron's answer, in units of 45°."""
    total = 0.0
    for unit in range(UNITS):
        total += hidden.out[unit] * activity(hidden, unit, turn, previous)
    return total


@kernel
def kalman_step(
    hidden: Hidden, skip: Perceptron, inputs: Floats, error: float, noise: float
) -> None:
    """Train the layer and the perceptron together on one swapped pair."""
    slopes, change = hidden.slopes, hidden.change
    for i in range(INPUTS):
        slopes[i] = inputs[i]
    for unit in range(UNITS):
        first, output = _place_of(unit), activity(hidden, unit, inputs[0], inputs[1])
        for i in range(INPUTS):
            # ∂y/∂wᵢ = v·(1 − h²)·xᵢ
            slopes[first + i] = hidden.out[unit] * (1.0 - output * output) * inputs[i]
        # ∂y/∂v = h
        slopes[first + INPUTS] = output
    rls_change(hidden.covariance, slopes, error, noise, change)
    for i in range(INPUTS):
        skip.change[i] = change[i]
        skip.weights[i] += change[i]
    for unit in range(UNITS):
        for i in range(INPUTS):
            hidden.into[unit, i] += change[_place_of(unit) + i]
        hidden.out[unit] += change[_place_of(unit) + INPUTS]


@kernel
def reset_hidden_covariance(hidden: Hidden) -> None:
    """Make the filter trust none of what it has seen."""
    for i in range(UNKNOWNS):
        for j in range(UNKNOWNS):
            hidden.covariance[i, j] = FIRST_VARIANCES[i] if i == j else 0.0


@kernel
def reset_hidden(hidden: Hidden) -> None:
    """Weights that add nothing."""
    for unit in range(UNITS):
        hidden.out[unit] = 0.0
        for i in range(INPUTS):
            hidden.into[unit, i] = FIRST_WEIGHTS[unit, i]


@kernel
def copy_hidden(hidden: Hidden, other: Hidden) -> None:
    for unit in range(UNITS):
        hidden.out[unit] = other.out[unit]
        for i in range(INPUTS):
            hidden.into[unit, i] = other.into[unit, i]


@kernel
def _place_of(unit: int) -> int:
    return INPUTS + unit * (INPUTS + 1)
