"""Recorded players, parted into those to learn from and those to check the learning by."""

import math
from typing import NamedTuple, Self

from aimy.bots.movers.replay import Walk
from aimy.bots.routes.memory import MOST_MOMENTS
from aimy.bots.routes.packing import pack

VALIDATION = 0.2
"""Of whole matches and of whole players: neighbouring turns are too alike to split."""
FEWEST_TO_PART = 3
SHARE_SEEN = 0.8
"""Of fewer players, the last fifth of each path is left for `aimy bench duel` to score."""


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
