"""The lesson that a browser runs: the twins, flat targets, and the views that turn towards them.

These functions keep to what a kernel may do, as they are translated. Numba does not compile them.
"""

import math
from typing import Annotated

from aimy.aim.body import Body, ideal_request, turn
from aimy.aim.corrector.axes import TwinCorrector, observe_turn, request_turn
from aimy.aim.corrector.learner import Learner, restart_schedule
from aimy.aim.corrector.learning import blended
from aimy.aim.corrector.measure import Control
from aimy.aim.corrector.perceptron import INPUTS
from aimy.aim.corrector.practice import TURNS_A_TARGET
from aimy.aim.gaze import LARGEST_TURN, Gaze, turn_gaze
from aimy.kernel.records import Floats
from aimy.kernel.rng import Rng, stir, uniform
from aimy.kernel.vec import clamp, wrap
from aimy.nn.decay import rate_drop, rate_factor
from aimy.settings.nn import Decay

NEAREST, WIDEST, HIGHEST = 15.0, 55.0, 38.0
"""How far from the middle a target is, in degrees."""


class Controls:
    """The settings that the page can change."""

    alpha: float
    pitch_alpha: float
    noise: float
    rate: float
    decay: Decay
    bootstrap: bool
    random_weights: bool
    seed: int


class Lesson:
    controls: Controls
    twins: TwinCorrector
    aimy: Gaze
    other: Gaze
    """The ghost's, which is never corrected, or the user's."""
    rng: Rng
    turns: int
    target_yaw: float
    target_pitch: float
    tested: Body
    exam: Annotated[Floats, 250]
    """The desired turns on which a turn error is measured."""


def start(lesson: Lesson, is_trained: bool) -> None:
    """Bring a new lesson into line with its controls, and perhaps go on to its end."""
    controls, twins = lesson.controls, lesson.twins
    stir(lesson.rng, controls.seed)
    stir(twins.rng, controls.seed)
    twins.settings.random_weights, twins.unlocked = controls.random_weights, not controls.bootstrap
    _set_bodies(lesson.aimy, controls)
    _set_bodies(lesson.other, controls)
    _set_learner(twins.yaw.learner, controls, twins.rng)
    _set_learner(twins.pitch.learner, controls, twins.rng)
    next_target(lesson, not twins.unlocked)
    for _ in range(2 * twins.yaw.learner.settings.decay_turns if is_trained else 0):
        learn(lesson)


def _set_bodies(gaze: Gaze, controls: Controls) -> None:
    gaze.yaw_body.alpha, gaze.pitch_body.alpha = controls.alpha, controls.pitch_alpha
    gaze.yaw_body.noise = gaze.pitch_body.noise = controls.noise


def _set_learner(learner: Learner, controls: Controls, rng: Rng) -> None:
    settings, rate = learner.settings, controls.rate
    last = settings.final_rate * rate / settings.rate
    settings.rate, settings.decay = rate, controls.decay
    learner.rate_factor = rate_factor(controls.decay, rate, last, settings.decay_turns)
    learner.rate_drop = rate_drop(controls.decay, rate, last, settings.decay_turns)
    restart_schedule(learner)
    if controls.random_weights:
        for i in range(INPUTS):
            learner.unit.weights[i] = uniform(rng, -0.5, 0.5)


def next_target(lesson: Lesson, is_level: bool) -> None:
    """Across the middle from the last one, so that no flick is too small to learn from."""
    across, up = uniform(lesson.rng, NEAREST, WIDEST), uniform(lesson.rng, NEAREST, HIGHEST)
    lesson.target_yaw = -across if lesson.target_yaw > 0.0 else across
    lesson.target_pitch = 0.0 if is_level else -up if lesson.target_pitch > 0.0 else up


def learn(lesson: Lesson) -> None:
    """Aimy makes one turn towards the target, and learns from it."""
    twins, gaze = lesson.twins, lesson.aimy
    if lesson.turns > 0 and lesson.turns % TURNS_A_TARGET == 0:
        next_target(lesson, not twins.unlocked)
    lesson.turns += 1
    across, up = wrap(lesson.target_yaw - gaze.yaw.angle), lesson.target_pitch - gaze.pitch.angle
    request_turn(twins, clamp(across, LARGEST_TURN), clamp(up, LARGEST_TURN), 1.0)
    turn_gaze(gaze, twins.yaw.memory.request, twins.pitch.memory.request)
    observe_turn(twins, gaze.yaw, gaze.pitch)


def follow(lesson: Lesson, gaze: Gaze, yaw: float, pitch: float, most: float, share: float) -> None:
    """Make one turn towards a direction, with a share of the correction, and learn nothing."""
    across, up = clamp(wrap(yaw - gaze.yaw.angle), most), clamp(pitch - gaze.pitch.angle, most)
    across = blended(lesson.twins.yaw.learner, across, gaze.yaw.turn, share)
    turn_gaze(gaze, across, blended(lesson.twins.pitch.learner, up, gaze.pitch.turn, share))


def turn_error(lesson: Lesson, learner: Learner, alpha: float, control: Control) -> float:
    """As in `measure.py`, whose copying of records cannot be translated."""
    body, total = lesson.tested, 0.0
    body.alpha, body.noise, body.last_turn = alpha, lesson.controls.noise, 0.0
    for i in range(len(lesson.exam)):
        desired, share = lesson.exam[i], 1.0 if control == Control.LEARNED else 0.0
        request = blended(learner, desired, body.last_turn, share)
        if control == Control.IDEAL:
            request = ideal_request(body, desired, body.last_turn)
        total += (desired - turn(body, request)) ** 2
    return math.sqrt(total / len(lesson.exam))


ENTRIES = (start, next_target, learn, follow, turn_error)
