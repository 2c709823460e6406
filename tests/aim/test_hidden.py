import numpy as np
import pytest

from aimy import Corrector, TurningModel
from aimy.aim.corrector.measure import Control, new_probe, turn_error
from aimy.aim.corrector.practice import new_practice, practise
from aimy.settings.aim import LessonSettings


def times_the_floor(body, rule):
    """Turn error after 2,000 turns of the lesson, for both axes of ten seeds."""
    ratios = []
    for seed in range(10):
        practice = new_practice(LessonSettings(body=body, rule=rule), seed)
        practise(practice, 2000)
        twins, gaze = practice.corrector, practice.gaze
        for twin, axis in ((twins.yaw, gaze.yaw_body), (twins.pitch, gaze.pitch_body)):
            learned, floor = (
                turn_error(new_probe(control), twin.learner, axis, 5000, np.inf)
                for control in (Control.LEARNED, Control.IDEAL)
            )
            ratios.append(learned / floor)
    return np.array(ratios)


def error_over(turns, corrector, body, reach=45):
    misses = []
    for desired in np.random.default_rng(0).uniform(-reach, reach, turns):
        actual = body.turn(corrector.request(desired))
        corrector.observe(actual)
        misses.append(actual - desired)
    return np.sqrt(np.mean(np.square(misses)))


def test_a_hidden_layer_learns_the_ballistic_body_where_the_perceptron_cannot():
    curved = times_the_floor("ballistic", "mlp")
    assert curved.max() < 1.15
    assert (times_the_floor("ballistic", "delta") > 1.5 * curved).all()


def test_a_hidden_layer_costs_little_on_the_lecture_body():
    ratios = times_the_floor("lecture", "mlp")
    assert ratios.mean() < 1.03
    assert ratios.max() < 1.1


def test_a_new_mlp_corrector_passes_requests_through():
    assert Corrector("mlp").request(12.0) == pytest.approx(12.0)


def test_it_wakes_and_bends_when_a_straight_body_turns_ballistic():
    corrector = Corrector("mlp")
    error_over(1000, corrector, TurningModel())
    assert corrector.frozen
    body = TurningModel(kind="ballistic")
    error_over(1500, corrector, body)
    assert error_over(2000, corrector, body) < 1.15 * 2.13
