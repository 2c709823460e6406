import math

import numpy as np
import pytest

from aimy.aim.corrector.measure import Control, flick_figures
from aimy.aim.corrector.practice import new_practice, practise
from aimy.bench.learn.course import Course, crossing_hit_rate
from aimy.settings.aim import LessonSettings


def courses(seeds=20, **settings):
    return [Course(LessonSettings(**settings), seed) for seed in range(seeds)]


def test_uncorrected_error_and_floor_match_their_closed_forms():
    # With s² = 45²/3, α = 0.4 and β's variance 0.005; the floor to first order in that variance.
    course, power, a, v = courses(1)[0], 45**2 / 3, 0.4, 0.005
    carried = a**2 * (1 + v) / (1 - (1 - a) ** 2)
    uncorrected = math.sqrt(power * (1 - 2 * a + carried))
    floor = math.sqrt(v * power * (1 + (1 - a) ** 2))
    assert course.error(course.axes[0], Control.UNCORRECTED) == pytest.approx(uncorrected, rel=0.02)
    assert course.error(course.axes[0], Control.IDEAL) == pytest.approx(floor, rel=0.03)


@pytest.mark.parametrize(("rule", "soonest"), [("delta", 450), ("nlms", 450), ("rls", 12)])
@pytest.mark.parametrize("alpha", [0.3, 0.5])
def test_every_rule_reaches_the_floor_on_both_axes(rule, soonest, alpha):
    taken = courses(rule=rule, alpha=alpha, pitch_alpha=0.8 - alpha)
    assert np.median([course.study() for course in taken], axis=0).max() <= soonest
    floors = [
        c.error(a, Control.LEARNED) / c.error(a, Control.IDEAL) for c in taken for a in c.axes
    ]
    assert np.mean(floors) < 1.03
    assert max(floors) < 1.1


def test_learning_makes_flicks_crisp_and_the_rail_hit():
    course = courses(1)[0]
    course.study()
    yaw = course.axes[0]
    slow, crisp = (
        flick_figures(course.probes[control], yaw.learner, yaw.body, 200)
        for control in (Control.UNCORRECTED, Control.LEARNED)
    )
    assert slow[0] > 3.5 * crisp[0]
    assert crisp[1] < 0.03 < slow[1]
    assert crossing_hit_rate(course.practice, 1.0, 0) >= 0.95


def test_pitch_stays_level_then_starts_from_what_yaw_learned():
    practice = new_practice(LessonSettings(), 0)
    while not practice.corrector.unlocked:
        assert practice.gaze.pitch.angle == 0
        practise(practice, 1)
    assert practice.corrector.pitch.learner.unit.weights[0] == pytest.approx(1 / 0.4, rel=0.1)
    practise(practice, 700)
    assert practice.corrector.pitch.learner.unit.weights[0] == pytest.approx(1 / 0.3, rel=0.05)


def test_one_shared_perceptron_settles_between_two_bodies():
    practice = new_practice(LessonSettings(shared=True, rule="rls"), 0)
    practise(practice, 2000)
    assert 1 / 0.4 + 0.1 < practice.corrector.yaw.learner.unit.weights[0] < 1 / 0.3 - 0.1


def test_with_neither_safeguard_most_seeds_are_trapped_and_with_both_none():
    def trapped(**settings):
        taken = courses(**settings)
        for course in taken:
            practise(course.practice, 1000)
        return sum(course.is_trapped() for course in taken)

    assert trapped(explore=0, bootstrap=False) > 10
    assert trapped() == 0


def test_rls_never_runs_away_on_a_body_that_it_cannot_fit():
    for course in courses(200, rule="rls", body="ballistic"):
        practise(course.practice, 1200)
        if course.axes[0].learner.age < 20:  # It has just woken, and fits its first pairs exactly.
            practise(course.practice, 20)
        assert course.error(course.axes[0], Control.LEARNED, 500) < 8


def test_an_unchanged_body_wakes_nothing_in_a_million_turns():
    practice = new_practice(LessonSettings(), 0)
    practise(practice, 1_000_000)
    assert practice.corrector.yaw.learner.wakes == practice.corrector.pitch.learner.wakes == 0


@pytest.mark.parametrize(
    ("decay", "halfway"), [("exponential", 0.1), ("linear", 0.505), ("none", 1)]
)
def test_rate_halfway_through_each_schedule(decay, halfway):
    practice = new_practice(
        LessonSettings(decay=decay, rate=1, final_rate=0.01, decay_turns=200), 0
    )
    practise(practice, 101)
    assert practice.corrector.yaw.learner.rate == pytest.approx(halfway)
