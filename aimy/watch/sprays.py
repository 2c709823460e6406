"""Aimy empties magazines at a still target, beside a twin that never learns the recoil.

The twin has the same body and corrector, and aims anew on every turn. It only cannot anticipate.
"""

from typing import Any

import numpy as np

from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.stage import weapon_number
from aimy.arena.world import EventKind
from aimy.bots.bot import Bot, new_traits
from aimy.bots.shooter import ShooterBot
from aimy.kernel.records import Floats
from aimy.kernel.vec import between, get, pitch_of, yaw_of
from aimy.match.match import EventReader, Match
from aimy.match.turn_log import TurnLog
from aimy.settings.base import InputError
from aimy.settings.clock import TICKS_A_SECOND
from aimy.watch.setup import Setup

RANGE = 28.0
HELD_THROUGH = 1000.0
"""Errors of so many targets' widths do not make it let go of the trigger."""


class Range:
    """One shooter, its target, and the shots of each of its sprays."""

    def __init__(self, setup: Setup, *, learns: bool) -> None:
        settings = setup.settings
        self.match = match = Match(settings, settings.seed)
        number = weapon_number(settings, settings.weapon)
        self.weapon = match.world.stage.weapons[number]
        if not (self.weapon.kicks and self.weapon.magazine):
            raise InputError(f"--spray needs a magazine and recoil, which {settings.weapon} lacks")
        self.bot: ShooterBot[Any] = setup.gun.make(settings, match.next_rng())
        skill, recoil = self.bot.shooter.pipeline.skill, self.bot.shooter.recoil
        skill.hold, skill.rest_s = HELD_THROUGH, 0.0
        if not learns:
            recoil.rate = recoil.yaw[:] = recoil.pitch[:] = 0.0
        match.join(self.bot, weapon=number, at=(0, 0, 0))
        target = Bot("target", traits=new_traits(floats=True, immortal=True, field_of_view=0))
        match.join(target, at=(RANGE, 0, EYE - CHEST))
        self.log = TurnLog(match, self.bot, keep_all=learns and bool(settings.log))
        self._events, self._shots = EventReader(match), list[tuple[float, float]]()
        self.widths: list[float] = []
        """Of each whole spray."""
        self.last = np.empty((0, 2))

    def advance(self, ticks: int) -> None:
        for done in range(0, ticks, TICKS_A_SECOND):
            self.log.advance(min(TICKS_A_SECOND, ticks - done))
            for event in self._events:
                if event.what == EventKind.FIRED:
                    way = between(get(event.start), get(event.end))
                    self._shots.append((yaw_of(way), pitch_of(way)))
                if len(self._shots) == self.weapon.magazine:
                    self.last, self._shots = np.array(self._shots), []
                    self.widths.append(width_of(self.last))

    @property
    def group(self) -> Floats:
        """The yaw and pitch of each shot in the spray under way, or else in the last."""
        return np.array(self._shots) if self._shots else self.last


def width_of(shots: Floats) -> float:
    """The extreme spread: the angle between the two shots that are furthest apart."""
    return max(float(np.hypot(*(shots - shot).T).max()) for shot in shots)


class Sprays:
    def __init__(self, setup: Setup) -> None:
        self.learning, self.twin = Range(setup, learns=True), Range(setup, learns=False)

    def advance(self, ticks: int) -> None:
        self.learning.advance(ticks)
        self.twin.advance(ticks)
