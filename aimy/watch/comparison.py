"""The fight that `aimy watch` shows for an Onno: its predictions beside what then happened, and
its damage beside that of a scripted gun which meets the same enemies in a match of its own."""

import math
from collections import deque
from typing import Any, NamedTuple, cast

import numpy as np

from aimy.bots.shooter import ShooterBot
from aimy.files.lookup import find_mover
from aimy.kernel.records import Floats
from aimy.kernel.vec import Vec, get
from aimy.match.duel import new_duel, new_fight
from aimy.match.turn_log import TurnLog
from aimy.settings.clock import TICKS_A_SECOND, TICKS_A_TURN, TURN_S
from aimy.watch.setup import Setup

SAMPLE_TICKS = 2 * TICKS_A_SECOND
SAMPLES_KEPT, SAMPLES_AVERAGED = 300, 20
WATCHED_TICKS = 2 * TICKS_A_SECOND
"""Predictions are followed only through the end of a long stretch, as no more could be shown."""


class Prediction(NamedTuple):
    seat: int
    due_s: float
    seen_at: Floats
    places: Floats
    """A row of x, y and z for each future."""
    weights: Floats
    spreads: Floats


class Comparison:
    def __init__(self, setup: Setup) -> None:
        settings = setup.settings
        movers = [find_mover(name, settings) for name in settings.mover]
        seed, weapon = settings.seed, settings.weapon
        self.matches = [
            new_duel(each.settings, seed, each.gun.make, movers[0], weapon)
            if len(movers) == 1
            else new_fight(each.settings, seed, each.gun.make, movers, weapon)
            for each in (setup, setup.rival())
        ]
        self.match = self.matches[0]
        self.bot = cast(ShooterBot[Any], self.match.bots[0])
        self.log = TurnLog(self.match, self.bot, keep_all=settings.log is not None)
        self._clocks = self.log if settings.log else self.match, self.matches[1]
        self.waiting: deque[Prediction] = deque(maxlen=200)
        self.judged: Prediction | None = None
        """The prediction whose time has just come."""
        self.path: deque[Vec] = deque(maxlen=50)
        self._totals = deque([[0.0] * 5], maxlen=SAMPLES_KEPT + SAMPLES_AVERAGED)

    def advance(self, ticks: int) -> None:
        while ticks > 0:
            tick = int(self.match.world.tick)
            period = TICKS_A_TURN if ticks <= WATCHED_TICKS else SAMPLE_TICKS
            step = min(ticks, period - tick % period)
            for clock in self._clocks:
                clock.advance(step)
            ticks -= step
            if (tick + step) % TICKS_A_TURN == 0:
                self._follow()
            if (tick + step) % SAMPLE_TICKS == 0:
                scores = [match.fighters[0].score for match in self.matches]
                totals = *(each.damage for each in scores), *(each.shots for each in scores)
                self._totals.append([self.match.time_s, *totals])

    def damage_per_shot(self) -> tuple[Floats, Floats]:
        """Times, and at each a row of both guns' damage per shot over the 40 seconds before."""
        totals = np.array(self._totals)
        gained = totals - totals[np.maximum(0, np.arange(len(totals)) - SAMPLES_AVERAGED)]
        kept = slice(max(1, len(totals) - SAMPLES_KEPT), None)
        return totals[kept, 0], gained[kept, 1:3] / np.maximum(1, gained[kept, 3:])

    def _follow(self) -> None:
        now, seat = self.match.time_s, int(self.bot.shooter.target)
        while self.waiting and self.waiting[0].due_s < now + TURN_S / 2:
            self.judged = self.waiting.popleft()
        if seat >= 0:
            self.waiting.append(self._prediction(seat))
        if self.judged:
            position = get(self.match.fighters[self.judged.seat].position)
            if self.path and math.dist(position, self.path[-1]) > 3:
                self.path.clear()
            self.path.append(position)

    def _prediction(self, seat: int) -> Prediction:
        """Its futures. A bot that has none has the one place that it aims at."""
        shooter, seen_at = self.bot.shooter, np.array(get(self.match.fighters[seat].position))
        launcher, futures = shooter.pipeline.launcher, shooter.targets[seat].futures
        places, weights = np.array([get(shooter.pipeline.aim_point)]), np.ones(1)
        spreads = np.full(1, 0.6)
        if (count := futures.count) > 1:
            places = np.column_stack([futures.x, futures.y, futures.z])[:count]
            weights = futures.weight[:count].copy()
            spreads = np.maximum(futures.away, futures.across)[:count]
        flight_s = weights @ np.linalg.norm(places - get(launcher.start), axis=1) / launcher.speed
        return Prediction(seat, self.match.time_s + flight_s, seen_at, places, weights, spreads)
