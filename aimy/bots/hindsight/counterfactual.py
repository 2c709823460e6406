"""A counterfactual shot is only imagined. Following it tells what it would have done."""

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.hitbox import ray_meets_body
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.shots import RANGE, blast_damage, shot_speed
from aimy.arena.stage import Stage
from aimy.bots.hindsight.trail import Trail
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, along, between, distance, get, lifted, put
from aimy.settings.clock import TURN_S

WELL_PAST = 2.0


class Counterfactual:
    flying: bool
    weapon: int
    stretch: int
    turns: int
    """Since it was fired."""
    start: Point
    heading: Point
    to_wall: float
    harm: float
    """Its damage, as a share of a direct hit's."""


@kernel
def start_shot(shot: Counterfactual, trail: Trail, senses: Senses, stage: Stage) -> None:
    """Fire one along the view."""
    eye = lifted(senses.position, EYE)
    shot.flying, shot.stretch, shot.turns, shot.harm = True, trail.stretch, 0, 0.0
    shot.weapon, shot.heading = senses.weapon, senses.ahead
    put(shot.start, eye)
    shot.to_wall = cast_ray(stage.level, eye, get(senses.ahead), RANGE)


@kernel
def follow_shot(shot: Counterfactual, trail: Trail, stage: Stage) -> None:
    """Let one turn pass. Its harm is known once it is no longer flying."""
    shot.turns += 1
    shot.flying = trail.stretch == shot.stretch
    if not shot.flying:
        return
    weapon, start, heading = stage.weapons[shot.weapon], get(shot.start), get(shot.heading)
    stride = shot_speed(weapon) * TURN_S
    flown = stride * (shot.turns - 1)
    before = between(trail.before, along(start, heading, flown))
    after = between(trail.position, along(start, heading, flown + stride))
    lands = (shot.to_wall - flown) / stride
    if ray_meets_body(before, between(before, after)) < min(lands, 1.0):
        shot.harm = 1.0
    elif lands <= 1.0:
        feet = along(trail.before, between(trail.before, trail.position), lands)
        burst = along(start, heading, shot.to_wall - 0.01)
        shot.harm = blast_damage(stage.level, weapon, burst, feet) / weapon.damage
    elif flown < distance(start, trail.position) + weapon.splash + WELL_PAST:
        return
    shot.flying = False
