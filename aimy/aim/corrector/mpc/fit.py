"""How well a model explains the replay buffer, and Levenberg–Marquardt steps that improve it.

Each clip is taken to have noise of its own unknown size. So tiny flicks count as much as huge ones,
and a clip that no model explains, as when the view met a stop, counts for little.
"""

import math
from typing import Annotated

from aimy.aim.corrector.mpc.linear import MOST_UNKNOWNS, Equations, clear_equations, solve
from aimy.aim.corrector.mpc.model import (
    BACKLOG,
    HIDDEN,
    ON_PUSH,
    TERMS,
    THRESHOLD,
    TURNS,
    Model,
    Motion,
    copy_model,
    impose_turn,
    is_plausible,
    predict_turn,
    push_of,
    see_turn,
    set_steady,
)
from aimy.aim.corrector.mpc.replay import CLIPS, LEAD_IN, LENGTH, SCORED, Clip, Replay, was_limited
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints
from aimy.kernel.separate import separate_kernel
from aimy.kernel.vec import clamp

TERM_COST = 5.0
"""What a term must add to the log-likelihood to be worth having."""
IMPLAUSIBLE = 1e12
EXACT = 1e-5
"""A squared error of this share of a clip's power is as good as none."""
MOST_NOISE = 0.07
"""A misfit beyond this is put down to the model."""
FLICK_POWER = 1e4
"""A view that was flung about counts for no more than a large flick."""
NEGLIGIBLE = 2e-6
SMALL_FRY = 0.08
"""Errors in any clip mean nothing below the first share of the largest one's power, or the second
of its errors. A rough model is so fitted to the flicks, and not to the hunting after them."""
ANY_CLASS = -1
GUESSED = (1 << THRESHOLD) | (1 << HIDDEN) | (1 << BACKLOG)
"""A bit for each term that the search guesses, and that is not fitted."""


class Fit:
    """Working memory."""

    motion: Motion
    trial: Model
    equations: Equations
    free_terms: Annotated[Ints, MOST_UNKNOWNS]
    errors: Annotated[Floats, SCORED]
    first_errors: Annotated[Floats, SCORED]
    slopes: Annotated[Floats, MOST_UNKNOWNS, SCORED]
    noise: float
    """The error that no model could improve on, as a share of any clip's power."""
    least: float
    """And as a sum of squares."""


@separate_kernel
def play_clip(fit: Fit, model: Model, clip: Clip, grain: float, is_blind: bool) -> float:
    """Predict each turn from those before it, or blindly from the requests alone, as a plan must.

    Leaves in `fit.errors` what goes beyond the grain, and gives its share of the clip's power.
    """
    motion, total = fit.motion, 0.0
    set_steady(motion, push_of(model, clip.requests[0]), 0.0)
    for row in range(model.delay, LENGTH):
        turn, limited = clip.turns[row], was_limited(clip, row)
        predicted = predict_turn(model, motion, push_of(model, clip.requests[row - model.delay]))
        if limited or row < model.delay + TURNS:
            impose_turn(motion, turn)
        else:
            seen = predicted if is_blind and row >= LEAD_IN else turn
            see_turn(model, motion, predicted, seen, grain)
        if row >= LEAD_IN:
            error = 0.0 if limited else turn - predicted - clamp(turn - predicted, grain)
            fit.errors[row - LEAD_IN] = error
            total += error * error
    return total / (clip.power + 1e-18)


@separate_kernel
def misfit_of(
    fit: Fit, model: Model, replay: Replay, size_class: int, grain: float, is_blind: bool
) -> float:
    """The typical error of a turn, as a share of it, in a class of clips. With none it is 0."""
    total = weights = 0.0
    for i in range(CLIPS):
        clip = replay.clips[i]
        if clip.trust > 0.0 and (size_class == ANY_CLASS or size_class == clip.size_class):
            weight = clip.trust * clip.evidence * math.sqrt(min(clip.power, FLICK_POWER))
            total += weight * math.log(play_clip(fit, model, clip, grain, is_blind) + 1e-9)
            weights += weight
    return math.exp(0.5 * total / weights) if weights > 0.0 else 0.0


@kernel
def set_noise(fit: Fit, replay: Replay, misfit: float) -> None:
    """Say how much error is to be expected, so that no model gains by fitting one clip exactly."""
    largest, noise = 0.0, 0.5 * min(misfit, MOST_NOISE) ** 2
    for i in range(CLIPS):
        largest = max(largest, replay.clips[i].trust * min(replay.clips[i].power, FLICK_POWER))
    fit.noise, fit.least = EXACT + noise, (NEGLIGIBLE + SMALL_FRY * noise) * largest


@separate_kernel
def model_cost(fit: Fit, model: Model, replay: Replay) -> float:
    """The negative log-likelihood, and a charge for each term. Lower is better."""
    used = 0
    for term in range(TERMS):
        if is_in_use(model, term):
            used += 1
    if used > MOST_UNKNOWNS or not is_plausible(model):
        return IMPLAUSIBLE
    total = TERM_COST * used
    for i in range(CLIPS):
        clip = replay.clips[i]
        if clip.trust > 0.0:
            # ½·n·log σ²
            total += 0.5 * clip.trust * clip.evidence * math.log(_variance(fit, model, clip))
    return total if math.isfinite(total) else IMPLAUSIBLE


@kernel
def fit_step(fit: Fit, model: Model, replay: Replay, before: float) -> float:
    """Take one step on the terms that are in use, from a known cost. Gives the cost after it."""
    _linearise(fit, model, replay)
    equations, trial, damping = fit.equations, fit.trial, 1e-6
    for _ in range(4):
        # (JᵀWJ + λ·diag)·Δ = JᵀW·error
        solve(equations, damping)
        copy_model(trial, model)
        for i in range(equations.count):
            trial.terms[fit.free_terms[i]] += equations.answer[i]
        after = model_cost(fit, trial, replay)
        if after < before:
            copy_model(model, trial)
            return after
        damping = max(0.01, 15.0 * damping)
    return before


@kernel
def is_in_use(model: Model, term: int) -> bool:
    """Whether a term differs from that of a body that does just as it is asked."""
    return float(model.terms[term]) != (1.0 if term == ON_PUSH else 0.0)


@kernel
def _variance(fit: Fit, model: Model, clip: Clip) -> float:
    return play_clip(fit, model, clip, 0.0, False) + fit.noise + fit.least / clip.power


@kernel
def _linearise(fit: Fit, model: Model, replay: Replay) -> None:
    """Set up the normal equations, with slopes found by nudging each term."""
    equations, count = fit.equations, 0
    for term in range(TERMS):
        if is_in_use(model, term) and ((GUESSED >> term) & 1) == 0:
            fit.free_terms[count] = term
            count += 1
    clear_equations(equations, count)
    for c in range(CLIPS):
        clip = replay.clips[c]
        if clip.trust == 0.0:
            continue
        weight = clip.trust * clip.evidence / (_variance(fit, model, clip) * clip.power)
        for row in range(SCORED):
            fit.first_errors[row] = fit.errors[row]
        for i in range(count):
            term = fit.free_terms[i]
            value = model.terms[term]
            nudge = 1e-5 * (abs(value) + abs(model.terms[ON_PUSH]))
            model.terms[term] = value + nudge
            play_clip(fit, model, clip, 0.0, False)
            model.terms[term] = value
            for row in range(SCORED):
                slope = (fit.first_errors[row] - fit.errors[row]) / nudge
                fit.slopes[i, row] = slope
                equations.right[i] += weight * slope * fit.first_errors[row]
                for j in range(i + 1):
                    equations.matrix[i, j] += weight * slope * fit.slopes[j, row]
