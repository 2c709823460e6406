"""The plan: the next few pushes that bring the predicted view nearest the goal.

It is generalised predictive control. Over a horizon, with s the view's response to one push,

    minimise  Σₖ wₖ·(gapₖ − Σᵢ sₖ₋ᵢ·pushᵢ)² + price·Σᵢ wᵢ·pushᵢ²

where gapₖ is how far the goal would be after turn k with no push, and w grows with time, as a late
miss is worse than an early one. Only the first push is used. It is a weighted sum of the gaps, and
those gains are solved for only when the model or the price changes.
"""

import math
from typing import Annotated

from aimy.aim.corrector.mpc.linear import Equations, clear_equations, solve
from aimy.aim.corrector.mpc.model import (
    BIAS,
    PUSHES,
    Model,
    Motion,
    copy_motion,
    drag,
    free_turn,
    next_turn,
    set_steady,
    total_push,
)
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats

HORIZON = 12
MOVES = 8
URGENCY = 1.5
"""By how much w grows with each turn."""
LEAST_PRICE = 1e-7
UNSEEN_COST = 14.0
"""Of a push's error on each turn of the delay, when nothing can be done about it."""
ARRIVED = 1e-3
"""The squared gaps that a plan may leave of a flick of 1°."""


class Planner:
    response: Annotated[Floats, HORIZON]
    grace: int
    """Turns at the start whose gaps do not count. A filter cannot be undone without ringing."""
    variance: float
    """Of a push's error, as a share of its square. It sets the price."""
    first: Annotated[Floats, HORIZON]
    """The gains for the first push."""
    second: Annotated[Floats, HORIZON]
    """For the one that would follow."""
    gentle: Annotated[Floats, HORIZON]
    """For the first push of a plan with one more turn of grace."""
    equations: Equations
    motion: Motion


@kernel
def solve_gains(planner: Planner, model: Model, variance: float) -> None:
    motion, angle, cost = planner.motion, 0.0, 0.0
    set_steady(motion, 0.0, 0.0)
    for k in range(HORIZON):
        turn = free_turn(model, motion, 1.0 if k == 0 else 0.0) - model.terms[BIAS]
        next_turn(motion, turn, turn)
        angle += turn
        planner.response[k] = angle
        if k <= model.delay:
            cost += angle * angle * (UNSEEN_COST if k > 0 else 1.0)
    least, grace = LEAST_PRICE * total_push(model) ** 2, 0
    while grace < PUSHES - 1 and _shortfall(planner, grace, least) > ARRIVED:
        grace += 1
    planner.grace, planner.variance, price = grace, variance, least + variance * cost
    _solve_for(planner, planner.first, 0, grace, price)
    _solve_for(planner, planner.second, 1, grace, price)
    _solve_for(planner, planner.gentle, 0, grace + 1, price)


@kernel
def steady_push(model: Model, motion: Motion, speed: float) -> float:
    """What keeps up with a goal. The plan's pushes come on top of it."""
    return (speed * drag(model) - float(model.terms[BIAS]) - motion.drift) / total_push(model)


@kernel
def first_push(
    planner: Planner, model: Model, motion: Motion, gap: float, speed: float, hardest_stop: float
) -> float:
    """The push for a goal that is `gap` away on the coming turn, and moves on at a speed.

    If it would have to be followed by too hard a push, the view comes in a turn later, and slower.
    """
    steady, ahead, left = steady_push(model, motion, speed), planner.motion, gap
    first = second = gentle = 0.0
    copy_motion(ahead, motion)
    for k in range(HORIZON):
        turn = free_turn(model, ahead, steady)
        next_turn(ahead, turn, turn)
        first += planner.first[k] * (left - turn)
        second += planner.second[k] * (left - turn)
        gentle += planner.gentle[k] * (left - turn)
        left += speed - turn
    return first if abs(second) < hardest_stop else gentle


@kernel
def _solve_for(planner: Planner, gains: Floats, move: int, grace: int, price: float) -> None:
    # gains = W·S·(SᵀWS + price·W)⁻¹·(the unit vector of the move)
    _pose(planner, grace, price, URGENCY)
    planner.equations.right[move] = 1.0
    solve(planner.equations, 0.0)
    for k in range(HORIZON):
        gains[k] = math.pow(URGENCY, float(k)) * _angle_after(planner, k) if k >= grace else 0.0


@kernel
def _pose(planner: Planner, grace: int, price: float, urgency: float) -> None:
    """Set the matrix to SᵀWS + price·W."""
    equations, response, weight = planner.equations, planner.response, 1.0
    clear_equations(equations, MOVES)
    for k in range(HORIZON):
        for i in range(min(k + 1, MOVES) if k >= grace else 0):
            for j in range(i + 1):
                equations.matrix[i, j] += weight * response[k - i] * response[k - j]
        if k < MOVES:
            equations.matrix[k, k] += weight * price
        weight *= urgency


@kernel
def _shortfall(planner: Planner, grace: int, price: float) -> float:
    """The squared gaps that the best pushes leave of a flick of 1°."""
    _pose(planner, grace, price, 1.0)
    for i in range(MOVES):
        for k in range(max(i, grace), HORIZON):
            planner.equations.right[i] += planner.response[k - i]
    solve(planner.equations, 0.0)
    total = 0.0
    for k in range(grace, HORIZON):
        total += (1.0 - _angle_after(planner, k)) ** 2
    return total


@kernel
def _angle_after(planner: Planner, turn: int) -> float:
    """How far the solved pushes have turned the view after a turn."""
    angle = 0.0
    for i in range(min(turn + 1, MOVES)):
        angle += planner.response[turn - i] * planner.equations.answer[i]
    return angle
