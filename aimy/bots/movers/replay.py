"""One player's recorded movement as a step for each turn, and the mover that repeats it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Annotated, Any, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot
from aimy.bots.movers.puppet import Puppet, Step, new_puppet, take_step
from aimy.bots.routes.memory import BEARINGS, MOMENT_TURNS
from aimy.bots.routes.packing import MAPS_APART, east_of
from aimy.bots.table import Maker
from aimy.kernel.jit import plug_kernel
from aimy.kernel.records import Floats, Singles, columns, new_rows
from aimy.kernel.rng import Rng, below
from aimy.settings.clock import TURN_S, TURNS_A_SECOND
from aimy.settings.match import BotSettings

LONGEST_JUMP_TURNS = 3 * TURNS_A_SECOND // 2 + 1
OPENING_TURNS = 30
"""A stretch is known by where it goes in so many."""
MOST_TURNS = 72_000
"""Of a longer recording, each match takes an hour at random."""


@dataclass(frozen=True, eq=False)
class Walk:
    name: str
    steps: list[Step]
    faceless: bool
    """It was recorded without the way that the player looked."""
    maps: tuple[str, ...]

    @classmethod
    def of(
        cls,
        name: str,
        t: Floats,
        position: Floats,
        yaw: Singles | None,
        stretches: Sequence[slice],
        maps: Sequence[str] = (),
    ) -> Self:
        """From rows at any rate. Jumps are kept; stairs, slopes and falls are levelled."""
        pieces = [_steps(t[r], position[r], None if yaw is None else yaw[r]) for r in stretches]
        for piece, on in zip(pieces, maps, strict=False):
            piece["place"]["x"] += east_of(on)
        return cls(name, _joined(pieces), yaw is None, tuple(dict.fromkeys(maps or [""])))

    @property
    def seconds(self) -> float:
        return len(self.steps) * TURN_S

    @property
    def fingerprint(self) -> str:
        """The same for one path in any file."""
        steps = columns(self.steps)
        return _digest(np.hypot(steps["x"], steps["y"]))

    def stretches(self) -> list[tuple[str, Any]]:
        """Each with a name that is the same in any file, however much of its end is there."""
        table = columns(self.steps)
        pieces = np.split(table, np.flatnonzero(table["follows_cut"][1:]) + 1)
        starts = [np.array(piece["place"][:OPENING_TURNS].tolist())[:, :2] for piece in pieces]
        return list(zip(map(_digest, starts), pieces, strict=True))

    def without(self, seen: Mapping[str, int]) -> Self:
        """Less so many of the first steps of each stretch that is named."""
        rests = [piece[seen.get(name, 0) :] for name, piece in self.stretches()]
        return replace(self, steps=_joined(rests))

    def part(self, start: float, end: float) -> Self:
        """From one share of its length to another."""
        first, last = (round(share * len(self.steps)) for share in (start, end))
        return replace(self, steps=self.steps[first : max(last, first + 1)])

    def paths_on(self, name: str) -> list[Floats]:
        """Its part of a map's routes, in that map's own coordinates."""
        table = columns(self.steps)
        x, y, ground = (table["place"][axis] for axis in "xyz")
        x = x - east_of(name)
        bearing = BEARINGS if self.faceless else np.rint(table["yaw"] * BEARINGS / 360) % BEARINGS
        place = x + table["x"], y + table["y"], ground + table["height"]
        figures = np.broadcast_arrays(*place, ground, bearing)
        paths = np.split(np.column_stack(figures), np.flatnonzero(table["follows_cut"]))
        is_only_map = self.maps == (name,)
        return [
            path[::MOMENT_TURNS]
            for path in paths
            if len(path) > MOMENT_TURNS and (is_only_map or abs(path[0, 0]) < MAPS_APART / 2)
        ]


def _digest(metres: Floats) -> str:
    return sha256(np.rint(100 * metres).tobytes()).hexdigest()[:16]


def _joined(pieces: list[Any]) -> list[Step]:
    """Each begins with a cut."""
    steps, sizes = new_rows(Step, sum(map(len, pieces))), [len(p) for p in pieces if len(p)]
    np.concatenate(pieces, out=columns(steps))
    columns(steps)["follows_cut"][np.cumsum([0, *sizes])[:-1]] = True
    return steps


def _steps(t: Floats, position: Floats, yaw: Singles | None) -> Any:
    turns = np.arange(0.0, t[-1] - t[0] + 1e-6, TURN_S) + t[0]
    x, y, z = (np.interp(turns, t, axis) for axis in position.T)
    table = columns(new_rows(Step, len(turns) - 1))
    place, ground = table["place"], _ground(z)
    table["x"], table["y"], table["height"] = np.diff(x), np.diff(y), (z - ground)[1:]
    place["x"], place["y"], place["z"] = x[:-1], y[:-1], ground[:-1]
    if yaw is not None:
        table["yaw"] = np.interp(turns[1:], t, np.unwrap(yaw.astype(float), period=360.0))
    return table


def _ground(heights: Floats) -> Floats:
    """What is left of the heights once every bump as short as a jump is shaved off."""
    for extreme in (np.min, np.max):
        padded = np.pad(heights, LONGEST_JUMP_TURNS // 2, mode="edge")
        heights = extreme(sliding_window_view(padded, LONGEST_JUMP_TURNS), axis=1)
    return heights


class Replay(Puppet):
    turn: int
    turns: int
    steps: Annotated[list[Step], MOST_TURNS]


def replay_of(walks: Sequence[Walk]) -> Maker:
    """Each match draws one of them, and goes from a random moment round to it again."""
    return partial(_new_replay, walks)


def _new_replay(walks: Sequence[Walk], settings: BotSettings, rng: Rng) -> Bot:
    walk = walks[below(rng, len(walks))]
    bot = new_puppet(walk.name, think, rng, walk.faceless)
    mind, first = bot.mind, below(rng, len(walk.steps))
    mind.turns = min(len(walk.steps), MOST_TURNS)
    chosen = columns(walk.steps).take(np.arange(first, first + mind.turns), mode="wrap")
    mind.steps[: mind.turns] = chosen
    mind.steps[0].follows_cut = True
    return bot


@plug_kernel
def think(mind: Replay, senses: Senses, stage: Stage, command: Command) -> None:
    senses.placement.is_replay = True
    take_step(mind, mind.steps[mind.turn], senses, stage, command)
    mind.turn = (mind.turn + 1) % mind.turns
