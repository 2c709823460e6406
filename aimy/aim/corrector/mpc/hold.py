"""Tells when something other than the body holds the view: a stop, a stun or a cutscene.

A view that should have moved, and did not, is being held, whether or not the caller says so.
"""

import math

from aimy.aim.corrector.guard import CLOSE_ENOUGH
from aimy.aim.corrector.mpc.replay import STILL
from aimy.kernel.jit import kernel

COARSEST_GRAIN = 2.0
"""No rounding or backlash would swallow a turn of so many degrees."""
CREEP = 0.01
"""A view that turns less than this is only trembling, or dying away."""


class Hold:
    silent_turns: int
    """Turns in a row on which the view was off its goal, and did not move."""
    stop_side: float
    """1 or −1 if the view was held back, and its goal still lies beyond that place. Otherwise 0."""
    past_stop: float
    """How far it has turned since."""


@kernel
def is_held(hold: Hold, desired: float, predicted: float, actual: float) -> bool:
    is_silent = abs(actual) < CREEP and abs(desired) > CLOSE_ENOUGH
    hold.silent_turns = hold.silent_turns + 1 if is_silent else 0
    return is_silent and (abs(predicted) > COARSEST_GRAIN or hold.stop_side != 0.0)


@kernel
def follow_stop(hold: Hold, desired: float, lost: float, actual: float) -> None:
    """`lost` is the part of the predicted turn that was held back."""
    hold.past_stop += actual
    if hold.stop_side * hold.past_stop > STILL or not is_beyond_stop(hold, desired - actual):
        hold.stop_side = 0.0
    if lost * math.copysign(1.0, desired) > COARSEST_GRAIN:
        hold.stop_side, hold.past_stop = math.copysign(1.0, desired), 0.0


@kernel
def is_beyond_stop(hold: Hold, desired: float) -> bool:
    return hold.stop_side * (desired + hold.past_stop) > 0.0
