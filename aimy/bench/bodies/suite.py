"""The jobs of `aimy bench bodies`, and its plot."""

import math
from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean

import numpy as np

from aimy.aim.corrector.measure import FLICK_TURNS
from aimy.bench.bodies.quirks import USUAL_DELAYS
from aimy.bench.bodies.rig import Rig, flick, new_rig, track
from aimy.bench.bodies.tuning import tune
from aimy.bench.figures import Figure, colours_of
from aimy.bench.settings import BodiesSuiteSettings, Case, Quirk
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.bots.user_rule import UserRules
from aimy.files.tables import Row, grouped
from aimy.kernel.records import clone
from aimy.kernel.rng import new_rng
from aimy.settings.aim import BodyKind, BodySettings, Rule

LEARNING_FLICKS = 20
SCORED_FLICKS = 30
EARLIER_FLICKS = 200
"""Made in another body before a change, so that learning has long stopped."""
NEARLY = 1.25
OVERALL = "geometric mean"
MARKS = {"uncorrected": ("x", 40), "pd": ("s", 60), "smith": ("D", 34), "mpc": ("o", 45)}
LABELS = {"pd": "tuned PD", "smith": "Smith predictor"}


def measure(case: Case, rules: list[Rule], seed: int) -> list[Row]:
    rig_for = partial(new_rig, case.body, case.quirk, seed)
    flicks, runner, plain = new_rng(seed, 1), new_rng(seed, 2), rig_for()
    settle, follow = partial(flick, plain, flicks, SCORED_FLICKS), partial(track, plain, runner)
    rows = {"uncorrected": _figures(settle(math.inf), follow(math.inf))}
    rows["pd"] = rows["smith"] = _figures(tune(plain, settle), tune(plain, follow))
    plain.pd.delay = case.body.figures.delay + USUAL_DELAYS.get(case.quirk, 0)
    if plain.pd.delay:
        rows["smith"] = _figures(tune(plain, settle), tune(plain, follow))
    for rule in rules:
        rig = rig_for(rule)
        users = UserRules(rule, rig.corrector.learner)
        flick(rig, new_rng(seed, 3), LEARNING_FLICKS, math.inf)
        settling = flick(rig, flicks, SCORED_FLICKS, math.inf)
        rows[str(rule)] = _figures(settling, track(rig, runner, math.inf))
        users.raise_error()
    other = BodyKind.LECTURE if case.body.figures.delay else BodyKind.DELAYED
    changed = new_rig(BodySettings(body=other, noise=case.body.noise), Quirk.NONE, seed, Rule.MPC)
    flick(changed, new_rng(seed, 3), EARLIER_FLICKS, math.inf)
    changed.body, mark = plain.body, NEARLY * rows["mpc"]["turns_to_settle"]
    rows["mpc"]["flicks_to_learn"] = _flicks_to_learn(rig_for(Rule.MPC), mark, seed)
    rows["mpc"]["flicks_to_relearn"] = _flicks_to_learn(changed, mark, seed)
    pd, uncorrected = (rows[who]["turns_to_settle"] for who in ("pd", "uncorrected"))
    return [
        {"family": case.family, "body": case.name, "controller": who, "seed": seed}
        | dict.fromkeys(rows["mpc"])
        | row
        | {"over_pd": pd / row["turns_to_settle"], "harmed": row["turns_to_settle"] > uncorrected}
        for who, row in rows.items()
    ]


def _figures(settling: float, tracking: float) -> Row:
    return {"turns_to_settle": settling, "tracking_error": tracking}


def _flicks_to_learn(rig: Rig, mark: float, seed: int) -> float:
    """Until a frozen copy settles the scored flicks within the mark."""
    for made in range(LEARNING_FLICKS + SCORED_FLICKS):
        frozen = clone(rig)
        frozen.corrector.learner.frozen, frozen.corrector.learner.settings.wake = True, False
        if flick(frozen, new_rng(seed, 1), SCORED_FLICKS, mark) <= mark:
            break
        flick(rig, new_rng(seed, 4, made), 1, math.inf)
    return float(made)


def jobs(settings: BodiesSuiteSettings) -> Iterator[Job]:
    for case in settings.cases():
        yield from (partial(measure, case, settings.rules, seed) for seed in settings.seeds)


def with_means(rows: list[Row]) -> list[Row]:
    """Each family of bodies is followed by its geometric means, which are taken seed by seed."""
    merged = []
    for family in grouped(rows, "family").values():
        runs = grouped(family, "controller", "seed").values()
        merged += summarise(family + [_mean(run) for run in runs if len(run) > 1])
    return merged


def _mean(run: list[Row]) -> Row:
    labels = {name: run[0][name] for name in ("family", "controller", "seed")} | {"body": OVERALL}
    means = {n: geometric_mean(row[n] for row in run) for n in ("turns_to_settle", "over_pd")}
    return dict.fromkeys(run[0]) | labels | means | {"harmed": any(row["harmed"] for row in run)}


def plot(figure: Figure, settings: BodiesSuiteSettings, rows: list[Row]) -> None:
    flicks, tracking = figure.subplots(1, 2, sharey=True)
    figure.suptitle(
        "The bodies of real games: rules that are told nothing, and controllers tuned to each"
    )
    bodies = list(dict.fromkeys((row["family"], row["body"]) for row in rows))
    colours = colours_of(row["controller"] for row in rows)
    figure.set_figheight(max(figure.get_figheight(), 2 + 0.22 * len(bodies)))
    for axes, column, ticks in (
        (flicks, "turns_to_settle", (1, 2, 3, 5, 10, 20, 30, FLICK_TURNS)),
        (tracking, "tracking_error", (0.01, 0.1, 1, 10, 100)),
    ):
        for (who,), own in grouped(rows, "controller").items():
            marker, area = MARKS.get(who, (".", 40))
            values = np.array([row[column] for row in own], float).clip(ticks[0], ticks[-1])
            style = {"marker": marker, "label": LABELS.get(who, who), "zorder": 2}
            axes.scatter(values, range(len(own)), area, colours[who], **style)
        axes.set_xscale("log")
        axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
        axes.minorticks_off()
    flicks.set(title="A flick", xlabel=f"turns to settle; {FLICK_TURNS} is never")
    tracking.set(title="Tracking a runner", xlabel="RMS error in degrees, cut off at both ends")
    names = [f"{family.upper()}: mean" if body == OVERALL else body for family, body in bodies]
    flicks.set_yticks(range(len(bodies)), names)
    flicks.set_ylim(len(bodies) - 0.4, -0.6)
    figure.legend(*flicks.get_legend_handles_labels(), loc="outside lower center", ncols=8)


SUITE = Suite("bodies", BodiesSuiteSettings.of, jobs, with_means, plot)
