"""A suite's rows as tables, JSON, CSV and a plot."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from aimy.bench.stats import INTERVAL
from aimy.bench.suite import Row, S, Suite
from aimy.bench.sweep import Point, columns_of
from aimy.bench.sweep_plot import plot_sweep
from aimy.files.output import STANDARD_OUTPUT, check_writable, replacing, text_output, write_csv
from aimy.settings.base import InputError
from aimy.settings.bench import ReportSettings
from aimy.settings.config import recorded

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PLOT_SUFFIXES = (".png", ".svg", ".pdf")
PIPED_WIDTH = 160
MOST_PRINTED_ROWS = 1000


def check_outputs(output: ReportSettings, reading: Iterable[str]) -> None:
    if output.plot and output.plot.suffix.lower() not in PLOT_SUFFIXES:
        raise InputError(f"cannot plot to {output.plot}: use one of {', '.join(PLOT_SUFFIXES)}")
    if output.csv and output.csv == output.json_file:
        raise InputError(f"JSON and CSV cannot both be written to {output.csv}")
    check_writable(output.json_file, output.csv, output.plot, reading=reading)


def report(suite: Suite[S], settings: S, points: list[Point[S]], output: ReportSettings) -> None:
    """Each row begins with the values that were swept to give it."""
    columns = columns_of(points)

    def table(per_seed: bool, as_text: Collection[str] = ()) -> Iterator[Row]:
        for point in points:
            swept = {columns[n]: str(v) if n in as_text else v for n, v in point.swept.items()}
            for row in point.seed_rows if per_seed else point.summary:
                yield swept | _finite(row) | swept

    if output.json_file:
        head = {"suite": suite.name, "version": version("aimy"), "settings": recorded(settings)}
        _write_json(output.json_file, head, table(output.per_seed))
    if output.csv:
        write_csv(output.csv, _names(table(output.per_seed)), table(output.per_seed))
    if output.plot:
        with _figure(output.plot) as figure:
            if columns:
                across, *others = columns
                plot_sweep(figure, suite.name, columns[across], table(False, as_text=others))
            else:
                suite.plot(figure, settings, list(table(False)))
    if STANDARD_OUTPUT not in (output.json_file, output.csv):
        print_tables(table(output.per_seed, as_text=columns))


def _write_json(path: Path, head: Row, rows: Iterable[Row]) -> None:
    """A line for each row, so that a long sweep is never in memory twice."""
    with text_output(path) as stream:
        stream.write(json.dumps(head, indent=1).removesuffix("\n}") + ',\n "rows": [')
        for index, row in enumerate(rows):
            stream.write(f"{',' if index else ''}\n  {json.dumps(row)}")
        stream.write("\n ]\n}\n")


def print_tables(rows: Iterable[Row]) -> None:
    """One table for each experiment, with intervals beside their figures."""
    experiments: dict[str, list[Row]] = defaultdict(list)
    counts: Counter[str] = Counter()
    for row in rows:
        counts[title := row.get("experiment", "")] += 1
        if counts[title] <= MOST_PRINTED_ROWS:
            experiments[title].append(row)
    console = Console()
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    for title, group in experiments.items():
        names = [n for n in _names(group) if n != "experiment" and not n.endswith(INTERVAL)]
        table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
        for name in names:
            is_label = isinstance(group[0].get(name), str)
            heading = name.replace("_", " ")
            table.add_column(heading, justify="left" if is_label else "right", overflow="fold")
        for row in group:
            table.add_row(*(_cell(row.get(name), row.get(name + INTERVAL)) for name in names))
        console.print(table)
        if unseen := counts[title] - len(group):
            console.print(f"  and {unseen:,} more rows, which --csv or --json would give\n")


def _cell(value: object, interval: float | None) -> Text:
    if not isinstance(value, float):
        return Text("–" if value is None else str(value))
    places = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2 if abs(value) >= 1 else 3
    margin = "" if interval is None else f" ±{interval:,.{places}f}"
    return Text.assemble(f"{value:,.{places}f}", (margin, "dim"))


@contextmanager
def _figure(path: Path) -> Iterator["Figure"]:
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["seaborn-v0_8-whitegrid", "seaborn-v0_8-colorblind"]):
        figure = Figure(figsize=(13, 7.5), dpi=110, layout="constrained")
        yield figure
        with replacing(path) as draft:
            figure.savefig(draft)


def _names(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _finite(row: Row) -> Row:
    """JSON has no infinity, so what never happened is reported as nothing."""
    return {
        name: None if isinstance(cell, float) and not math.isfinite(cell) else cell
        for name, cell in row.items()
    }
