"""What the rule knows of its body, and how each turn adds to that."""

import math
from typing import Annotated

from aimy.aim.corrector.goal import Goal
from aimy.aim.corrector.guard import CLOSE_ENOUGH
from aimy.aim.corrector.mpc.fit import ANY_CLASS, Fit, misfit_of, play_clip, set_noise
from aimy.aim.corrector.mpc.model import (
    LONGEST_DELAY,
    ON_PUSH,
    Model,
    Motion,
    copy_motion,
    impose_turn,
    predict_turn,
    push_of,
    see_turn,
    set_plain,
    set_steady,
)
from aimy.aim.corrector.mpc.plan import Planner
from aimy.aim.corrector.mpc.replay import (
    CLIPS,
    LENGTH,
    SCORED,
    STILL,
    Clip,
    Replay,
    distrust_before,
    record_turn,
    store,
    summarise,
)
from aimy.aim.corrector.mpc.search import Search, search_step
from aimy.kernel.jit import kernel
from aimy.kernel.records import Bounds, Learned, Size
from aimy.kernel.separate import separate_kernel

LONGEST_SILENCE = LONGEST_DELAY + 2
COARSEST_GRAIN = 2.0
"""A view that should have moved further than this, and did not at all, is being held."""
GRAIN_SHARE = 0.03
"""Nor is the grain more than this share of the largest turn desired."""
SLOW = 6.0
"""Degrees in three turns, below which friction's share of an error is slight."""
GRAIN_RISE = 0.3
GRAIN_FALL = 0.03
GRAIN_MARGIN = 1.2
"""The grain follows large errors quickly and small ones slowly, and is a little above them."""
SURPRISING = 12.0
"""So many times the usual squared error."""
HARMLESS = 0.0005
"""A squared error of this share of a clip's power is no surprise."""
PROVEN = 8
"""With fewer clips, a surprise is put down to the model, and not to a change of body."""
DOUBTFUL_CLIPS = 4
DISTRUST = 0.25
"""A second surprise within so many clips leaves older ones this share of their trust."""
PATIENCE = 110
ROUTINE = 40
"""How many candidates are tried after a surprise, and after any other clip."""
ROUGH = 0.1
"""A misfit that ordinary friction would not explain."""
MENDED = 0.5
"""A misfit that falls to this share shows a better model, and not only luck."""
FLAWLESS = 0.004
"""A misfit with which the model is only refitted."""


class Mpc:
    model: Learned[Model]
    replay: Learned[Replay]
    misfit: Learned[Size]
    """The model's typical error in predicting a turn, as a share of the turn."""
    blind_misfit: Learned[Size]
    """The same when whole clips are predicted from their requests alone."""
    worst_misfit: Learned[Size]
    """The largest that that has been since the model was last mended."""
    grain: Learned[Size]
    """The degrees by which it errs even in slow turns, as from rounding or backlash."""
    friction: Learned[Size]
    """The part of the misfit that the grain does not account for."""
    largest_request: Learned[Size]
    """That the body has answered."""
    doubt: Learned[int]
    """For how many more clips the last surprise counts."""
    doubted: Learned[int]
    """The number of its clip."""
    search: Search
    search_until: Learned[int]
    latest: Learned[Clip]
    rows: Learned[Annotated[int, Bounds(0, SCORED)]]
    """Of the latest clip that are new."""
    motion: Learned[Motion]
    silent_turns: Learned[int]
    """Turns in a row on which the view was off its goal, and did not move at all."""
    stop_side: Learned[float]
    """1 or −1 if the view was held back, and its goal still lies beyond that place. Otherwise 0."""
    past_stop: Learned[float]
    """How far it has turned since."""
    planner: Planner
    is_planned: bool
    """Whether the planner's gains are those of the model."""
    fit: Fit
    ahead: Motion
    """The motion when the next request takes effect."""
    under_way: float
    """How far the view turns until then."""
    is_stepwise: bool
    """Each desired turn is a step on top of those before, and not all of the way that remains."""
    shortfall: float
    """What the body could not make of those steps, and still owes."""


@separate_kernel
def reset_mpc(mpc: Mpc) -> None:
    """Forget the body, and take it to be at rest and to do just as it is asked."""
    set_plain(mpc.model, 1.0)
    set_steady(mpc.motion, 0.0, 0.0)
    distrust_before(mpc.replay, mpc.replay.stored + 1, 0.0)
    for _ in range(LENGTH):
        record_turn(mpc.latest, 0.0, 0.0, False)
    mpc.model.delay = mpc.replay.stored = mpc.search.number = mpc.search_until = 0
    mpc.rows = mpc.silent_turns = mpc.doubt = 0
    mpc.largest_request = mpc.grain = mpc.worst_misfit = mpc.stop_side = mpc.shortfall = 0.0
    _assess(mpc)


@separate_kernel
def mpc_observe(mpc: Mpc, goal: Goal, request: float, actual: float, limited: bool) -> bool:
    """Record a turn, and say whether it is one to learn from."""
    model, latest, last = mpc.model, mpc.latest, LENGTH - 1
    due = request if model.delay == 0 else latest.requests[LENGTH - model.delay]
    predicted = predict_turn(model, mpc.motion, push_of(model, due))
    is_silent = abs(actual) < 1e-9 and abs(goal.desired) > CLOSE_ENOUGH
    mpc.silent_turns = mpc.silent_turns + 1 if is_silent else 0
    is_odd = abs(predicted) > COARSEST_GRAIN or mpc.stop_side != 0.0
    is_held = is_silent and is_odd and mpc.replay.stored >= PROVEN
    if is_held:  # The turn before may have met a stop part of the way through.
        latest.limited |= 1 << last
    is_free = not (limited or is_held or mpc.silent_turns > LONGEST_SILENCE)
    if record_turn(latest, request, actual, not is_free) or mpc.rows > 0:
        mpc.rows = min(mpc.rows + 1, SCORED)
    mpc.past_stop = mpc.past_stop + actual if mpc.stop_side != 0.0 else 0.0
    if mpc.stop_side * mpc.past_stop > STILL or not is_beyond_stop(mpc, goal.desired - actual):
        mpc.stop_side = 0.0
    if (
        not is_free
        and abs(predicted) - abs(actual) > COARSEST_GRAIN
        and predicted * goal.desired > 0.0
    ):
        mpc.stop_side, mpc.past_stop = math.copysign(1.0, predicted), 0.0
    if not is_free:
        impose_turn(mpc.motion, actual)
        mpc.shortfall = 0.0
        return False
    see_turn(model, mpc.motion, predicted, actual, mpc.grain)
    before = abs(latest.turns[last - 1])
    pushed = abs(model.terms[ON_PUSH] * mpc.motion.pushes[0])
    if abs(predicted) + pushed + before + abs(latest.turns[last - 2]) < SLOW:
        coarsest = min(COARSEST_GRAIN, GRAIN_SHARE * goal.largest)
        excess = min(GRAIN_MARGIN * abs(predicted - actual), coarsest) - mpc.grain
        rate = (GRAIN_RISE if excess > 0.0 else GRAIN_FALL) * min(1.0, before + abs(actual))
        mpc.grain += rate * min(excess, mpc.grain + 0.05)
    if actual != 0.0:
        mpc.largest_request = max(mpc.largest_request, abs(request))
    return mpc.rows > 0


@kernel
def is_beyond_stop(mpc: Mpc, desired: float) -> bool:
    return mpc.stop_side * (desired + mpc.past_stop) > 0.0


@kernel
def take_clip(mpc: Mpc) -> bool:
    """Whether the latest clip is whole, and shows any movement. The first few are cut short."""
    if mpc.rows < min(SCORED, 2 + 2 * mpc.replay.stored):
        return False
    mpc.rows = 0
    summarise(mpc.latest)
    return mpc.latest.power > STILL * STILL


@separate_kernel
def is_surprise(mpc: Mpc) -> bool:
    """Whether the model got the latest clip much more wrong than others like it."""
    fit, model, latest = mpc.fit, mpc.model, mpc.latest
    set_noise(fit, mpc.replay, mpc.misfit)
    error = play_clip(fit, model, latest, mpc.grain, False) - HARMLESS
    if error < SURPRISING * (mpc.misfit**2 + fit.least / latest.power):
        mpc.doubt = max(0, mpc.doubt - 1)
        return False
    return (
        error > SURPRISING * misfit_of(fit, model, mpc.replay, latest.size_class, 0.0, False) ** 2
    )


@separate_kernel
def keep_clip(mpc: Mpc, is_surprising: bool) -> bool:
    """Store the latest clip, and say whether it shows that the body has changed."""
    replay, search = mpc.replay, mpc.search
    has_changed = is_surprising and mpc.doubt > 0
    if has_changed:
        distrust_before(replay, mpc.doubted, DISTRUST)
        search.number = mpc.search_until = 0
    store(replay, mpc.latest)
    if is_surprising and replay.stored > PROVEN:
        mpc.doubt, mpc.doubted = DOUBTFUL_CLIPS, replay.stored
    _assess(mpc)
    search.steps, search.steps_made, search.is_refit = 0, 0, True
    more = PATIENCE if is_surprising else ROUTINE if mpc.misfit > FLAWLESS else ROUTINE // 8
    mpc.search_until = max(mpc.search_until, search.number + more)
    return has_changed


@separate_kernel
def improve_model(mpc: Mpc) -> float:
    """Search on, for more steps while clips are few or the model is rough.

    If that mends the model, gives the share of its misfit that is left. Otherwise it gives 1.
    """
    for _ in range(max(CLIPS // max(mpc.replay.stored, 1), 2 if mpc.misfit > ROUGH else 1)):
        if mpc.search.number >= mpc.search_until:
            break
        set_noise(mpc.fit, mpc.replay, mpc.misfit)
        if search_step(mpc.search, mpc.fit, mpc.model, mpc.replay):
            play_clip(mpc.fit, mpc.model, mpc.latest, mpc.grain, False)
            copy_motion(mpc.motion, mpc.fit.motion)
            _assess(mpc)
    if mpc.blind_misfit >= MENDED * mpc.worst_misfit:
        return 1.0
    left = mpc.blind_misfit / mpc.worst_misfit
    mpc.grain, mpc.worst_misfit = left * mpc.grain, mpc.blind_misfit
    return left


@separate_kernel
def _assess(mpc: Mpc) -> None:
    mpc.misfit = misfit_of(mpc.fit, mpc.model, mpc.replay, ANY_CLASS, 0.0, False)
    mpc.blind_misfit = misfit_of(mpc.fit, mpc.model, mpc.replay, ANY_CLASS, 0.0, True)
    mpc.friction = misfit_of(mpc.fit, mpc.model, mpc.replay, ANY_CLASS, mpc.grain, False)
    mpc.worst_misfit, mpc.is_planned = max(mpc.worst_misfit, mpc.blind_misfit), False
