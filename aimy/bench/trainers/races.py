"""The races, in which every trainer starts from the seed's weights; and a sweep of hidden sizes.

With ever more hidden units on a few noisy rows, training error keeps falling. Test error does not.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from aimy.bench.settings import TrainersSuiteSettings
from aimy.bench.suite import Job
from aimy.files.tables import Row
from aimy.lab.problems import CURVE_ROWS, UNSEEN, noisy_curve, table_of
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
    for race, trainer, seed in product(races_of(settings), settings.trainers, settings.seeds):
        yield partial(race_rows, race, trainer, seed, settings.epochs)
    if Problem.CURVE in settings.problems:
        for hidden, seed in product(HIDDEN_SIZES, settings.seeds):
            yield partial(overfitting_rows, hidden, seed, settings.epochs)


def races_of(settings: TrainersSuiteSettings) -> list[Race]:
    return [race for race in RACES if race.problem in settings.problems]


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


def fit(hidden: int, seed: int, epochs: int | None, stop_early: bool) -> MLP:
    """Rprop with no weight decay, so that nothing but early stopping holds it back."""
    table, watched = noisy_curve(seed), noisy_curve(2 * UNSEEN + seed, VALIDATION_ROWS)
    validation = (watched.x, watched.y) if stop_early else 0
    net, epochs = MLP([1, hidden, 1], seed=seed), epochs or EPOCHS
    train(net, table.x, table.y, "rprop", epochs=epochs, validation=validation, weight_decay=0)
    return net


def overfitting_rows(hidden: int, seed: int, epochs: int | None) -> list[Row]:
    free, stopped = (fit(hidden, seed, epochs, stop_early) for stop_early in (False, True))
    unseen = noisy_curve(UNSEEN + seed, TEST_ROWS)
    errors = noisy_curve(seed).rms_error(free), unseen.rms_error(free), unseen.rms_error(stopped)
    labels = {"experiment": TITLE, "hidden_units": str(hidden), "seed": seed}
    return [labels | dict(zip(FIGURES, errors, strict=True))]
