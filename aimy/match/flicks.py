"""How long any fighter, human or bot, takes to bring its view onto an enemy, and its overshoot.

A flick begins when an enemy is in plain view 10° or more to one side. It has arrived when the view
reaches or passes the enemy's body, from side to side; height is left out, as rockets are aimed at
the feet. Overshoot is the furthest that the view then goes past the enemy's middle within half a
second, as a share of how far it had to go. With a missile, anywhere from the enemy to its full lead
counts as on it. A view that only swept by, or that the enemy walked into, made no flick. This reads
the true state and never affects the match.
"""

import math
from typing import Annotated

from aimy.aim.pipeline.ballistics import Launcher, flight_time
from aimy.aim.pipeline.sighting import CHEST, EYE, RADIUS
from aimy.arena.fighter import Fighter, look
from aimy.arena.level import in_sight
from aimy.arena.shots import shot_speed
from aimy.arena.world import MOST_FIGHTERS, World
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import new_rows
from aimy.kernel.vec import Vec, along, between, get, length, raised, wrap, yaw_of
from aimy.match.match import Match, MatchState, advance_all
from aimy.settings.clock import TICK_S, TURN_S

SMALLEST_FLICK = 10.0
LONGEST_FLICK_TICKS = 180
FOLLOW_THROUGH_TICKS = 30
HELD_WITHIN = 15.0
ONE_TICK = variable(1)


class Approach:
    ticks: int
    """0 while no flick toward this enemy is under way."""
    first_angle: float
    first_yaw: float
    met: bool
    """The view has been on this enemy since it came into sight."""


class Flicks:
    count: int
    total_s: float
    total_overshoot: float
    arrived_at: int
    follow_ticks: int
    time_s: float
    overshoot: float
    launcher: Launcher
    approaches: Annotated[list[Approach], MOST_FIGHTERS]


class FlickMeter:
    """Measures the flicks of the fighters in the first so many seats."""

    def __init__(self, match: Match, seats: int) -> None:
        self.match, self.flicks = match, new_rows(Flicks, seats)

    def advance(self, ticks: int) -> None:
        _advance(self.match.states, self.flicks, ticks)
        self.match.raise_errors()

    def time_to_target_s(self, seat: int) -> float | None:
        flicks = self.flicks[seat]
        return float(flicks.total_s / flicks.count) if flicks.count else None

    def overshoot(self, seat: int) -> float | None:
        flicks = self.flicks[seat]
        return float(flicks.total_overshoot / flicks.count) if flicks.count else None


@kernel
def _advance(matches: list[MatchState], meters: list[Flicks], ticks: int) -> None:
    world = matches[0].world
    for _ in range(ticks):
        advance_all(matches, ONE_TICK)
        for seat in range(len(meters)):
            for enemy in range(world.fighter_count):
                _watch(meters[seat], world, world.fighters[seat], enemy)


@kernel
def _watch(flicks: Flicks, world: World, me: Fighter, seat: int) -> None:
    enemy, approach = world.fighters[seat], flicks.approaches[seat]
    if enemy.traits.team == me.traits.team:
        return
    eye, chest = raised(me.position, EYE), raised(enemy.position, CHEST)
    yaw = look(me, 0.0)[0]
    angle = wrap(yaw_of(between(eye, chest)) - yaw)
    lead = wrap(yaw_of(between(eye, _led(world, me, enemy, flicks.launcher))) - yaw - angle)
    # How far the view is short of the nearer of the two, and of the further.
    side = math.copysign(1.0, approach.first_angle)
    near, far = side * angle + min(0.0, side * lead), side * angle + max(0.0, side * lead)
    if flicks.follow_ticks > 0 and flicks.arrived_at == seat:
        flicks.follow_ticks -= 1
        flicks.overshoot = max(flicks.overshoot, -far / abs(approach.first_angle))
        if flicks.follow_ticks == 0 or min(me.health, enemy.health) <= 0.0:
            flicks.follow_ticks = 0
            if max(near, -far) < HELD_WITHIN and flicks.overshoot < 1.0:
                flicks.count += 1
                flicks.total_s += flicks.time_s
                flicks.total_overshoot += flicks.overshoot
        return
    in_view = min(me.health, enemy.health) > 0.0 and abs(angle) <= me.traits.field_of_view / 2
    if not (in_view and in_sight(world.stage.level, eye, chest)):
        approach.ticks, approach.met = 0, False
    elif approach.ticks == 0:
        approach.met |= abs(angle) < SMALLEST_FLICK
        if not approach.met:
            approach.ticks, approach.first_angle, approach.first_yaw = 1, angle, yaw
    elif approach.ticks > LONGEST_FLICK_TICKS:
        approach.ticks, approach.met = 0, True
    else:
        half_width = math.degrees(RADIUS / max(RADIUS, length(between(eye, chest))))
        if near > half_width:
            approach.ticks += 1
        elif side * wrap(yaw - approach.first_yaw) > 0.5 * (abs(approach.first_angle) - abs(lead)):
            _arrive(flicks, seat)
        else:
            approach.ticks, approach.met = 0, True


@kernel
def _led(world: World, me: Fighter, enemy: Fighter, launcher: Launcher) -> Vec:
    """Where a shot would meet it, if it kept its level velocity."""
    course = Vec(enemy.velocity.x, enemy.velocity.y, 0.0)
    then = along(get(enemy.position), course, TURN_S)
    launcher.speed = shot_speed(world.stage.weapons[me.weapon])
    seconds = flight_time(launcher, between(raised(me.position, EYE), then), course)
    return along(then, course, max(seconds, 0.0))


@kernel
def _arrive(flicks: Flicks, seat: int) -> None:
    """Follow this flick through. Any others under way were toward enemies that were not chosen."""
    flicks.time_s = flicks.approaches[seat].ticks * TICK_S
    flicks.arrived_at, flicks.follow_ticks, flicks.overshoot = seat, FOLLOW_THROUGH_TICKS, 0.0
    for other in range(MOST_FIGHTERS):
        approach = flicks.approaches[other]
        approach.met |= approach.ticks > 0
        approach.ticks = 0
