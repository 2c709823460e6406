"""A match between a player and some bots, each against all or in teams, and how the bots learn."""

import math
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from aimy.aim.corrector.measure import Control, flick_figures, new_probe, turn_error
from aimy.aim.pipeline.sighting import EYE
from aimy.arena.fighter import Score
from aimy.arena.level import in_sight
from aimy.arena.spawn import respawn
from aimy.arena.stage import armoury, weapon_number
from aimy.arena.world import MOST_FIGHTERS, World
from aimy.bots.bot import Bot
from aimy.bots.shooter import ShooterBot
from aimy.bots.table import GunMaker
from aimy.kernel.records import columns, new
from aimy.kernel.vec import lifted
from aimy.match.flicks import FlickMeter
from aimy.match.match import Match
from aimy.match.turn_log import EXAM_FLICKS, EXAM_TURNS
from aimy.play.player import Player, new_human
from aimy.play.settings import PlaySettings
from aimy.settings.clock import TICKS_A_SECOND
from aimy.settings.skill import SkillSettings

TEAM_NAMES = ("Blue", "Red", "Green", "Yellow")
NEVER = 2**62
DEALS = 20
EXTRA_HEALTH = 10.0
"""A rail that kills an unhurt enemy in one hit gets three times the kills of any other weapon."""
LONGEST_LAG_S, AFTERMATH_S = 2.5, 0.5
COUNTS = ("tick", "fighter_count", "missile_count", "event_count")


class Game:
    """The player is in seat 0."""

    def __init__(self, settings: PlaySettings, maker: GunMaker) -> None:
        self.settings = settings
        self.match = match = Match(settings, settings.seed)
        self.weapons = list(armoury(settings))
        self.sides = [seat % (settings.teams or MOST_FIGHTERS) for seat in range(settings.bots + 1)]
        """The side that each seat is on. With no teams, each has its own."""
        self._join(new_human(), 0)
        self.bots: list[ShooterBot[Any]] = []
        for number in range(settings.bots):
            self.bots.append(bot := maker(settings, match.next_rng()))
            usual = "rocket" if "onno" in bot.name else self.weapons[number % len(self.weapons)]
            self._join(bot, weapon_number(settings, settings.weapon or usual))
        file = Path(settings.bot or "")
        title = file.stem[:10].capitalize() if file.suffix == ".json" else self.bots[0].title
        numbered = [f"{title} {number}" for number in range(1, settings.bots + 1)]
        self.names = ["You", *(numbered if settings.bots > 1 else [title])]
        self.side_names = TEAM_NAMES if settings.teams else self.names
        self.player = Player(match, settings)
        self.progress = None if settings.trained else Progress(self.bots)
        self.rematch()

    def _join(self, bot: Bot, weapon: int) -> None:
        bot.traits.born_shielded, bot.traits.extra_health = True, EXTRA_HEALTH
        self.match.join(bot, team=self.sides[len(self.match.bots)], weapon=weapon)

    def rematch(self) -> None:
        """New lives and scores. The bots keep what they have learned."""
        self.match.world.missile_count = self.match.world.event_count = 0
        for fighter in self.match.fighters:
            fighter.score = new(Score)
        self._deal()
        self.meter = FlickMeter(self.match, len(self.match.bots))
        self.killcam, self.followed = Killcam(self.match), 0
        """The seat whose view is shown. While that is a bot's, the player sits out."""
        self._ends_s = self.match.time_s + 60 * self.settings.minutes
        self.countdown_ticks = self.settings.countdown_s * TICKS_A_SECOND

    def _deal(self) -> None:
        """Spawn everyone, and again if the player can be seen. An open map has nowhere better."""
        world, fighters = self.match.world, self.match.fighters
        for _ in range(DEALS):
            for fighter in fighters:
                fighter.health = 0.0
            for fighter in fighters:
                respawn(world, fighter)
            me, *eyes = (lifted(fighter.position, EYE) for fighter in fighters)
            enemies = (eye for eye, side in zip(eyes, self.sides[1:], strict=True) if side)
            if not any(in_sight(world.stage.level, eye, me) for eye in enemies):
                return

    def tick(self) -> None:
        if self.countdown_ticks:
            self.countdown_ticks -= 1
            self.player.wait()
            return
        self.player.command()
        self.meter.advance(1)
        self.killcam.note()
        if self.progress and self.match.world.tick % TICKS_A_SECOND == 0:
            self.progress.note()

    def follow_next(self) -> None:
        """Each bot in turn, and then back to a new life."""
        me, self.followed = self.player.fighter, (self.followed + 1) % len(self.names)
        me.health, me.respawn_ticks = 0.0, NEVER
        if not self.followed:
            respawn(self.match.world, me)

    def tune(self, skill: SkillSettings) -> None:
        for bot, fighter in zip(self.bots, self.match.fighters[1:], strict=True):
            bot.tune(skill, fighter.gaze)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._ends_s - self.match.time_s)

    @property
    def is_over(self) -> bool:
        limit = self.settings.kills or math.inf
        return self.seconds_left < 1e-9 or self.standings(by_side=True)[0][1] >= limit

    def standings(self, *, by_side: bool = False) -> list[tuple[int, int, int]]:
        """Each seat or side, its kills and its deaths, with the leader first."""
        scores = columns(self.match.world.fighters)["score"][: len(self.names)]
        groups = self.sides if by_side else range(len(scores))
        kills, deaths = (np.bincount(groups, scores[name]) for name in ("kills", "deaths"))
        ranked = np.lexsort((deaths, -kills)).tolist()
        return [(group, int(kills[group]), int(deaths[group])) for group in ranked]


class Progress:
    """A lecture's body is judged by its turn error, and a game's by the turns to settle a flick."""

    def __init__(self, bots: Sequence[ShooterBot[Any]]) -> None:
        self._bots, self._probe = bots, new_probe(Control.LEARNED)
        self._has_floor = bots[0].gaze.yaw_body.is_lectures
        self.figures: list[list[float]] = []
        self.note()

    def note(self) -> None:
        self.figures.append([self._examine(bot) for bot in self._bots])

    def told(self, bot: int | slice = slice(None)) -> str:
        """In words, for one bot or for them all."""
        first, now = (np.mean(self.figures[second][bot]) for second in (0, -1))
        if self._has_floor:
            return f"turns are {now:.0f}° off; at first, {first:.0f}°"
        return f"flicks take {now:.0f} turns; at first, {first:.0f}"

    def _examine(self, bot: ShooterBot[Any]) -> float:
        pipeline, body = bot.shooter.pipeline, bot.gaze.yaw_body
        self._probe.share, learner = pipeline.skill.correction, pipeline.corrector.yaw.learner
        if self._has_floor:
            return turn_error(self._probe, learner, body, EXAM_TURNS, math.inf)
        return flick_figures(self._probe, learner, body, EXAM_FLICKS)[0]


class Killcam:
    """The match as it was, just so long ago that a death is shown shortly before the new life."""

    def __init__(self, match: Match) -> None:
        self._world, self._past = match.world, Match(match.settings, match.seed)
        lag_s = min(LONGEST_LAG_S, max(0.0, match.settings.respawn_s - AFTERMATH_S))
        self._moments = deque[tuple[list[int], list[Any]]](maxlen=1 + round(lag_s * TICKS_A_SECOND))

    def note(self) -> None:
        """Call it after each tick."""
        counts = [getattr(self._world, name) for name in COUNTS]
        self._moments.append((counts, [part.copy() for part in _what_moves(self._world)]))

    def past(self) -> Match:
        counts, parts = self._moments[0]
        for name, count in zip(COUNTS, counts, strict=True):
            setattr(self._past.world, name, count)
        for part, kept in zip(_what_moves(self._past.world), parts, strict=True):
            part[:] = kept
        return self._past


def _what_moves(world: World) -> list[Any]:
    """As bytes, which NumPy copies far faster than records."""
    parts = world.fighters, world.events, world.missiles[: world.missile_count]
    return [columns(part).view(np.uint8) for part in parts]
