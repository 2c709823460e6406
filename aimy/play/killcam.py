"""A match as it was a few seconds ago, to show a death through the killer's eyes."""

from collections import deque
from typing import Any

import numpy as np

from aimy.arena.world import World
from aimy.kernel.records import columns
from aimy.match.match import Match
from aimy.settings.clock import TICKS_A_SECOND

LONGEST_S, AFTERMATH_S = 2.5, 0.5
COUNTS = ("tick", "fighter_count", "missile_count", "event_count")


class Killcam:
    """It lags by just so much that the death is shown shortly before the new life begins."""

    def __init__(self, match: Match) -> None:
        self._world, self._past = match.world, Match(match.settings, match.seed)
        lag_s = min(LONGEST_S, max(0.0, match.settings.respawn_s - AFTERMATH_S))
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
