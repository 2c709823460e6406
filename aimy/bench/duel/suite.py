"""The report of `aimy bench duel`: means, differences between guns on the same paths, a plot."""

from collections.abc import Iterator
from statistics import fmean

from aimy.bench.duel.jobs import (
    FIGHT,
    FIGURES,
    SCRIPTED_TARGET,
    STARTS_UNTRAINED,
    UNTRAINED,
    jobs,
    resolve,
)
from aimy.bench.figures import Axes, Figure, colours_of, draw_bars, draw_line
from aimy.bench.settings import ALL_KNOWING, DuelSuiteSettings
from aimy.bench.stats import mean_interval, summarise
from aimy.bench.suite import Suite
from aimy.bots.names import SCRIPTED_GUNS, TRAINING_MOVERS
from aimy.files.tables import INTERVAL, Row, grouped

TRAINED_ON, MEAN = "training movers", "mean"
PAIRS, DAMAGE = "paired differences", FIGURES[0]
LABELS = ("experiment", "mover", "weapon", "until_s")


def summarise_duels(seed_rows: list[Row]) -> list[Row]:
    """Each gun is set against the best scripted gun of its contest. Then, over the training
    movers and in the fight, with the first weapon, each Onno is set against its rivals."""
    lessons = _by_player([row for row in seed_rows if row["experiment"] == UNTRAINED], False)
    rows = _by_player([row for row in seed_rows if row["experiment"] != UNTRAINED], True)
    trained_on = [row for row in rows if row["mover"] in TRAINING_MOVERS]
    rows += _means(trained_on, TRAINED_ON, len(TRAINING_MOVERS))
    opponents = {row["mover"] for row in lessons}
    rows += _means(lessons, MEAN, len(opponents)) if len(opponents) > 1 else lessons
    summary, pairs = [], []
    for (experiment, mover, weapon, _), contest in grouped(rows, *LABELS).items():
        guns = {gun: runs for (gun,), runs in grouped(contest, "gun").items()}
        means = {name: summarise(runs)[0] for name, runs in guns.items()}
        scripted = [name for name in guns if name in SCRIPTED_GUNS]
        best = max(scripted, key=lambda name: _mean_row(guns[name])[DAMAGE], default=None)
        for name, row in means.items():
            summary.append(row | _gains(guns, name, best) if best and best != name else row)
        if (mover == TRAINED_ON or experiment == FIGHT) and weapon == seed_rows[0]["weapon"]:
            for name, rival in _rivals(list(guns)):
                pairs.append(means[name] | {"experiment": PAIRS} | _gains(guns, name, rival))
    return sorted(summary, key=lambda row: row["experiment"] in (FIGHT, UNTRAINED)) + pairs


def _by_player(rows: list[Row], players_are_runs: bool) -> list[Row]:
    """Of a mover that has several players, a run is one player's mean over the seeds, so that an
    interval allows for who they are; or else it is one seed's mean over the players."""
    runs, numbers = [], dict[str, int]()
    for row in map(dict, rows):
        if (player := row.pop("player", None)) and players_are_runs:
            row["seed"] = numbers.setdefault(player, len(numbers))
        runs.append(row)
    return list(map(_mean_row, grouped(runs, "seed", "gun", *LABELS).values()))


def _mean_row(rows: list[Row]) -> Row:
    return rows[0] | {figure: fmean(row[figure] for row in rows) for figure in FIGURES}


def _rivals(guns: list[str]) -> Iterator[tuple[str, str]]:
    """Each Onno against the guns before it, and against itself with a scripted choice of target."""
    for place, name in enumerate(guns):
        if name.endswith(SCRIPTED_TARGET):
            yield name.removesuffix(SCRIPTED_TARGET), name
        elif name not in (*SCRIPTED_GUNS, ALL_KNOWING):
            yield from ((name, rival) for rival in guns[:place])


def _means(rows: list[Row], name: str, movers: int) -> Iterator[Row]:
    """For each gun and seed that met all of so many movers, its mean over them."""
    for group in grouped(rows, "gun", "weapon", "until_s", "seed").values():
        if len(group) == movers:
            yield _mean_row(group) | {"mover": name}


def _gains(guns: dict[str, list[Row]], name: str, rival: str) -> Row:
    """Over the seeds that both have finished."""
    pairs = [pair for pair in grouped(guns[name] + guns[rival], "seed").values() if len(pair) == 2]
    if not pairs:
        return {}
    ours, theirs = (fmean(pair[side][DAMAGE] for pair in pairs) for side in (0, 1))
    row: Row = {"versus": rival, "ratio": ours / theirs if theirs else None}
    for figure in FIGURES[:2]:
        column = figure.replace("damage", "gain")
        gains = [own[figure] - other[figure] for own, other in pairs]
        row[column], row[column + INTERVAL] = mean_interval(gains)
    return row


def plot(figure: Figure, settings: DuelSuiteSettings, rows: list[Row]) -> None:
    tables = {title: table for (title,), table in grouped(rows, "experiment").items()}
    sides = [title for title in tables if title in (FIGHT, UNTRAINED)]
    duels = [title for title in tables if title not in (*sides, PAIRS)]
    colours = colours_of(row["gun"].removesuffix(STARTS_UNTRAINED) for row in rows)
    groups = [group for group in (duels, sides) if group]
    grid = figure.add_gridspec(1, len(groups), width_ratios=[2, 1][: len(groups)])
    for column, group in enumerate(groups):
        cells = grid[column].subgridspec(len(group), 1)
        for place, title in enumerate(group):
            chart = figure.add_subplot(cells[place])
            {FIGHT: _fight, UNTRAINED: _curves}.get(title, _duels)(chart, tables[title], colours)
            chart.set_title(title[0].upper() + title[1:], loc="left")
    if duels:
        handles, names = figure.axes[0].get_legend_handles_labels()
        figure.legend(handles, names, loc="outside lower left", ncols=min(len(names), 8))


def _duels(chart: Axes, rows: list[Row], colours: dict[str, str]) -> None:
    movers, guns = [mover for (mover,) in grouped(rows, "mover")], grouped(rows, "gun")
    width = 0.84 / len(guns)
    for index, ((gun,), own) in enumerate(guns.items()):
        places = [movers.index(row["mover"]) + (index + 0.5) * width - 0.42 for row in own]
        means, margins = ([row[n] or 0.0 for row in own] for n in (DAMAGE, DAMAGE + INTERVAL))
        chart.bar(
            places, means, width, yerr=margins, fc=colours[gun], label=gun, error_kw={"lw": 1}
        )
    chart.set_xticks(range(len(movers)), movers)
    chart.set(ylabel="damage per second", xlim=(-0.5, len(movers) - 0.5), ylim=(0, None))
    chart.grid(axis="x", visible=False)


def _fight(chart: Axes, rows: list[Row], colours: dict[str, str]) -> None:
    labels = ["gun", "weapon"] if len(grouped(rows, "weapon")) > 1 else ["gun"]
    draw_bars(chart, rows, DAMAGE, *labels, color=[colours[row["gun"]] for row in rows])
    chart.set(xlabel="damage per second")


def _curves(chart: Axes, rows: list[Row], colours: dict[str, str]) -> None:
    for (gun,), own in grouped(rows, "gun").items():
        timed = [row | {"until_s": int(row["until_s"])} for row in own]
        colour = colours[gun.removesuffix(STARTS_UNTRAINED)]
        draw_line(chart, timed, "until_s", "damage_per_shot", color=colour, label=gun)
    chart.set(xlabel="seconds played", ylabel="damage per shot, last 30 s", ylim=(0, None))
    chart.legend(loc="lower right")


SUITE = Suite("duel", resolve, jobs, summarise_duels, plot)
