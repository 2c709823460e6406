"""The lecture's algorithm, for one axis: request, turn, and train on the swapped pair.

A perceptron is asked (desired turn, previous turn) and answers with a request. Nobody can tell it
the right answer. But had it desired the turn that really happened, then the request that it sent
would have been exactly right: so that is the pair on which it trains. In control theory this is
direct inverse modelling.

`learning.py` calls these same steps, with safeguards between them.
"""

from typing import Annotated

from aimy.aim.body import Body, turn
from aimy.aim.corrector.perceptron import INPUTS, Perceptron, respond
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats

SCALE = 45.0
"""The perceptron works in units of so many degrees."""
PER_DEGREE = 1.0 / SCALE


class Pair:
    """One training example, and the perceptron's answer to it, in units of 45°."""

    inputs: Annotated[Floats, INPUTS]
    target: float
    output: float


@kernel
def turn_and_learn(unit: Perceptron, pair: Pair, body: Body, desired: float, rate: float) -> float:
    """The whole algorithm, once round. Gives the turn that was made."""
    previous = body.last_turn
    request = request_for(unit, desired, previous)
    actual = turn(body, request)
    swap(pair, unit, request, actual, previous)
    delta_step(unit, pair, rate)
    return actual


@kernel
def request_for(unit: Perceptron, desired: float, previous: float) -> float:
    """What to ask of the body, in degrees."""
    # y = w₀·desired + w₁·previous + w₂·1, where w₂ is the bias
    return SCALE * respond(unit, desired * PER_DEGREE, previous * PER_DEGREE)


@kernel
def swap(pair: Pair, unit: Perceptron, request: float, actual: float, previous: float) -> None:
    """The actual turn takes the place of the desired one, and the request becomes the target."""
    pair.inputs[0], pair.inputs[1], pair.inputs[2] = actual * PER_DEGREE, previous * PER_DEGREE, 1.0
    pair.target = request * PER_DEGREE
    pair.output = respond(unit, pair.inputs[0], pair.inputs[1])


@kernel
def delta_step(unit: Perceptron, pair: Pair, rate: float) -> None:
    """The delta rule."""
    for i in range(INPUTS):
        # Δw = η·(target − y)·x
        unit.change[i] = rate * (pair.target - pair.output) * pair.inputs[i]
        unit.weights[i] += unit.change[i]
