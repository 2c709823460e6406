"""What every reader of CSV files needs: the lines that hold something, and numbers from cells."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager

from aimy.settings.base import InputError

LARGEST_NUMBER = 1e15
SEPARATORS = ",;\t"


@contextmanager
def csv_lines(text: str) -> Iterator[Iterator[list[str]]]:
    """The cells of each line that is not blank. A fault met while reading names its line."""
    separator = max(SEPARATORS, key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield (cells for cells in reader if "".join(cells).strip())
    except (InputError, csv.Error) as error:
        raise InputError(f"line {max(reader.line_num, 1)}: {error}") from None


def as_number(cell: str) -> float | None:
    try:
        return number if abs(number := float(cell)) < LARGEST_NUMBER else None
    except ValueError:
        return None


def number_in(cells: list[str], name: str, place: int) -> float:
    """The number in the column of this name and place."""
    cell = cells[place] if place < len(cells) else ""
    if (number := as_number(cell)) is None:
        raise InputError(f"{name} is {cell!r:.40}, but must be a number such as 12.5")
    return number
