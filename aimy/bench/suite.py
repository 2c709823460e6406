"""A suite is jobs that give rows. A sweep runs it at every combination of some settings."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import reduce
from itertools import product
from typing import Any, Generic, TypeVar

from aimy.bench.settings import SuiteSettings
from aimy.files.tables import Row
from aimy.settings.base import InputError, Values, merged, named_errors

MOST_POINTS = 100_000

S = TypeVar("S", bound=SuiteSettings)

Job = Callable[[], list[Row]]
"""A `functools.partial` of a module's function, so that it can be sent to another machine."""


@dataclass(frozen=True)
class Suite(Generic[S]):
    name: str
    resolve: Callable[[Values], S]
    """From what was asked for, to the settings that it runs with."""
    jobs: Callable[[S], Iterable[Job]]
    summarise: Callable[[list[Row]], list[Row]]
    """From the rows of every seed to the rows that are reported."""
    plot: Callable[[Any, S, list[Row]], None]
    """Draws the summarised rows on an empty figure of Matplotlib's."""
    csv_rows: Callable[[Row], Iterable[Row]] = lambda row: [row]
    """What becomes of each row in a CSV file."""
    holds_gil: bool = False
    """Its jobs spend their time in Python and not in kernels, so they need processes to scale."""
    is_timed: bool = False
    """Its jobs must run one at a time, here."""


@dataclass
class Point(Generic[S]):
    """One combination, and the rows that it has given."""

    settings: S
    swept: Row
    """The value of each swept setting."""
    summary: list[Row] = field(default_factory=list)
    seed_rows: list[Row] = field(default_factory=list)


def points_of(suite: Suite[S], values: Values, meant: Iterable[str]) -> list[Point[S]]:
    """The first setting changes slowest. With no sweep there is one point."""
    base, points = suite.resolve(values), []
    with named_errors("sweep"):
        for texts in product(*(axes := _axes(base)).values()):
            layers = map(base.fitted, map(_nested, axes, texts))
            here = suite.resolve(merged(values, *layers)) if axes else base
            plain = here.model_dump(mode="json")
            points.append(Point(here, {name: _value_of(plain, name) for name in axes}))
    everywhere = set.intersection(*(set(point.settings.unused()) for point in points))
    if unused := [name for name in (*meant, *axes) if name in everywhere]:
        for point in points:
            point.settings.refuse(point.settings.unused(), unused)
    return points


def columns_of(points: list[Point[S]]) -> dict[str, str]:
    """The column for each swept setting: its name, unless the suite has another use for that."""
    taken = {
        name
        for point in points
        for row in point.summary + point.seed_rows
        for name, value in point.swept.items()
        if row.get(name, value) != value
    }
    return {name: f"swept_{name}" if name in taken else name for name in points[0].swept}


def _axes(settings: S) -> dict[str, list[str]]:
    axes: dict[str, list[str]] = {}
    for sweep in settings.sweep:
        key, _, listed = sweep.partition("=")
        *table, last = key.strip().removeprefix("--").split(".")
        name = ".".join([*table, last.replace("-", "_")])
        texts = [text.strip() for text in listed.split(",")]
        if not (name and all(texts)):
            raise InputError(f"{sweep!r:.60} is not a setting and values such as alpha=0.3,0.4")
        if name in axes:
            raise InputError(f"{name} is swept twice; give all its values at once")
        if name == "sweep":
            raise InputError("it cannot sweep itself")
        axes[name] = texts
    if (count := math.prod(map(len, axes.values()))) > MOST_POINTS:
        raise InputError(f"that makes {count:,} combinations; the limit is {MOST_POINTS:,}")
    return axes


def _nested(name: str, text: str) -> Values:
    """weapons.rocket.speed stands for a table within a table."""
    key, _, rest = name.partition(".")
    return {key: _nested(rest, text) if rest else text}


def _value_of(plain: Values, name: str) -> Any:
    value: Any = reduce(lambda table, key: table[key], name.split("."), plain)
    return value[0] if isinstance(value, list) else value
