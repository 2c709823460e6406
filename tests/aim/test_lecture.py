import numpy as np
import pytest

from aimy import Corrector, TurningModel
from aimy.aim.corrector.lecture import Pair, turn_and_learn
from aimy.aim.corrector.perceptron import Perceptron, pass_through
from aimy.bots.bot import new_gaze
from aimy.kernel.records import new
from aimy.settings.aim import BodySettings


def test_the_bare_algorithm_is_the_delta_rule_with_its_safeguards_off():
    unit, pair, body = new(Perceptron), new(Pair), new_gaze(BodySettings()).yaw_body
    pass_through(unit)
    corrector, model = Corrector("delta", rate=0.2, decay="none", cap_step=False), TurningModel()
    for desired in np.random.default_rng(0).uniform(-45, 45, 600):
        corrector.observe(model.turn(corrector.request(desired)))
        assert turn_and_learn(unit, pair, body, desired, 0.2) == pytest.approx(
            corrector.axis.memory.previous
        )
    assert unit.weights == pytest.approx((2.5, -1.5, 0), abs=0.15)
