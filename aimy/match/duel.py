"""The benchmarks' set-ups: a shooter that stands in seat 0, and movers that cannot be harmed.

Nobody dies or is pushed, so with one seed every gun meets the same paths, the dodger's aside.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from aimy.aim.pipeline.sighting import RADIUS
from aimy.arena.fighter import Score
from aimy.arena.level import MapPlan
from aimy.arena.stage import build_level, weapon_number
from aimy.arena.world import place
from aimy.bots.table import Maker
from aimy.kernel.records import clone
from aimy.kernel.vec import Vec, get
from aimy.match.match import Match
from aimy.settings.base import InputError
from aimy.settings.clock import TICKS_A_SECOND
from aimy.settings.match import MatchSettings

STARTING_RANGE = 20.0
WIDEST = 500.0


def new_duel(settings: MatchSettings, seed: int, gun: Maker, mover: Maker, weapon: str) -> Match:
    """One mover, ahead of the shooter."""
    match = _with_shooter(settings, seed, gun, weapon)
    shooter = match.fighters[0].position
    enemy = match.join(mover(settings, match.next_rng()), team=1, at=get(shooter))
    furthest = match.world.stage.level.half_width - RADIUS
    place(enemy, Vec(min(shooter.x + STARTING_RANGE, furthest), shooter.y, shooter.z), 180.0)
    enemy.traits.immortal = True
    return match


def new_fight(
    settings: MatchSettings, seed: int, gun: Maker, movers: Sequence[Maker], weapon: str
) -> Match:
    """Several movers, each from a spawn."""
    match = _with_shooter(settings, seed, gun, weapon)
    for mover in movers:
        bot = mover(settings, match.next_rng())
        if bot.traits.stages:
            raise InputError(f"{bot.name} moves the shooter about, so it must be the only mover")
        match.join(bot, team=1).traits.immortal = True
    return match


def widen(match: Match) -> Match:
    """Give a mover that walks a set path the largest open map, as it cannot turn from a wall."""
    if match.bots[1].traits.stages:
        build_level(match.world.stage.level, MapPlan.of(size=(WIDEST, WIDEST), spawns=[(0, 0)]))
    return match


def _with_shooter(settings: MatchSettings, seed: int, gun: Maker, weapon: str) -> Match:
    match = Match(settings, seed)
    bot, first_spawn = gun(settings, match.next_rng()), get(match.world.stage.level.spawns[0])
    shooter = match.join(bot, weapon=weapon_number(settings, weapon), at=first_spawn)
    shooter.traits.immortal = True
    return match


@dataclass(frozen=True)
class Tally:
    """What the shooter did in some stretch of a match."""

    seconds: float
    shots: int
    hits: int
    damage: float

    @classmethod
    def of_next(cls, match: Match, seconds: float) -> Self:
        """Play on for so long, and count."""
        score = match.fighters[0].score
        before: Score = clone(score)
        match.advance(round(seconds * TICKS_A_SECOND))
        shots, hits = int(score.shots - before.shots), int(score.hits - before.hits)
        return cls(seconds, shots, hits, float(score.damage - before.damage))

    @property
    def damage_per_shot(self) -> float:
        return self.damage / max(1, self.shots)

    @property
    def damage_per_second(self) -> float:
        return self.damage / self.seconds

    @property
    def hit_rate(self) -> float:
        """The share of shots that did any damage."""
        return self.hits / max(1, self.shots)
