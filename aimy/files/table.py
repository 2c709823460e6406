"""A user's own table: a CSV of numbers, with a column for each input and one for the target."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from aimy.files.sheet import as_number, csv_lines, number_in
from aimy.kernel.records import Floats
from aimy.settings.base import InputError
from aimy.settings.files import read_text

LARGEST_TABLE = 32 << 20
MOST_ROWS, MOST_COLUMNS = 100_000, 200
GAPS = ("", "na", "n/a", "nan")
"""Ways to write a missing number, which must not make a first row pass for a header."""


def read_table(
    path: Path, target: str | None = None, ignore: Sequence[str] = ()
) -> tuple[tuple[str, ...], Floats]:
    """The names of the columns, and the rows. The target, by default the last column, comes last.

    A table that starts with numbers has no header, and its columns are called 1, 2, 3 and so on.
    """
    text = read_text(path, LARGEST_TABLE)
    if not text.strip():
        raise InputError(f"{path} is empty")
    try:
        with csv_lines(text) as lines:
            first = [cell.strip() for cell in next(lines, [])]
            has_header = any(as_number(cell) is None and cell.lower() not in GAPS for cell in first)
            names = first if has_header else [str(place + 1) for place in range(len(first))]
            places = _places(names, target, ignore)
            body = lines if has_header else chain([first], lines)
            rows = np.array(list(_rows(body, names, places)))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if len(rows) < 2:
        raise InputError(f"{path} needs at least 2 rows of numbers, but has {len(rows)}")
    return tuple(names[place] for place in places), rows


def _places(names: list[str], target: str | None, ignore: Sequence[str]) -> list[int]:
    """A column with no name, such as the row numbers that pandas and R write, is left out."""
    ignored = {_place_of(name, names) for name in ignore}
    places = [place for place, name in enumerate(names) if name and place not in ignored]
    if target is not None:
        last = _place_of(target, names)
        places = [*(place for place in places if place != last), last]
    if not 2 <= len(places) <= MOST_COLUMNS:
        raise InputError(
            f"{','.join(names)!r:.80} leaves {len(places)} to use, but the header must name "
            f"2 to {MOST_COLUMNS} columns, separated by commas, semicolons or tabs"
        )
    return places


def _place_of(wanted: str, names: list[str]) -> int:
    alike = [place for place, name in enumerate(names) if name.lower() == wanted.strip().lower()]
    found = [place for place in alike if names[place] == wanted] or alike
    if len(found) != 1:
        problem = f"{len(found)} columns are" if found else "no column is"
        raise InputError(f"{problem} called {wanted!r:.60}; there are {', '.join(names):.300}")
    return found[0]


def _rows(lines: Iterator[list[str]], names: list[str], places: list[int]) -> Iterator[Floats]:
    labels = {place: f"column {names[place]:.60}" for place in places}
    for count, cells in enumerate(lines, 1):
        if count > MOST_ROWS:
            raise InputError(f"the table has more than the limit of {MOST_ROWS:,} rows")
        if "".join(cells[len(names) :]).strip():
            raise InputError(f"it has {len(cells)} cells, but the header has {len(names)}")
        try:
            yield np.array([number_in(cells, label, place) for place, label in labels.items()])
        except InputError as error:
            raise InputError(f"{error}; mend it, or leave the column out with --ignore") from None
