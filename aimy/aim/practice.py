"""The lesson with no arena: a view, and a new direction to look in every few turns."""

from aimy.aim.gaze import Gaze, build_gaze, turn_gaze, wrap
from aimy.aim.lesson import Lesson, build_lesson, observe_turn, request_turn
from aimy.kernel.jit import kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng, seed_rng, uniform
from aimy.settings.aim import LessonSettings

TURNS_A_TARGET = 10
"""Holding on one target for longer starves the delta rule of anything to learn from."""


class Practice:
    lesson: Lesson
    gaze: Gaze
    rng: Rng
    turns: int
    yaw_reach: float
    """How far round a new target may be."""
    pitch_reach: float
    target_yaw: float
    target_pitch: float
    turns_at_limit: int


def new_practice(settings: LessonSettings, seed: int) -> Practice:
    practice = new(Practice)
    seed_rng(practice.rng, seed, 0)
    build_lesson(practice.lesson, settings, seed, 1)
    build_gaze(practice.gaze, settings, practice.rng)
    practice.yaw_reach, practice.pitch_reach = 120.0, 40.0
    return practice


@kernel
def practise(practice: Practice, turns: int) -> None:
    lesson, gaze, rng = practice.lesson, practice.gaze, practice.rng
    for _ in range(turns):
        if practice.turns % TURNS_A_TARGET == 0:
            practice.target_yaw = gaze.yaw.angle + practice.yaw_reach * uniform(rng, -1.0, 1.0)
            practice.target_pitch = practice.pitch_reach * uniform(rng, -1.0, 1.0)
        yaw, pitch = request_turn(
            lesson,
            wrap(practice.target_yaw - gaze.yaw.angle),
            practice.target_pitch - gaze.pitch.angle,
        )
        turn_gaze(gaze, yaw, pitch)
        observe_turn(lesson, gaze.yaw, gaze.pitch)
        practice.turns += 1
        practice.turns_at_limit += gaze.pitch.limited
