"""A new life: where it begins, which way it faces, and for how long it is safe."""

import math

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.fighter import Fighter
from aimy.arena.level import Level, cast_ray, in_sight
from aimy.arena.world import World, place
from aimy.kernel.jit import kernel
from aimy.kernel.rng import below
from aimy.kernel.vec import Point, Vec, direction, distance, get, lifted, wrap, yaw_of
from aimy.settings.clock import TICKS_A_SECOND

DRAWS = 6
CROWDED = 5.0
"""A spawn is not free while anyone is within so many metres."""
OPEN_VIEW = 10.0
"""A fighter is born facing no wall within so many metres, if there is such a way."""
SHIELD_TICKS, MOVING_SHIELD_TICKS = 5 * TICKS_A_SECOND, TICKS_A_SECOND
"""A shield gives time to find one's bearings, but not to run up to an enemy."""


@kernel
def respawn(world: World, fighter: Fighter) -> None:
    """Give a fighter a new life, at the loneliest of a few hidden spawns drawn at random."""
    level = world.stage.level
    best, widest = level.spawns[0], -1.0
    for _ in range(DRAWS):
        spawn = level.spawns[_hidden_from(world, fighter, below(world.rng, level.spawn_count))]
        room = math.inf
        for index in range(world.fighter_count):
            other = world.fighters[index]
            if other.health > 0.0:
                room = min(room, distance(spawn, other.position))
        if room > widest:
            best, widest = spawn, room
    place(fighter, get(best), _open_way(level, best))
    fighter.health += fighter.traits.extra_health
    fighter.shield_ticks = SHIELD_TICKS if fighter.traits.born_shielded else 0


@kernel
def wear_shield(fighter: Fighter) -> None:
    """Let one tick of it pass."""
    if fighter.wish.x != 0.0 or fighter.wish.y != 0.0:
        fighter.shield_ticks = min(fighter.shield_ticks, MOVING_SHIELD_TICKS)
    fighter.shield_ticks = max(0, fighter.shield_ticks - 1)


@kernel
def _hidden_from(world: World, fighter: Fighter, first: int) -> int:
    """The first free spawn, from this one on, that the fewest enemies could turn and see."""
    level, best, fewest = world.stage.level, first, math.inf
    for step in range(level.spawn_count):
        number, watchers = (first + step) % level.spawn_count, 0.0
        feet = level.spawns[number]
        for index in range(world.fighter_count):
            other = world.fighters[index]
            # A target, which is blind, neither hides nor is hidden from.
            if min(other.health, other.traits.field_of_view, fighter.traits.field_of_view) > 0.0:
                if distance(feet, other.position) < CROWDED:
                    watchers = math.inf
                elif other.traits.team != fighter.traits.team:
                    watchers += in_sight(level, lifted(other.position, EYE), lifted(feet, EYE))
        if watchers < fewest:
            best, fewest = number, watchers
    return best


@kernel
def _open_way(level: Level, feet: Point) -> float:
    """The yaw that is nearest to the middle of the map and has no wall close ahead."""
    inward, eye = yaw_of(Vec(-feet.x, -feet.y, 0.0)), lifted(feet, EYE)
    best, clearest = inward, 0.0
    for step in range(12):
        yaw, clear = wrap(inward + 30.0 * ((step + 1) // 2) * (-1.0) ** step), OPEN_VIEW
        for aside in (-15.0, 0.0, 15.0):
            clear = cast_ray(level, eye, direction(yaw + aside, 0.0), clear)
        if clear > clearest:
            best, clearest = yaw, clear
    return best
