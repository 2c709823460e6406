"""A user's own table, whose columns hold numbers or words, and may have gaps."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from aimy.files.column import Column
from aimy.files.dialect import GAPS
from aimy.files.raw_table import PLACE, SURPLUS, RawTable, open_raw_table, texts, without_spacing
from aimy.settings.base import InputError
from aimy.settings.trace import CsvSettings

LARGEST_TABLE = 32 << 20
MOST_ROWS, MOST_COLUMNS = 100_000, 200
ADVICE = "; mend it, or leave the column out with --ignore"
MISSING = (*GAPS, "?", ".", "#n/a")
"""The last three are how the UCI tables, SAS and Excel write a gap."""
WITH_UNIT = (
    r"^(?<sign>[+−-]?)(?<before>\p{Sc}?)\s?(?<number>[+−-]?\d(?:[\d.,\s]*\d)?)"
    r"\s?(?<after>[\p{Sc}%°]?[\p{L}/²³]*)$"
)
LIKE_A_NUMBER = r"(?i)^[(+−-]?[\d.,]*\d[.,]?(e[+−-]?\d+)?[)-]?$"
"""An accountant's (12) or 12- is no word, and so is refused as a number."""
STRAY_WORDS, STRAY_SHARE = 2, 0.05
"""So few words among numbers are slips, and do not make it a column of words."""


def read_table(
    path: Path,
    target: str | None = None,
    ignore: Sequence[str] = (),
    settings: CsvSettings | None = None,
) -> list[Column]:
    """The columns that are not ignored, in order. The target, if one is named, is among them."""
    with open_raw_table(path, settings or CsvSettings(), LARGEST_TABLE) as raw:
        places, blocks, count = _places(raw, target, ignore), [], 0
        for block in raw.blocks(places):
            count += len(block)
            if count > MOST_ROWS:
                raise InputError(f"it has more than the limit of {MOST_ROWS:,} rows")
            if len(long := block[PLACE].filter(texts(block[SURPLUS]) != "")):
                raise InputError(
                    f"line {long[0]} has more cells than the header's {len(raw.names)}"
                )
            blocks.append(block)
        if count < 2:
            raise InputError(f"it needs at least 2 rows, but has {count}")
        whole = pl.concat(blocks, how="vertical_relaxed")
        return [_column(raw, whole, place) for place in places]


def _column(raw: RawTable, table: pl.DataFrame, place: int) -> Column:
    name, cells = raw.names[place], table[str(place)]
    if not (cells.dtype.is_numeric() or cells.dtype == pl.Boolean):
        cells = texts(cells)
        written = cells.set(cells.str.to_lowercase().is_in(MISSING), None)
        cells = without_spacing(_without_unit(written))
        numbers = int(cells.str.contains(LIKE_A_NUMBER).sum())
        if cells.count() - numbers > min(numbers, max(STRAY_WORDS, STRAY_SHARE * numbers)):
            return _words(name, written)
    values = raw.numbers(table.with_columns(cells), place, gaps=True, advice=ADVICE)
    return Column(name, np.asarray(values.to_numpy()))


def _without_unit(cells: pl.Series) -> pl.Series:
    """$12, 12% and 12 kg are numbers, if each cell has the same unit or none."""
    parts = cells.str.extract_groups(WITH_UNIT).struct.unnest()
    units = (parts["before"] + parts["after"]).drop_nulls()
    if units.filter(units != "").n_unique() != 1:
        return cells
    return (parts["sign"] + parts["number"]).fill_null(cells).alias(cells.name)


def _words(name: str, cells: pl.Series) -> Column:
    """Male, MALE and "male." are one word, which is spelled as it first is."""
    keys = cells.str.normalize("NFKC").str.to_lowercase().str.strip_chars_end(".")
    firsts = keys.arg_unique()
    kinds = pl.DataFrame({"key": keys[firsts], "word": cells[firsts]}).drop_nulls().sort("key")
    codes = keys.cast(pl.Enum(kinds["key"])).to_physical().cast(pl.Float64)
    return Column(name, codes.to_numpy(), tuple(kinds["word"]))


def _places(raw: RawTable, target: str | None, ignore: Sequence[str]) -> list[int]:
    """A column with no name, such as the row numbers that pandas and R write, is left out."""
    ignored = {raw.place_of(name) for name in ignore}
    wanted = -1 if target is None else raw.place_of(target)
    places = [n for n, name in enumerate(raw.names) if n == wanted or (name and n not in ignored)]
    if not 2 <= len(places) <= MOST_COLUMNS:
        raise InputError(
            f"{','.join(raw.names)!r:.80} leaves {len(places)} to use, but the header must name "
            f"2 to {MOST_COLUMNS} columns, separated by commas, semicolons or tabs"
        )
    return places
