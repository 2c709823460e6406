"""With an enemy in sight: strafe to and fro, and close or open the range to suit the weapon.

The rhythm is that of QuakeWorld players under fire. A poor bot often stands still instead. It turns
back from a wall, a drop, or cover that would hide its enemy.
"""

import math

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.level import in_sight
from aimy.arena.senses import Senses
from aimy.bots.fighting.route import Route, follow_route, head_for
from aimy.bots.fighting.situation import STRIDE, Situation, Step, by_skill, has_footing, skill_roll
from aimy.kernel.jit import kernel
from aimy.kernel.rng import log_normal, uniform
from aimy.kernel.vec import along, between, clamp, direction, get, length, lifted, yaw_of
from aimy.settings.clock import TURN_S

LEG_S, LEG_SPREAD = 0.3, 0.7
"""The median time between reversals, and the standard deviation of its logarithm."""
LONGEST_LEG_S = 1.5
JUMPS_A_SECOND = 0.33


class Strafe:
    side: float
    stands: bool
    until_s: float


@kernel
def strafe(
    strafing: Strafe, route: Route, situation: Situation, senses: Senses, wanted: float, step: Step
) -> None:
    """`wanted` is the range that it would keep."""
    rng, offset = situation.rng, between(senses.position, situation.enemy)
    if senses.time_s >= strafing.until_s:
        strafing.side = -math.copysign(1.0, strafing.side)
        strafing.stands = not (strafing.stands or skill_roll(situation, 0.3, 1.0))
        leg_s = min(LEG_S * log_normal(rng, LEG_SPREAD), LONGEST_LEG_S)
        strafing.until_s = senses.time_s + leg_s
    towards, too_far = yaw_of(offset), length(offset) - wanted
    urge = clamp(too_far / by_skill(situation, 16.0, 6.0), 1.0)
    if urge > 0.5:
        head_for(route, situation.mesh, get(situation.enemy))
        if follow_route(route, situation.mesh, senses, step):
            weave = step.heading + 35.0 * strafing.side
            if not step.jump and has_footing(situation, senses, weave):
                step.heading = weave
            return
    for slant in (50.0 * urge, 0.0, 90.0 * math.copysign(1.0, urge)):
        for side in (strafing.side, -strafing.side):
            step.heading = towards + side * (90.0 - slant)
            eye = along(lifted(senses.position, EYE), direction(step.heading, 0.0), STRIDE)
            has_room = has_footing(situation, senses, step.heading)
            if has_room and in_sight(situation.stage.level, eye, lifted(situation.enemy, EYE)):
                strafing.side, step.pace = side, 0.0 if strafing.stands else 1.0
                step.jump = uniform(rng, 0.0, 1.0) < JUMPS_A_SECOND * TURN_S * situation.level
                return
    step.heading, step.pace = towards + 90.0 * strafing.side, 0.4
