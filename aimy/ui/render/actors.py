"""Fighters and their weapons, as a few boxes each. A robot's visor shows where it looks."""

import math
from enum import IntEnum

import numpy as np

from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.fighter import FULL_HEALTH, Fighter, look
from aimy.arena.level import Level, cast_ray
from aimy.arena.weapon import Weapon
from aimy.arena.world import World
from aimy.kernel.jit import kernel, variable, vector_kernel
from aimy.kernel.vec import Vec, along, between, get, length, lifted
from aimy.settings.clock import TICK_S
from aimy.ui.render.materials import FIGHTER_PAINT, GLOW, METAL, OWN_PAINT, TARGET_PAINT, VISOR
from aimy.ui.render.scene import Scene, Viewpoint, add_box, add_sprite, axes_of

SHADOW, SHIELD = variable(0x0A1020), variable(0x9CF0FF)


class Kind(IntEnum):
    BEAM = 0
    BOLT = 1
    ROCKET = 2
    BULLET = 3
    GRENADE = 4


# Each part: its offset ahead, left and up from the joint, then its size, then its material.
Parts = np.ndarray[tuple[int, int], np.dtype[np.float64]]
TORSO = np.array(
    [
        (0.0, 0.0, 1.08, 0.42, 0.6, 0.56, OWN_PAINT),
        (0.0, 0.0, 0.76, 0.32, 0.48, 0.16, METAL),
        (0.0, 0.37, 1.22, 0.32, 0.16, 0.3, OWN_PAINT),
        (0.0, -0.37, 1.22, 0.32, 0.16, 0.3, OWN_PAINT),
        (-0.27, 0.0, 1.12, 0.14, 0.4, 0.42, METAL),
    ]
)
HEAD = np.array(
    [
        (0.0, 0.0, 0.02, 0.38, 0.4, 0.34, OWN_PAINT),
        (0.18, 0.0, 0.03, 0.06, 0.36, 0.2, METAL),
        (0.21, 0.0, 0.03, 0.04, 0.3, 0.09, VISOR),
    ]
)
CARRIED_GUN = np.array(
    [(0.3, -0.3, -0.46, 0.68, 0.14, 0.16, METAL), (0.7, -0.3, -0.46, 0.16, 0.19, 0.21, OWN_PAINT)]
)
"""Its muzzle has the colour of its shots."""
LEG = np.array(
    [(0.0, 0.0, -0.3, 0.22, 0.2, 0.66, METAL), (0.05, 0.0, -0.66, 0.36, 0.23, 0.16, OWN_PAINT)]
)
TARGET = np.array(
    [
        (0.0, 0.0, 0.0, 0.72, 0.72, 0.9, TARGET_PAINT),
        (0.0, 0.0, 0.68, 0.46, 0.46, 0.36, TARGET_PAINT),
        (0.0, 0.0, -0.68, 0.46, 0.46, 0.36, TARGET_PAINT),
    ]
)
GUNS = np.array(
    [
        [
            (0.5, -0.2, -0.215, 0.34, 0.06, 0.07, METAL),
            (0.8, -0.2, -0.205, 0.32, 0.026, 0.026, METAL),
            (0.56, -0.2, -0.178, 0.16, 0.036, 0.012, OWN_PAINT),
            (0.72, -0.2, -0.205, 0.018, 0.05, 0.05, GLOW + Kind.BEAM),
            (0.8, -0.2, -0.205, 0.018, 0.046, 0.046, GLOW + Kind.BEAM),
            (0.88, -0.2, -0.205, 0.018, 0.042, 0.042, GLOW + Kind.BEAM),
        ],
        [
            (0.5, -0.2, -0.22, 0.3, 0.1, 0.08, METAL),
            (0.72, -0.163, -0.21, 0.18, 0.022, 0.04, METAL),
            (0.72, -0.237, -0.21, 0.18, 0.022, 0.04, METAL),
            (0.7, -0.2, -0.21, 0.12, 0.03, 0.03, GLOW + Kind.BOLT),
            (0.57, -0.2, -0.172, 0.11, 0.05, 0.022, GLOW + Kind.BOLT),
            (0.46, -0.2, -0.215, 0.04, 0.108, 0.082, OWN_PAINT),
        ],
        [
            (0.56, -0.21, -0.215, 0.5, 0.1, 0.1, METAL),
            (0.82, -0.21, -0.215, 0.06, 0.13, 0.13, METAL),
            (0.77, -0.21, -0.215, 0.025, 0.112, 0.112, GLOW + Kind.ROCKET),
            (0.5, -0.21, -0.215, 0.07, 0.11, 0.11, OWN_PAINT),
            (0.64, -0.148, -0.175, 0.07, 0.026, 0.04, METAL),
            (0.602, -0.148, -0.17, 0.006, 0.018, 0.018, GLOW + Kind.ROCKET),
        ],
        [
            (0.52, -0.2, -0.215, 0.36, 0.045, 0.06, METAL),
            (0.84, -0.2, -0.203, 0.3, 0.016, 0.016, METAL),
            (0.74, -0.2, -0.21, 0.14, 0.04, 0.042, OWN_PAINT),
            (0.63, -0.2, -0.29, 0.05, 0.03, 0.1, GLOW + Kind.BULLET),
            (0.54, -0.2, -0.172, 0.09, 0.022, 0.026, METAL),
            (0.94, -0.2, -0.184, 0.012, 0.008, 0.026, GLOW + Kind.BULLET),
        ],
        [
            (0.46, -0.2, -0.225, 0.2, 0.05, 0.06, METAL),
            (0.6, -0.2, -0.235, 0.11, 0.14, 0.11, METAL),
            (0.6, -0.2, -0.235, 0.04, 0.148, 0.118, GLOW + Kind.GRENADE),
            (0.73, -0.2, -0.205, 0.16, 0.07, 0.07, METAL),
            (0.8, -0.2, -0.205, 0.025, 0.08, 0.08, OWN_PAINT),
            (0.7, -0.2, -0.15, 0.008, 0.03, 0.05, METAL),
        ],
    ]
)
"""The weapon in one's own hands, of each kind. Its joint is the eye."""


@kernel
def kind_of(weapon: Weapon) -> int:
    """It is read from the weapon's figures, so that a user's own has one too."""
    if weapon.splash > 0.0:
        return Kind.GRENADE.value if weapon.gravity > 0.0 else Kind.ROCKET.value
    if weapon.speed > 0.0:
        return Kind.BOLT.value
    is_heavy = weapon.reload_s >= 0.5 or weapon.damage >= FULL_HEALTH
    return Kind.BEAM.value if is_heavy and weapon.pellets == 1 else Kind.BULLET.value


@kernel
def feet_between_ticks(fighter: Fighter, ticks_ago: float) -> Vec:
    now = get(fighter.position)
    return along(now, between(now, get(fighter.previous)), ticks_ago)


@kernel
def add_fighters(scene: Scene, world: World, viewpoint: Viewpoint) -> None:
    """All that are alive, but for the viewer."""
    time_s = (world.tick - viewpoint.ticks_ago) * TICK_S
    for seat in range(world.fighter_count):
        fighter, paint = world.fighters[seat], FIGHTER_PAINT + viewpoint.colours[seat]
        if seat == viewpoint.seat or fighter.health <= 0.0:
            continue
        feet = feet_between_ticks(fighter, viewpoint.ticks_ago)
        yaw, pitch = look(fighter, viewpoint.ticks_ago)
        _add_shadow(scene, world.stage.level, fighter)
        if fighter.traits.field_of_view == 0.0:
            add_parts(scene, TARGET, Vec(feet.x, feet.y, feet.z + CHEST), 90.0 * time_s, 0.0, paint)
            continue
        if fighter.shield_ticks > 0:
            add_sprite(scene, Vec(feet.x, feet.y, feet.z + CHEST), 1.5, SHIELD, 0.7)
        add_parts(scene, TORSO, feet, yaw, 0.0, paint)
        eye, weapon = Vec(feet.x, feet.y, feet.z + EYE), world.stage.weapons[fighter.weapon]
        add_parts(scene, HEAD, eye, yaw, pitch, paint)
        add_parts(scene, CARRIED_GUN, eye, yaw, pitch, GLOW + kind_of(weapon))
        stride = min(32.0, 5.0 * length(get(fighter.velocity))) * math.sin(13.0 * time_s + paint)
        for side in (-1.0, 1.0):
            hip = along(Vec(feet.x, feet.y, feet.z + 0.74), axes_of(yaw, 0.0)[1], 0.15 * side)
            add_parts(scene, LEG, hip, yaw, side * (stride if fighter.grounded else 20.0), paint)


@kernel
def add_parts(scene: Scene, parts: Parts, joint: Vec, yaw: float, pitch: float, paint: int) -> None:
    axes = axes_of(yaw, pitch)
    for index in range(len(parts)):
        ahead, left, up, deep, wide, tall, material = parts[index]
        middle = along(along(along(joint, axes[0], ahead), axes[1], left), axes[2], up)
        finish = paint if material < 0 else int(material)
        add_box(scene, middle, axes, Vec(deep, wide, tall), finish)


@vector_kernel
def _add_shadow(scene: Scene, level: Level, fighter: Fighter) -> None:
    """A dark patch on whatever is below, which tells the eye how high and how far it is."""
    drop = cast_ray(level, lifted(fighter.position, 0.1), Vec(0.0, 0.0, -1.0), 99.0) - 0.1
    ground = lifted(fighter.position, -drop)
    to_eye = between(ground, get(scene.camera.eye))
    if to_eye.z > 0.0 and add_sprite(scene, ground, 0.85, SHADOW, 0.7 / (1.0 + 0.1 * drop)):
        sprite = scene.sprites[scene.sprite_count - 1]
        sprite.half_height *= to_eye.z / length(to_eye)
        sprite.nearness = 1.0 / (1.0 / sprite.nearness + 0.5)
