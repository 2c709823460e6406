"""What the plan, being linear, knows nothing of: the body's limits.

It asks little more than the body can do, and brakes in time.
"""

import math

from aimy.aim.corrector.mpc.model import (
    BIAS,
    ON_PUSH,
    ON_TURN,
    PUSHES,
    TOP_ACCELERATION,
    TOP_PUSH,
    TOP_SLEW,
    TOP_SPEED,
    TURNS,
    Model,
    Motion,
    copy_motion,
    simulate,
    total_push,
    within,
)
from aimy.aim.corrector.mpc.plan import Planner
from aimy.kernel.jit import kernel

OVERREACH = 1.12
LEAST_OVERREACH = 1.0
"""It asks this much of a limit, and at least so many degrees more, to find out if it is wrong."""
LONGEST_STOP = 30
HALVINGS = 12
TOLERANCE = 0.002
"""The share of the way by which it may go too far."""


@kernel
def limited_push(
    planner: Planner, model: Model, motion: Motion, wanted: float, gap: float, speed: float
) -> float:
    """The push nearest to the wanted one from which the view can still stop at the goal."""
    fast = _feasible(planner, model, motion, wanted)
    side = math.copysign(1.0, gap - speed)
    if _overshoot(planner, model, motion, fast, gap, speed) <= TOLERANCE * abs(gap - speed):
        return fast
    back = _push_for(planner, model, motion, speed - side * abs(gap))
    slow = _feasible(planner, model, motion, back)
    for _ in range(HALVINGS):
        push = 0.5 * (slow + fast)
        if _overshoot(planner, model, motion, push, gap, speed) > 0.0:
            fast = push
        else:
            slow = push
    return slow


@kernel
def _overshoot(
    planner: Planner, model: Model, motion: Motion, push: float, gap: float, speed: float
) -> float:
    """How far past the goal the view goes if it brakes as hard as it can after this push."""
    ahead, side = planner.motion, math.copysign(1.0, gap - speed)
    copy_motion(ahead, motion)
    beyond = side * (simulate(model, ahead, push) - gap)
    for _ in range(LONGEST_STOP):
        brake = _feasible(planner, model, ahead, _push_for(planner, model, ahead, speed))
        closing = side * (simulate(model, ahead, brake) - speed)
        if closing < 1e-6:
            break
        beyond += closing
    return beyond


@kernel
def _feasible(planner: Planner, model: Model, motion: Motion, push: float) -> float:
    coast = _coast(planner, model, motion)
    turn = coast + _leverage(planner, model) * push
    turn = within(turn, 0.0, _reach(model.terms[TOP_SPEED]))
    turn = within(turn, motion.last_turn, _reach(model.terms[TOP_ACCELERATION]))
    push = within((turn - coast) / _leverage(planner, model), 0.0, _reach(model.terms[TOP_PUSH]))
    return within(push, motion.pushes[0], _reach(model.terms[TOP_SLEW]))


@kernel
def _reach(limit: float) -> float:
    return max(OVERREACH * limit, limit + LEAST_OVERREACH) if limit > 0.0 else 0.0


@kernel
def _push_for(planner: Planner, model: Model, motion: Motion, turn: float) -> float:
    return (turn - _coast(planner, model, motion)) / _leverage(planner, model)


@kernel
def _leverage(planner: Planner, model: Model) -> float:
    """The turn for each degree of push. A filter that cannot be undone is taken to act at once."""
    return total_push(model) if planner.grace > 0 else float(model.terms[ON_PUSH])


@kernel
def _coast(planner: Planner, model: Model, motion: Motion) -> float:
    """The coming turn with no push."""
    turn = model.terms[BIAS] + motion.drift + motion.owed
    for j in range(TURNS):
        turn += model.terms[ON_TURN + j] * motion.turns[j]
    if planner.grace == 0:
        for i in range(1, PUSHES):
            turn += model.terms[ON_PUSH + i] * motion.pushes[i - 1]
    return float(turn)
