"""The request that the `mpc` rule makes: the plan's, as far as its model can be relied on.

The desired turn is how far the view is from where it should be. What has been requested and has
not yet shown is allowed for.
"""

import math

from aimy.aim.corrector.goal import Goal
from aimy.aim.corrector.guard import CLOSE_ENOUGH, WILDEST_REQUEST
from aimy.aim.corrector.mpc.estimate import PROVEN, Mpc
from aimy.aim.corrector.mpc.fit import MOST_FRICTION
from aimy.aim.corrector.mpc.hold import is_beyond_stop
from aimy.aim.corrector.mpc.limits import limited_push
from aimy.aim.corrector.mpc.model import (
    DEAD_ZONE,
    LONGEST_DELAY,
    THRESHOLD,
    copy_motion,
    drag,
    has_limits,
    predict_turn,
    push_of,
    request_giving,
    simulate,
)
from aimy.aim.corrector.mpc.plan import first_push, solve_gains, steady_push
from aimy.aim.corrector.mpc.replay import LENGTH
from aimy.kernel.jit import kernel
from aimy.kernel.separate import separate_kernel
from aimy.kernel.vec import clamp

CAUTIONS = 6.0
CAUTION = 3.0
"""Each of so many harms multiplies the price of a push by this."""
ROUGH = 0.04
"""So much misfit beyond friction doubles a push's price, as such errors come back each turn."""
SCATTER = 0.55
"""Degrees. A stop whose error would scatter the view further is too hard."""
STILL_GOAL = 0.6
"""Only a goal that waits this often is worth arriving late for."""
SLIGHT_PUSH = 5.0
"""In grains."""
FINE_GRAIN = 0.3
"""With a coarser one, pushes that matter would count as slight, and stall in a dead zone."""
BOLDNESS = 2.5
"""The trust region: a request is at most so many times the largest whose answer was predicted, and
less if the model is rough or has done harm."""
MOST_MOMENTUM = 0.7
LEAN_RATE = 0.02
WIDEST_DEAD_ZONE = 12.0


@separate_kernel
def mpc_request(mpc: Mpc, goal: Goal, share: float, harms: float) -> float:
    """The request for a desired turn. With less than a whole share, some momentum is left in."""
    model, desired = mpc.model, goal.desired
    overdue = (
        mpc.hold.silent_turns - 2 - (model.delay if mpc.replay.stored > PROVEN else LONGEST_DELAY)
    )
    if overdue > 0:
        # Lean gradually harder, to find the edge of a dead zone. If there is none, it is stuck.
        lean = LEAN_RATE * float(overdue) ** 2
        return desired + math.copysign(lean, desired) if lean < WIDEST_DEAD_ZONE else desired
    if mpc.replay.stored == 0 or is_beyond_stop(mpc.hold, desired):
        # A plan would brake for a turn that cannot be made, and so bounce off the stop.
        return desired / float(model.delay + 1)
    caution = math.pow(CAUTION, float(int(min(harms, CAUTIONS) + 0.5))) if harms > 0.0 else 1.0
    roughness = max(0.0, mpc.fit.misfit - MOST_FRICTION) / ROUGH
    variance = caution * mpc.fit.misfit**2 * (1.0 + roughness)
    if not mpc.is_planned or variance != mpc.planner.variance:
        solve_gains(mpc.planner, model, variance)
        mpc.is_planned = True
    unseen_steps(mpc)
    speed = 0.0 if mpc.is_stepwise else goal.speed
    gap = desired if mpc.is_stepwise else desired + float(model.delay) * speed - mpc.under_way
    momentum = min(max(1.0 - drag(model), 0.0), MOST_MOMENTUM)
    gap += (1.0 - share) * momentum * (mpc.ahead.last_turn - gap) + mpc.shortfall
    if abs(desired) >= goal.largest and not mpc.is_stepwise:
        # A clamp hides more of the way, and a gentle plan will see the rest in time.
        gap += desired * variance / (variance + 1.0)
    ignored = model.terms[DEAD_ZONE] + model.terms[THRESHOLD]
    bound = ignored + BOLDNESS * max(mpc.largest_request / (1.0 + variance), abs(desired))
    bound = min(bound, max(WILDEST_REQUEST, abs(desired)))
    push = _push_towards(mpc, goal, gap, speed)
    slight = SLIGHT_PUSH * max(0.0, min(mpc.fit.grain, FINE_GRAIN) - abs(speed))
    request = clamp(request_giving(model, push, slight), bound)
    if not math.isfinite(request):
        return desired
    if mpc.is_stepwise:
        made = predict_turn(model, mpc.ahead, push_of(model, request))
        mpc.shortfall = clamp(gap - made, goal.largest)
    return request


@separate_kernel
def unseen_steps(mpc: Mpc) -> float:
    """How much of what was desired has yet to show. It sets `ahead` and `under_way`."""
    model, mpc.under_way = mpc.model, 0.0
    copy_motion(mpc.ahead, mpc.motion)
    for row in range(LENGTH - model.delay, LENGTH):
        mpc.under_way += simulate(model, mpc.ahead, push_of(model, mpc.latest.requests[row]))
    return mpc.under_way + mpc.shortfall


@kernel
def _push_towards(mpc: Mpc, goal: Goal, gap: float, speed: float) -> float:
    model, planner, hardest_stop = mpc.model, mpc.planner, 1e18
    if goal.stillness > STILL_GOAL and abs(goal.desired) < goal.largest and not mpc.is_stepwise:
        hardest_stop = SCATTER / (mpc.fit.misfit * abs(planner.response[model.delay]) + 1e-9)
    # A miss within the grain, which adds up over a delay, is left: the view would hunt round it.
    band = max(mpc.fit.grain, min(float(model.delay + 1) * mpc.fit.grain, CLOSE_ENOUGH))
    miss = (gap - speed) ** 6
    gap = speed + (gap - speed) * miss / (miss + band**6 + 1e-36)
    push = first_push(planner, model, mpc.ahead, gap, speed, hardest_stop)
    push += steady_push(model, mpc.ahead, speed)
    return limited_push(planner, model, mpc.ahead, push, gap, speed) if has_limits(model) else push
