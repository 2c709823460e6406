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
from aimy.kernel.jit import kernel
from aimy.kernel.records import fill
from aimy.kernel.rng import Rng, seed_rng, uniform
from aimy.settings.aim import LessonSettings, TeachingSettings

EXPLORING_SHARE = 0.75
"""How much of the schedule has passed when exploration has faded to nothing."""
SATISFACTORY_MISFIT = 0.12
SHORTEST_BOOTSTRAP = 20


class Twin:
    learner: Learner
    memory: Memory


class Lesson:
    settings: TeachingSettings
    yaw: Twin
    pitch: Twin
    rng: Rng
    unlocked: bool
    """Whether pitch may move."""
    correction: float
    """Share of the learned correction that is used."""


def build_lesson(lesson: Lesson, settings: LessonSettings, seed: int, *stream: int) -> None:
    fill(lesson.settings, settings)
    seed_rng(lesson.rng, seed, *stream)
    for twin in (lesson.yaw, lesson.pitch):
        build_learner(twin.learner, settings, lesson.rng)
    lesson.unlocked = not lesson.settings.bootstrap
    lesson.correction = 1.0


@kernel
def request_turn(lesson: Lesson, yaw: float, pitch: float) -> tuple[float, float]:
    """The requests for a desired turn on each axis."""
    yaw = _request(lesson, lesson.yaw.learner, lesson.yaw.memory, yaw)
    if not lesson.unlocked:
        return yaw, 0.0
    return yaw, _request(lesson, pitch_learner(lesson), lesson.pitch.memory, pitch)


@kernel
def observe_turn(lesson: Lesson, yaw: Felt, pitch: Felt) -> None:
    """Learn from the turn that was sensed on each axis."""
    learner = lesson.yaw.learner
    observe(learner, lesson.yaw.memory, yaw.turn, yaw.limited)
    observe(pitch_learner(lesson), lesson.pitch.memory, pitch.turn, pitch.limited)
    if lesson.unlocked:
        return
    satisfied = learner.age >= SHORTEST_BOOTSTRAP and misfit(learner) < SATISFACTORY_MISFIT
    if satisfied or learner.age >= EXPLORING_SHARE * learner.settings.decay_turns or learner.frozen:
        lesson.unlocked = True
        lesson.pitch.learner = learner
        rouse(lesson.pitch.learner)


@kernel
def pitch_learner(lesson: Lesson) -> Learner:
    return lesson.yaw.learner if lesson.settings.shared else lesson.pitch.learner


@kernel
def exploration(lesson: Lesson, learner: Learner) -> float:
    """The largest random turn that is added to this learner's requests."""
    left = 1.0 - learner.age / (EXPLORING_SHARE * learner.settings.decay_turns)
    return lesson.settings.explore * left if left > 0.0 and not learner.frozen else 0.0


@kernel
def _request(lesson: Lesson, learner: Learner, memory: Memory, desired: float) -> float:
    desired = clamp(desired, LARGEST_TURN)
    request = desired + lesson.correction * (corrected(learner, desired, memory.previous) - desired)
    reach = exploration(lesson, learner)
    if reach > 0.0:
        # Weights that press on a limit learn nothing there, so the view comes away without them.
        request = (desired if memory.limited else request) + uniform(lesson.rng, -reach, reach)
        memory.repeats = 0
    return send(memory, desired, request)
