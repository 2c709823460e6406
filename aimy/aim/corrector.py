"""The corrector: it learns the body's inverse from nothing but its own requests and turns.

It is asked (desired turn, previous turn) and answers with a request. Nobody can tell it the right
answer, so it trains on the swapped pair: had it desired the turn that really happened, then the
request that it sent would have been exactly right.
"""

from typing import Annotated

from aimy.aim.alarm import Alarm, reset_alarm, rings
from aimy.aim.gaze import clamp
from aimy.aim.perceptron import (
    INPUTS,
    Perceptron,
    delta_step,
    doubt,
    pass_through,
    respond,
    rls_step,
)
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, fill
from aimy.kernel.rng import Rng, uniform
from aimy.nn.decay import decayed
from aimy.settings.aim import Decay, LearnerSettings, Rule

SCALE = 45.0
LARGEST_REQUEST = 1e6
RUNAWAY_OUTPUT = 1e6
STALE_REPEATS = 20


class Learner:
    """Weights and their schedule. Two axes may share one."""

    settings: LearnerSettings
    unit: Perceptron
    alarm: Alarm
    age: int
    """Turns learned from since the start, or since waking."""
    rate: float
    frozen: bool
    diverged: bool
    wakes: int
    inputs: Annotated[Floats, INPUTS]
    """The last swapped pair and the answer to it, in units of 45°."""
    target: float
    output: float


class Memory:
    """What one axis remembers from turn to turn, in degrees."""

    previous: float
    desired: float
    request: float
    repeats: int
    """For how many turns in a row the same thing has been asked."""


def build_learner(learner: Learner, settings: LearnerSettings, rng: Rng | None = None) -> None:
    """A learner that passes requests through, or has random weights if given a generator."""
    fill(learner.settings, settings)
    pass_through(learner.unit)
    if rng is not None:
        learner.unit.weights[:] = [uniform(rng, -0.5, 0.5) for _ in range(INPUTS)]
    rouse(learner)


@kernel
def rouse(learner: Learner) -> None:
    """Start the schedule again, from the present weights."""
    learner.age, learner.rate = 0, learner.settings.rate
    learner.frozen = learner.diverged = False
    doubt(learner.unit)
    reset_alarm(learner.alarm)


@kernel
def corrected(learner: Learner, desired: float, previous: float) -> float:
    """The request that should give the desired turn."""
    known = previous if learner.settings.previous_turn else 0.0
    return clamp(SCALE * respond(learner.unit, desired / SCALE, known / SCALE), LARGEST_REQUEST)


@kernel
def send(memory: Memory, desired: float, request: float) -> float:
    """Remember a request on its way to the body."""
    memory.repeats = memory.repeats + 1 if desired == memory.desired else 0
    memory.desired, memory.request = desired, request
    return request


@kernel
def observe(learner: Learner, memory: Memory, actual: float, limited: bool) -> None:
    """Learn from the turn that the last request led to."""
    request, previous = memory.request, memory.previous
    memory.request, memory.previous = 0.0, actual
    # A limit hides what the request would have done. Idling and endless repeats add nothing, and
    # would use up the schedule.
    if limited or request == 0.0 or memory.repeats > STALE_REPEATS or learner.diverged:
        return
    settings = learner.settings
    answer = corrected(learner, actual, previous)
    lasting = rings(learner.alarm, request - answer, request, previous)
    if lasting and settings.wake and (learner.frozen or settings.rule == Rule.RLS):
        learner.wakes += 1
        rouse(learner)
    if not learner.frozen:
        learner.inputs[0] = actual / SCALE
        learner.inputs[1] = previous / SCALE if settings.previous_turn else 0.0
        learner.inputs[2] = 1.0
        learner.target, learner.output = request / SCALE, answer / SCALE
        _learn(learner)


@kernel
def _learn(learner: Learner) -> None:
    settings, unit, inputs = learner.settings, learner.unit, learner.inputs
    progress = learner.age / settings.decay_turns
    learner.rate = decayed(settings.decay, settings.rate, settings.final_rate, progress)
    error = learner.target - learner.output
    if settings.rule == Rule.RLS:
        rls_step(unit, inputs, error)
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
