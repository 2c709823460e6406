"""From a point to shoot at, to turn requests and a trigger.

A turn takes a twentieth of a second, so each turn aims at where the point will be by the next.
The bot fires when the turn before has brought its view to where it then planned.
"""

import math

from aimy.aim.gaze import Felt, clamp, wrap
from aimy.aim.lesson import Lesson, request_turn
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, bearing, length
from aimy.settings.clock import TURN_S
from aimy.settings.skill import Skill


class Aimer:
    lesson: Lesson
    skill: Skill
    planned_yaw: float
    planned_pitch: float
    tolerance: float
    """How far from the plan, in degrees, a shot is still worth firing. 0 is no plan."""


@kernel
def on_target(aimer: Aimer, yaw: Felt, pitch: Felt) -> bool:
    across, up = wrap(aimer.planned_yaw - yaw.angle), aimer.planned_pitch - pitch.angle
    return across**2 + up**2 < aimer.tolerance**2


@kernel
def plan_shot(aimer: Aimer, offset: Vec, slack: float) -> None:
    """Plan to look along the offset. A shot may pass it by `slack` metres."""
    aimer.planned_yaw, aimer.planned_pitch = bearing(offset)
    aimer.tolerance = math.degrees(slack / (length(offset) + slack))


@kernel
def plan_look(aimer: Aimer, yaw: float, pitch: float) -> None:
    """Plan to look somewhere, with no thought of firing."""
    aimer.planned_yaw, aimer.planned_pitch, aimer.tolerance = yaw, pitch, 0.0


@kernel
def steer(aimer: Aimer, yaw: Felt, pitch: Felt) -> tuple[float, float]:
    """The requests that carry out the plan, as far as skill allows."""
    fastest = aimer.skill.turn_speed * TURN_S
    across = clamp(wrap(aimer.planned_yaw - yaw.angle), fastest)
    up = clamp(aimer.planned_pitch - pitch.angle, fastest)
    return request_turn(aimer.lesson, across, up, aimer.skill.correction)
