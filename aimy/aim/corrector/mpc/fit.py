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
    TERMS,
    THRESHOLD,
    TURNS,
    Model,
    Motion,
    copy_model,
    impose_turn,
    is_in_use,
    is_plausible,
    predict_turn,
    push_of,
    see_turn,
    set_steady,
)
from aimy.aim.corrector.mpc.replay import CLIPS, LEAD_IN, LENGTH, SCORED, Clip, Replay, was_limited
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.records import Floats, Ints, Learned, Size
from aimy.kernel.separate import separate_kernel

EVIDENCE = 8.0
"""How many independent turns a clip counts for."""
TERM_COST = 3.0
"""What a term must add to the log-likelihood to be worth having."""
IMPLAUSIBLE = 1e12
EXACT = 1e-5
"""A squared error of this share of a clip's power is as good as none."""
MOST_FRICTION = 0.08
"""A misfit beyond this is put down to the model."""
AT_REST = 0.6
AT_SPEED = 3.0
"""A squared error is divided by the first, plus the second times its turn's share of the power."""
SLOW = 3.0
"""Degrees in two turns, below which friction's share of an error is slight."""
COARSEST = 0.02
"""An error of more than this share of the fastest turn is no grain."""
GUESSED = (1 << THRESHOLD) | (1 << HIDDEN) | (1 << BACKLOG)
"""A bit for each term that the search guesses, and that is not fitted."""


class Fit:
    misfit: Learned[Size]
    """The model's typical error in predicting a turn, as a share of the turn."""
    blind_misfit: Learned[Size]
    """The same when whole clips are predicted from their requests alone."""
    grain: Learned[Size]
    """The degrees by which it errs even in slow turns, as from rounding or backlash."""
    motion: Motion
    trial: Model
    equations: Equations
    free_terms: Annotated[Ints, MOST_UNKNOWNS]
    errors: Annotated[Floats, SCORED]
    first_errors: Annotated[Floats, SCORED]
    slopes: Annotated[Floats, MOST_UNKNOWNS, SCORED]


@inline_kernel
def _leeway(clip: Clip, row: int) -> float:
    """An error in mid-flick can be made up, and one in the stop cannot, so that counts for more."""
    return math.sqrt(AT_REST + AT_SPEED * clip.turns[row] ** 2 / (clip.power + 1e-18))


@separate_kernel
def play_clip(fit: Fit, model: Model, clip: Clip, is_blind: bool) -> float:
    """Predict each turn from those before it, or blindly from the requests alone, as a plan must.

    Gives the squared errors as a share of the clip's power.
    """
    motion, total = fit.motion, 0.0
    set_steady(motion, push_of(model, clip.requests[0]), 0.0)
    for row in range(model.delay, LENGTH):
        turn, limited = clip.turns[row], was_limited(clip, row)
        predicted = predict_turn(model, motion, push_of(model, clip.requests[row - model.delay]))
        if limited or row < model.delay + TURNS:
            impose_turn(motion, turn)
        else:
            see_turn(model, motion, predicted if is_blind and row >= LEAD_IN else turn)
        if row >= LEAD_IN:
            fit.errors[row - LEAD_IN] = 0.0 if limited else (turn - predicted) / _leeway(clip, row)
            total += fit.errors[row - LEAD_IN] ** 2
    return total / (clip.power + 1e-18)


@separate_kernel
def misfit_of(fit: Fit, model: Model, replay: Replay, is_blind: bool) -> float:
    """The typical error of a turn, as a share of it: a geometric mean over the clips, or 0."""
    total = weights = 0.0
    for i in range(CLIPS):
        clip = replay.clips[i]
        if clip.trust > 0.0:
            weight = clip.trust * math.sqrt(clip.power)
            total += weight * math.log(play_clip(fit, model, clip, is_blind) + 1e-9)
            weights += weight
    return math.exp(0.5 * total / weights) if weights > 0.0 else 0.0


@separate_kernel
def assess(fit: Fit, model: Model, replay: Replay) -> None:
    """Find a model's misfits, and its grain: the RMS error of the turns that are slow."""
    fit.misfit = misfit_of(fit, model, replay, False)
    fit.blind_misfit = misfit_of(fit, model, replay, True)
    total, weights, fastest = 0.0, SLOW, 0.0
    for i in range(CLIPS):
        clip = replay.clips[i]
        play_clip(fit, model, clip, False)
        for row in range(LEAD_IN, LENGTH):
            error = fit.errors[row - LEAD_IN] * _leeway(clip, row)
            speed = abs(clip.turns[row]) + abs(clip.turns[row - 1]) + abs(error)
            weight = clip.trust * speed if speed < SLOW else 0.0  # Rest shows nothing.
            total, weights = total + weight * error * error, weights + weight
            fastest = max(fastest, abs(clip.turns[row]))
    fit.grain = min(math.sqrt(total / weights), COARSEST * fastest)


@kernel
def least_error(fit: Fit, clip: Clip) -> float:
    """What no model could improve on, so that none gains by fitting one clip exactly."""
    friction = 0.5 * min(fit.misfit, MOST_FRICTION) ** 2
    return EXACT + friction + SCORED * fit.grain**2 / (AT_REST * clip.power)


@separate_kernel
def model_cost(fit: Fit, model: Model, replay: Replay) -> float:
    """The negative log-likelihood, and a charge for each term. Lower is better."""
    used = 0
    for term in range(TERMS):
        used += 1 if is_in_use(model, term) else 0
    if used > MOST_UNKNOWNS or not is_plausible(model):
        return IMPLAUSIBLE
    total = TERM_COST * used
    for i in range(CLIPS):
        clip = replay.clips[i]
        if clip.trust > 0.0:
            # ½·n·log σ²
            total += 0.5 * EVIDENCE * clip.trust * math.log(_variance(fit, model, clip))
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
def _variance(fit: Fit, model: Model, clip: Clip) -> float:
    return play_clip(fit, model, clip, False) + least_error(fit, clip)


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
        weight = clip.trust / (_variance(fit, model, clip) * clip.power)
        for row in range(SCORED):
            fit.first_errors[row] = fit.errors[row]
        for i in range(count):
            term = fit.free_terms[i]
            value = model.terms[term]
            nudge = 1e-5 * abs(value) + 1e-7
            model.terms[term] = value + nudge
            play_clip(fit, model, clip, False)
            model.terms[term] = value
            for row in range(SCORED):
                slope = (fit.first_errors[row] - fit.errors[row]) / nudge
                fit.slopes[i, row] = slope
                equations.right[i] += weight * slope * fit.first_errors[row]
                for j in range(i + 1):
                    equations.matrix[i, j] += weight * slope * fit.slopes[j, row]
