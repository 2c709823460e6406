"""The rules that have a perceptron: the algorithm of `lecture.py`, with safeguards.

They skip turns that teach nothing true, let their rate fall until the weights freeze, and wake if
the body changes.
"""

import math

from aimy.aim.corrector.change import detects_change, reset_detector
from aimy.aim.corrector.guard import reset_guard
from aimy.aim.corrector.hidden import (
    copy_hidden,
    hidden_output,
    kalman_step,
    reset_hidden,
    reset_hidden_covariance,
)
from aimy.aim.corrector.learner_state import LARGEST_REQUEST, Learner, Memory
from aimy.aim.corrector.lecture import PER_DEGREE, SCALE, delta_step, request_for, swap
from aimy.aim.corrector.perceptron import INPUTS, pass_through, reset_covariance, respond, rls_step
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.vec import clamp
from aimy.settings.nn import Decay

RUNAWAY_OUTPUT = 1e6
STALE_REPEATS = 20
FRICTION = 0.07
"""The share of a request by which a typical body errs at random."""


@kernel
def reset_perceptron(learner: Learner) -> None:
    pass_through(learner.unit)
    if learner.traits.has_hidden_layer:
        reset_hidden(learner.hidden)


@kernel
def restart_schedule(learner: Learner) -> None:
    """Start the schedule again, from the present weights."""
    learner.age, learner.rate = 0, learner.settings.rate
    learner.frozen = learner.diverged = False
    reset_covariance(learner.unit)
    if learner.traits.has_hidden_layer:
        reset_hidden_covariance(learner.hidden)
    reset_detector(learner.detector)


@kernel
def start_from(learner: Learner, other: Learner) -> None:
    """Take another learner's weights, and learn on from them."""
    for i in range(INPUTS):
        learner.unit.weights[i] = other.unit.weights[i]
    if learner.traits.has_hidden_layer:
        copy_hidden(learner.hidden, other.hidden)
    learner.error_power, learner.target_power = other.error_power, other.target_power
    restart_schedule(learner)


@kernel
def corrected(learner: Learner, desired: float, previous: float) -> float:
    """What the perceptron would request. With none, that is the desired turn itself."""
    known = previous if learner.settings.previous_turn else 0.0
    request = request_for(learner.unit, desired, known)
    if learner.traits.has_hidden_layer:
        request += SCALE * hidden_output(learner.hidden, desired * PER_DEGREE, known * PER_DEGREE)
    return clamp(request, LARGEST_REQUEST)


@inline_kernel
def blended(learner: Learner, desired: float, previous: float, share: float) -> float:
    """The request with only a share of the correction."""
    whole = corrected(learner, desired, previous)
    return whole + (1.0 - share) * (desired - whole)


@kernel
def perceptron_error(learner: Learner) -> float:
    """How far its answers have lately been from the requests, as a share of them."""
    power = learner.target_power
    return math.sqrt(learner.error_power / power) if power > 0.0 else 1.0


@inline_kernel
def learn_inverse(learner: Learner, memory: Memory, request: float, previous: float) -> None:
    """Learn from a request, and the turn that is now in memory."""
    actual, limited = memory.previous, memory.limited
    # A limit hides what the request would have done. Idling and endless repeats add nothing, and
    # would use up the schedule.
    if limited or request == 0.0 or memory.repeats > STALE_REPEATS or learner.diverged:
        return
    settings, pair = learner.settings, learner.pair
    swap(pair, learner.unit, request, actual, previous if settings.previous_turn else 0.0)
    if learner.traits.has_hidden_layer:
        pair.output += hidden_output(learner.hidden, pair.inputs[0], pair.inputs[1])
    changed = detects_change(learner.detector, request - SCALE * pair.output, request, previous)
    if changed and settings.wake and (learner.frozen or not learner.traits.has_rate):
        learner.wakes += 1
        restart_schedule(learner)
    if not learner.frozen:
        _learn(learner)
        if learner.diverged:  # The weights that did the harm are gone.
            reset_guard(memory.guard)


@inline_kernel
def _learn(learner: Learner) -> None:
    settings, unit, pair = learner.settings, learner.unit, learner.pair
    if learner.age > 0:
        learner.rate = learner.rate_factor * learner.rate - learner.rate_drop
    error = pair.target - pair.output
    learner.error_power += 0.05 * (error**2 - learner.error_power)
    learner.target_power += 0.05 * (pair.target**2 - learner.target_power)
    if learner.traits.has_rate:
        # A step of 1/|x|² fits this pair exactly; a longer one overshoots.
        exact = 1.0 / (pair.inputs[0] ** 2 + pair.inputs[1] ** 2 + 1.0)
        step = learner.rate * exact if learner.traits.is_normalised else learner.rate
        delta_step(unit, pair, min(step, exact) if settings.cap_step else step)
    else:
        # Friction errs in proportion to the request, so this suits turns of any size.
        noise = FRICTION**2 * (pair.target**2 + learner.target_power) + 1e-10
        if learner.traits.has_hidden_layer:
            # While the fit is poor so are its slopes, and the filter must not come to trust them.
            kalman_step(learner.hidden, unit, pair.inputs, error, noise + learner.error_power)
        else:
            rls_step(unit, pair.inputs, error, noise)
    learner.age += 1
    learner.frozen = settings.decay != Decay.NONE and learner.age >= settings.decay_turns
    if not abs(respond(unit, 1.0, -1.0)) < RUNAWAY_OUTPUT:
        learner.frozen = learner.diverged = True
        reset_perceptron(learner)
