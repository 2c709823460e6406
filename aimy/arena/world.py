"""Everything that is true in a match at one moment, and the log of what lately happened."""

from enum import IntEnum
from typing import Annotated

from aimy.aim.gaze import rest
from aimy.aim.pipeline.sighting import Placement
from aimy.arena.fighter import FULL_HEALTH, Fighter
from aimy.arena.stage import Stage
from aimy.arena.weapon import MOST_WEAPONS
from aimy.kernel.jit import kernel, variable
from aimy.kernel.rng import Rng
from aimy.kernel.vec import ZERO, Point, Vec, put

MOST_FIGHTERS = 8
NOBODY = variable(-1)
MOST_MISSILES = 4096
"""In flight at once. One fighter can keep 3,216 there: 16 pellets every 0.05 s, for 10 s each."""
EVENTS_KEPT = 512
"""Enough for a tick in which every fighter hits with 16 pellets."""


class Missile:
    position: Point
    velocity: Point
    ticks_flown: int
    ticks_to_wall: float
    """From the start of its flight. For one that falls, it is worked out again on each tick."""
    start: Point
    owner: int
    weapon: int


class EventKind(IntEnum):
    FIRED = 0
    LANDED = 1
    HURT = 2
    KILLED = 3


class Event:
    what: EventKind
    tick: int
    actor: int
    victim: int
    weapon: int
    start: Point
    """Where the shot began, or where a missile was a tick before it landed."""
    end: Point


class World:
    tick: int
    rng: Rng
    fighter_count: int
    missile_count: int
    placement: Placement
    is_overfull: bool
    """A shot found no room among the missiles, so the match no longer follows its settings."""
    event_count: int
    """Of all events ever. Event n is kept at n % EVENTS_KEPT."""
    fighters: Annotated[list[Fighter], MOST_FIGHTERS]
    stage: Stage
    events: Annotated[list[Event], EVENTS_KEPT]
    missiles: Annotated[list[Missile], MOST_MISSILES]


@kernel
def log_event(world: World, what: EventKind, shot: Missile, victim: int, end: Vec) -> None:
    event = world.events[world.event_count % EVENTS_KEPT]
    world.event_count += 1
    event.what, event.tick, event.actor, event.victim = what, world.tick, shot.owner, victim
    event.weapon, event.start = shot.weapon, shot.position
    put(event.end, end)


@kernel
def place(fighter: Fighter, position: Vec, yaw: float) -> None:
    """Stand a fighter somewhere, whole, at rest, and with every weapon loaded and full."""
    put(fighter.position, position)
    put(fighter.velocity, ZERO)
    fighter.previous, fighter.wish = fighter.position, fighter.velocity
    fighter.health, fighter.turn_ticks_left, fighter.grounded = FULL_HEALTH, 0, False
    fighter.newborn, fighter.hurt, fighter.heard = True, False, False
    fighter.hold.reload_ticks, fighter.hold.spray, fighter.hold.kick_ticks = 0.0, 0, 0
    for number in range(MOST_WEAPONS):
        fighter.hold.fired[number] = 0
    rest(fighter.gaze.yaw_body, fighter.gaze.yaw, yaw)
    rest(fighter.gaze.pitch_body, fighter.gaze.pitch, 0.0)
