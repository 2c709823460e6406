import math
import random

import numpy as np
import pytest

from aimy import Corrector, TurningModel
from aimy.aim.corrector.perceptron import FIRST_VARIANCE, Perceptron, reset_covariance, rls_step
from aimy.kernel.records import new


class ForeignBody:
    """Not one of ours: any gain and carry-over, white noise, and perhaps a rate limit."""

    def __init__(self, gain, carry, limit=math.inf):
        self.gain, self.carry, self.limit = gain, carry, limit
        self.last, self.limited, self.dice = 0.0, False, random.Random(1)

    def turn(self, request):
        free = self.gain * request * self.dice.gauss(1, 0.02) + self.carry * self.last
        self.last, self.limited = max(-self.limit, min(self.limit, free)), abs(free) > self.limit
        return self.last


def drive(corrector, body, desires):
    """The RMS of what was missed, on the turns that no limit cut short."""
    misses = []
    for desired in desires:
        actual = body.turn(corrector.request(desired))
        limited = getattr(body, "limited", False)
        corrector.observe(actual, limited=limited)
        misses += [] if limited else [desired - actual]
    return math.sqrt(np.mean(np.square(misses or [0])))


def turns(count, size=45, seed=0):
    return np.random.default_rng(seed).uniform(-size, size, count).tolist()


def test_a_new_corrector_passes_requests_through():
    assert Corrector().request(12) == pytest.approx(12)


@pytest.mark.parametrize("rule", ["delta", "nlms", "rls"])
@pytest.mark.parametrize("alpha", [0.3, 0.4, 0.5])
def test_weights_reach_the_closed_form_inverse_and_freeze(rule, alpha):
    corrector = Corrector(rule)
    drive(corrector, TurningModel(alpha, noise=0), turns(1000))
    assert corrector.weights == pytest.approx((1 / alpha, 1 - 1 / alpha, 0), abs=0.01)
    assert corrector.frozen


def test_one_delta_step_is_rate_times_error_times_input():
    corrector = Corrector("delta", rate=0.1)
    corrector.request(45)
    corrector.observe(18)
    assert corrector.weights == pytest.approx((1 + 0.1 * 0.6 * 0.4, 0, 0.1 * 0.6))


def test_rls_gives_the_weighted_least_squares_fit():
    dice, unit = np.random.default_rng(0), new(Perceptron)
    x, y, noise = dice.normal(size=(30, 3)), dice.normal(size=30), dice.uniform(0.1, 2, 30)
    reset_covariance(unit)
    for inputs, target, variance in zip(x, y, noise, strict=True):
        rls_step(unit, inputs, target - unit.weights @ inputs, variance)
    best = np.linalg.solve(x.T / noise @ x + np.eye(3) / FIRST_VARIANCE, x.T / noise @ y)
    assert unit.weights == pytest.approx(best)


def test_turn_cut_short_by_a_limit_is_not_learned_but_is_remembered():
    corrector = Corrector()
    drive(corrector, TurningModel(0.5, noise=0), turns(50))
    weights = corrector.weights
    corrector.request(40)
    corrector.observe(3, limited=True)
    assert corrector.weights == weights
    assert corrector.request(0) == pytest.approx(-3, abs=0.01)


@pytest.mark.parametrize(
    ("gain", "carry", "size", "limit"),
    [
        (0.1, 0.8, 45, math.inf),
        (2.5, 0.1, 0.5, math.inf),
        (0.7, 0.5, 90, math.inf),
        (0.5, 0.3, 45, 25),
    ],
)
@pytest.mark.parametrize("steady", [0, 0.3])
def test_defaults_learn_a_foreign_body_and_outlast_monotony(gain, carry, size, limit, steady):
    corrector, body = Corrector(), ForeignBody(gain, carry, limit)
    drive(corrector, body, turns(60, size))
    drive(corrector, body, [steady * size] * 100_000)
    assert drive(corrector, body, turns(20, size, seed=1)) < 0.03 * size


@pytest.mark.parametrize("size", [0.5, 45])
@pytest.mark.parametrize("wake", [True, False])
def test_a_changed_body_is_relearned_only_if_it_may_wake(wake, size):
    corrector = Corrector(wake=wake)
    drive(corrector, ForeignBody(0.4, 0.6), turns(1000, size))
    drive(corrector, ForeignBody(0.52, 0.6), turns(100, size))
    assert corrector.weights[0] == pytest.approx(1 / (0.52 if wake else 0.4), rel=0.03)


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf, 1e300])
def test_what_is_not_an_angle_is_refused_and_changes_nothing(bad):
    corrector, body = Corrector(), TurningModel()
    drive(corrector, body, turns(5))
    before = corrector.weights, corrector.request(10)
    for method in (corrector.request, corrector.observe, body.turn):
        with pytest.raises(ValueError, match="finite"):
            method(bad)
    assert (corrector.weights, corrector.request(10)) == before


def test_divergence_is_reported_and_requests_then_pass_through():
    corrector = Corrector("delta", rate=50, cap_step=False)
    with pytest.raises(ValueError, match="diverged"):
        drive(corrector, TurningModel(), turns(500))
    assert corrector.request(12) == pytest.approx(12)
