"""`aimy bench trainers` put together, and its plot of the first seed's errors and surfaces."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from aimy.bench.figures import Axes, Figure
from aimy.bench.settings import TrainersSuiteSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Suite
from aimy.bench.trainers.races import FIGURES, HIDDEN_SIZES, TITLE, fit, jobs, races_of, run
from aimy.files.tables import Row
from aimy.lab.problems import CURVE_NOISE, Table, noisy_curve, table_of
from aimy.nn.history import History
from aimy.nn.mlp import MLP
from aimy.settings.nn import Trainer

Panel = Callable[[Axes], None]
PANEL_INCHES = 3.4, 2.9
COLOURS = ("C0", "C1", "C2", "C3", "0.25", "C5")


def plot(figure: Figure, settings: TrainersSuiteSettings, rows: list[Row]) -> None:
    curves: list[Panel] = []
    others: list[Panel] = []
    reported = {row["experiment"] for row in rows}
    for race in (race for race in races_of(settings) if race.title in reported):
        runs = {each: run(race, each, settings.seed, settings.epochs) for each in settings.trainers}
        table = table_of(race.problem, settings.seed)
        curves.append(partial(_errors, race.title, table, {each: runs[each][1] for each in runs}))
        if table.classes and (race.sizes[0], race.sizes[-1]) == (2, 1):
            best = min(runs, key=lambda t: (len(runs[t][1].failed_rows), runs[t][1].epochs))
            others.append(partial(_surface, f"{race.title}: {best}", table, *runs[best]))
    if TITLE in reported:
        others.append(partial(_sweep, [row for row in rows if row["experiment"] == TITLE]))
        others.append(partial(_fits, settings))
    panels = curves + others
    lines = math.ceil(len(panels) / 5)
    columns = math.ceil(len(panels) / lines)
    figure.set_size_inches(max(7, PANEL_INCHES[0] * columns), PANEL_INCHES[1] * lines + 0.8)
    for place, panel in enumerate(panels, 1):
        panel(figure.add_subplot(lines, columns, place))
    figure.suptitle(f"Trainers from the same starting weights, seed {settings.seed}", weight="bold")
    if curves:
        handles, names = figure.axes[0].get_legend_handles_labels()
        figure.legend(handles, names, loc="outside lower center", ncols=len(names))


def _errors(title: str, table: Table, histories: dict[Trainer, History], axes: Axes) -> None:
    for trainer, history in histories.items():
        epochs = np.arange(history.epochs) + 1
        axes.semilogx(epochs, history.training, COLOURS[trainer], label=str(trainer), linewidth=1.3)
    axes.set(title=title, xlabel="epoch", ylabel="training error")
    if table.classes:
        axes.set_ylim(bottom=0)
    else:
        axes.set_yscale("log")


def _surface(title: str, table: Table, net: MLP, history: History, axes: Axes) -> None:
    margin = 0.15 * np.ptp(table.x, axis=0)
    across, up = np.linspace(table.x.min(axis=0) - margin, table.x.max(axis=0) + margin, 200).T
    grid = np.stack(np.meshgrid(across, up), axis=-1)
    surface = net.predict(grid.reshape(-1, 2)).reshape(grid.shape[:2])
    extent = across[0], across[-1], up[0], up[-1]
    axes.imshow(surface, "RdBu", vmin=-0.4, vmax=1.4, origin="lower", extent=extent)
    size = 80 if len(table.x) < 10 else 14
    axes.scatter(table.x[:, 0], table.x[:, 1], size, table.y, cmap="RdBu", edgecolors="white")
    learned = len(table.x) - len(history.failed_rows)
    axes.set(title=title, xlabel=f"{learned} of {len(table.x)} rows learned")
    axes.grid(visible=False)


def _sweep(rows: list[Row], axes: Axes) -> None:
    sizes = [int(row["hidden_units"]) for row in rows]
    for name, style in zip(FIGURES, ("k:o", "C2-o", "C0-o"), strict=True):
        label = name.replace("_error", "").replace("_", " ")
        axes.semilogx(sizes, [row[name] for row in rows], style, label=label, markersize=4)
    axes.axhline(CURVE_NOISE, color="grey", linewidth=0.8, label="noise")
    axes.set_xticks(sizes, map(str, sizes))
    axes.set(title="overfitting, median of all seeds", xlabel="hidden units", ylabel="RMS error")
    axes.set_ylim(bottom=0)
    axes.legend(fontsize="small", loc="lower left")


def _fits(settings: TrainersSuiteSettings, axes: Axes) -> None:
    table, x = noisy_curve(settings.seed), np.linspace(-np.pi, np.pi, 400)
    axes.plot(x, np.sin(x), "grey", linewidth=0.8, label="truth")
    for stop_early, colour, label in ((False, "C2", "trained on"), (True, "C0", "stopped early")):
        net = fit(HIDDEN_SIZES[-1], settings.seed, settings.epochs, stop_early)
        axes.plot(x, net.predict(x), colour, label=label)
    axes.scatter(table.x, table.y, 12, "black", zorder=3)
    axes.set(title=f"{HIDDEN_SIZES[-1]} hidden units", xlabel="x", ylim=(-2, 2))
    axes.legend(fontsize="small", loc="upper left")


summary = partial(summarise, medians=FIGURES)
SUITE = Suite("trainers", TrainersSuiteSettings.of, jobs, summary, plot, holds_gil=True)
