"""What the plots share: the units and colours of figures, and drawing them as lines or bars."""

from collections.abc import Iterable
from itertools import cycle
from operator import itemgetter
from typing import TYPE_CHECKING, Any

import numpy as np

from aimy.aim.corrector.measure import FLICK_TURNS
from aimy.files.tables import INTERVAL, Row

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
    from matplotlib.figure import Figure as Figure
else:
    Axes = Figure = Any  # Matplotlib is slow to import, and only --plot needs it.

UNITS = {
    "degrees": "turn_error tracking_error perception_error dead_zone step explore sight",
    "degrees a second": "turn_speed max_speed",
    "degrees a second²": "max_acceleration",
    "turns": "delay",
    "requests": "filter",
    "seconds": "s",
    "metres": "splash",
    "m/s": "speed",
    "m/s²": "gravity",
    "× least error": "floors",
    "share of shots": "hit_rate hit_rate_after_an_hour",
    "share of the flick": "overshoot",
    "share told from people": "apart",
    "health": "damage per_shot damage_per_second gain_per_second",
}
"""The endings of the names that have each unit. The first that fits is taken."""
NEVER = {"turns_to_settle": FLICK_TURNS}
"""A run that never gets there counts as this much, or more."""
COLOURS = {
    **{"head-on": "#b3d3e8", "linear": "#84bcdb", "circular": "#3f8fc5", "damped": "#2171b5"},
    **{"knn": "#08306b", "onno": "#f0b429", "onno-split": "#d55e00", "all-knowing": "#9a9a9a"},
    **{"onno-split, scripted target": "#eba877", "uncorrected": "#9a9a9a", "pd": "#262626"},
    **{"delta": "#56b4e9", "nlms": "#cc79a7", "rls": "#0072b2", "mlp": "#807dba", "mpc": "#d55e00"},
}
OTHER_COLOURS = ("#009e73", "#e69f00", "#5e3c99", "#cc79a7", "#000000", "#8c510a", "#56b4e9")


def colours_of(names: Iterable[str]) -> dict[str, str]:
    """A gun or a rule has one colour in every plot."""
    others = cycle(OTHER_COLOURS)
    return {name: COLOURS.get(name) or next(others) for name in dict.fromkeys(names)}


def with_unit(name: str) -> str:
    """delay is shown as "delay (turns)", and reload_s as "reload (seconds)"."""
    words = "_" + name.replace(".", "_")
    fitting = (u for u, ends in UNITS.items() if any(words.endswith(f"_{e}") for e in ends.split()))
    unit, shown = next(fitting, None), name.removesuffix("_s").replace("_", " ")
    return f"{shown} ({unit})" if unit else shown


def draw_line(chart: Axes, rows: list[Row], across: str, name: str, **style: Any) -> Any:
    """One column against another, with its interval as far as the figure can reach."""
    is_ordered = is_number(rows[0][across])  # No line joins named values.
    rows = sorted(rows, key=itemgetter(across)) if is_ordered else rows
    x = [row[across] if is_ordered else str(row[across]) for row in rows]
    y, margin = (np.array([row.get(n) for row in rows], float) for n in (name, name + INTERVAL))
    most = 1.0 if "hit_rate" in name or name.endswith("apart") else NEVER.get(name, np.inf)
    least = -np.inf if name.startswith("gain") else 0.0
    low, y, high = np.clip([y - margin, y, y + margin], least, most)
    chart.set(xlabel=with_unit(across.removeprefix("swept_")), ylabel=with_unit(name))
    style.setdefault("marker", "o")
    return chart.errorbar(x, y, [y - low, high - y], ls="-" if is_ordered else "", **style)


def draw_bars(chart: Axes, rows: list[Row], name: str, *labels: str, **style: Any) -> None:
    """A bar for each row, from the top down, with its interval and its figure."""
    values = [row[name] for row in rows]
    names = [", ".join(row[label] for label in labels) for row in rows]
    margins = [row.get(name + INTERVAL) or 0 for row in rows]
    bars = chart.barh(names, [value or 0 for value in values], xerr=margins, **style)
    texts = ["never" if v is None else f"{v:,.0f}" if v >= 100 else f"{v:.3g}" for v in values]
    chart.bar_label(bars, texts, padding=4)
    chart.margins(x=0.22, y=0.01)
    chart.grid(axis="y", visible=False)
    chart.invert_yaxis()


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
