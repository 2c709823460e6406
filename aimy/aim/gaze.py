"""Where a view points: two faulty axes, of which yaw wraps and pitch stops short of the poles.

Yaw grows anticlockwise seen from above, from the x axis. Pitch grows upward.
"""

import math

from aimy.aim.body import Body, build_body, turn
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.rng import Rng
from aimy.settings.aim import BodySettings

PITCH_LIMIT = 89.0
LARGEST_TURN = 45.0
"""The most that a bot wants to turn in one decision."""

PERFECT = BodySettings.model_construct(alpha=1.0, pitch_alpha=1.0, noise=0.0)


class Felt:
    """What a bot may know of one axis."""

    angle: float
    turn: float
    limited: bool
    """Whether a limit cut that turn short."""


class Gaze:
    yaw: Felt
    pitch: Felt
    yaw_body: Body
    pitch_body: Body


def build_gaze(gaze: Gaze, settings: BodySettings, rng: Rng) -> None:
    build_body(gaze.yaw_body, settings, settings.alpha, rng)
    build_body(gaze.pitch_body, settings, settings.pitch_alpha, rng)


@inline_kernel
def turn_gaze(gaze: Gaze, yaw_request: float, pitch_request: float) -> None:
    yaw, pitch = gaze.yaw, gaze.pitch
    yaw.turn, yaw.limited = turn(gaze.yaw_body, yaw_request), False
    yaw.angle = wrap(yaw.angle + yaw.turn)
    pitch.turn = turn(gaze.pitch_body, pitch_request)
    reached = pitch.angle + pitch.turn
    pitch.limited = abs(reached) > PITCH_LIMIT
    if pitch.limited:
        reached = clamp(reached, PITCH_LIMIT)
        pitch.turn = gaze.pitch_body.last_turn = reached - pitch.angle
    pitch.angle = reached


@kernel
def wrap(angle: float) -> float:
    """The same direction, from −180° up to 180°."""
    return angle - 360.0 * math.floor((angle + 180.0) / 360.0)


@kernel
def clamp(value: float, limit: float) -> float:
    return limit if value > limit else -limit if value < -limit else value
