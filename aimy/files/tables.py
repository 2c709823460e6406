"""What a command prints: rows of figures as tables, and its progress."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

T = TypeVar("T")
Row = dict[str, Any]
"""Text cells label a row and numbers measure it. Rows with one `experiment` share a table."""

INTERVAL = "_ci95"
"""Suffix of the column that holds the half-width of another column's interval."""
PIPED_WIDTH = 160
MOST_PRINTED_ROWS = 1000


def messages() -> Console:
    return Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def with_progress(steps: Iterable[T], title: str, total: int, console: Console) -> Iterable[T]:
    is_hidden = not console.is_terminal
    return track(steps, title, total, console=console, transient=True, disable=is_hidden)


def print_tables(rows: Iterable[Row]) -> None:
    """One table for each experiment, with intervals beside their figures."""
    experiments: dict[str, list[Row]] = defaultdict(list)
    counts: Counter[str] = Counter()
    for row in rows:
        counts[title := row.get("experiment", "")] += 1
        if counts[title] <= MOST_PRINTED_ROWS:
            experiments[title].append(row)
    console = Console(markup=False, emoji=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    for title, group in experiments.items():
        names = [n for n in column_names(group) if n != "experiment" and not n.endswith(INTERVAL)]
        table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
        for name in names:
            is_label = not any(isinstance(row.get(name), int | float) for row in group)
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


def grouped(rows: Iterable[Row], *labels: str) -> dict[tuple[Any, ...], list[Row]]:
    """The rows that agree in these columns, by their cells there, in the order that they came."""
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(map(row.get, labels))].append(row)
    return groups


def column_names(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))
