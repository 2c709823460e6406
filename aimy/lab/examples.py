"""The rows that the lab learns from, and those that it keeps back to check the learning by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from aimy.kernel.records import Floats
from aimy.lab.own import OwnTable
from aimy.lab.problems import UNSEEN, Table, table_of
from aimy.lab.settings import Feature, LabSettings, numbers_in
from aimy.nn.history import Outcome
from aimy.nn.mlp import MLP
from aimy.nn.tables import split
from aimy.nn.training import Training
from aimy.settings.base import InputError
from aimy.settings.nn import TrainingSettings

TABLE_SHARE = 0.2
TRIAL_EPOCHS = 200
FEW_ROWS = 20
"""A table with fewer keeps none back unless asked."""
FORMULAS: dict[Feature, tuple[str, Callable[[Floats], Floats]]] = {
    Feature.X1: ("{0}", lambda x: x[:, 0]),
    Feature.X2: ("{1}", lambda x: x[:, 1]),
    Feature.X1_SQUARED: ("{0}²", lambda x: x[:, 0] ** 2),
    Feature.X2_SQUARED: ("{1}²", lambda x: x[:, 1] ** 2),
    Feature.PRODUCT: ("{0}·{1}", lambda x: x[:, 0] * x[:, 1]),
    Feature.SIN_X1: ("sin {0}", lambda x: np.sin(x[:, 0])),
    Feature.SIN_X2: ("sin {1}", lambda x: np.sin(x[:, 1])),
}
"""Inputs that let a simple network draw a curve: the name of each, and its values."""
POSSIBLE_FEATURES = {1: (Feature.X1, Feature.X1_SQUARED, Feature.SIN_X1), 2: tuple(Feature)}
"""By the number of columns."""


@dataclass(frozen=True)
class Examples:
    original: Table
    """The training rows without the added points. They alone set the network's scaling."""
    taught: Table
    validation: Table
    """Early stopping goes by these. Like the test rows, there may be none."""
    test: Table
    """Nothing in training depends on these."""
    features: tuple[Feature, ...]
    note: str
    """What was done to the user's own table."""

    @property
    def sets(self) -> dict[str, Table]:
        """Those that have any rows, by name."""
        sets = {"training": self.taught, "validation": self.validation, "test": self.test}
        return {name: table for name, table in sets.items() if len(table.x)}

    def inputs_for(self, points: Floats) -> Floats:
        """What the network is given for these places in the plot."""
        return _inputs_for(points, self.features)

    def bounds(self, column: int, margin: float = 0.08) -> tuple[float, float]:
        """Of an input, or with −1 of the targets. They hold still as points are added within."""
        original, *sets = (
            table.y.ravel() if column < 0 else table.plotted.x[:, column]
            for table in (self.original, *self.sets.values())
        )
        span = float(np.ptp(original)) or max(1.0, float(np.abs(original).max()))
        spare, every = span * (0.45 if len(original) <= 4 else margin), np.concatenate(sets)
        low = min(original.min() - spare, every.min() - spare / 4)
        return float(low), float(max(original.max() + spare, every.max() + spare / 4))

    @cached_property
    def are_parted_by_a_line(self) -> bool:
        """Whether a single layer can put every row in its class, found by training one."""
        x, y = self.taught.x, self.taught.y
        net = MLP([x.shape[1], y.shape[1]], output="sigmoid")
        trial = Training(net, x, y, "rprop", validation=0, tolerance=0.5, until_learned=True)
        return trial.advance(TRIAL_EPOCHS).outcome == Outcome.LEARNED


def examples_of(settings: LabSettings, own: OwnTable | None) -> Examples:
    if own and settings.data:
        table, note = own.encoded(settings)
        original, validation, test = _gaps_filled(*_divided(table, settings))
    else:
        table, note = _drawn(settings, settings.seed), ""
        original, validation, test = _divided(table, settings)
        again, once_more = (_drawn(settings, n * UNSEEN + settings.seed) for n in (1, 2))
        if not np.array_equal(again.x, table.x):  # A random problem has as many rows as we like.
            validation = again if settings.validation is None else validation
            some = once_more.rows(np.flatnonzero(np.arange(len(table.x)) % 4 < 2))
            test = some if settings.test is None else test
    x, y = _points(settings, table)
    taught = replace(original, x=np.vstack([original.x, x]), y=np.vstack([original.y, y]))
    features = tuple(sorted(set(settings.feature)))
    original, taught, validation, test = (
        _with_features(some, features) for some in (original, taught, validation, test)
    )
    return Examples(original, taught, validation, test, features, note)


def _drawn(settings: LabSettings, seed: int) -> Table:
    """The problem's rows, with noise on the inputs of classes, or else on the target."""
    table, random = table_of(settings.problem, seed), np.random.default_rng([seed, 1])
    if table.classes:
        return replace(table, x=random.normal(table.x, settings.noise * table.x.std()))
    return replace(table, y=random.normal(table.y, settings.noise * table.y.std()))


def _divided(table: Table, settings: LabSettings) -> tuple[Table, Table, Table]:
    usual = TABLE_SHARE if settings.data and len(table.x) >= FEW_ROWS else 0.0
    validation = usual if settings.validation is None else settings.validation
    # The usual test rows give way to a large share of validation rows.
    test = min(usual, (1 - validation) / 4) if settings.test is None else settings.test
    shares = TrainingSettings(validation=validation, test=test, seed=settings.seed)
    rows = split(len(table.x), shares, 0)
    return table.rows(rows.training), table.rows(rows.validation), table.rows(rows.test)


def _gaps_filled(*tables: Table) -> list[Table]:
    """With the means of the training rows alone, so that nothing leaks from the others."""
    means = np.ma.masked_invalid(tables[0].x).mean(axis=0).filled(0)
    return [replace(table, x=np.where(np.isnan(table.x), means, table.x)) for table in tables]


def _points(settings: LabSettings, table: Table) -> tuple[Floats, Floats]:
    """The inputs and targets of the added rows. Of several classes, a row gives the number."""
    inputs, is_numbered = table.x.shape[1], len(table.labels) > 2
    columns, classes = inputs + 1 if is_numbered else len(table.names), max(2, len(table.labels))
    points = [numbers_in(point) for point in settings.point]
    for text, point in zip(settings.point, points, strict=True):
        if len(point) != columns:
            raise InputError(f"point: {text!r:.60} needs {columns} numbers: inputs, then target")
        if table.classes and point[-1] not in range(classes):
            which = f"0 to {classes - 1}" if is_numbered else "0 or 1"
            raise InputError(f"point: {text!r:.60} must end with its class, {which}")
    x, y = np.hsplit(np.reshape(points, (-1, columns)), [inputs])
    return x, np.eye(classes)[y[:, 0].astype(int)] if is_numbered else y


def _inputs_for(x: Floats, features: Sequence[Feature]) -> Floats:
    """With no features chosen, the columns themselves."""
    return np.column_stack([FORMULAS[feature][1](x) for feature in features]) if features else x


def _with_features(table: Table, features: Sequence[Feature]) -> Table:
    if not features:
        return table
    columns = table.x.shape[1]
    if wrong := [
        feature for feature in features if feature not in POSSIBLE_FEATURES.get(columns, ())
    ]:
        needs = "two inputs" if columns == 1 else "one input or two"
        raise InputError(f"feature: {wrong[0]} needs data with {needs}, and this has {columns}")
    names = (*(FORMULAS[f][0].format(*table.names) for f in features), *table.names[columns:])
    return replace(table, x=_inputs_for(table.x, features), names=names, source=table)
