"""The knn gun replays what its enemies did in the situations most like the present one.

It is the method of the best Robocode guns: log each situation with the displacement that
followed, take the k nearest, and fire where those are densest. It knows nothing at first. It learns
the routes of a map just as Onno does.
"""

import math
from typing import Annotated

import numpy as np

from aimy.aim.pipeline.predictor import add_future
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import NOBODY
from aimy.bots.hindsight.trail import Trail, past_facing
from aimy.bots.hindsight.wave import (
    WAVES_KEPT,
    Wave,
    feet_at,
    measure_walls,
    outcome,
    roll,
    start_wave,
    to_frame,
)
from aimy.bots.onno.forecast import begin_forecast, end_forecast
from aimy.bots.routes.mind import RoutesBot, RoutesMind, follow_enemies, lie_in_wait
from aimy.bots.shooter import choose_target, perceive_all, shoot_at
from aimy.kernel.jit import kernel, plug_kernel, vector_kernel
from aimy.kernel.records import Ints, Learned, Saved, Singles
from aimy.kernel.rng import Rng
from aimy.kernel.vec import clamp, get
from aimy.settings.match import BotSettings

IMPORTANCE = np.array([2.0, 4.0, 2.0, 0.5, 1.4, 0.5, 0.5, 1.0, 1.0], np.float32)
"""Of flight time, speed, relative heading, turn rate, acceleration, room, time since a reversal,
and facing, away and across. A search on recorded players and on the training movers chose them,
and the figures below."""
BLUR = 0.04
"""How wrong a replayed displacement is taken to be, as a share of the enemy's reach."""
FEATURES = len(IMPORTANCE)
NEAR, BANDWIDTH = 12, 2.5
"""A neighbour's weight falls to 0 at so many times the distance of the twelfth nearest. Against a
regular enemy a few close matches then decide, and against a player all of them."""
LOG_ROWS = 16_384
MOST_NEIGHBOURS = 96


class Pending:
    wave: Wave
    situation: Annotated[Singles, FEATURES]


class Log:
    count: Learned[int]
    """Of all rows ever. Row n is kept at n % LOG_ROWS."""
    situations: Annotated[Singles, FEATURES, LOG_ROWS, Saved(used=(None, "count"))]
    away: Annotated[Singles, LOG_ROWS, Saved(used=("count",))]
    across: Annotated[Singles, LOG_ROWS, Saved(used=("count",))]


class KnnMind(RoutesMind):
    queued: int
    pending: Annotated[list[Pending], WAVES_KEPT]
    log: Log
    distances: Annotated[Singles, LOG_ROWS]
    neighbours: Annotated[Ints, MOST_NEIGHBOURS]
    """Rows of the log, the nearest first."""


def new_knn(name: str, settings: BotSettings, rng: Rng) -> RoutesBot[KnnMind]:
    return RoutesBot(name, think, settings, rng)


@plug_kernel
def think(mind: KnnMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter, launcher = mind.shooter, mind.shooter.pipeline.launcher
    perceive_all(shooter, senses, stage)
    follow_enemies(mind, senses)
    _log_outcomes(mind)
    seat = choose_target(shooter, senses)
    if seat == NOBODY:
        lie_in_wait(mind, senses, stage, command)
        return
    history, target = mind.histories[seat], shooter.targets[seat]
    entry = mind.pending[mind.queued % WAVES_KEPT]
    mind.queued += 1
    start_wave(history.wave, seat, history.trail, launcher, stage.physics.run_speed)
    measure_walls(history.wave, stage.level)
    entry.wave = history.wave
    _describe(entry, history.trail)
    begin_forecast(history, mind.routes, target, senses, senses.enemies[seat], launcher)
    if mind.log.count > 0:
        _replay(mind, entry, senses)
    end_forecast(history, mind.trust, target, launcher)
    shoot_at(shooter, senses, stage, command, seat)


@kernel
def _log_outcomes(mind: KnnMind) -> None:
    log = mind.log
    for index in range(WAVES_KEPT):
        entry = mind.pending[index]
        if entry.wave.rolling and roll(entry.wave, mind.histories[entry.wave.seat].trail):
            row = log.count % LOG_ROWS
            log.count += 1
            moved = outcome(entry.wave)
            log.away[row], log.across[row] = moved.x, moved.y
            for feature in range(FEATURES):
                log.situations[feature, row] = entry.situation[feature]


@kernel
def _describe(entry: Pending, trail: Trail) -> None:
    wave, run_speed = entry.wave, entry.wave.run_speed
    away, across, _ = to_frame(wave, get(trail.velocity), run_speed)
    facing = to_frame(wave, past_facing(trail, 0), 1.0)
    situation = (
        wave.flight_s,
        math.hypot(away, across),
        math.atan2(away, abs(across)),
        clamp(trail.side * trail.turn_rate / 2.5, 1.0),
        clamp(trail.acceleration / (2.0 * run_speed), 1.0),
        1.0 - wave.wall_ahead,
        min(trail.leg_s, 1.5),
        facing.x,
        facing.y,
    )
    for feature in range(FEATURES):
        entry.situation[feature] = situation[feature]


@kernel
def _replay(mind: KnnMind, entry: Pending, senses: Senses) -> None:
    """Make a future of each neighbour."""
    wave, log, enemy = entry.wave, mind.log, senses.enemies[entry.wave.seat]
    futures, rows = mind.shooter.targets[wave.seat].futures, min(log.count, LOG_ROWS)
    # k = clamp(n/10, 1, 96)
    count = min(max(rows // 10, 1), MOST_NEIGHBOURS)
    _measure_distances(mind, entry, rows)
    _find_neighbours(mind, rows, count)
    furthest = BANDWIDTH * mind.distances[mind.neighbours[min(NEAR, count) - 1]] + 1e-6
    first, total, doubt = futures.count, 0.0, BLUR * wave.reach
    for i in range(count):
        row = mind.neighbours[i]
        weight = 1.0 - mind.distances[row] / furthest
        if weight > 0.0:
            feet = feet_at(wave, enemy, float(log.away[row]), float(log.across[row]))
            add_future(futures, feet, enemy.ground, weight, doubt, doubt)
            total += weight
    for i in range(first, futures.count):
        futures.weight[i] /= total


@vector_kernel
def _measure_distances(mind: KnnMind, entry: Pending, rows: int) -> None:
    distances, situations, situation = mind.distances, mind.log.situations, entry.situation
    for row in range(rows):
        total = np.float32(0.0)
        for feature in range(FEATURES):
            total += IMPORTANCE[feature] * abs(situations[feature, row] - situation[feature])
        distances[row] = total


@kernel
def _find_neighbours(mind: KnnMind, rows: int, count: int) -> None:
    """An insertion sort that keeps only the nearest. Among equals it prefers the newest."""
    distances, neighbours = mind.distances, mind.neighbours
    found, furthest = 0, np.float32(math.inf)
    for row in range(rows - 1, -1, -1):
        if distances[row] < furthest:
            found = min(found + 1, count)
            place = found - 1
            while place > 0 and distances[neighbours[place - 1]] > distances[row]:
                neighbours[place] = neighbours[place - 1]
                place -= 1
            neighbours[place] = row
            if found == count:
                furthest = distances[neighbours[count - 1]]
