"""A wave is every shot that could be fired next turn at once: a ring that grows at their speed.

Where it breaks over the enemy is where the shot should have gone. That place is kept in the
wave's own frame, so that one lesson serves every range, bearing and direction of travel: `away`
from the shooter and `across` in the way that the enemy was going, each as a share of how far it
could have run.
"""

import math

from aimy.aim.pipeline.ballistics import OUT_OF_REACH, Launcher, flight_time
from aimy.aim.pipeline.predictor import landed
from aimy.aim.pipeline.sighting import KNEE, Sighting
from aimy.arena.level import Level, cast_ray
from aimy.bots.hindsight.trail import TRUSTED_TURNS, Trail
from aimy.kernel.jit import kernel
from aimy.kernel.vec import ZERO, Point, Vec, along, between, distance, dot, lifted, put, scaled
from aimy.settings.clock import TURN_S

WAVES_KEPT = 64
"""A bot starts one a turn, so a flight of more than 3.2 s teaches it nothing."""
OPEN_GROUND = 10.0
"""A wall that is further from the enemy than this is of no account."""


class Wave:
    rolling: bool
    broke: bool
    """A wave that is neither lost its enemy."""
    seat: int
    stretch: int
    turns: int
    eye: Point
    speed: float
    feet: Point
    """Of the enemy, when the wave began."""
    distance: float
    flight_s: float
    """To an enemy that stays at that distance."""
    run_speed: float
    reach: float
    """How far the enemy can run before the wave arrives."""
    outward: Point
    sideways: Point
    """The unit vectors of `away` and `across`."""
    wall_ahead: float
    """From 0, on open ground, to 1 when a wall stops the enemy going across as it is."""
    wall_behind: float
    wall_beyond: float
    end: Point
    """Where the enemy was when it broke."""


@kernel
def wave_speed(launcher: Launcher, feet: Vec | Point) -> float:
    """That of a straight shot, with no latency, which would get there at the same time."""
    apart = distance(launcher.start, feet)
    flight_s = flight_time(launcher, between(launcher.start, feet), ZERO)
    if flight_s == OUT_OF_REACH:
        flight_s = apart / launcher.speed
    return (apart + 1e-9) / (launcher.latency_s + max(flight_s, 1e-4))


@kernel
def start_wave(wave: Wave, seat: int, trail: Trail, launcher: Launcher, run_speed: float) -> None:
    """For the next turn's shot, at an enemy that can run at this speed."""
    wave.rolling, wave.broke, wave.turns, wave.stretch = True, False, 0, trail.stretch
    wave.seat, wave.run_speed = seat, run_speed
    put(wave.feet, trail.position)
    put(wave.eye, launcher.start)
    offset = between(wave.eye, wave.feet)
    wave.distance = distance(wave.eye, wave.feet) + 1e-9
    wave.speed = wave_speed(launcher, wave.feet)
    wave.flight_s = wave.distance / wave.speed
    wave.reach = run_speed * (TURN_S + wave.flight_s)
    level = math.hypot(offset.x, offset.y) + 1e-9
    x, y = offset.x / level, offset.y / level
    put(wave.outward, Vec(x, y, 0.0))
    put(wave.sideways, Vec(-trail.side * y, trail.side * x, 0.0))


@kernel
def measure_walls(wave: Wave, level: Level) -> None:
    """On a map. An aim with none asks for rays."""
    knee = lifted(wave.feet, KNEE)
    wave.wall_ahead = 1.0 - cast_ray(level, knee, scaled(wave.sideways, OPEN_GROUND), 1.0)
    wave.wall_behind = 1.0 - cast_ray(level, knee, scaled(wave.sideways, -OPEN_GROUND), 1.0)
    wave.wall_beyond = 1.0 - cast_ray(level, knee, scaled(wave.outward, OPEN_GROUND), 1.0)


@kernel
def roll(wave: Wave, trail: Trail) -> bool:
    """Let one turn pass, and say whether the wave broke in it."""
    wave.turns += 1
    radius = wave.speed * (wave.turns - 1) * TURN_S
    past = radius - distance(wave.eye, trail.position)
    if past < 0.0 and trail.stretch == wave.stretch:
        return False
    wave.rolling = False
    wave.broke = trail.stretch == wave.stretch and trail.hidden_turns <= TRUSTED_TURNS
    short = distance(wave.eye, trail.before) - (radius - wave.speed * TURN_S)
    step = between(trail.before, trail.position)
    put(wave.end, along(trail.before, step, short / (short + past) if short > 0.0 else 0.0))
    return wave.broke


@kernel
def to_frame(wave: Wave, vector: Vec, unit: float) -> Vec:
    """A vector's away as x and its across as y, in some unit."""
    return Vec(dot(vector, wave.outward) / unit, dot(vector, wave.sideways) / unit, 0.0)


@kernel
def outcome(wave: Wave) -> Vec:
    """The away and across of a wave that has broken."""
    return to_frame(wave, between(wave.feet, wave.end), wave.reach)


@kernel
def feet_at(wave: Wave, enemy: Sighting, away: float, across: float) -> Vec:
    """Where in the world the enemy is when the wave breaks, if this is the outcome."""
    beyond = along(wave.feet, wave.outward, away * wave.reach)
    place = along(beyond, wave.sideways, across * wave.reach)
    return landed(enemy, place, TURN_S + distance(wave.eye, place) / wave.speed)
