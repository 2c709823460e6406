"""A ghost is a shot that is only imagined. Following it tells what it would have done."""

from aimy.arena.hitbox import ray_meets_body
from aimy.arena.level import cast_ray
from aimy.arena.shots import RANGE, blast_damage, shot_speed
from aimy.arena.stage import Stage
from aimy.bots.hindsight.trail import TRUSTED_TURNS, Trail
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, along, between, get, length, put
from aimy.settings.clock import TURN_S

WELL_PAST = 2.0


class Ghost:
    flying: bool
    weapon: int
    stretch: int
    turns: int
    """Since it was fired. Set it to −1 for a shot of the next turn."""
    start: Point
    heading: Point
    to_wall: float
    harm: float
    """Its damage, as a share of a direct hit's."""


@kernel
def imagine(
    ghost: Ghost, weapon: int, trail: Trail, stage: Stage, start: Vec, heading: Vec
) -> None:
    """Fire a ghost along a unit vector."""
    ghost.flying, ghost.stretch, ghost.turns, ghost.harm = True, trail.stretch, 0, 0.0
    ghost.weapon = weapon
    put(ghost.start, start)
    put(ghost.heading, heading)
    ghost.to_wall = cast_ray(stage.level, start, heading, RANGE)


@kernel
def haunt(ghost: Ghost, trail: Trail, stage: Stage) -> bool:
    """Let one turn pass, and say whether the ghost's harm became known in it."""
    ghost.turns += 1
    ghost.flying = trail.stretch == ghost.stretch
    if ghost.turns <= 0 or not ghost.flying:
        return False
    weapon, start, heading = stage.weapons[ghost.weapon], get(ghost.start), get(ghost.heading)
    stride = shot_speed(weapon) * TURN_S
    flown = stride * (ghost.turns - 1)
    before = between(get(trail.before), along(start, heading, flown))
    after = between(get(trail.position), along(start, heading, flown + stride))
    lands = (ghost.to_wall - flown) / stride
    if ray_meets_body(before, between(before, after)) < min(lands, 1.0):
        ghost.harm = 1.0
    elif lands <= 1.0:
        feet = along(get(trail.before), between(get(trail.before), get(trail.position)), lands)
        burst = along(start, heading, ghost.to_wall - 0.01)
        ghost.harm = blast_damage(stage.level, weapon, burst, feet) / weapon.damage
    elif flown < length(between(start, get(trail.position))) + weapon.splash + WELL_PAST:
        return False
    ghost.flying = False
    return trail.hidden_turns <= TRUSTED_TURNS
