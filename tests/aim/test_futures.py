"""The measure of a shot, against shots that are really fired at drawn places."""

import numpy as np
import pytest

from aimy.aim.pipeline.predictor import Futures, add_future
from aimy.aim.pipeline.shot import expected_damage
from aimy.aim.pipeline.sighting import FAR, HEIGHT, RADIUS
from aimy.kernel.records import new
from aimy.kernel.vec import Vec


def futures_at_origin(doubt):
    futures = new(Futures)
    futures.radius, futures.height = RADIUS, HEIGHT
    add_future(futures, Vec(0.0, 0.0, 0.0), 0.0, 1.0, doubt, doubt)
    return futures


@pytest.mark.parametrize("doubt", [0.3, 1.0, 2.5])
@pytest.mark.parametrize("aside", [0.0, 0.5, 1.5, 4.0])
def test_it_is_near_the_mean_damage_over_a_normal_future(doubt, aside):
    x, y = np.random.default_rng(0).normal(0, doubt, (2, 50_000))
    futures = futures_at_origin(doubt)
    direct = expected_damage(futures, Vec(0.0, aside, 0.9), Vec(1.0, 0.0, 0.0), FAR, 0.0, 0.0)
    assert direct == pytest.approx(np.mean(np.abs(y - aside) < RADIUS), abs=0.1)
    blast = expected_damage(futures, Vec(0.0, aside, 0.0), Vec(0.6, 0.0, -0.8), 0.0, 3.75, 0.0)
    cone = (1 - (np.hypot(x, y - aside) - RADIUS) / 3.75).clip(0, 1)
    assert blast == pytest.approx(cone.mean(), abs=0.1)


def test_a_shot_that_is_stopped_short_strikes_nothing():
    through = Vec(0.0, 0.0, 0.9), Vec(1.0, 0.0, 0.0)
    assert expected_damage(futures_at_origin(0.0), *through, 1.0, 0.0, 0.0) > 0.99
    assert expected_damage(futures_at_origin(0.0), *through, -1.0, 0.0, 0.0) == 0
