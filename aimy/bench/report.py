"""A suite's rows as tables, JSON, CSV and a plot."""

import json
import math
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from aimy.bench.figures import NEVER
from aimy.bench.settings import ReportSettings
from aimy.bench.suite import Point, S, Suite, columns_of
from aimy.bench.sweep_plot import plot_sweep
from aimy.files.output import STANDARD_OUTPUT, check_writable, replacing, text_output, write_csv
from aimy.files.tables import Row, column_names, print_tables
from aimy.settings.base import InputError, Values

PLOT_SUFFIXES = (".png", ".svg", ".pdf")


def check_outputs(output: ReportSettings, reading: Iterable[str | Path]) -> None:
    if output.plot and output.plot.suffix.lower() not in PLOT_SUFFIXES:
        raise InputError(f"cannot plot to {output.plot}: use one of {', '.join(PLOT_SUFFIXES)}")
    if output.csv and output.csv == output.json_file:
        raise InputError(f"JSON and CSV cannot both be written to {output.csv}")
    check_writable(output.json_file, output.csv, output.plot, reading=reading)


def rows_of(
    points: list[Point[S]],
    per_seed: bool,
    as_text: Collection[str] = (),
    shape: Callable[[Row], Iterable[Row]] = lambda row: [row],
) -> Iterator[Row]:
    """Each row begins with the values that were swept to give it."""
    columns = columns_of(points)
    for point in points:
        swept = {columns[n]: str(v) if n in as_text else v for n, v in point.swept.items()}
        for row in point.seed_rows if per_seed else point.summary:
            yield from (swept | shaped | swept for shaped in shape(_finite(row)))


def report(
    suite: Suite[S], values: Values, points: list[Point[S]], output: ReportSettings, prints: bool
) -> None:
    """A saved bot's settings give way only to those that were `given`, so a result names them."""
    table = partial(rows_of, points, output.per_seed)
    if output.json_file:
        asked = points[0].settings.of(values).model_dump(mode="json") | {"given": sorted(values)}
        head = {"suite": suite.name, "version": version("aimy"), "settings": asked}
        _write_json(output.json_file, head, table())
    if output.csv:
        table = partial(table, shape=suite.csv_rows)
        write_csv(output.csv, column_names(table()), table())
    if output.plot:
        _plot(output.plot, suite, points)
    if prints and STANDARD_OUTPUT not in (output.json_file, output.csv):
        print_tables(map(_with_never, rows_of(points, output.per_seed, as_text=points[0].swept)))


def _write_json(path: Path, head: Row, rows: Iterable[Row]) -> None:
    """A line for each row, so that a long sweep is never in memory twice."""
    with text_output(path) as stream:
        stream.write(json.dumps(head, indent=1).removesuffix("\n}") + ',\n "rows": [')
        for index, row in enumerate(rows):
            stream.write(f"{',' if index else ''}\n  {json.dumps(row)}")
        stream.write("\n ]\n}\n")


def _plot(path: Path, suite: Suite[S], points: list[Point[S]]) -> None:
    from matplotlib import style, ticker
    from matplotlib.figure import Figure

    looks: Any = ["seaborn-v0_8-whitegrid", "seaborn-v0_8-colorblind", {"text.parse_math": False}]
    with style.context(looks):
        figure = Figure(figsize=(13, 7.5), dpi=110, layout="constrained")
        rows = map(_as_drawn, rows_of(points, False))
        if columns := columns_of(points):
            plot_sweep(figure, suite.name, columns.values(), rows)
        else:
            suite.plot(figure, points[0].settings, list(rows))
        # A $ in a user's name is no mathematics, so nor may the powers of ten be.
        for axis in (each for chart in figure.axes for each in (chart.xaxis, chart.yaxis)):
            if isinstance(axis.get_major_formatter(), ticker.LogFormatter):
                axis.set_major_formatter("{x:,.10g}")
                axis.set_minor_formatter(ticker.LogFormatter())
        with replacing(path) as draft:
            figure.savefig(draft)


def _as_drawn(row: Row) -> Row:
    """Matplotlib keeps a name that begins with _ out of a legend; this space has no width."""
    return row | {n: f"\u200b{cell}" for n, cell in row.items() if str(cell).startswith("_")}


def _with_never(row: Row) -> Row:
    """A table of one figure at several turns is named for it, and its columns are at_TURN."""
    for figure, most in NEVER.items():
        is_series = row.get("experiment", "").startswith(figure.replace("_", " "))
        names = [name for name in row if name == figure or (is_series and name.startswith("at_"))]
        row |= {name: "never" for name in names if (row[name] or 0) >= most}
    return row


def _finite(row: Row) -> Row:
    """JSON has no infinity, so what never happened is reported as nothing."""
    return {
        name: None if isinstance(cell, float) and not math.isfinite(cell) else cell
        for name, cell in row.items()
    }
