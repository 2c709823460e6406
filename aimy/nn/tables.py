"""Tables of numbers as users give them: checked, split, and scaled to suit a network."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from aimy.kernel.records import Floats, Ints, Singles
from aimy.nn.activation import RANGES
from aimy.settings.base import InputError
from aimy.settings.nn import Activation, TrainingSettings

PRECISIONS = np.dtype(np.float64), np.dtype(np.float32)
LARGEST = 1e30
"""The largest size of a number in a table, which leaves room for sums in single precision."""
USUAL_VALIDATION = 0.1
FEW_ROWS = 100
"""With fewer, none are kept back unless asked: XOR cannot spare one of its four."""


def as_floats(name: str, values: ArrayLike) -> Floats:
    """The values as an array of at least one number, in single precision if they were already."""
    try:
        numbers = np.asarray(values)
        if numbers.dtype not in PRECISIONS:
            # A DataFrame with both numbers and truths gives an array of objects.
            casting: Any = "unsafe" if numbers.dtype == object else "same_kind"
            numbers = numbers.astype(np.float64, casting=casting)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{name} must hold only real numbers, in rows of equal length") from None
    if not numbers.size:
        raise InputError(f"{name} is empty")
    return numbers


def as_numbers(name: str, values: ArrayLike) -> Floats:
    """The same in double precision, with every number finite and within ±LARGEST."""
    numbers = as_floats(name, values).astype(np.float64, copy=False)
    if not -LARGEST <= numbers.min() <= numbers.max() <= LARGEST:
        place = np.argwhere(~(np.abs(np.atleast_1d(numbers)) <= LARGEST))[0]
        value = np.atleast_1d(numbers)[tuple(place)]
        cause = "NaN" if np.isnan(value) else f"{value:g}"
        raise InputError(
            f"{name}{place.tolist()} is {cause}: values must be finite and within ±{LARGEST:g}"
        )
    return numbers


def names_of(values: Any, columns: int) -> list[str] | None:
    """The names of a DataFrame's columns, or of the cells of one of its rows, if they are text."""
    row = getattr(values, "axes", [()])[0] if columns > 1 else ()
    names = list(getattr(values, "columns", row))
    return names if names and all(isinstance(name, str) for name in names) else None


def as_table(name: str, values: ArrayLike, columns: int | None) -> Floats:
    return shaped(name, as_numbers(name, values), columns)


def shaped(name: str, numbers: Floats, columns: int | None) -> Floats:
    """The numbers as rows of so many columns, or of any number. A flat list is one column."""
    table = numbers[:, None] if numbers.ndim == 1 else numbers
    if table.ndim != 2 or columns not in (None, table.shape[1]):
        wanted = f"(rows, {columns or 'columns'})"
        raise InputError(f"{name} has shape {numbers.shape}, but the network needs {wanted}")
    return table


def as_chances(name: str, values: ArrayLike, classes: int) -> Floats:
    """A softmax's targets: rows that add up to 1, which a flat list of class numbers stands for."""
    numbers = as_numbers(name, values)
    if numbers.ndim == 1 and np.isin(numbers, np.arange(classes)).all():
        return np.equal.outer(numbers, np.arange(classes)).astype(float)
    is_table = numbers.shape[1:] == (classes,) and numbers.min() >= 0
    if not (is_table and np.allclose(numbers.sum(axis=1), 1, atol=1e-3)):
        raise InputError(
            f"for a softmax, {name} must be class numbers from 0 to {classes - 1}, "
            f"or rows of {classes} chances that add up to 1"
        )
    return np.asarray(numbers / numbers.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Scaling:
    """scaled = (raw − centre) / spread, column by column."""

    centre: Floats
    spread: Floats

    @classmethod
    def none(cls, columns: int) -> Self:
        return cls(np.zeros(columns), np.ones(columns))

    @classmethod
    def standard(cls, table: Floats) -> Self:
        """To a mean of 0 and a deviation of 1. A constant column is only shifted."""
        deviation = table.std(axis=0)
        varies = (np.ptp(table, axis=0) > 0) & (deviation > 0)
        return cls(table.mean(axis=0), np.where(varies, deviation, 1.0))

    @classmethod
    def of_inputs(cls, table: Floats) -> Self:
        """Standard, but a column of only 0 and 1 is left: a rare 1 would become huge."""
        standard, flags = cls.standard(table), ((table == 0) | (table == 1)).all(axis=0)
        return cls(np.where(flags, 0.0, standard.centre), np.where(flags, 1.0, standard.spread))

    @classmethod
    def of_targets(cls, table: Floats, output: Activation) -> Self:
        """To what the output can reach. A column that a bounded one reaches already is left."""
        if output == Activation.RELU:  # It reaches everything from zero up.
            return cls(np.minimum(table.min(axis=0), 0.0), cls.standard(table).spread)
        if output not in RANGES:
            return cls.standard(table)
        low, high = RANGES[output]
        least, most = table.min(axis=0), table.max(axis=0)
        reached = (low <= least) & (most <= high)
        spread = np.where(reached | (most == least), 1.0, (most - least) / (high - low))
        return cls(np.where(reached, 0.0, least - low * spread), spread)

    def scaled(self, raw: Floats) -> Singles:
        scaled = raw - self.centre
        scaled /= self.spread
        return np.ascontiguousarray(scaled, np.float32)

    def raw(self, scaled: Singles) -> Floats:
        return scaled * self.spread + self.centre


@dataclass(frozen=True)
class Split:
    """The rows to learn from, to stop by and to be tested on."""

    training: Ints
    validation: Ints
    test: Ints


def split(count: int, settings: TrainingSettings, own_validation: int) -> Split:
    """Split `count` rows at random. Validation rows of the caller's own follow them."""
    share = settings.validation
    if share is None:
        share = USUAL_VALIDATION if count >= FEW_ROWS else 0.0
    validation, test = int(share * count), int(settings.test * count)
    if validation + test >= count:
        raise InputError(f"validation and test leave none of the {count} rows to train on")
    order = np.random.default_rng(settings.seed).permutation(count)
    tested, watched, taught = map(np.sort, np.split(order, [test, test + validation]))
    return Split(taught, np.append(watched, count + np.arange(own_validation)), tested)
