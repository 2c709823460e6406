"""The benchmark's scripted enemies. All face the shooter, keep their distance and shun walls.

runner     goes straight between random waypoints: what a linear lead assumes, until it turns
hopper     a runner that jumps and veers at random, each about once a second
dodger     a runner that sidesteps rockets, once they have been in the air for 0.25 s
circler    turns at 1 to 2.2 rad/s, and draws a new rate and side every 3 to 6 s
zigzag     reverses every T·U(0.85, 1.15). Every 30 s it draws a range, and T from 0.35 to 0.9 s
jinker     the same, but it reverses after 0.2 s and an exponential wait of mean 0.6 s
"""

import math

from aimy.aim.pipeline.sighting import KNEE, RADIUS, Sighting
from aimy.arena.fighter import Command
from aimy.arena.level import cast_ray, in_sight
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot, Thinker
from aimy.bots.legs import walk
from aimy.bots.movers.puppet import FURTHEST, NEAREST
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng, either_sign, fork_rng, uniform
from aimy.kernel.vec import (
    Point,
    Vec,
    along,
    between,
    clamp,
    direction,
    dot,
    get,
    length,
    lifted,
    put,
    within,
    wrap,
    yaw_of,
)
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

BRAKING_S = 0.25
"""How far ahead it looks for the edge of its range, or for a wall."""
MARGIN = 1.5
TRIES = 20
LARGEST_VEER = 80.0
VEER_KEPT = 0.95
"""A veer fades from turn to turn, or the hopper would orbit its waypoint."""
REACTION_S = 0.25
MOMENTUM_S = 0.15
"""It steps to the side of the rocket's path that it will be on after this long."""
HABIT_S = 30.0
LARGEST_SLANT = 15.0
"""How far from square it strafes, in degrees, while it makes for a new range."""


class Mover:
    rng: Rng
    shooter: Point
    """Where it last saw an enemy; until it has, the middle of the map."""
    heading: float
    until_s: float
    """The end of a sidestep, of a circle, or of a strafer's habit."""
    waypoint: Point
    veer: float
    escape: float
    """The heading of the sidestep."""
    turn_rate: float
    rhythmic: bool
    side: float
    period_s: float
    distance: float
    reverse_s: float


@kernel
def _from_shooter(mover: Mover, point: Vec) -> Vec:
    return Vec(point.x - mover.shooter.x, point.y - mover.shooter.y, 0.0)


@kernel
def _in_range(mover: Mover, point: Vec) -> bool:
    return NEAREST + 0.5 < length(_from_shooter(mover, point)) < FURTHEST - 0.5


@kernel
def _run(mover: Mover, senses: Senses, stage: Stage, command: Command) -> None:
    """Run along the heading, which bounces off the edges of the range."""
    for seat in range(senses.fighter_count):
        if senses.enemies[seat].visible:
            mover.shooter = senses.enemies[seat].position
            break
    here, way = get(senses.position), direction(mover.heading, 0.0)
    outward = _from_shooter(mover, here)
    away = yaw_of(outward)
    if not _in_range(mover, along(here, way, BRAKING_S * stage.physics.run_speed)):
        too_far = length(outward) > (NEAREST + FURTHEST) / 2.0
        if too_far == (dot(way, outward) > 0.0):
            mover.heading = wrap(2.0 * away + 180.0 - mover.heading)
            way = direction(mover.heading, 0.0)
    if not _in_range(mover, here):
        inward = math.copysign(0.4, (NEAREST + FURTHEST) / 2.0 - length(outward))
        way = direction(yaw_of(along(way, direction(away, 0.0), inward)), 0.0)
    walk(senses, way, 1.0, command)
    command.yaw = wrap(away + 180.0 - senses.yaw.angle)


@kernel
def _blocked(mover: Mover, senses: Senses, stage: Stage) -> bool:
    """Whether the heading leads into a wall, or has led into something lower."""
    knee, way = lifted(senses.position, KNEE), direction(mover.heading, 0.0)
    stuck = length(senses.velocity) < 0.01 and not senses.newborn
    return stuck or cast_ray(stage.level, knee, way, 1.5) < 1.5


@plug_kernel
def run_straight(mind: Mover, senses: Senses, stage: Stage, command: Command) -> None:
    _head_for_waypoint(mind, senses, stage)
    _run(mind, senses, stage, command)


@kernel
def _head_for_waypoint(runner: Mover, senses: Senses, stage: Stage) -> None:
    here = get(senses.position)
    way = between(here, runner.waypoint)
    if senses.newborn or math.hypot(way.x, way.y) < MARGIN or _blocked(runner, senses, stage):
        put(runner.waypoint, _waypoint(runner, stage, here))
    runner.heading = yaw_of(between(here, runner.waypoint))


@kernel
def _waypoint(mover: Mover, stage: Stage, here: Vec) -> Vec:
    """A random point in range, with no wall on the way, nor too near a pass by the shooter."""
    goal = knee = lifted(here, KNEE)
    start = _from_shooter(mover, here)
    for _ in range(TRIES):
        outward = direction(uniform(mover.rng, -180.0, 180.0), 0.0)
        distance = uniform(mover.rng, NEAREST + MARGIN, FURTHEST - MARGIN)
        goal = along(Vec(mover.shooter.x, mover.shooter.y, knee.z), outward, distance)
        way = between(knee, goal)
        nearest = along(start, way, within(-dot(start, way) / dot(way, way), 0.0, 1.0))
        keeps_off = length(nearest) >= min(NEAREST + 1.0, length(start))
        if keeps_off and in_sight(stage.level, knee, goal):
            break
    return goal


@plug_kernel
def hop(mind: Mover, senses: Senses, stage: Stage, command: Command) -> None:
    _head_for_waypoint(mind, senses, stage)
    if uniform(mind.rng, 0.0, 1.0) < TURN_S:
        mind.veer = uniform(mind.rng, -LARGEST_VEER, LARGEST_VEER)
    mind.veer *= VEER_KEPT
    mind.heading += mind.veer
    _run(mind, senses, stage, command)
    # It can hardly steer in the air, so it jumps only where it will stay in range.
    here, velocity = get(senses.position), get(senses.velocity)
    flight_s = 2.0 * stage.physics.jump_speed / stage.physics.gravity + BRAKING_S
    halfway, landing = along(here, velocity, flight_s / 2.0), along(here, velocity, flight_s)
    wants_to = uniform(mind.rng, 0.0, 1.0) < TURN_S
    command.up = 1.0 if wants_to and _in_range(mind, halfway) and _in_range(mind, landing) else 0.0


@plug_kernel
def dodge(mind: Mover, senses: Senses, stage: Stage, command: Command) -> None:
    _head_for_waypoint(mind, senses, stage)
    for index in range(senses.missile_count):
        if senses.time_s >= mind.until_s:
            _weigh_threat(mind, senses, stage, senses.missiles[index])
    if senses.time_s < mind.until_s:
        mind.heading = mind.escape
    _run(mind, senses, stage, command)


@kernel
def _weigh_threat(mind: Mover, senses: Senses, stage: Stage, missile: Sighting) -> None:
    speed, course = length(missile.velocity), yaw_of(missile.velocity)
    splash = 0.0
    for number in range(stage.weapon_count):  # It knows a rocket by its speed.
        if abs(stage.weapons[number].speed - speed) < 1e-6:
            splash = stage.weapons[number].splash
    flown_s = length(_from_shooter(mind, get(missile.position))) / speed
    offset = between(missile.position, senses.position)
    left = direction(course + 90.0, 0.0)
    arrival_s = dot(offset, missile.velocity) / speed**2
    aside, drift = dot(offset, left), dot(senses.velocity, left)
    threatens = splash > 0.0 and abs(aside + drift * arrival_s) < splash + RADIUS
    if threatens and arrival_s > 0.0 and flown_s >= REACTION_S - 0.01:
        mind.escape = course + math.copysign(90.0, aside + drift * MOMENTUM_S)
        mind.until_s = senses.time_s + arrival_s


@plug_kernel
def circle(mind: Mover, senses: Senses, stage: Stage, command: Command) -> None:
    if senses.time_s >= mind.until_s:
        mind.turn_rate = either_sign(mind.rng) * math.degrees(uniform(mind.rng, 1.0, 2.2))
        mind.until_s = senses.time_s + uniform(mind.rng, 3.0, 6.0)
    mind.heading += mind.turn_rate * TURN_S
    if _blocked(mind, senses, stage):
        mind.heading += math.copysign(90.0, mind.turn_rate)
    _run(mind, senses, stage, command)


@plug_kernel
def strafe(mind: Mover, senses: Senses, stage: Stage, command: Command) -> None:
    rng, now = mind.rng, senses.time_s
    if now >= mind.until_s:
        mind.period_s, mind.until_s = uniform(rng, 0.35, 0.9), now + HABIT_S
        mind.distance = uniform(rng, NEAREST + 1.0, FURTHEST - 1.0)
    if now + TURN_S / 2.0 >= mind.reverse_s or _blocked(mind, senses, stage):
        if mind.rhythmic:
            wait = mind.period_s * uniform(rng, 0.85, 1.15)
        else:
            wait = 0.2 - 0.6 * math.log(uniform(rng, 0.0, 1.0))
        mind.side, mind.reverse_s = -mind.side, now + wait
    outward = _from_shooter(mind, get(senses.position))
    slant = clamp(10.0 * (length(outward) - mind.distance), LARGEST_SLANT)
    mind.heading = yaw_of(outward) + mind.side * (90.0 + slant)
    _run(mind, senses, stage, command)


def new_scripted(name: str, settings: BotSettings, rng: Rng) -> Bot:
    others = {"runner": run_straight, "hopper": hop, "dodger": dodge, "circler": circle}
    bot = Thinker(name, others.get(name, strafe))
    fork_rng(bot.mind.rng, rng)
    bot.traits.sees_missiles, bot.mind.rhythmic = name == "dodger", name == "zigzag"
    bot.mind.side = either_sign(rng)
    return bot
