"""What every gun knows of physics: how bodies fall, where to put a blast, and when not to."""

from aimy.arena.fighter import CHEST, EYE, RADIUS
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses, Sighting
from aimy.arena.shots import RANGE, shot_speed
from aimy.arena.stage import Stage
from aimy.bots.legs import KNEE
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, between, direction, dot, get, length, raised
from aimy.settings.arena import WeaponSettings

LOW = 0.5
"""Feet that are nearer to the floor than this are worth a shot at the floor."""


@kernel
def floor_under(stage: Stage, point: Vec) -> float:
    knee = Vec(point.x, point.y, point.z + KNEE)
    return knee.z - cast_ray(stage.level, knee, Vec(0.0, 0.0, -1.0), RANGE)


@kernel
def fallen(stage: Stage, enemy: Sighting, place: Vec, time_s: float) -> Vec:
    """Where the enemy's feet will be if it takes this long to get above the place."""
    start, climb = enemy.position.z, enemy.velocity.z
    # z = z₀ + v·t − g·t²/2, unless something holds it up
    z = start + (climb - 0.5 * stage.physics.gravity * time_s) * time_s if climb else start
    return Vec(place.x, place.y, max(z, floor_under(stage, Vec(place.x, place.y, start))))


@kernel
def aim_point(stage: Stage, weapon: WeaponSettings, eye: Vec, feet: Vec) -> Vec:
    """At the floor if a miss there would still splash, and otherwise at the chest."""
    if weapon.splash > 0.0:
        floor = floor_under(stage, feet)
        if feet.z < floor + LOW and floor < eye.z - LOW:
            return Vec(feet.x, feet.y, floor)
    return Vec(feet.x, feet.y, feet.z + CHEST)


@kernel
def is_rash(senses: Senses, stage: Stage) -> bool:
    """Whether a shot fired now might burst, on the map or on an enemy, within reach of the bot."""
    weapon = stage.weapons[senses.weapon]
    if weapon.splash == 0.0:
        return False
    eye, ahead = raised(senses.position, EYE), direction(senses.yaw.angle, senses.pitch.angle)
    # It may close on the burst while the shot flies, and an enemy may run to meet the shot.
    closing = max(0.0, dot(get(senses.velocity), ahead)) + 0.5 * stage.physics.run_speed
    near = (weapon.splash + RADIUS) * (1.0 + 1.5 * closing / shot_speed(weapon))
    for seat in range(senses.fighter_count):
        offset = between(eye, raised(senses.enemies[seat].position, CHEST))
        in_the_way = dot(offset, ahead) > 0.7 * length(offset)
        if senses.enemies[seat].visible and in_the_way and length(offset) < near + 2.0 * RADIUS:
            return True
    return cast_ray(stage.level, eye, ahead, near) < near
