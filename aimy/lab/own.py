"""From the columns of a user's table to a network's inputs and targets, with a note on how."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from aimy.files.column import Column
from aimy.kernel.records import Floats, Ints
from aimy.lab.problems import Table
from aimy.lab.settings import LabSettings
from aimy.settings.base import InputError, named_errors

MOST_KINDS, MOST_NUMBERED_CLASSES, MOST_INPUTS = 30, 10, 500
ROWS_A_CLASS = 5
MOST_NAMED = 3
CLASS_NAMES = re.compile(r"species|variety|class|label|target|category|diagnosis", re.IGNORECASE)
ID_NAMES = re.compile(r"(row|.*[ _.])?(id|index|no\.?|number)|rownames|[A-Z]\w+(?-i:Id|ID)", re.I)


class OwnTable:
    def __init__(self, settings: LabSettings) -> None:
        from aimy.files.table import read_table  # Polars is slow to import.

        assert settings.data
        self.columns = read_table(settings.data, settings.target, settings.ignore, settings)

    @property
    def possible_targets(self) -> list[str]:
        return [column.name for column in self.columns if not _why_useless(column)]

    def target(self, settings: LabSettings) -> Column:
        """The one that is named; or words under a heading such as "species"; or else the last."""
        if (wanted := settings.target) is None:
            likely = [c for c in self.columns if c.words and CLASS_NAMES.fullmatch(c.name)]
            return (likely or self.columns)[-1]
        return self.named(wanted)

    def named(self, wanted: str) -> Column:
        alike = [column for column in self.columns if column.name.lower() == wanted.strip().lower()]
        if not alike:
            names = ", ".join(column.name for column in self.columns)
            raise InputError(f"there is no column {wanted!r:.60} in use, only {names:.300}")
        return max(alike, key=lambda column: column.name == wanted)

    def possible_axes(self, settings: LabSettings) -> list[str]:
        """The columns of numbers that a plane could run along."""
        numbers = (c for c in self.columns if not (c.words or _why_useless(c)))
        return [column.name for column in numbers if column is not self.target(settings)]

    def encoded(self, settings: LabSettings) -> tuple[Table, str]:
        """The rows that have a target. A gap among the inputs is still NaN."""
        with named_errors(settings.data):
            target = self.target(settings)
            known = ~np.isnan(target.values)
            if known.sum() < 2:
                raise InputError(f"it needs at least 2 rows that have a {target.name:.60}")
            others = [column for column in self.columns if column is not target]
            others = list(dict.fromkeys(map(self.named, settings.input))) or others
            if target in others:
                raise InputError(f"{target.name:.60} cannot be both an input and the target")
            reasons = {column: _why_useless(column) for column in others}
            used = [column for column in others if not reasons[column]]
            x, inputs = _inputs(used)
            y, outputs, labels = _targets(target, known, settings.classes)
        classes = f", as {len(labels)} classes" if labels else ""
        gaps = sum(int(np.isnan(c.values[known]).sum()) for c in used if not c.words)
        blanks = sum(int(np.isnan(c.values[known]).sum()) for c in used if c.words)
        left_out = _some([f"{c.name:.20} ({reasons[c]})" for c in others if reasons[c]])
        categories = _some([f"{column.name:.20}" for column in used if column.words])
        remarks = [
            f"The column to predict is “{target.name:.30}”{classes}.",
            categories and f"Each category of {categories} is an input of 0 or 1.",
            gaps and f"Missing numbers ({gaps:,}) take their column's training mean.",
            blanks and f"Missing words ({blanks:,}) are in no category.",
            not known.all() and f"Rows with no target ({(~known).sum():,}) are left out.",
            left_out and f"Left out: {left_out}.",
        ]
        table = Table(x[known], y, bool(labels), (*inputs, *outputs), labels)
        return table, " ".join(remark for remark in remarks if isinstance(remark, str) and remark)


def own_table(settings: LabSettings) -> OwnTable | None:
    if settings.data is None and (settings.target is not None or settings.ignore):
        raise InputError("--target and --ignore name columns of a table: give it with --data")
    return OwnTable(settings) if settings.data else None


def _why_useless(column: Column) -> str:
    """Names and row numbers would let a network learn its rows by heart."""
    values = column.values
    if np.isnan(values).all():
        return "empty"
    if len(column.words) > min(MOST_KINDS, max(2, len(values) - 1)):
        return f"{len(column.words):,} different words"
    is_whole_and_unique = (values % 1 == 0).all() and len(np.unique(values)) == len(values)
    return "row numbers" if is_whole_and_unique and ID_NAMES.fullmatch(column.name) else ""


def _inputs(columns: Sequence[Column]) -> tuple[Floats, list[str]]:
    """A column of words gives an input for each: numbering them would invent an order."""
    names = [n for c in columns for n in [f"{c.name}={word}" for word in c.words] or [c.name]]
    if not 1 <= len(names) <= MOST_INPUTS:
        raise InputError(f"its columns make {len(names):,} inputs, not 1 to {MOST_INPUTS}")
    parts = [c.values[:, None] == range(len(c.words)) if c.words else c.values for c in columns]
    return np.column_stack(parts).astype(float), names


def _targets(
    column: Column, known: NDArray[np.bool], as_classes: bool | None
) -> tuple[Floats, tuple[str, ...], tuple[str, ...]]:
    """The targets, the outputs' names, and the classes' if there are any. Two share an output."""
    name, values = column.name, column.values[known]
    if column.words and as_classes is False:
        raise InputError(f"--no-classes needs a target of numbers, and {name:.60} holds words")
    kinds, counts = np.unique(values, return_counts=True)
    if not (_are_classes(column, kinds, counts) if as_classes is None else as_classes):
        return values[:, None], (name,), ()
    if not column.words and np.isin(kinds, (0, 1)).all():
        return values[:, None], (name,), ("0", "1")
    if not 2 <= len(kinds) <= MOST_KINDS:
        raise InputError(
            f"the target, {name:.60}, makes {len(kinds):,} classes, but must make 2 to "
            f"{MOST_KINDS}; name another column with --target"
        )
    labels = column.words or tuple(f"{kind:g}" for kind in kinds)
    flags = np.equal.outer(values, kinds).astype(float)
    return (flags, labels, labels) if len(kinds) > 2 else (flags[:, 1:], labels[1:], labels)


def _are_classes(column: Column, kinds: Floats, counts: Ints) -> bool:
    """Words; 0 and 1; or a few whole numbers that count from 0, or are headed like classes."""
    if column.words or np.isin(kinds, (0, 1)).all():
        return True
    are_few = 2 <= len(kinds) <= MOST_NUMBERED_CLASSES and counts.min() >= ROWS_A_CLASS
    are_named = bool(CLASS_NAMES.fullmatch(column.name)) and not (kinds % 1).any()
    return bool(are_few and (are_named or np.array_equal(kinds, range(len(kinds)))))


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    *first, last = [*names[:MOST_NAMED], *more] or [""]
    return f"{', '.join(first)} and {last}" if first else last
