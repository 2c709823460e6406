"""Each exercise in the manual is worked with its own command, and must give the printed answer."""

import re
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import brentq

from aimy import TurningModel
from aimy.aim.body import ideal_request
from aimy.aim.corrector.measure import Control
from aimy.aim.pipeline.sighting import RADIUS
from aimy.arena.shots import blast_damage
from aimy.arena.stage import armoury, weapon_number
from aimy.kernel.vec import Vec
from aimy.lab.race import Race
from aimy.lab.settings import Feature, LabSettings
from aimy.match.match import Match
from aimy.nn import Outcome
from aimy.watch.comparison import Comparison
from aimy.watch.lesson import Lesson
from aimy.watch.settings import WatchSettings
from aimy.watch.setup import Setup

DOCS = Path(__file__).parents[2] / "docs"
QUESTIONS, ANSWERS = (
    re.split(r"^\d+\. ", (DOCS / page).read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    for page in ("teaching.md", "answers.md")
)


def lab(flags, epochs=0, **changes):
    race = Race(LabSettings.staged(**LabSettings.fitted(flags | changes)))
    race.advance(epochs)
    return race.racers[0]


def is_right(racer):
    return racer.wrong(racer.examples.taught) == 0


def perceptron_step(flags):
    racer = lab(flags)
    assert (racer.net.weights - racer.last_step.change).tolist() == [1, -0.5, -0.25]
    assert racer.last_step.inputs.tolist() == [1, 0]
    return racer.net.weights


def bias_range(flags):
    biases = [b for b in np.arange(-2.95, 1, 0.1) if is_right(lab(flags, weights=f"1,1,{b}"))]
    return min(biases) - 0.05, max(biases) + 0.05


def forward_values(flags):
    return np.concatenate(lab(flags).last_step.activations)


def deltas(flags):
    return np.concatenate(lab(flags).last_step.deltas[::-1])


def unchanged(flags):
    return [(lab(flags).last_step.change == 0).sum()]


def extra_input(flags):
    return [str(f) for f in Feature if is_right(lab(flags, 500, feature=["x1", "x2", f]))]


def zero_start(flags):
    return lab(flags, 1000).history.training[-1:]


def inverse(flags):
    alpha = lab(flags, 500).net.weights[0]
    return alpha, *lab(flags, 500, problem="lecture-inverse").net.weights[:2].round(1)


def first_to_diverge(flags):
    rates = float(flags["rate"]) + np.arange(10) / 10
    return [next(r for r in rates if lab(flags, 500, rate=r).history.outcome == Outcome.DIVERGED)]


def fewest_units(flags):
    return [next(n for n in range(1, 9) if is_right(lab(flags, 1500, layers=str(n))))]


def best_epoch(flags):
    return [1 + np.argmin(lab(flags, 1000).history.validation)]


def live_inverse(flags):
    lesson = Lesson(Setup.of(**flags))
    lesson.advance(60 * 60)
    return lesson.learner("yaw").unit.weights.round(1)


def body_of(flags):
    return TurningModel(alpha=float(flags["alpha"]), noise=0)


def swinging_past(flags):
    body, views = body_of(flags), [0]
    for _ in range(3):
        views.append(views[-1] + body.turn(30 - views[-1]))
    return views[2:]


def stopping_dead(flags):
    body = Lesson(Setup.of(**flags)).body("yaw")
    return ideal_request(body, 30.0, 0.0), ideal_request(body, 0.0, 30.0)


def first_step(flags):
    lesson = Lesson(Setup.of(**flags))
    lesson.advance(4)
    assert abs(lesson.log.latest()["yaw"]["request"][0]) == 45
    return np.abs(lesson.learner("yaw").unit.weights)


def half_rate(flags):
    lesson = Lesson(Setup.of(**WatchSettings.fitted(flags)))
    while lesson.learner("yaw").rate > 0.1605:
        lesson.advance(3)
    return [lesson.learner("yaw").age - 1]


def higher_floor(flags):
    lessons = (Lesson(Setup.of(**each)) for each in ({}, flags))
    usual, higher = (each.turn_error("yaw", Control.IDEAL, 20_000) for each in lessons)
    return [round(higher / usual, 1)]


def lead(flags):
    settings = WatchSettings.of(WatchSettings.fitted(flags))
    rocket, runner = armoury(settings)["rocket"]["speed"], settings.run_speed
    flight_s = brentq(lambda t: np.hypot(21, runner * t) - rocket * t, 0, 9)
    return flight_s, round(np.degrees(np.arctan2(runner * flight_s, 21)), 1)


def expected_damage(flags):
    settings = Setup.of(**flags).settings
    stage = Match(settings, 0).world.stage
    rocket, origin = stage.weapons[weapon_number(settings, "rocket")], Vec(0.0, 0.0, 0.0)
    feet = origin, Vec(1.5 + RADIUS, 0.0, 0.0)
    return [np.dot((0.6, 0.4), [blast_damage(stage.level, rocket, origin, at) for at in feet])]


def greater_gain(flags):
    def gain(mover):
        fight = Comparison(Setup.of(**flags, mover=[mover]))
        fight.advance(300 * 60)
        onno, linear = (match.fighters[0].score for match in fight.matches)
        return onno.damage / onno.shots / (linear.damage / linear.shots)

    return [max(("runner", "circler"), key=gain)]


WORKINGS = [
    *(perceptron_step, bias_range, forward_values, deltas, unchanged, extra_input, zero_start),
    *(first_to_diverge, fewest_units, best_epoch, swinging_past, stopping_dead, inverse),
    *(live_inverse, first_step, half_rate, higher_floor, lead, expected_damage, greater_gain),
]


@pytest.mark.parametrize(
    ("work", "question", "answer"),
    list(zip(WORKINGS, QUESTIONS, ANSWERS, strict=True)),
    ids=[work.__name__ for work in WORKINGS],
)
def test_an_exercise_has_the_answer_that_the_manual_gives(work, question, answer):
    flags = dict(re.findall(r"--([\w-]+) ([^ `]+)", question.split("`")[1]))
    printed = [text.replace("−", "-") for text in re.findall(r"\*\*(.*?)\*\*", answer)]
    expected = [text if text.isalpha() else float(text) for text in printed]
    assert list(work(flags)) == pytest.approx(expected, abs=6e-4)
