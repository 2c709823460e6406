"""Run across the path of a rocket or grenade that is seen coming. One from behind is not seen."""

import math

from aimy.aim.pipeline.sighting import CHEST
from aimy.arena.senses import Senses
from aimy.bots.fighting.situation import Situation, Step, has_footing, skill_roll
from aimy.kernel.jit import kernel
from aimy.kernel.vec import between, direction, dot, get, lifted, yaw_of
from aimy.settings.clock import TURN_S

DANGER = 4.0
"""A missile that will pass nearer than this, in metres, is worth dodging."""


class Dodge:
    seen_s: float
    """For how long something has been seen coming."""
    heading: float
    until_s: float
    bothers: bool


@kernel
def dodge(dodging: Dodge, situation: Situation, senses: Senses, step: Step) -> bool:
    here, is_threatened = lifted(senses.position, CHEST), False
    for index in range(senses.missile_count):
        missile = senses.missiles[index]
        offset, velocity = between(missile.position, here), get(missile.velocity)
        arrival_s = dot(offset, velocity) / (dot(velocity, velocity) + 1e-9)
        course = yaw_of(velocity)
        left = direction(course + 90.0, 0.0)
        aside = dot(offset, left) + 0.15 * dot(senses.velocity, left)
        if 0.0 < arrival_s < 1.5 and abs(aside) < DANGER:
            is_threatened = True
            # A rocket is expected, so it is noticed in half the time that an enemy is.
            if dodging.seen_s >= 0.5 * situation.notice_s and senses.time_s >= dodging.until_s:
                dodging.heading = course + math.copysign(90.0, aside)
                if not has_footing(situation, senses, dodging.heading):
                    dodging.heading += 180.0
                dodging.until_s = senses.time_s + arrival_s
                dodging.bothers = skill_roll(situation, 0.1, 1.0)
    dodging.seen_s = dodging.seen_s + TURN_S if is_threatened else 0.0
    step.heading, step.pace = dodging.heading, 1.0
    return dodging.bothers and senses.time_s < dodging.until_s
