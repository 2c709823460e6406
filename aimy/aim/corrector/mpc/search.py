"""The search for the simplest model that explains the replay buffer, a step at a time.

Fitting can tune terms but cannot choose them. So one candidate after another is fitted, and takes
the model's place if it then costs less. A candidate follows from its number, so none is saved.
"""

import math
from typing import Annotated

from aimy.aim.corrector.mpc.fit import (
    ANY_CLASS,
    IMPLAUSIBLE,
    Fit,
    fit_step,
    is_in_use,
    misfit_of,
    model_cost,
)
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
    PUSHES,
    TERMS,
    THRESHOLD,
    TOP_ACCELERATION,
    TOP_SLEW,
    TOP_SPEED,
    Model,
    copy_model,
    drag,
    push_of,
    set_plain,
    total_push,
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
CHANCE = 2.0
"""A candidate may cost so much less through noise alone."""
SMOOTHING = 0.2
FAIR_BLIND_MISFIT = 0.25
BLIND_COST = 200.0
"""Any smooth motion is easy to predict one turn ahead, even with no idea what requests do."""
SEED = 1e-4
"""The value with which a weight comes into use."""
CHANGES = TERMS + 2
"""One for each term, a shorter delay and a longer one."""
ROUND = LONGEST_DELAY + 1 + 3 * CHANGES
ANOTHER_CHANGE = 0.4
"""The chance of it. Several at once escape a local minimum."""


class Search:
    number: Learned[int]
    """Of the candidate."""
    is_refit: Learned[bool]
    """Whether the model itself comes before that, as it does after each new clip."""
    steps: Learned[Annotated[int, Bounds(0, MOST_STEPS)]]
    steps_made: int
    """The same, unless the search has just been loaded and has to catch up."""
    candidate: Model
    cost: float
    cost_to_beat: float
    edge: float
    """The smallest request that the model answers."""
    rng: Rng


@separate_kernel
def search_step(search: Search, fit: Fit, model: Model, replay: Replay) -> bool:
    """Fit the candidate by one step, and say whether it has changed the model."""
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
    was_refit, search.is_refit = search.is_refit, False
    search.number += 0 if was_refit else 1
    search.steps = search.steps_made = 0
    if behind < 0.0:
        behind += _blind_cost(fit, candidate, replay) - _blind_cost(fit, model, replay)
    if behind < (-CHANCE if replay.stored > CLIPS else -0.01):
        copy_model(model, candidate)
        return True
    # The clips come and go with their noise. A running mean of the refits remembers more of them.
    for term in range(TERMS if was_refit and behind < 0.0 else 0):
        model.terms[term] += SMOOTHING * (candidate.terms[term] - model.terms[term])
    return was_refit


@kernel
def _blind_cost(fit: Fit, model: Model, replay: Replay) -> float:
    """A further charge on a model that would be no use to plan with."""
    misfit = misfit_of(fit, model, replay, ANY_CLASS, 0.0, True)
    return BLIND_COST * math.log(max(FAIR_BLIND_MISFIT, misfit))


@separate_kernel
def _propose(search: Search, fit: Fit, replay: Replay) -> None:
    """A round begins with the lecture's body after each delay. Then each change is made in
    turn: to that body, to the model, and to the model without some of its terms."""
    model, rng, number = search.candidate, search.rng, search.number % ROUND
    rng.a = rng.b = rng.c = rng.d = replay.stored
    stir(rng, search.number)
    search.edge = max(model.terms[DEAD_ZONE], model.terms[THRESHOLD])
    if number <= LONGEST_DELAY or number % 3 == 0:
        gain = total_push(model) / max(drag(model), 0.05) if below(rng, 2) == 0 else 1.0
        set_plain(model, gain + SEED)
        model.terms[ON_TURN] = SEED
        if number <= LONGEST_DELAY:
            model.delay = number
            return
        if below(rng, 2) == 0:
            model.delay = below(rng, LONGEST_DELAY + 1)
        if below(rng, 2) == 0:
            model.terms[ON_PUSH + 1] = model.terms[ON_TURN + 1] = SEED
    elif number % 3 == 2:
        share = uniform(rng, 0.3, 1.3)
        for term in range(TERMS - 1, ON_PUSH, -1):
            if term != ON_TURN and uniform(rng, 0.0, 1.0) < share:
                _drop(model, term)
    _change(search, fit, replay, (number // 3) % CHANGES)
    while uniform(rng, 0.0, 1.0) < ANOTHER_CHANGE:
        _change(search, fit, replay, below(rng, CHANGES))


@separate_kernel
def _change(search: Search, fit: Fit, replay: Replay, term: int) -> None:
    """Move the delay, drop a term, or give one the best of some first values."""
    model, rng = search.candidate, search.rng
    if term >= TERMS:
        model.delay = min(max(model.delay + (1 if term > TERMS else -1), 0), LONGEST_DELAY)
        for i in range(PUSHES - 1, 0, -1):
            _drop(model, ON_PUSH + i)
        model.terms[ON_PUSH + 1] = 0.0 if term > TERMS else 0.5 * model.terms[ON_PUSH]
    elif is_in_use(model, term) and (term <= BIAS or below(rng, 2) == 0):
        _drop(model, term)
    elif term <= BIAS:
        model.terms[term] += SEED
    elif term >= BOOST:
        model.terms[BOOST], model.terms[KNEE] = 0.5, _spread_over(rng, 10.0, 90.0)
    else:
        if TOP_SPEED <= term <= TOP_ACCELERATION:
            # What becomes of the part that it cuts off: lost, kept as momentum, or made up later.
            fate = below(rng, 3)
            model.terms[HIDDEN] = 1.0 if fate == 1 else 0.0
            model.terms[BACKLOG] = 1.0 if fate == 2 else 0.0
        best, lowest = 0.0, IMPLAUSIBLE
        for _ in range(6 if DEAD_ZONE <= term <= THRESHOLD else 2):  # Those are hard to fit.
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
    """A value from the range that bodies have."""
    model, rng = search.candidate, search.rng
    if term == HIDDEN or term >= BACKLOG:
        return min(1.0, uniform(rng, 0.3, 2.0))
    if term == POWER:
        return uniform(rng, -0.3, 1.0)
    if term <= THRESHOLD:
        # Near the edge that the model has, or else at some small request that was made.
        clip = replay.clips[below(rng, min(replay.stored, CLIPS))]
        edge = abs(clip.requests[LEAD_IN + below(rng, LENGTH - LEAD_IN)])
        if search.edge > 0.0 and below(rng, 3) > 0:
            edge = search.edge
        is_usable = 0.4 < edge < 12.0
        return float(edge * uniform(rng, 0.9, 1.1) if is_usable else _spread_over(rng, 0.4, 12.0))
    # A limit has no slope unless it is reached, so it starts below the most that some clips show.
    largest = 0.0
    for i in range(CLIPS):
        clip, last = replay.clips[i], 0.0
        is_drawn = uniform(rng, 0.0, 2.0) < clip.trust
        for row in range(LEAD_IN - 1, LENGTH if is_drawn else 0):
            now = clip.turns[row] if term >= TOP_SPEED else push_of(model, clip.requests[row])
            if row >= LEAD_IN:
                largest = max(largest, abs(now - last))
            if term == (TOP_ACCELERATION if term >= TOP_SPEED else TOP_SLEW):
                last = now
    return largest * _spread_over(rng, 0.7 if term >= TOP_SPEED else 0.05, 1.0)


@kernel
def _spread_over(rng: Rng, low: float, high: float) -> float:
    return low * math.pow(high / low, uniform(rng, 0.0, 1.0))
