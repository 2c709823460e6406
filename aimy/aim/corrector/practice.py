"""The lesson with no arena: a view, and a new direction to look in every few turns."""

from aimy.aim.corrector.axes import (
    TwinCorrector,
    build_corrector,
    enter_lesson,
    observe_turn,
    request_turn,
)
from aimy.aim.corrector.learner import adopt
from aimy.aim.gaze import LARGEST_TURN, Gaze, build_gaze, turn_gaze
from aimy.kernel.jit import kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng, next_word, seed_rng, uniform
from aimy.kernel.vec import clamp, wrap
from aimy.settings.aim import LessonSettings

TURNS_A_TARGET = 10
"""Holding on one target for longer starves the delta rule of anything to learn from."""
TURNS_A_FLICK = 48
"""The mpc rule learns most from flicks that start at rest, and a late body is slow to get there."""
THOROUGH_TURNS = 5000
STEADY_SWEEP = 20.0
"""The narrow diet on which a learner that never freezes forgets: this turn, again and again."""


class Practice:
    corrector: TwinCorrector
    gaze: Gaze
    rng: Rng
    turns: int
    turns_a_target: int
    yaw_reach: float
    """How far round a new target may be."""
    pitch_reach: float
    sweep: float
    """How far the target moves round in each turn."""
    target_yaw: float
    target_pitch: float
    turns_at_limit: int


def new_practice(settings: LessonSettings, seed: int) -> Practice:
    practice = new(Practice)
    seed_rng(practice.rng, seed, 0)
    build_corrector(practice.corrector, settings, practice.rng)
    build_gaze(practice.gaze, settings, practice.rng)
    practice.yaw_reach, practice.pitch_reach = 120.0, 60.0
    practice.turns_a_target = TURNS_A_FLICK if settings.rule.traits.has_model else TURNS_A_TARGET
    enter_lesson(practice.corrector, settings)
    return practice


def teach(twins: TwinCorrector, gaze: Gaze, settings: LessonSettings, rng: Rng) -> None:
    """Give a bot the lesson already learned, on a copy of its body, and learned thoroughly."""
    rule = settings.rule.thorough
    turns = THOROUGH_TURNS // (4 if rule.traits.has_model else 1)
    practice = new_practice(LessonSettings(rule=rule, decay_turns=turns), next_word(rng))
    practice.gaze = gaze
    practise(practice, 2 * turns)
    twins.unlocked = True
    for twin, taught in (
        (twins.yaw, practice.corrector.yaw),
        (twins.pitch, practice.corrector.pitch),
    ):
        twin.learner = taught.learner
        twin.learner.frozen, twin.learner.wakes = True, 0
        adopt(twin.learner, settings)


@kernel
def practise(practice: Practice, turns: int) -> None:
    twins, gaze, rng = practice.corrector, practice.gaze, practice.rng
    for _ in range(turns):
        if practice.turns % practice.turns_a_target == 0:
            practice.target_yaw = gaze.yaw.angle + practice.yaw_reach * uniform(rng, -1.0, 1.0)
            practice.target_pitch = practice.pitch_reach * uniform(rng, -1.0, 1.0)
        practice.target_yaw += practice.sweep
        across = wrap(practice.target_yaw - gaze.yaw.angle)
        up = practice.target_pitch - gaze.pitch.angle
        request_turn(twins, clamp(across, LARGEST_TURN), clamp(up, LARGEST_TURN), 1.0)
        turn_gaze(gaze, twins.yaw.memory.request, twins.pitch.memory.request)
        observe_turn(twins, gaze.yaw, gaze.pitch)
        practice.turns += 1
        practice.turns_at_limit += gaze.pitch.limited
