"""A suite's rows as tables, JSON, CSV and a plot."""

import json
import math
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from aimy.bench.stats import INTERVAL
from aimy.bench.suite import Row, S, Suite
from aimy.files.output import STANDARD_OUTPUT, check_writable, replacing, text_output, write_csv
from aimy.settings.base import InputError
from aimy.settings.bench import ReportSettings

PLOT_SUFFIXES = (".png", ".svg", ".pdf")
PIPED_WIDTH = 160


def check_outputs(output: ReportSettings) -> None:
    if output.plot and output.plot.suffix.lower() not in PLOT_SUFFIXES:
        raise InputError(f"cannot plot to {output.plot}: use one of {', '.join(PLOT_SUFFIXES)}")
    if output.csv and output.csv == output.json_file:
        raise InputError(f"JSON and CSV cannot both be written to {output.csv}")
    check_writable(output.json_file, output.csv, output.plot)


def report(suite: Suite[S], settings: S, seed_rows: list[Row], output: ReportSettings) -> None:
    summary = suite.summarise(seed_rows)
    rows = [_finite(row) for row in (seed_rows if output.per_seed else summary)]
    if output.json_file:
        results = {
            "suite": suite.name,
            "version": version("aimy"),
            "settings": settings.model_dump(mode="json"),
            "rows": rows,
        }
        with text_output(output.json_file) as stream:
            print(json.dumps(results, indent=1), file=stream)
    if output.csv:
        write_csv(output.csv, _names(rows), rows)
    if output.plot:
        _plot(suite, settings, [_finite(row) for row in summary], output.plot)
    if STANDARD_OUTPUT not in (output.json_file, output.csv):
        print_tables(rows)


def print_tables(rows: list[Row]) -> None:
    """One table for each experiment, with intervals beside their figures."""
    experiments: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        experiments[row.get("experiment", "")].append(row)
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


def _cell(value: object, interval: float | None) -> Text:
    if not isinstance(value, float):
        return Text("–" if value is None else str(value))
    places = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2 if abs(value) >= 1 else 3
    margin = "" if interval is None else f" ±{interval:,.{places}f}"
    return Text.assemble(f"{value:,.{places}f}", (margin, "dim"))


def _plot(suite: Suite[S], settings: S, summary: list[Row], path: Path) -> None:
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["seaborn-v0_8-whitegrid", "seaborn-v0_8-colorblind"]):
        figure = Figure(figsize=(13, 7.5), dpi=110, layout="constrained")
        suite.plot(figure, settings, summary)
        with replacing(path) as draft:
            figure.savefig(draft)


def _names(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _finite(row: Row) -> Row:
    """JSON has no infinity, so what never happened is reported as nothing."""
    return {
        name: None if isinstance(cell, float) and not math.isfinite(cell) else cell
        for name, cell in row.items()
    }
