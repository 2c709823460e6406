"""The players and matches that Onno trains on. Most are duels; the rest add maps and crowds."""

import math
from functools import partial
from typing import NamedTuple, Self, cast

import numpy as np

from aimy.arena.stage import armoury
from aimy.bots.bot import Thinker
from aimy.bots.movers.player import new_player, styles
from aimy.bots.movers.puppet import Puppet
from aimy.bots.movers.replay import Walk, replay_of
from aimy.bots.names import MOVERS, TRAINING_MOVERS
from aimy.bots.routes.memory import MOST_MOMENTS
from aimy.bots.routes.packing import pack
from aimy.bots.table import Maker, maker
from aimy.match.duel import new_duel, new_fight, widen
from aimy.match.match import Match
from aimy.settings.clock import TURN_S
from aimy.settings.match import MatchSettings
from aimy.training.settings import TrainSettings

VALIDATION = 0.2
"""Of whole matches and of whole players: neighbouring turns are too alike to split."""
FEWEST_TO_PART = 3
SHARE_SEEN = 0.8
"""Of fewer players, the last fifth of each path is left for `aimy bench duel` to score."""
WEAPONS = ("rail", "plasma", "rocket")
"""It also trains with any that the settings add."""
MAPS = ("field", "courtyard", "terraces")
SHARES = {
    "player": 0.38,
    "far": 0.12,
    "wanderer": 0.12,
    "scripted": 0.22,
    "fight": 0.09,
    "melee": 0.07,
}
TRACE_SHARES = {kind: 0.8 if kind == "player" else 0.04 for kind in SHARES}
"""With traces, the other kinds of match are there only so that Onno does not forget them."""
FACELESS = 0.15
"""The share of players whose facing is hidden, as it is when a game does not give it."""
NEAREST, FURTHEST, LONGEST_FLIGHT_S = 6.0, 250.0, 2.0
HIGHEST, STEEPEST = 50.0, 75.0
"""In metres, and in degrees above or below the shooter."""
FIRST_SEED = 2**62
"""No seed that a user can give is this large, so no benchmark meets a path that was trained on."""
TURNS = 4000


class Players(NamedTuple):
    taught: list[Walk]
    watched: list[Walk]
    seen: dict[str, float]
    """By fingerprint, the share of each path that is in either."""
    known: list[Walk]
    """Those shares."""

    @classmethod
    def of(cls, walks: list[Walk], share: float | None = None) -> Self:
        share = share or (1.0 if len(walks) >= FEWEST_TO_PART else SHARE_SEEN)
        seen, known = {w.fingerprint: share for w in walks}, [w.part(0.0, share) for w in walks]
        if len(walks) >= FEWEST_TO_PART:
            watched = known[FEWEST_TO_PART - 1 :: round(1 / VALIDATION)]
            return cls([walk for walk in known if walk not in watched], watched, seen, known)
        taught = [walk.part(0.0, 1.0 - VALIDATION) for walk in known]
        return cls(taught, [walk.part(1.0 - VALIDATION, 1.0) for walk in known], seen, known)

    def routes(self) -> dict[str, list[int]]:
        """Each map's, packed. Of more than a bot can hold, the same share of each player's."""
        routes = {}
        for name in dict.fromkeys(name for walk in self.known for name in walk.maps):
            paths = [path for w in self.known if name in w.maps for path in w.paths_on(name)]
            share = MOST_MOMENTS / max(sum(map(len, paths)), MOST_MOMENTS)
            routes[name] = pack(path[: math.ceil(share * len(path))] for path in paths).tolist()
        return routes


class Scenes:
    def __init__(self, settings: TrainSettings, walks: list[Walk]) -> None:
        names = [name.lower() for name in settings.mover if name.lower() in MOVERS]
        scripted = [name for name in names if name != "player"] or TRAINING_MOVERS
        players = [replay_of(walks)] * bool(walks) + _styled_players() * ("player" in names)
        if settings.map:
            Match(settings, settings.seed)  # Few matches use it, so a fault would come late.
        self.settings, self.scripted = settings, list(map(maker, scripted))
        self.players = players or _styled_players()
        """Traces and the `player` mover, which need open ground."""
        self.shares = TRACE_SHARES if walks else SHARES if players else SHARES | {"player": 0.0}

    def stage(self, onno: Maker, number: int) -> Match:
        """The match with this number. Onno is in seat 0."""
        random = np.random.default_rng([self.settings.seed, number])
        seed, kind = FIRST_SEED + int(random.integers(FIRST_SEED)), _drawn(self.shares, random)
        settings = MatchSettings.of(
            self.settings.part(MatchSettings), map="field", roam=False, tactics=False
        )
        known = {*WEAPONS, *map(str.lower, settings.weapons)}
        speeds = {name: each["speed"] for name, each in armoury(settings).items() if name in known}
        # The slower a shot, the more there is to learn about leading it.
        needs = {n: 0.2 + (28.0 / speed) ** 2 if speed else 0.2 for n, speed in speeds.items()}
        weapon = _drawn(dict.fromkeys(needs, 1.0) if kind == "far" else needs, random)
        duel = partial(new_duel, settings, seed, onno)
        if kind == "scripted":
            return duel(self.scripted[number % len(self.scripted)], weapon)
        if kind == "wanderer":
            return widen(duel(replay_of([random_walk(random)]), weapon))
        if kind in ("player", "far"):
            match = widen(duel(self.players[number % len(self.players)], weapon))
            match.fighters[1].traits.faceless |= random.random() < FACELESS
            return _at_any_range(match, speeds[weapon], random) if kind == "far" else match
        arena = self.settings.map or str(random.choice(MAPS))
        # A slow turn keeps it off target for longer, where it also has to know what to do.
        roams, pace = random.random() < 0.5, random.choice([200.0, 900.0, 900.0])
        settings = settings.replace(map=arena, roam=roams, turn_speed=pace)
        if kind == "fight":
            crowd = random.integers(len(self.scripted), size=random.integers(1, 5))
            return new_fight(settings, seed, onno, [self.scripted[i] for i in crowd], weapon)
        return _melee(settings, seed, onno, weapon, random)


def _styled_players() -> list[Maker]:
    """Fast players are the hardest to foresee, so each style comes up as often as it is fast."""
    slowest = min(style["run_speed"] for style in styles())
    return [
        partial(new_player, "player", style=style)
        for style in styles()
        for _ in range(round(style["run_speed"] / slowest))
    ]


def _drawn(odds: dict[str, float], random: np.random.Generator) -> str:
    return str(random.choice(list(odds), p=np.array([*odds.values()]) / sum(odds.values())))


def _at_any_range(match: Match, shot_speed: float, random: np.random.Generator) -> Match:
    """Put the player near or far, and perhaps high above the shooter or deep below."""
    puppet = cast(Thinker[Puppet], match.bots[1]).mind
    furthest = max(min(FURTHEST, LONGEST_FLIGHT_S * shot_speed or FURTHEST), NEAREST)
    distance = math.exp(random.uniform(math.log(NEAREST), math.log(furthest)))
    puppet.nearest, puppet.furthest = 0.6 * distance, 1.4 * distance
    slope = math.tan(math.radians(STEEPEST * random.uniform(-1, 1) * (random.random() < 0.75)))
    puppet.rise = np.clip(slope * distance, -HIGHEST, HIGHEST)
    match.fighters[0].traits.floats = True
    return match


def _melee(
    settings: MatchSettings, seed: int, onno: Maker, weapon: str, random: np.random.Generator
) -> Match:
    """A free-for-all against Aimys."""
    match, settings = Match(settings, seed), settings.replace(roam=True)
    weapons = list(armoury(settings))
    match.join(onno(settings, match.next_rng()), weapon=weapons.index(weapon))
    for _ in range(random.integers(1, 5)):
        rival = maker("aimy")(settings.replace(skill=0.0), match.next_rng())
        legs = rival.shooter.legs  # People stand, stroll and dither as well as run.
        legs.pace = np.clip(random.uniform(-0.2, 1.4), 0, 1)
        legs.longest_s = random.uniform(0.5, 4)
        match.join(rival, weapon=int(random.integers(len(weapons))))
    return match


def random_walk(random: np.random.Generator) -> Walk:
    """A path of any pace and temper, so that Onno does not take all it meets for a player.

    It has legs of random length. On each it may stand or set off a new way; its heading wanders.
    """
    mean_leg_s, evenness = np.exp(random.uniform(np.log(0.4), np.log(6.0))), random.uniform(1, 12)
    ends = np.cumsum(random.gamma(evenness, mean_leg_s / evenness, TURNS))
    t = np.linspace(0.0, TURNS * TURN_S, TURNS, endpoint=False)
    leg = np.searchsorted(ends, t)
    stands = random.random(TURNS) < random.choice([0.0, 0.0, 0.2, 0.5])
    swerves = random.normal(0.0, random.choice([0.0, 0.0, 1.0, 3.0]), TURNS)
    wander = random.normal(0.0, max(random.uniform(-0.1, 0.4), 0.0), TURNS)
    heading = np.cumsum(swerves)[leg] + np.cumsum(wander)
    path = np.cumsum(random.uniform(2.0, 12.0) * TURN_S * ~stands[leg] * np.exp(1j * heading))
    position = np.column_stack([path.real, path.imag, np.zeros(TURNS)])
    return Walk.of("wanderer", t, position, None, [slice(0, TURNS)])
