"""How far a bot's features are from people's, as residuals for a least-squares search.

Each feature is turned into a normal score by the people's own ranks, and the scores are whitened.
The residuals are then the differences of the means and of the covariances, so that they count how
features go together as well as each one's spread, and of two waves that tell each one's shape.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from scipy.stats import norm, rankdata

from aimy.fit.episodes import Episode, count_separate
from aimy.fit.kinds import Features, Kind
from aimy.fit.scenes import Scenes, Traces
from aimy.kernel.records import Floats

Player = Callable[[Scenes, int], Traces]
"""Takes the people's place in the scenes, with a seed."""

REPLAYS = 600
"""Episodes are repeated, or thinned, to about this many for each trial of a bot."""
AMPLE = 100
"""With fewer separate episodes than this, a kind counts for less."""


class Likeness:
    def __init__(self, kind: Kind, episodes: Sequence[Episode]) -> None:
        separate = count_separate(episodes)
        self.kind, self.weight = kind, math.sqrt(min(1.0, separate / AMPLE))
        replays = min(REPLAYS, 8 * len(episodes))
        self.scenes = kind.scenes([episodes[i * len(episodes) // replays] for i in range(replays)])
        self.people = people = kind.fitted(kind.scenes(episodes).people)
        self._scales = [_scale_of(values) for values in people.values()]
        # The fewer the episodes, the less their covariance is trusted.
        self._ridge = 0.05 + len(people) / separate
        self._whiten = self._on_eigenvalues(np.cov(self._scores(people).T), lambda v: v**-0.5)
        self._target = self._moments(people)

    def residuals(self, player: Player, seed: int) -> Floats:
        features = self.kind.fitted(player(self.scenes, seed))
        return self.weight * (self._moments(features) - self._target)

    def _scores(self, features: Features) -> Floats:
        pairs = zip(features.values(), self._scales, strict=True)
        return np.column_stack([np.interp(values, *scale) for values, scale in pairs])

    def _moments(self, features: Features) -> Floats:
        scores = self._scores(features)
        white = scores @ self._whiten
        # The logarithm makes half the spread as wrong as twice the spread.
        spread = self._on_eigenvalues(np.cov(white.T), np.log)
        shapes = [wave(1.5 * scores).mean(0) for wave in (np.sin, np.cos)]
        return np.concatenate([white.mean(0), 0.5 * spread.ravel(), *shapes])

    def _on_eigenvalues(self, covariance: Floats, function: Callable[[Floats], Floats]) -> Floats:
        values, vectors = np.linalg.eigh(covariance)
        return np.asarray(vectors * function(values + self._ridge) @ vectors.T)


def _scale_of(values: Floats) -> tuple[Floats, Floats]:
    """Values and their normal scores. The ends run on, so that an outlier still counts as one."""
    low, middle, high = np.quantile(values, [0.02, 0.5, 0.98], method="nearest")
    points, places = np.unique(values, return_index=True)
    usual = (low <= points) & (points <= high)
    scores = norm.ppf(rankdata(values) / (len(values) + 1))[places][usual]
    return (
        np.r_[2.0 * low - middle - 1e-9, points[usual], 2.0 * high - middle + 1e-9],
        np.r_[scores[0] - 1.5, scores, scores[-1] + 1.5],
    )
