"""What the rule knows of its body, and how each turn adds to that."""

from typing import Annotated

from aimy.aim.corrector.goal import Goal
from aimy.aim.corrector.mpc.fit import Fit, assess, least_error, play_clip
from aimy.aim.corrector.mpc.hold import Hold, follow_stop, is_held
from aimy.aim.corrector.mpc.model import (
    LONGEST_DELAY,
    Model,
    Motion,
    copy_model,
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
from aimy.kernel.vec import clamp

LONGEST_SILENCE = LONGEST_DELAY + 2
UNFELT = 0.7
SLOW_TURN = 3.0
"""Degrees, as in the turns from which the grain is found."""
SLIP_RATE = 0.07
"""Slip is learned in about a second."""
WELL_PREDICTED = 0.3
"""A turn whose error is within this share of it."""
SURPRISING = 16.0
"""So many times the usual squared error."""
MOST_USUAL = 0.15
"""A larger misfit is no excuse: it may come from a mixture of two bodies' clips."""
RECALL = 4.0
"""The former model is recalled if its squared error on a surprise is so many times smaller."""
HARMLESS = 0.0005
"""A squared error of this share of a clip's power is no surprise."""
PROVEN = 8
"""With fewer clips, a surprise is put down to the model, and not to a change of body."""
DOUBTFUL_CLIPS = 4
DISTRUST = 0.25
"""A second surprise within so many clips leaves older ones this share of their trust."""
PATIENCE = 100
"""How many candidates are tried after a surprise. A rough model gets about as many after any clip,
and an exact one a tenth."""


class Mpc:
    model: Learned[Model]
    replay: Learned[Replay]
    fit: Fit
    slip: Learned[float]
    """By what share of the goal's speed the body has lately turned further than the model."""
    largest_request: Learned[Size]
    """Whose answer the model has predicted. Beyond that it is only an extrapolation."""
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
    hold: Learned[Hold]
    planner: Planner
    is_planned: bool
    """Whether the planner's gains are those of the model."""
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
    set_plain(mpc.search.former, 1.0)
    set_steady(mpc.motion, 0.0, 0.0)
    distrust_before(mpc.replay, mpc.replay.stored + 1, 0.0)
    for _ in range(LENGTH):
        record_turn(mpc.latest, 0.0, 0.0, False)
    mpc.replay.stored = mpc.rows = mpc.doubt = mpc.doubted = 0
    mpc.search.number = mpc.search_until = mpc.hold.silent_turns = 0
    mpc.largest_request = mpc.slip = mpc.hold.stop_side = mpc.shortfall = 0.0
    _assess(mpc)


@separate_kernel
def mpc_observe(mpc: Mpc, goal: Goal, request: float, actual: float, limited: bool) -> bool:
    """Record a turn, and say whether it is one to learn from."""
    model, latest, hold = mpc.model, mpc.latest, mpc.hold
    due = request if model.delay == 0 else latest.requests[LENGTH - model.delay]
    predicted = predict_turn(model, mpc.motion, push_of(model, due))
    if is_held(hold, goal.desired, predicted, actual) and mpc.replay.stored >= PROVEN:
        latest.limited |= 1 << (LENGTH - 1)  # The turn before may have met a stop partway through.
        limited = True
    limited = limited or hold.silent_turns > LONGEST_SILENCE
    if record_turn(latest, request, actual, limited) or mpc.rows > 0:
        mpc.rows = min(mpc.rows + 1, SCORED)
    follow_stop(hold, goal.desired, predicted - actual if limited else 0.0, actual)
    if limited:
        impose_turn(mpc.motion, actual)
        mpc.shortfall = 0.0
        return False
    # An error within the grain is the view's alone and no momentum, unless friction explains it.
    unfelt = UNFELT * max(0.0, mpc.fit.grain - SLOW_TURN * mpc.fit.misfit)
    see_turn(model, mpc.motion, actual + clamp(predicted - actual, unfelt))
    # The normalised delta rule. It learns only while the view keeps up with a moving goal.
    error, speed = actual - predicted, goal.speed
    step = (
        SLIP_RATE * speed / (speed**2 + (predicted - speed) ** 2 + error**2 + goal.jitter + STILL)
    )
    mpc.slip = clamp(mpc.slip + step * error, 1.0)
    mpc.motion.drift = mpc.slip * speed
    if abs(error) < WELL_PREDICTED * abs(predicted):
        mpc.largest_request = max(mpc.largest_request, abs(due))
    return mpc.rows > 0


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
    """Whether the model got the latest clip much more wrong than it usually does."""
    usual = min(mpc.fit.misfit, MOST_USUAL) ** 2 + least_error(mpc.fit, mpc.latest)
    if play_clip(mpc.fit, mpc.model, mpc.latest, False) > SURPRISING * usual + HARMLESS:
        return True
    mpc.doubt = max(0, mpc.doubt - 1)
    return False


@separate_kernel
def keep_clip(mpc: Mpc, is_surprising: bool) -> bool:
    """Store the latest clip, and say whether it shows that the body has changed."""
    replay, search = mpc.replay, mpc.search
    has_changed = is_surprising and mpc.doubt > 0
    if has_changed:
        distrust_before(replay, mpc.doubted, DISTRUST)
        search.number = mpc.search_until = 0
        mpc.largest_request *= DISTRUST
    elif replay.stored > mpc.doubted + PROVEN:
        copy_model(search.former, mpc.model)
    store(replay, mpc.latest)
    if is_surprising and _fits_former(mpc, mpc.latest, RECALL):
        for i in range(CLIPS):  # The clips of its body count again, and no others.
            if replay.clips[i].trust > 0.0:
                summarise(replay.clips[i])
                replay.clips[i].trust *= 1.0 if _fits_former(mpc, replay.clips[i], 1.0) else 0.0
        copy_model(mpc.model, search.former)
    is_new = replay.stored <= PROVEN
    if is_surprising and not is_new:
        mpc.doubt, mpc.doubted = DOUBTFUL_CLIPS, replay.stored
    _assess(mpc)
    search.steps, search.steps_made, search.is_refit = 0, 0, True
    share = 1.0 if is_surprising or is_new else 0.1 + 2.0 * mpc.fit.misfit
    mpc.search_until = max(mpc.search_until, search.number + int(share * PATIENCE))
    return has_changed


@separate_kernel
def improve_model(mpc: Mpc, goal: Goal) -> float:
    """Search on, for more steps while clips are few. Gives the share of the misfit that is left."""
    fit, before = mpc.fit, mpc.fit.blind_misfit
    for _ in range(max(CLIPS // max(mpc.replay.stored, 1), 1)):
        if mpc.search.number < mpc.search_until and search_step(
            mpc.search, fit, mpc.model, mpc.replay, abs(goal.speed) > STILL
        ):
            _assess(mpc)
            play_clip(fit, mpc.model, mpc.latest, False)
            copy_motion(mpc.motion, fit.motion)
    return (fit.blind_misfit + 1e-9) / (before + 1e-9)


@kernel
def _fits_former(mpc: Mpc, clip: Clip, margin: float) -> bool:
    error = play_clip(mpc.fit, mpc.search.former, clip, False)
    return margin * error <= play_clip(mpc.fit, mpc.model, clip, False)


@kernel
def _assess(mpc: Mpc) -> None:
    assess(mpc.fit, mpc.model, mpc.replay)
    mpc.is_planned = False
