import numpy as np
import pytest

from aimy import Corrector, TurningModel
from aimy.aim.imitation import Imitation


@pytest.mark.parametrize("alpha", [0.3, 0.4, 0.5])
def test_a_perceptron_finds_the_lecture_bodys_constants(alpha):
    assert Imitation(TurningModel(alpha)).weights == pytest.approx((alpha, 1 - alpha), rel=0.02)


def test_a_corrector_trained_on_the_imitation_suits_the_real_body():
    stand_in, corrector = Imitation(TurningModel(0.4)), Corrector()
    for desired in np.random.default_rng(0).uniform(-45, 45, 100):
        corrector.observe(stand_in.turn(corrector.request(desired)))
    assert corrector.weights == pytest.approx((2.5, -1.5, 0), abs=0.05)


def test_hidden_units_imitate_the_ballistic_body():
    stand_in = Imitation(TurningModel(kind="ballistic"), hidden=[8])
    body = TurningModel(kind="ballistic", noise=0)
    for request in (10, -20, 80, 15, -60):
        assert stand_in.turn(request) == pytest.approx(body.turn(request), abs=2)
