"""One axis of a body, driven by a corrector or by a PD controller, on flicks or after a runner.

Either is given only the angle that remains, at most 45°, and the turn that was made.
"""

import math
from typing import Annotated

from aimy.aim.body import Body, build_body, put_to_rest, turn
from aimy.aim.corrector.learner import AxisCorrector, build_learner, observe, request_by_rule
from aimy.aim.corrector.measure import FLICK_TURNS
from aimy.aim.gaze import LARGEST_TURN
from aimy.aim.stages import REQUESTS_KEPT
from aimy.bench.bodies.quirks import QuirkyBody, rest_quirky, turn_quirky
from aimy.bench.settings import Quirk
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.records import Floats, new
from aimy.kernel.rng import Rng, either_sign, new_rng, stir, uniform
from aimy.kernel.vec import clamp
from aimy.settings.aim import BodySettings, LearnerSettings, Rule
from aimy.settings.clock import TURNS_A_SECOND

RUNNER_SPEED = 2.0
"""Degrees a turn: 10 m/s at 14 m."""
TRACKED_TURNS = 60 * TURNS_A_SECOND


class Pd:
    """A PD controller. Told of a delay, it is a Smith predictor, and acts on what is to come."""

    p: float
    d: float
    last_turn: float
    delay: int
    model: Body
    """The true body, with no delay, no friction and no quirk."""
    turns: Annotated[Floats, REQUESTS_KEPT]
    """The model's. The latest comes first."""


class Rig:
    body: QuirkyBody
    is_pd: bool
    pd: Pd
    corrector: AxisCorrector
    rng: Rng


def new_rig(settings: BodySettings, quirk: Quirk, seed: int, rule: Rule | None = None) -> Rig:
    """With no rule it is uncorrected, which is a PD controller with p = 1 and d = 0."""
    rig = new(Rig)
    build_body(rig.body.body, settings, settings.alpha, new_rng(seed))
    rig.body.quirk, rig.is_pd, rig.pd.p, rig.pd.model = quirk, rule is None, 1.0, rig.body.body
    rig.pd.model.noise, rig.pd.model.figures.delay = 0.0, 0
    if rule is not None:
        build_learner(rig.corrector.learner, LearnerSettings(rule=rule))
    return rig


@kernel
def flick(rig: Rig, rng: Rng, flicks: int, ceiling: float) -> float:
    """Mean turns until the view stays within 1° of a target 10° to 120° away, each time from rest.

    A corrector is not told that the body was put to rest. It stops early once past the ceiling.
    """
    _begin(rig, rng)
    total = 0
    for _ in range(flicks):
        left, settled = either_sign(rig.rng) * uniform(rig.rng, 10.0, 120.0), 1
        _rest(rig)
        for made in range(1, FLICK_TURNS + 1):
            left -= _turn(rig, left)
            if not abs(left) <= 1.0:
                settled = min(made + 1, FLICK_TURNS)
        total += settled
        if total > flicks * ceiling:
            break
    return total / flicks


@kernel
def track(rig: Rig, rng: Rng, ceiling: float) -> float:
    """RMS error over a minute, on a runner who turns back every one to three seconds."""
    _begin(rig, rng)
    _rest(rig)
    left = speed = total = turns_left = 0.0
    heading = RUNNER_SPEED
    for _ in range(TRACKED_TURNS):
        if turns_left <= 0.0:
            heading, turns_left = -heading, TURNS_A_SECOND * uniform(rig.rng, 1.0, 3.0)
        speed, turns_left = speed + 0.3 * (heading - speed), turns_left - 1.0
        left += speed
        left -= _turn(rig, left)
        total += left * left
        if not total <= TRACKED_TURNS * ceiling * ceiling:
            return math.inf
    return math.sqrt(total / TRACKED_TURNS)


@kernel
def _begin(rig: Rig, rng: Rng) -> None:
    """Every controller meets the same targets, and the same luck in a body that has any."""
    rig.rng = rig.body.rng = rng
    rig.body.turns = 0
    stir(rig.body.rng, 1)


@kernel
def _rest(rig: Rig) -> None:
    rest_quirky(rig.body)
    put_to_rest(rig.pd.model)
    rig.pd.last_turn = 0.0
    for i in range(REQUESTS_KEPT):
        rig.pd.turns[i] = 0.0


@inline_kernel
def _turn(rig: Rig, left: float) -> float:
    desired, axis = clamp(left, LARGEST_TURN), rig.corrector
    if rig.is_pd:
        rig.pd.last_turn = turn_quirky(rig.body, _pd_request(rig.pd, desired))
        return rig.pd.last_turn
    actual = turn_quirky(rig.body, request_by_rule(axis.learner, axis.memory, desired, 1.0))
    observe(axis.learner, axis.memory, actual, False)
    return actual


@inline_kernel
def _pd_request(pd: Pd, desired: float) -> float:
    remaining, last_turn = desired, pd.last_turn + pd.turns[0] - pd.turns[pd.delay]
    for i in range(pd.delay, 0, -1):
        remaining -= pd.turns[i - 1]
        pd.turns[i] = pd.turns[i - 1]
    # u = p·remaining − d·last turn
    request = float(pd.p * remaining - pd.d * last_turn)
    if pd.delay > 0:
        pd.turns[0] = turn(pd.model, request)
    return request
