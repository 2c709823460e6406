"""The knn gun replays what its enemies did in the situations most like the present one.

It is the method of the best Robocode guns: log each situation with the displacement that
followed, take the k nearest, and fire where those are densest. It knows nothing at first.
"""

import math
from typing import Annotated

import numpy as np

from aimy.aim.gaze import clamp
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS
from aimy.bots.aimy import linear_lead
from aimy.bots.ballistics import aim_point, fallen
from aimy.bots.bot import Bot
from aimy.bots.hindsight.cloud import MOST_SPECKS, Cloud, densest
from aimy.bots.hindsight.trail import Trail, follow
from aimy.bots.hindsight.wave import (
    WAVES_KEPT,
    Wave,
    led_reach,
    outcome,
    roll,
    room,
    start_wave,
    to_frame,
    to_world,
)
from aimy.bots.shooter import Shooter, choose_target, engage, new_shooter, patrol, perceive
from aimy.kernel.jit import kernel, plug_kernel, vector_kernel
from aimy.kernel.records import Ints, Singles, new
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Vec, get
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

IMPORTANCE = (5.6, 2.0, 2.8, 1.0, 1.4, 0.5, 0.5)
"""Of flight time, speed, relative heading, turn rate, acceleration, room and time since a
reversal. A search on the four training movers chose them, and the blur."""
BLUR = 0.05
"""How wrong a replayed displacement is taken to be, as a share of the enemy's reach."""
FEATURES = len(IMPORTANCE)
MOST_NEIGHBOURS = 25
LOG_ROWS = 16_384


class Question:
    wave: Wave
    situation: Annotated[Singles, FEATURES]


class Log:
    count: int
    """Of all rows ever. Row n is kept at n % LOG_ROWS."""
    situations: Annotated[Singles, FEATURES, LOG_ROWS]
    away: Annotated[Singles, LOG_ROWS]
    across: Annotated[Singles, LOG_ROWS]


class KnnMind:
    shooter: Shooter
    trails: Annotated[list[Trail], MOST_FIGHTERS]
    asked: int
    questions: Annotated[list[Question], WAVES_KEPT]
    log: Log
    distances: Annotated[Singles, LOG_ROWS]
    neighbours: Annotated[Ints, MOST_NEIGHBOURS]
    """Rows of the log, the nearest first."""
    cloud: Cloud


def new_knn(name: str, settings: BotSettings, rng: Rng) -> Bot:
    return new_shooter(name, new(KnnMind), think, settings, rng)


@plug_kernel
def think(mind: KnnMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive(shooter, senses)
    for seat in range(senses.fighter_count):
        follow(mind.trails[seat], senses.enemies[seat], senses)
    _log_outcomes(mind)
    target = choose_target(shooter, senses)
    if target == NOBODY:
        patrol(shooter, senses, stage, command)
        return
    question = mind.questions[mind.asked % WAVES_KEPT]
    mind.asked += 1
    start_wave(question.wave, target, mind.trails[target], senses, stage)
    _describe(mind, question, stage)
    if mind.log.count == 0:
        point = linear_lead(shooter, senses, stage, target)
    else:
        point = _replay(mind, question, senses, stage)
    engage(shooter, senses, stage, command, target, point)


@kernel
def _log_outcomes(mind: KnnMind) -> None:
    log = mind.log
    for index in range(WAVES_KEPT):
        question = mind.questions[index]
        if question.wave.rolling and roll(question.wave, mind.trails[question.wave.seat]):
            row = log.count % LOG_ROWS
            log.count += 1
            log.away[row], log.across[row] = outcome(question.wave)
            for feature in range(FEATURES):
                log.situations[feature, row] = question.situation[feature]


@kernel
def _describe(mind: KnnMind, question: Question, stage: Stage) -> None:
    wave, run_speed = question.wave, stage.physics.run_speed
    trail = mind.trails[wave.seat]
    away, across = to_frame(wave, get(trail.velocity), run_speed)
    situation = (
        wave.flight_s,
        math.hypot(away, across),
        math.atan2(away, abs(across)),
        clamp(trail.side * trail.turn_rate / 2.5, 1.0),
        clamp(trail.acceleration / (2.0 * run_speed), 1.0),
        room(wave, stage, wave.sideways, 1.0),
        min(trail.leg_s, 1.5),
    )
    for feature in range(FEATURES):
        question.situation[feature] = IMPORTANCE[feature] * situation[feature]


@kernel
def _replay(mind: KnnMind, question: Question, senses: Senses, stage: Stage) -> Vec:
    wave, cloud, weapon = question.wave, mind.cloud, stage.weapons[senses.weapon]
    rows = min(mind.log.count, LOG_ROWS)
    # k = clamp(n/10, 1, 25)
    count = min(max(rows // 10, 1), MOST_NEIGHBOURS)
    _measure_distances(mind, question, rows)
    _find_neighbours(mind, rows, count)
    reach = led_reach(wave, mind.shooter.aimer.skill.lead)
    cloud.eye, cloud.splash = wave.eye, weapon.splash
    for i in range(MOST_SPECKS):
        row = mind.neighbours[min(i, count - 1)]
        place = to_world(wave, float(mind.log.away[row]), float(mind.log.across[row]), reach)
        cloud.x[i], cloud.y[i], cloud.blur[i] = place.x, place.y, 0.2 + BLUR * reach
        cloud.weight[i] = 1.0 / count if i < count else 0.0
    feet = fallen(stage, senses.enemies[wave.seat], densest(cloud, count), TURN_S + wave.flight_s)
    return aim_point(stage, weapon, get(wave.eye), feet)


@vector_kernel
def _measure_distances(mind: KnnMind, question: Question, rows: int) -> None:
    distances, situations, situation = mind.distances, mind.log.situations, question.situation
    for row in range(rows):
        total = np.float32(0.0)
        for feature in range(FEATURES):
            total += abs(situations[feature, row] - situation[feature])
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
