"""The corrector: it learns the body's inverse from nothing but its own requests and turns.

It is asked (desired turn, previous turn) and answers with a request. Nobody can tell it the right
answer, so it trains on the swapped pair: had it desired the turn that really happened, then the
request that it sent would have been exactly right.
"""

import math
from typing import Annotated

from aimy.aim.alarm import Alarm, reset_alarm, rings
from aimy.aim.gaze import clamp
from aimy.aim.hidden import Hidden, bend, doubt_hidden, kalman_step, straighten
from aimy.aim.perceptron import (
    INPUTS,
    Perceptron,
    delta_step,
    doubt,
    pass_through,
    respond,
    rls_step,
)
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.records import Floats, fill
from aimy.kernel.rng import Rng, uniform
from aimy.nn.decay import fading
from aimy.settings.aim import LearnerSettings, Rule
from aimy.settings.rates import Decay

SCALE = 45.0
PER_DEGREE = 1.0 / SCALE
LARGEST_REQUEST = 1e6
RUNAWAY_OUTPUT = 1e6
STALE_REPEATS = 20
FRICTION = 0.07
"""The share of a request by which a typical body errs at random."""


class Learner:
    """Weights and their schedule. Two axes may share one."""

    settings: LearnerSettings
    unit: Perceptron
    alarm: Alarm
    age: int
    """Turns learned from since the start, or since waking."""
    rate: float
    rate_factor: float
    """How the rate falls at each turn: see `fading`."""
    rate_drop: float
    frozen: bool
    diverged: bool
    wakes: int
    inputs: Annotated[Floats, INPUTS]
    """The last swapped pair and the answer to it, in units of 45°."""
    target: float
    output: float
    error_power: float
    """Recent mean squares of target − output and of the target."""
    target_power: float
    hidden: Hidden
    """Only the mlp rule uses it."""


class Memory:
    """What one axis remembers from turn to turn, in degrees."""

    previous: float
    desired: float
    request: float
    limited: bool
    repeats: int
    """For how many turns in a row the same thing has been asked."""


def build_learner(learner: Learner, settings: LearnerSettings, rng: Rng | None = None) -> None:
    """A learner that passes requests through, or has random weights if given a generator."""
    fill(learner.settings, settings)
    pass_through(learner.unit)
    straighten(learner.hidden)
    if rng is not None:
        learner.unit.weights[:] = [uniform(rng, -0.5, 0.5) for _ in range(INPUTS)]
    rouse(learner)


@kernel
def rouse(learner: Learner) -> None:
    """Start the schedule again, from the present weights."""
    settings = learner.settings
    learner.age, learner.rate = 0, settings.rate
    learner.rate_factor, learner.rate_drop = fading(
        settings.decay, settings.rate, settings.final_rate, settings.decay_turns
    )
    learner.frozen = learner.diverged = False
    doubt(learner.unit)
    doubt_hidden(learner.hidden)
    reset_alarm(learner.alarm)


@kernel
def corrected(learner: Learner, desired: float, previous: float) -> float:
    """The request that should give the desired turn."""
    before = previous * PER_DEGREE if learner.settings.previous_turn else 0.0
    return SCALE * _answer(learner, desired * PER_DEGREE, before)


@kernel
def _answer(learner: Learner, turn: float, before: float) -> float:
    """The same, in units of 45°."""
    answer = respond(learner.unit, turn, before)
    if learner.settings.rule == Rule.MLP:
        answer += bend(learner.hidden, turn, before)
    return clamp(answer, LARGEST_REQUEST / SCALE)


@kernel
def by_least_squares(learner: Learner) -> bool:
    """Whether the rule sets its own step from all that it has seen, and ignores the rate."""
    return learner.settings.rule == Rule.RLS or learner.settings.rule == Rule.MLP


@kernel
def misfit(learner: Learner) -> float:
    """The learner's own measure of its error: how far its answers are from its requests."""
    return math.sqrt(learner.error_power / learner.target_power) if learner.target_power else 1.0


@kernel
def send(memory: Memory, desired: float, request: float) -> float:
    """Remember a request on its way to the body."""
    memory.repeats = memory.repeats + 1 if desired == memory.desired else 0
    memory.desired, memory.request = desired, request
    return request


@inline_kernel
def observe(learner: Learner, memory: Memory, actual: float, limited: bool) -> None:
    """Learn from the turn that the last request led to."""
    request, previous = memory.request, memory.previous
    memory.request, memory.previous, memory.limited = 0.0, actual, limited
    # A limit hides what the request would have done. Idling and endless repeats add nothing, and
    # would use up the schedule.
    if limited or request == 0.0 or memory.repeats > STALE_REPEATS or learner.diverged:
        return
    settings = learner.settings
    turn = actual * PER_DEGREE
    before = previous * PER_DEGREE if settings.previous_turn else 0.0
    output = _answer(learner, turn, before)
    lasting = rings(learner.alarm, request - SCALE * output, request, previous)
    if lasting and settings.wake and (learner.frozen or by_least_squares(learner)):
        learner.wakes += 1
        rouse(learner)
    if not learner.frozen:
        learner.inputs[0], learner.inputs[1], learner.inputs[2] = turn, before, 1.0
        learner.target, learner.output = request * PER_DEGREE, output
        _learn(learner)


@inline_kernel
def _learn(learner: Learner) -> None:
    settings, unit, inputs = learner.settings, learner.unit, learner.inputs
    if learner.age > 0:
        learner.rate = learner.rate_factor * learner.rate - learner.rate_drop
    error = learner.target - learner.output
    learner.error_power += 0.05 * (error**2 - learner.error_power)
    learner.target_power += 0.05 * (learner.target**2 - learner.target_power)
    if by_least_squares(learner):
        # Friction errs in proportion to the request, so this suits turns of any size.
        noise = FRICTION**2 * (learner.target**2 + learner.target_power) + 1e-10
        if settings.rule == Rule.MLP:
            # While the fit is poor so are its slopes, and the filter must not come to trust them.
            kalman_step(learner.hidden, unit, inputs, error, noise + learner.error_power)
        else:
            rls_step(unit, inputs, error, noise)
    else:
        # A step of 1/|x|² fits this pair exactly; a longer one overshoots.
        exact = 1.0 / (inputs[0] ** 2 + inputs[1] ** 2 + 1.0)
        step = learner.rate * exact if settings.rule == Rule.NLMS else learner.rate
        delta_step(unit, inputs, error, min(step, exact) if settings.cap_step else step)
    learner.age += 1
    learner.frozen = settings.decay != Decay.NONE and learner.age >= settings.decay_turns
    if not abs(respond(unit, 1.0, -1.0)) < RUNAWAY_OUTPUT:
        learner.frozen = learner.diverged = True
        pass_through(unit)
        straighten(learner.hidden)
