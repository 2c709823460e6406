"""Aimy's lesson: twin correctors that start from random weights, explore, and learn yaw first.

Left alone, a corrector with random weights settles into one constant turn and keeps confirming
it, or drives the view into the pitch limit, where nothing can be learned. Exploration cures the
first and bootstrapping the second.
"""

from aimy.aim.corrector import (
    Learner,
    Memory,
    build_learner,
    corrected,
    misfit,
    observe,
    rouse,
    send,
)
from aimy.aim.gaze import LARGEST_TURN, Felt, clamp
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.records import fill
from aimy.kernel.rng import Rng, fork_rng, uniform
from aimy.settings.aim import LessonSettings, TeachingSettings

EXPLORING_SHARE = 0.75
"""How much of the schedule has passed when exploration has faded to nothing."""
SATISFACTORY_MISFIT = 0.12
RESTLESS_MISFIT = 0.16
SPINNING = 4 * LARGEST_TURN
PROVING_TURNS = 100
"""For how long yaw must be satisfactory before pitch is unlocked."""


class Twin:
    learner: Learner
    memory: Memory


class Lesson:
    settings: TeachingSettings
    yaw: Twin
    pitch: Twin
    rng: Rng
    satisfactory_turns: int
    unlocked: bool
    """Whether pitch may move."""


def build_lesson(lesson: Lesson, settings: LessonSettings, rng: Rng) -> None:
    fill(lesson.settings, settings)
    fork_rng(lesson.rng, rng)
    for twin in (lesson.yaw, lesson.pitch):
        build_learner(twin.learner, settings, lesson.rng if settings.random_weights else None)
    lesson.unlocked = not lesson.settings.bootstrap


@inline_kernel
def request_turn(lesson: Lesson, yaw: float, pitch: float, share: float) -> tuple[float, float]:
    """The requests for a desired turn on each axis, using a share of the learned correction."""
    yaw = _request(lesson, lesson.yaw.learner, lesson.yaw.memory, yaw, share)
    if not lesson.unlocked:
        return yaw, 0.0
    return yaw, _request(lesson, pitch_learner(lesson), lesson.pitch.memory, pitch, share)


@inline_kernel
def observe_turn(lesson: Lesson, yaw: Felt, pitch: Felt) -> None:
    """Learn from the turn that was sensed on each axis."""
    learner = lesson.yaw.learner
    observe(learner, lesson.yaw.memory, yaw.turn, yaw.limited)
    observe(pitch_learner(lesson), lesson.pitch.memory, pitch.turn, pitch.limited)
    if lesson.unlocked:
        return
    lesson.satisfactory_turns += misfit(learner) < SATISFACTORY_MISFIT
    out_of_time = learner.frozen or learner.age >= learner.settings.decay_turns // 2
    if lesson.satisfactory_turns >= PROVING_TURNS or out_of_time:
        lesson.unlocked = True
        lesson.pitch.learner = learner
        rouse(lesson.pitch.learner)


@kernel
def pitch_learner(lesson: Lesson) -> Learner:
    return lesson.yaw.learner if lesson.settings.shared else lesson.pitch.learner


@kernel
def exploration(lesson: Lesson, learner: Learner) -> float:
    """The largest random turn that is added to this learner's requests.

    It fades with age, and is calmer while the learner finds itself to be nearly right.
    """
    left = 1.0 - learner.age / (EXPLORING_SHARE * learner.settings.decay_turns)
    if left <= 0.0 or learner.frozen:
        return 0.0
    return lesson.settings.explore * left * min(1.0, misfit(learner) / RESTLESS_MISFIT)


@inline_kernel
def _request(
    lesson: Lesson, learner: Learner, memory: Memory, desired: float, share: float
) -> float:
    desired = clamp(desired, LARGEST_TURN)
    request = desired + share * (corrected(learner, desired, memory.previous) - desired)
    reach = exploration(lesson, learner)
    if reach > 0.0:
        # Weights that press on a limit, or spin the view, learn nothing there. It recovers without.
        is_lost = memory.limited or abs(memory.previous) > SPINNING
        request = (desired if is_lost else request) + uniform(lesson.rng, -reach, reach)
        memory.repeats = 0
    return send(memory, desired, request)
