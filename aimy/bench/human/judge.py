"""The judge: gradient boosting, asked about traces of players that it has not learned from."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import ks_2samp
from sklearn.ensemble import HistGradientBoostingClassifier

from aimy.bench.stats import student_95
from aimy.fit.kinds import Features
from aimy.kernel.records import Floats, Ints

MOST_FOLDS = 8
HALVINGS = 5


class Verdict(NamedTuple):
    told_apart: float
    """The share of traces that were rightly called. A coin gets 0.5."""
    margin: float
    """Half the width of its 95% interval."""


def judge(people: Features, replays: list[Features], groups: Ints, separate: int) -> Verdict:
    """Tell people from each replay of their episodes by a bot, one group held out at a time.

    `separate` is how many of the episodes do not overlap.
    """
    is_bot, folds = np.repeat([False, True], len(groups)), np.tile(groups % MOST_FOLDS, 2)
    calls = [_right(np.vstack([_table(people), _table(bot)]), is_bot, folds) for bot in replays]
    right = np.mean(calls, axis=0).reshape(2, -1).mean(0)
    share, count = float(right.mean()), int(groups.max()) + 1
    # The standard error is that between groups, and never less than that of so many coin tosses.
    between = math.sqrt(np.sum(np.bincount(groups, right - share) ** 2) * count / (count - 1))
    tosses = math.sqrt(share * (1.0 - share) / (2 * separate))
    return Verdict(share, min(0.5, student_95(count - 1) * max(between / len(right), tosses)))


def judge_people(people: Features, groups: Ints, seed: int) -> float | None:
    """Tell half of the groups from the other half. It takes two on each side."""
    count, dice, shares = int(groups.max()) + 1, np.random.default_rng(seed), []
    if count < 4:
        return None
    for _ in range(HALVINGS):
        places = dice.permutation(count)[groups]
        side = places % 2 == 1
        right = _right(_table(people), side, places // 2 % min(MOST_FOLDS, count // 2))
        shares.append((right[side].mean() + right[~side].mean()) / 2.0)
    return float(np.mean(shares))


def telltales(people: Features, replays: list[Features]) -> dict[str, float]:
    """Each feature's Kolmogorov–Smirnov distance between people and bot, the largest first."""
    bot = np.vstack(list(map(_table, replays)))
    distances = ks_2samp(_table(people), bot, method="asymp").statistic.tolist()
    return dict(sorted(zip(people, distances, strict=True), key=lambda item: -item[1]))


def _table(features: Features) -> Floats:
    return np.column_stack(list(features.values()))


def _right(table: Floats, labels: NDArray[np.bool_], folds: Ints) -> NDArray[np.bool_]:
    """Which rows a model calls rightly when it has learned from the other folds."""
    right = np.zeros(len(labels), bool)
    for fold in np.unique(folds):
        held = folds == fold
        model = HistGradientBoostingClassifier(
            max_iter=60, max_depth=4, max_bins=32, min_samples_leaf=10, early_stopping=False
        )
        scores = model.fit(table[~held], labels[~held]).decision_function(table[held])
        # It is told how many of each there are, so a bias toward one answer cannot hide a bot.
        right[held] = (scores > np.quantile(scores, 1.0 - labels[held].mean())) == labels[held]
    return right
