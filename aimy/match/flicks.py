"""How long any fighter, human or bot, takes to bring its view onto an enemy, and its overshoot.

A flick begins when an enemy is in plain view 10° or more to one side. It has arrived when the view
reaches or passes the enemy's body, from side to side; height is left out, as rockets are aimed at
the feet. Overshoot is the furthest that the view then goes past the enemy's middle within half a
second, as a share of how far it had to go. With a missile, anywhere from the enemy to its full lead
counts as on it. A view that only swept by, or that the enemy walked into, made no flick. This reads
the true state and never affects the match.
"""

import math
from dataclasses import dataclass
from typing import Annotated

from aimy.aim.pipeline.ballistics import Launcher, flight_time
from aimy.aim.pipeline.sighting import CHEST, EYE, RADIUS
from aimy.arena.fighter import Fighter, look
from aimy.arena.level import in_sight
from aimy.arena.shots import shot_speed
from aimy.arena.world import MOST_FIGHTERS, World, place
from aimy.bots.bot import Bot, new_traits
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import new_rows
from aimy.kernel.rng import either_sign, new_rng, uniform
from aimy.kernel.vec import Vec, along, between, direction, distance, flat, lifted, wrap, yaw_of
from aimy.match.drill import with_quick_rail
from aimy.match.match import Match, MatchState, advance_all
from aimy.settings.arena import ArenaSettings
from aimy.settings.clock import TICK_S, TURN_S

SMALLEST_FLICK = 10.0
LONGEST_FLICK_TICKS = 180
FOLLOW_THROUGH_TICKS = 30
HELD_WITHIN = 15.0
ONE_TICK = variable(1)
GROUND = with_quick_rail(ArenaSettings(map="field", respawn_s=60))
STANDING = {"roam": False, "tactics": False, "sight": 360}
"""Settings for a bot in the drill, so that it waits still and sees each target as it appears."""
PAUSE_TICKS = FOLLOW_THROUGH_TICKS + 9
PATIENCE_TICKS = 180
STEP_TICKS = 3
STEP_S = STEP_TICKS * TICK_S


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
    eye, chest = lifted(me.position, EYE), lifted(enemy.position, CHEST)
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
        half_width = math.degrees(RADIUS / max(RADIUS, distance(eye, chest)))
        if near > half_width:
            approach.ticks += 1
        elif side * wrap(yaw - approach.first_yaw) > 0.5 * (abs(approach.first_angle) - abs(lead)):
            _arrive(flicks, seat)
        else:
            approach.ticks, approach.met = 0, True


@kernel
def _led(world: World, me: Fighter, enemy: Fighter, launcher: Launcher) -> Vec:
    """Where a shot would meet it, if it kept its level velocity."""
    course = flat(enemy.velocity)
    then = along(enemy.position, course, TURN_S)
    launcher.speed = shot_speed(world.stage.weapons[me.weapon])
    seconds = flight_time(launcher, between(lifted(me.position, EYE), then), course)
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


@dataclass(frozen=True)
class Marks:
    """A fighter's aim, summed up. A figure is None until there is something to average."""

    accuracy: float | None
    time_to_target_s: float | None
    overshoot: float | None

    @classmethod
    def of(cls, meter: FlickMeter, seat: int) -> "Marks":
        score = meter.match.fighters[seat].score
        accuracy = float(score.hits / score.shots) if score.shots else None
        if not (flicks := meter.flicks[seat]).count:
            return cls(accuracy, None, None)
        totals = flicks.total_s, flicks.total_overshoot
        return cls(accuracy, *(float(total / flicks.count) for total in totals))


class FlickDrill:
    """Still targets appear one at a time, each some way round from the last, for a shooter in seat
    0. A target stays until it is hit, or for three seconds.

    The targets depend on the seed alone, so a player and any bot can be scored on the same ones.
    """

    def __init__(self, shooter: Bot, seed: int, targets: int, widest: float) -> None:
        self.match, self.targets, self.widest = Match(GROUND, seed), targets, widest
        self.shooter = self.match.join(shooter, at=Vec(0, 0, 0))
        unseeing = new_traits(floats=True, field_of_view=0)
        self.target = self.match.join(Bot("target", traits=unseeing))
        self.meter = FlickMeter(self.match, 1)
        self.shown, self.bearing = 0, 0.0
        self.traces: list[list[float]] = []
        """For each target, the share of the way to it that the view had come at each step."""
        self._rng, self._tick = new_rng(seed, 3), 0
        self._hide()

    @property
    def is_over(self) -> bool:
        return self.shown > self.targets

    def advance(self, ticks: int) -> None:
        while ticks > 0 and not self.is_over:
            step = min(ticks, STEP_TICKS - self._tick % STEP_TICKS)
            self.meter.advance(step)
            ticks, self._tick = ticks - step, self._tick + step
            if self._tick % STEP_TICKS == 0:
                self._direct()

    def finish(self) -> Marks:
        self.advance((self.targets + 1) * (PAUSE_TICKS + PATIENCE_TICKS))
        return Marks.of(self.meter, 0)

    @property
    def time_to_hit_s(self) -> float:
        """On average. A target that was never hit counts for as long as it stayed."""
        return sum(len(trace) - 1 for trace in self.traces) * STEP_S / len(self.traces)

    def _left_to_turn(self) -> float:
        return wrap(self.bearing - look(self.shooter, 0.0)[0])

    def _direct(self) -> None:
        if self._is_showing:
            self.traces[-1].append(1 - self._left_to_turn() / self._way)
        if self._is_showing and (self._tick >= self._until or self.target.health <= 0):
            self._hide()
        elif self._tick >= self._until:
            self._show_next()

    def _hide(self) -> None:
        self.target.health, self.target.respawn_ticks = 0.0, 2 * PAUSE_TICKS
        self._is_showing, self._until = False, self._tick + PAUSE_TICKS

    def _show_next(self) -> None:
        self.shown += 1
        if not self.is_over:
            rng = self._rng
            self.bearing += either_sign(rng) * uniform(rng, 12.0, self.widest)
            way, distance = direction(self.bearing, 0.0), uniform(rng, 12.0, 30.0)
            place(self.target, Vec(way.x * distance, way.y * distance, uniform(rng, 0.0, 3.0)), 0.0)
            self._is_showing, self._until = True, self._tick + PATIENCE_TICKS
            self._way = self._left_to_turn() or 1.0
            self.traces.append([0.0])
