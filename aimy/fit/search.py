"""Least squares on a noisy simulation: Gauss–Newton steps, with slopes found by regression.

Each round tries pairs of opposite steps from the present point, each pair on one seed, and
regresses the change of the residuals on the steps. A weak pull toward the start keeps a parameter
that the data says nothing about where it was.
"""

from collections.abc import Callable, Iterator, Mapping

import numpy as np
from scipy.special import expit, logit

from aimy.fit.settings import ROUNDS
from aimy.kernel.records import Floats

Values = dict[str, float]
Ranges = Mapping[str, tuple[float, float]]
"""The least and the most of each parameter, both above zero."""

CENTRE_TRIALS = 4
MEMORY = 0.65
"""The share of their weight that earlier rounds' trials keep in the next regression."""
PULL, DAMPING = 0.008, 0.03


def search(
    residuals: Callable[[Values, int], Floats],
    start: Values,
    ranges: Ranges,
    seed: int,
    rounds: int = ROUNDS,
) -> Iterator[Values]:
    """The parameters after each round. `residuals` takes parameters and a seed."""
    low, high = np.log(list(ranges.values())).T

    def values_at(point: Floats) -> Values:
        return dict(zip(ranges, np.exp(low + (high - low) * expit(point)).tolist(), strict=True))

    dice, count = np.random.default_rng(seed), len(ranges)
    shares = (np.log([max(start[name], 1e-9) for name in ranges]) - low) / (high - low)
    origin = point = logit(shares.clip(0.03, 0.97))
    identity, squares, products = np.eye(count), np.zeros((count, count)), np.zeros((count, 1))
    for done in np.arange(rounds) / rounds:
        steps = (0.45 - 0.2 * done) * dice.standard_normal((count + 2, count))
        changes = [
            residuals(values_at(point + step), trial) - residuals(values_at(point - step), trial)
            for step, trial in zip(steps, dice.integers(2**31, size=len(steps)), strict=True)
        ]
        squares = MEMORY * squares + steps.T @ steps
        products = MEMORY * products + steps.T @ np.array(changes) / 2.0
        slopes = np.linalg.solve(squares + 0.3 * identity, products)
        trials = dice.integers(2**31, size=CENTRE_TRIALS)
        here = np.mean([residuals(values_at(point), trial) for trial in trials], axis=0)
        # (J·Jᵀ + λ)·step = −(J·r + pull·(point − origin))
        curvature = slopes @ slopes.T + (PULL + DAMPING) * identity
        step = -np.linalg.solve(curvature, slopes @ here + PULL * (point - origin))
        # The last steps are short, which averages out the noise of the trials.
        point = point + (1.0 if done < 0.7 else 0.5) * step / max(1.0, np.abs(step).max())
        yield values_at(point)
