"""The races, in which every trainer starts from the seed's weights; and a sweep of hidden sizes.

With ever more hidden units on a few noisy rows, training error keeps falling. Test error does not.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from aimy.bench.figures import Axes, Figure
from aimy.bench.settings import TrainersSuiteSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.files.tables import Row, grouped
from aimy.lab.problems import CURVE_NOISE, CURVE_ROWS, UNSEEN, Table, noisy_curve, table_of
from aimy.nn.history import History, Outcome
from aimy.nn.mlp import MLP
from aimy.nn.training import Training, train
from aimy.settings.base import Values
from aimy.settings.nn import Problem, Trainer

EPOCHS_A_GENERATION = 10
"""A generation passes over the rows 50 times, so evolution gets fewer than the others' epochs."""
CLASSIC_RATES = {Trainer.BATCH: 17.0, Trainer.INCREMENTAL: 1.7}
"""On the encoder, backprop's tuned rate is 1.7 on the gradient summed over the ten rows."""
TITLE = f"overfitting: {CURVE_ROWS} noisy rows, median RMS error"
HIDDEN_SIZES = (1, 2, 3, 5, 10, 20, 40)
FIGURES = ("training_error", "test_error", "test_error_stopped_early")
EPOCHS, VALIDATION_ROWS, TEST_ROWS = 3000, 10, 1000
PANEL_INCHES = 3.4, 2.9
COLOURS = ("C0", "C1", "C2", "C3", "0.25", "C5")


class Race(NamedTuple):
    problem: Problem
    sizes: tuple[int, ...]
    epochs: int
    network: Mapping[str, Any] = {}
    rates: Mapping[Trainer, float] = {}
    """A trainer that is not named here runs with its default."""

    @property
    def title(self) -> str:
        return f"{self.problem}, {'-'.join(map(str, self.sizes))}"


RACES = (
    Race(Problem.AND, (2, 1), 1000),
    Race(Problem.XOR, (2, 1), 1000),
    Race(Problem.XOR, (2, 4, 1), 1000),
    Race(Problem.BLOBS, (2, 1), 1000),
    Race(Problem.ENCODER, (10, 5, 10), 2000, {"hidden": "sigmoid", "spread": 1.0}, CLASSIC_RATES),
    Race(Problem.SPIRALS, (2, 32, 32, 1), 2000, {"spread": 1.5}),
    Race(Problem.LECTURE_FORWARD, (2, 1), 200),
    Race(Problem.LECTURE_INVERSE, (2, 1), 200),
    Race(Problem.BALLISTIC_FORWARD, (2, 8, 1), 200, {"skip": True}),
    Race(Problem.BALLISTIC_INVERSE, (2, 1), 200),
    Race(Problem.BALLISTIC_INVERSE, (2, 8, 1), 200, {"skip": True}),
    Race(Problem.CIRCLE, (2, 4, 1), 1000),
    Race(Problem.QUADRANTS, (2, 8, 1), 1000),
    Race(Problem.PINWHEEL, (2, 8, 3), 1000),
    Race(Problem.HILLS, (2, 16, 1), 1000),
)


def jobs(settings: TrainersSuiteSettings) -> Iterator[Job]:
    races = [race for race in RACES if race.problem in settings.problems]
    for race, trainer, seed in product(races, settings.trainers, settings.seeds):
        yield partial(race_rows, race, trainer, seed, settings.epochs)
    if Problem.CURVE in settings.problems:
        for hidden, seed in product(HIDDEN_SIZES, settings.seeds):
            yield partial(overfitting_rows, hidden, seed, settings.epochs)


def run(race: Race, trainer: Trainer, seed: int, epochs: int | None) -> tuple[MLP, History]:
    """A race of classes ends once every output is within 0.4 of its 0 or 1."""
    table, epochs = table_of(race.problem, seed), epochs or race.epochs
    if trainer == Trainer.GENETIC:
        epochs = max(1, epochs // EPOCHS_A_GENERATION)
    output = "sigmoid" if table.classes else "linear"
    net = MLP(race.sizes, output=output, seed=seed, **race.network)
    settings: Values = {"epochs": epochs, "rate": race.rates.get(trainer), "seed": seed}
    settings |= {"until_learned": table.classes, "validation": 0}
    return net, Training(net, table.x, table.y, trainer, **settings).advance(epochs)


def race_rows(race: Race, trainer: Trainer, seed: int, epochs: int | None) -> list[Row]:
    net, history = run(race, trainer, seed, epochs)
    row = {"experiment": race.title, "trainer": str(trainer), "seed": seed}
    unseen = table_of(race.problem, UNSEEN + seed)
    if not unseen.classes:
        unit = "_degrees" * (race.problem != Problem.HILLS)
        return [row | {f"rms_test_error{unit}": unseen.rms_error(net)}]
    solved = history.outcome == Outcome.LEARNED
    row |= {"solved": solved, "epochs_to_solve": history.epochs if solved else None}
    return [row | {"rows_not_learned": len(history.failed_rows)}]


def overfitting_rows(hidden: int, seed: int, epochs: int | None) -> list[Row]:
    """Rprop with no weight decay, so that nothing but early stopping holds it back."""
    table, watched = noisy_curve(seed), noisy_curve(2 * UNSEEN + seed, VALIDATION_ROWS)
    free, stopped = (MLP([1, hidden, 1], seed=seed) for _ in range(2))
    fit = partial(train, x=table.x, y=table.y, trainer="rprop", epochs=epochs or EPOCHS)
    fit(free, validation=0, weight_decay=0)
    fit(stopped, validation=(watched.x, watched.y), weight_decay=0)
    unseen = noisy_curve(UNSEEN + seed, TEST_ROWS)
    errors = table.rms_error(free), unseen.rms_error(free), unseen.rms_error(stopped)
    labels = {"experiment": TITLE, "hidden_units": str(hidden), "seed": seed}
    return [labels | dict(zip(FIGURES, errors, strict=True))]


def plot(figure: Figure, settings: TrainersSuiteSettings, rows: list[Row]) -> None:
    """The first seed's errors and decision surfaces, and the overfitting of all seeds."""
    curves, others, reported = [], [], grouped(rows, "experiment")
    for race in (race for race in RACES if (race.title,) in reported):
        runs = {each: run(race, each, settings.seed, settings.epochs) for each in settings.trainers}
        table = table_of(race.problem, settings.seed)
        curves.append(partial(_errors, race.title, table, {each: runs[each][1] for each in runs}))
        if table.classes and (race.sizes[0], race.sizes[-1]) == (2, 1):
            best = min(runs, key=lambda t: (len(runs[t][1].failed_rows), runs[t][1].epochs))
            others.append(partial(_surface, f"{race.title}: {best}", table, *runs[best]))
    if (TITLE,) in reported:
        others.append(partial(_sweep, reported[TITLE,]))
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


summary = partial(summarise, medians=FIGURES)
SUITE = Suite("trainers", TrainersSuiteSettings.of, jobs, summary, plot, holds_gil=True)
