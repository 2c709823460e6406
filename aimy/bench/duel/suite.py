"""`aimy bench duel` put together, and its plot: a panel for each experiment."""

from aimy.bench.duel.jobs import FIGHT, STARTS_UNTRAINED, UNTRAINED, jobs, resolve
from aimy.bench.duel.summary import PAIRS, summarise_duels
from aimy.bench.figures import Axes, Figure, colours_of, draw_bars, draw_line
from aimy.bench.settings import DuelSuiteSettings
from aimy.bench.suite import Suite
from aimy.files.tables import INTERVAL, Row, grouped

DAMAGE = "damage_per_second"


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
