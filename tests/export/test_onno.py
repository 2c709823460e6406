"""An exported onno-split."""

import numpy as np
import pytest

from aimy import Aim, InputError
from aimy.bots.onno.design import shipped
from aimy.bots.routes.memory import BEARINGS, MOST_MOMENTS, unpack
from aimy.bots.routes.packing import pack
from aimy.export.onno import _feed_forward
from aimy.export.settings import AimSettings
from aimy.export.source import FILES, source, standalone_of
from aimy.files.lookup import find_gun

ONNO = {"bot": "onno-split", "skill": None, "noise": 0, "missile_speed": 28, "splash": 3.75}


def place(seconds):
    """It turns back every 0.6 s, which is less than a rocket's flight."""
    across = 8 * (abs((seconds + 0.3) % 1.2 - 0.6) - 0.3)
    return np.array([20, across, -0.675])


def zigzag(seconds):
    calls = [("new", 0), ("target_facing", (-1, 0, 0)), ("reload_s", 0.8)]
    for turn in range(20 * seconds):
        now = turn / 20 + 0.01
        velocity = (place(now) - place(now - 0.001)) / 0.001
        calls.append(("update", 0.05 if turn else 0, place(now), velocity))
    return calls


def test_its_network_answers_as_the_trained_one_does():
    predictor = standalone_of(find_gun("onno-split"), AimSettings())[0].predictor
    net = shipped("onno-split")
    predictor.signals[: net.inputs] = inputs = np.random.default_rng(0).uniform(-1, 1, net.inputs)
    _feed_forward(predictor)
    assert predictor.outputs[: net.outputs] == pytest.approx(net.predict([inputs])[0], abs=0.03)


def test_it_foresees_a_turn_that_a_straight_lead_cannot(play):
    misses = []
    for bot in ("onno-split", "aimy"):
        yaws = play("python", ONNO | {"bot": bot}, zigzag(12))[3:, 0]
        ends = [place(turn / 20 + 20 / 28)[1] for turn in range(len(yaws))]
        misses.append(np.abs(20 * np.tan(np.radians(yaws)) - ends)[80:].mean())
    assert misses[0] < 0.5 * misses[1]


@pytest.mark.slow
def test_its_source_with_all_the_routes_that_it_can_hold_is_under_600_kb():
    aim, random = standalone_of(find_gun("onno-split"), AimSettings())[0], np.random.default_rng(0)
    paths = random.normal(0, (1.1, 1.1, 0.2, 0, 3), (MOST_MOMENTS // 128, 128, 5)).cumsum(axis=1)
    paths[:, :, 3], paths[:, :, 4] = paths[:, :, 2], paths[:, :, 4].round() % BEARINGS
    unpack(aim.routes, pack(paths), 0.0)
    assert max(len(source(aim, language).encode()) for language in FILES) < 600_000


def test_it_cannot_be_untrained():
    with pytest.raises(InputError, match="cannot be untrained"):
        Aim("onno-split", trained=False)
