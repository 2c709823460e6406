"""`aimy bench learn`: experiments that each give the rows of one seed, its CSV and its plot."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from aimy.aim.corrector.measure import Control, drift
from aimy.aim.corrector.practice import STEADY_SWEEP, practise
from aimy.bench.figures import Figure, draw_bars, draw_line
from aimy.bench.learn.course import Course, crossing_hit_rate
from aimy.bench.settings import LearnSuiteSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.files.tables import INTERVAL, Row, grouped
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
MEDIANS = {"turns_to_learn", "turns_to_relearn", "yaw_error", "pitch_error"}
MEDIANS |= {f"at_{turns}" for turns in CURVE_TURNS}
CASES = ("axis", "lesson", "change", "decay")
"""No experiment has more than one of these labels."""
SERIES = {"learning curve": "turn_error", SETTLING: "turns_to_settle", "drift": "drift"}
"""The figure of each experiment that has a column for each of several turns."""
CHARTS = {
    "learning curve": ("Median turn error", "degrees"),
    SETTLING: ("Median turns to settle", "turns to settle"),
    "drift": ("Drift without looking", "degrees, RMS"),
    "rules": ("Turns for a flick to settle", "turns_to_settle", "rule"),
    "ablations": ("Seeds left unlearned", "unlearned", "lesson"),
    "changed body": ("Median turns to relearn", "turns_to_relearn", "rule", "change"),
    "forgetting": ("Error after narrow turns, by decay", "error_after", "decay"),
}
"""By experiment: a title, and then the unit of a series, or else the figure and labels of bars."""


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


def run_seed(settings: LearnSuiteSettings, seed: int) -> list[Row]:
    lectures = controls, curves, ablations, changed_body, forgetting
    runs = lectures if settings.figures.is_lectures else (in_a_games_body,)
    return [row | {"seed": seed} for run in runs for row in run(settings, seed)]


def jobs(settings: LearnSuiteSettings) -> Iterator[Job]:
    return (partial(run_seed, settings, seed) for seed in settings.seeds)


def long_form(row: Row) -> Iterator[Row]:
    """A row for each figure, as the experiments share few columns."""
    experiment, runs = row["experiment"], "runs" if "runs" in row else "seed"
    case = next((row[label] for label in CASES if label in row), "yaw")
    labels = {"experiment": experiment, "rule": row.get("rule"), "case": case, runs: row[runs]}
    for name, value in row.items():
        if name not in (*labels, *CASES) and not name.endswith(INTERVAL):
            figure = {
                "figure": SERIES.get(experiment, name),
                "turn": int(name.rpartition("_")[2]) if experiment in SERIES else None,
                "value": int(value) if isinstance(value, bool) else value,
            }
            yield labels | figure | ({"ci95": row.get(name + INTERVAL)} if runs == "runs" else {})


def plot(figure: Figure, settings: LearnSuiteSettings, rows: list[Row]) -> None:
    figure.suptitle(f"Learning to aim: {settings.body} body, α = {settings.alpha:g} for yaw")
    tables = grouped((row for row in rows if row.get("axis") != "pitch"), "experiment")
    shown, rules = [name for name in CHARTS if (name,) in tables], tables["rules",]
    colours = {row["rule"]: f"C{n}" for n, row in enumerate(rules)} | {"ideal inverse": "0.2"}
    charts = figure.subplots(*(2, 3) if settings.figures.is_lectures else (1, 2))
    for name, chart in zip(shown, charts.flat, strict=True):
        title, measure, *labels = CHARTS[name]
        chart.set_title(title)
        if labels:
            draw_bars(chart, tables[name,], measure, *labels)
            continue
        for place, row in enumerate(tables[name,]):  # Ever smaller dots, as some coincide.
            style = {"c": colours[row["rule"]], "markersize": 11 - 2 * place, "label": row["rule"]}
            draw_line(chart, list(long_form(row)), "turn", "value", **style)
        if name == "learning curve":
            for row in (rules[0], rules[-1]):
                chart.axhline(row["turn_error"], ls="--", c=colours[row["rule"]], label=row["rule"])
            chart.set(xscale="symlog", xlim=(0, None))
        chart.set(xlabel="turns", ylabel=measure, ylim=(0, None))
        chart.legend()


SUITE = Suite(
    "learn", LearnSuiteSettings.of, jobs, partial(summarise, medians=MEDIANS), plot, long_form
)
