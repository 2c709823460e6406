"""The search for the simplest model that explains the replay buffer, a step at a time.

Fitting can tune terms but cannot choose them. So one candidate after another is fitted, and takes
the model's place if it then costs less. A candidate follows from its number, so none is saved.
"""

import math
from typing import Annotated

from aimy.aim.corrector.mpc.fit import IMPLAUSIBLE, Fit, fit_step, misfit_of, model_cost
from aimy.aim.corrector.mpc.model import (
    BACKLOG,
    BIAS,
    BOOST,
    DEAD_ZONE,
    HIDDEN,
    KNEE,
    LONGEST_DELAY,
    ON_PUSH,
    ON_TURN,
    POWER,
    TERMS,
    THRESHOLD,
    TOP_ACCELERATION,
    TOP_SLEW,
    TOP_SPEED,
    Model,
    copy_model,
    is_in_use,
    push_of,
    set_plain,
)
from aimy.aim.corrector.mpc.replay import CLIPS, LEAD_IN, LENGTH, Replay
from aimy.kernel.jit import kernel
from aimy.kernel.records import Bounds, Learned
from aimy.kernel.rng import Rng, below, stir, uniform
from aimy.kernel.separate import separate_kernel

MOST_STEPS = 10
LEAST_GAIN = 0.3
CATCHING_UP = 0.03
"""A candidate is fitted on while a step gains the first, plus this share of what it is behind."""
SEED = 1e-4
"""The value with which a weight comes into use."""
FAIR_BLIND_MISFIT = 0.3
BLIND_COST = 200.0
"""Any smooth motion is easy to predict one turn ahead, even with no idea what requests do."""
CLEAR = 0.6
"""Smooth tracking shows little of a delay, and one that is too short makes the view swing. So it is
then shortened only if that cuts the misfit to this share."""
CHANGES = TERMS + 1
"""One for each term but the knee, a shorter delay and a longer one."""
ROUND = LONGEST_DELAY + 1 + 2 * CHANGES


class Search:
    number: Learned[int]
    """Of the candidate."""
    is_refit: Learned[bool]
    """Whether the model itself comes before that, as it does after each new clip."""
    steps: Learned[Annotated[int, Bounds(0, MOST_STEPS)]]
    steps_made: int
    """The same, unless the search has just been loaded and has to catch up."""
    former: Learned[Model]
    """The last model that went long without a surprise. Its body may come back, as after a stun."""
    candidate: Model
    cost: float
    cost_to_beat: float
    edge: float
    """The smallest request that the model answers."""
    rng: Rng


@separate_kernel
def search_step(search: Search, fit: Fit, model: Model, replay: Replay, is_tracking: bool) -> bool:
    """Fit the candidate by one step, and say whether it has taken the model's place."""
    candidate, gain = search.candidate, 0.0
    if search.steps_made == 0:
        search.cost_to_beat = model_cost(fit, model, replay)
        copy_model(candidate, model)
        if not search.is_refit:
            _propose(search, fit, replay)
        search.cost = model_cost(fit, candidate, replay)
    search.steps += 1
    while search.steps_made < search.steps and search.cost < IMPLAUSIBLE:
        cost = fit_step(fit, candidate, replay, search.cost)
        gain, search.cost, search.steps_made = search.cost - cost, cost, search.steps_made + 1
    behind = search.cost - search.cost_to_beat
    if gain > LEAST_GAIN + CATCHING_UP * max(0.0, behind) and search.steps < MOST_STEPS:
        return False
    search.number += 0 if search.is_refit else 1
    search.steps, search.steps_made, search.is_refit = 0, 0, False
    if behind < 0.0:
        blind = misfit_of(fit, candidate, replay, True)
        if is_tracking and candidate.delay < model.delay and blind > CLEAR * fit.blind_misfit:
            return False
        fair = max(FAIR_BLIND_MISFIT, fit.blind_misfit)
        behind += BLIND_COST * math.log(max(FAIR_BLIND_MISFIT, blind) / fair)
    if behind < 0.0:
        copy_model(model, candidate)
    return behind < 0.0


@separate_kernel
def _propose(search: Search, fit: Fit, replay: Replay) -> None:
    """A round begins with the lecture's body with a top speed, after each delay. Then each
    change is made in turn: to the model, and to the model cut down to the lecture's terms."""
    model, number, rng = search.candidate, search.number % ROUND, search.rng
    rng.a = rng.b = rng.c = rng.d = replay.stored
    stir(rng, search.number)
    search.edge = max(model.terms[DEAD_ZONE], model.terms[THRESHOLD])
    if number <= LONGEST_DELAY:
        set_plain(model, 1.0 + SEED)
        model.delay, model.terms[ON_TURN] = number, SEED
        model.terms[TOP_SPEED] = _guess(search, replay, TOP_SPEED)
    else:
        if number % 2 == 1:
            for term in range(TERMS - 1, ON_PUSH, -1):
                if term != ON_TURN:
                    _drop(model, term)
            model.terms[ON_PUSH] *= _spread_over(rng, 0.7, 1.4)  # Out of a local minimum.
        _change(search, fit, replay, (number // 2) % CHANGES)


@separate_kernel
def _change(search: Search, fit: Fit, replay: Replay, term: int) -> None:
    """Move the delay, drop a term, or give one the best of some first values."""
    model, rng = search.candidate, search.rng
    if term >= KNEE:
        model.delay = min(max(model.delay + (1 if term > KNEE else -1), 0), LONGEST_DELAY)
        for weight in range(ON_TURN - 1, ON_PUSH, -1):
            _drop(model, weight)
        model.terms[ON_PUSH + 1] = 0.0 if term > KNEE else 0.5 * model.terms[ON_PUSH]
    elif is_in_use(model, term) and (term <= BIAS or below(rng, 2) == 0):
        _drop(model, term)
    elif term <= BIAS or term == POWER:
        for weight in range(ON_PUSH if term < ON_TURN else term, term + 1):  # A filter has no gaps.
            model.terms[weight] += SEED
    elif term == BOOST:
        model.terms[BOOST], model.terms[KNEE] = 0.5, _spread_over(rng, 10.0, 90.0)
    elif term == HIDDEN or term >= BACKLOG:
        model.terms[term] = min(1.0, uniform(rng, 0.3, 2.0))
    else:
        if term >= TOP_SPEED:
            # What becomes of the part that it cuts off: lost, kept as momentum, or made up later.
            fate = below(rng, 3)
            model.terms[HIDDEN] = 1.0 if fate == 1 else 0.0
            model.terms[BACKLOG] = 1.0 if fate == 2 else 0.0
        best, lowest = 0.0, IMPLAUSIBLE
        for _ in range(6 if term <= THRESHOLD else 2):  # A dead zone is hard to fit.
            model.terms[term] = _guess(search, replay, term)
            cost = model_cost(fit, model, replay)
            if cost < lowest:
                best, lowest = model.terms[term], cost
        model.terms[term] = best


@kernel
def _drop(model: Model, term: int) -> None:
    """The weight on the push or turn before takes over from one that is dropped."""
    if ON_PUSH < term < BIAS and term != ON_TURN:
        model.terms[term - 1] += model.terms[term]
    model.terms[term] = 1.0 if term == ON_PUSH else 0.0
    if term >= BOOST:
        model.terms[BOOST] = model.terms[KNEE] = 0.0


@kernel
def _guess(search: Search, replay: Replay, term: int) -> float:
    """A dead zone near the model's, or any that bodies have. A limit has no slope unless it is
    reached, so it starts below the most that some clips show."""
    model, rng, largest = search.candidate, search.rng, 0.0
    if term <= THRESHOLD:
        is_near = search.edge > 0.0 and below(rng, 3) > 0
        return search.edge * uniform(rng, 0.8, 1.3) if is_near else _spread_over(rng, 0.4, 12.0)
    for i in range(CLIPS):
        clip, last = replay.clips[i], 0.0
        for row in range(LEAD_IN - 1, LENGTH if uniform(rng, 0.0, 2.0) < clip.trust else 0):
            now = clip.turns[row] if term >= TOP_SPEED else push_of(model, clip.requests[row])
            if row >= LEAD_IN:
                largest = max(largest, abs(now - last))
            if term == (TOP_ACCELERATION if term >= TOP_SPEED else TOP_SLEW):
                last = now
    return largest * _spread_over(rng, 0.7 if term >= TOP_SPEED else 0.05, 1.0)


@kernel
def _spread_over(rng: Rng, low: float, high: float) -> float:
    return low * math.pow(high / low, uniform(rng, 0.0, 1.0))
