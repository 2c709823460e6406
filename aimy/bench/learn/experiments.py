"""The experiments of `aimy bench learn`. Each gives the rows of one seed."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from aimy.aim.corrector.measure import Control, drift
from aimy.aim.corrector.practice import STEADY_SWEEP, practise
from aimy.bench.learn.course import Course, crossing_hit_rate
from aimy.bench.settings import LearnSuiteSettings
from aimy.files.tables import Row
from aimy.settings.nn import Decay

CURVE_TURNS = (0, 2, 5, 10, 20, 50, 100, 200, 400, 700)
SETTLING = "turns to settle as the lesson goes on"
DRIFT_TURNS = 8
QUIET_TURNS = 10_000
NARROW_TURNS = 3000

ABLATIONS: dict[str, dict[str, Any]] = {
    "as set": {},
    "no exploration": {"explore": 0},
    "no bootstrapping": {"bootstrap": False},
    "neither": {"explore": 0, "bootstrap": False},
    **{f"decay: {decay}": {"decay": decay} for decay in Decay},
    "shared perceptron": {"shared": True},
    "no previous turn": {"previous_turn": False},
}
CHANGES = {
    "α + 0.1": (0.1, 1.0),
    "α − 0.1": (-0.1, 1.0),
    "gain + 30%": (0, 1.3),
    "gain − 30%": (0, 0.7),
}


def controls(settings: LearnSuiteSettings, seed: int) -> Iterator[Row]:
    """No correction, each rule after its lesson, and the ideal inverse."""
    untaught = Course(settings, seed)
    yield from _examine("uncorrected", untaught, Control.UNCORRECTED, (None, None))
    for rule in settings.rules:
        course = Course(settings.replace(rule=rule), seed)
        yield from _examine(str(rule), course, Control.LEARNED, course.study())
        yield _rail(str(rule), course, 1.0, seed)
    yield from _examine("ideal inverse", untaught, Control.IDEAL, (None, None))
    yield _rail("uncorrected", course, 0.0, seed)


def _examine(
    name: str, course: Course, control: Control, turns: tuple[float | None, float | None]
) -> Iterator[Row]:
    probe = course.probes[control]
    for axis, turns_to_learn in zip(course.axes, turns, strict=True):
        error, floor = course.error(axis, control), course.error(axis, Control.IDEAL)
        yield {
            "experiment": "rules",
            "rule": name,
            "axis": axis.name,
            "turn_error": error,
            "floors": error / floor if floor > 1e-9 else None,
            "unlearned": error > course.pass_mark(axis),
            "turns_to_learn": turns_to_learn,
            **course.flicks(axis, control),
        }
    missed = np.zeros(DRIFT_TURNS)
    drift(probe, course.axes[0].learner, course.axes[0].body, 200, missed)
    yield {"experiment": "drift", "rule": name} | {
        f"after_{turn}": float(value) for turn, value in enumerate(missed, 1)
    }


def _rail(name: str, course: Course, correction: float, seed: int) -> Row:
    hit_rate = crossing_hit_rate(course.practice, correction, seed)
    course.users.raise_error()
    return {"experiment": "rail on a crossing target", "rule": name, "hit_rate": hit_rate}


def curves(settings: LearnSuiteSettings, seed: int) -> Iterator[Row]:
    """Yaw's turn error as the lesson goes on."""
    for rule in settings.rules:
        course = Course(settings.replace(rule=rule), seed)
        row: Row = {"experiment": "learning curve", "rule": str(rule)}
        for turns in CURVE_TURNS:
            course.practise_until(turns)
            row[f"at_{turns}"] = course.error(course.axes[0], Control.LEARNED, 1000)
        yield row


def in_a_games_body(settings: LearnSuiteSettings, seed: int) -> Iterator[Row]:
    """The same lesson, judged on flicks, as turn error means nothing in such a body."""
    for rule in settings.rules:
        course = Course(settings.replace(rule=rule), seed)
        curve: Row = {"experiment": SETTLING, "rule": str(rule)}
        for turns in CURVE_TURNS:
            course.practise_until(turns)
            curve[f"at_{turns}"] = course.flicks(course.axes[0], Control.LEARNED)["turns_to_settle"]
        course.practise_until(course.length)
        for name, control in (("uncorrected", Control.UNCORRECTED), (str(rule), Control.LEARNED)):
            if control == Control.LEARNED or rule == settings.rules[0]:
                for axis in course.axes:
                    row = {"experiment": "rules", "rule": name, "axis": axis.name}
                    yield row | course.flicks(axis, control)
                yield _rail(name, course, float(control == Control.LEARNED), seed)
        yield curve


def ablations(settings: LearnSuiteSettings, seed: int) -> Iterator[Row]:
    for name, changes in ABLATIONS.items():
        course = Course(settings.replace(rule=settings.own_rule, **changes), seed)
        turns_to_learn = course.study()[0]
        yaw, pitch = (course.error(axis, Control.LEARNED) for axis in course.axes)
        marks = [course.pass_mark(axis) for axis in course.axes]
        yield {
            "experiment": "ablations",
            "lesson": name,
            "yaw_error": yaw,
            "pitch_error": pitch,
            "turns_to_learn": turns_to_learn,
            "unlearned": yaw > marks[0] or pitch > marks[1],
            "trapped": course.is_trapped(),
        }


def changed_body(settings: LearnSuiteSettings, seed: int) -> Iterator[Row]:
    """Learn, go on for a while with the same body, then change yaw's for good."""
    trials = [(rule, change, settings.wake) for rule in settings.rules for change in CHANGES]
    for rule, change, wake in [*trials, (settings.own_rule, "α + 0.1", False)]:
        course = Course(settings.replace(rule=rule, wake=wake), seed)
        first_turns = course.study()[0]
        practise(course.practice, QUIET_TURNS)
        false_wake = any(axis.learner.wakes for axis in course.axes)
        body, (more_alpha, gain) = course.axes[0].body, CHANGES[change]
        body.alpha = min(1.0, max(0.01, body.alpha + more_alpha))
        body.strength *= gain
        yield {
            "experiment": "changed body",
            "rule": str(rule) if wake else f"{rule}, no waking",
            "change": change,
            "turns_to_learn": first_turns,
            "turns_to_relearn": course.study()[0],
            "yaw_error": course.error(course.axes[0], Control.LEARNED, 2000),
            "false_wake": false_wake,
        }


def forgetting(settings: LearnSuiteSettings, seed: int) -> Iterator[Row]:
    """Learn on broad turns, go on with one steady sweep, then test on broad ones again."""
    for decay in (Decay.EXPONENTIAL, Decay.NONE):
        course = Course(settings.replace(rule=settings.own_rule, decay=decay), seed)
        practise(course.practice, course.length)
        before = course.error(course.axes[0], Control.LEARNED, 2000)
        course.practice.yaw_reach, course.practice.sweep = 0.0, STEADY_SWEEP
        practise(course.practice, NARROW_TURNS)
        yield {
            "experiment": "forgetting",
            "decay": str(decay),
            "error_before": before,
            "error_after": course.error(course.axes[0], Control.LEARNED, 2000),
        }
