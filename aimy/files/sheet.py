"""What every reader of CSV files needs: the lines that hold something, and numbers from cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile, islice
from statistics import median_high

from aimy.settings.base import InputError

LARGEST_NUMBER = 1e15
SEPARATORS = "\t;,"
"""The comma is last, as the numbers in a file with another separator may hold commas too."""
SAMPLE_LINES = 40
DECIMAL_COMMA = re.compile(r"\b0,\d|\d,(\d\d?|\d{4,})\b")
"""One that cannot be a mark between thousands, as that in 1,250 might."""
DECIMAL_POINT = re.compile(r"(?<![\w.])\d+\.\d+(?![\w.])")


@contextmanager
def csv_lines(text: str) -> Iterator[Iterator[list[str]]]:
    """The cells of each line from the header on, less the blank ones and any title above it.

    A fault met while reading names its line.
    """
    sample = list(islice(filter(str.strip, io.StringIO(text, newline="")), SAMPLE_LINES))
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in sample))
    if separator != "," and DECIMAL_COMMA.search(text) and not DECIMAL_POINT.search(text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        width = median_high([*filter(None, map(_width, csv.reader(sample, reader.dialect)))] or [0])
        filled = (cells for cells in reader if _width(cells))
        yield dropwhile(lambda cells: _is_title(cells, width), filled)
    except (InputError, csv.Error) as error:
        raise InputError(f"line {max(reader.line_num, 1)}: {error}") from None


def _width(cells: list[str]) -> int:
    """How many cells there are, up to the last that holds something."""
    width = len(cells)
    while width and not cells[width - 1].strip():
        width -= 1
    return width


def _is_title(cells: list[str], usual_width: int) -> bool:
    """Words that reach less far than the rows. A header may lack one name, as R writes it."""
    is_short = _width(cells) < max(usual_width - 1, min(usual_width, 2))
    return is_short and as_number(cells[0]) is None


def as_number(cell: str) -> float | None:
    try:
        return number if abs(number := float(cell)) < LARGEST_NUMBER else None
    except ValueError:
        return None


def number_in(cells: list[str], name: str, place: int) -> float:
    """The number in the column of this name and place."""
    cell = cells[place] if place < len(cells) else ""
    if (number := as_number(cell)) is None:
        raise InputError(f"{name} is {cell!r:.40}, but must be a number such as 1250.5")
    return number
