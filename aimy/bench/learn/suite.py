"""The jobs of `aimy bench learn`, its CSV and its plot."""

from collections.abc import Iterator
from functools import partial

from aimy.bench.figures import Figure, draw_bars, draw_line
from aimy.bench.learn import experiments
from aimy.bench.settings import LearnSuiteSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.files.tables import INTERVAL, Row, grouped

EXPERIMENTS = (
    experiments.controls,
    experiments.curves,
    experiments.ablations,
    experiments.changed_body,
    experiments.forgetting,
)
MEDIANS = {"turns_to_learn", "turns_to_relearn", "yaw_error", "pitch_error"}
MEDIANS |= {f"at_{turns}" for turns in experiments.CURVE_TURNS}
CASES = ("axis", "lesson", "change", "decay")
"""No experiment has more than one of these labels."""
SERIES = {"learning curve": "turn_error", experiments.SETTLING: "turns_to_settle", "drift": "drift"}
"""The figure of each experiment that has a column for each of several turns."""
CHARTS = {
    "learning curve": ("Median turn error", "degrees"),
    experiments.SETTLING: ("Median turns to settle", "turns to settle"),
    "drift": ("Drift without looking", "degrees, RMS"),
    "rules": ("Turns for a flick to settle", "turns_to_settle", "rule"),
    "ablations": ("Seeds left unlearned", "unlearned", "lesson"),
    "changed body": ("Median turns to relearn", "turns_to_relearn", "rule", "change"),
    "forgetting": ("Error after narrow turns, by decay", "error_after", "decay"),
}
"""By experiment: a title, and then the unit of a series, or else the figure and labels of bars."""


def run_seed(settings: LearnSuiteSettings, seed: int) -> list[Row]:
    runs = EXPERIMENTS if settings.figures.is_lectures else (experiments.in_a_games_body,)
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
