"""The plot of a sweep: the figures of the suite's first table, against the first swept setting.

A colour is a rule, a gun or a trainer. Whatever else tells rows apart gets a chart of its own.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import product
from typing import Any

from aimy.bench.figures import NEVER, Axes, Figure, colours_of, draw_line, is_number, with_unit
from aimy.files.tables import INTERVAL, Row, column_names, grouped

CONTENDERS = ("controller", "rule", "gun", "trainer", "name")
LABELS = ("body", "axis", "mover", "weapon", "skill", "kind", "hidden_units", "until_s")
MOST_FIGURES, MOST_ACROSS, MOST_CASES = 4, 4, 24
MARKERS = "os^Dv<>PXph*"
WIDE_RANGE = 50
"""Values that span this factor are drawn on a logarithmic axis."""


def plot_sweep(figure: Figure, suite: str, swept: Collection[str], every: Iterator[Row]) -> None:
    (across, *others), rows, firsts = swept, list[Row](), dict[str, object]()
    for row in every:
        point, experiment = str([row[name] for name in swept]), row.get("experiment")
        rows += [row] * (firsts.setdefault(point, experiment) == experiment)
    title = rows[0].get("experiment") if len(set(firsts.values())) == 1 else None
    columns = [name for name in column_names(rows) if name not in swept]
    figures = [name for name in columns if name + INTERVAL in columns]
    figures = figures or [name for name in columns if isinstance(rows[0].get(name), float)]
    figures = [name for name in figures if any(row.get(name) is not None for row in rows)]
    names, points = dict.fromkeys((*CONTENDERS, *others, *LABELS)), len(grouped(rows, across))
    labels = [name for name in names if len(grouped(rows, across, name)) > points]
    who = labels.pop(0) if labels else ""
    cases: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        case = ", ".join(f"{name.removeprefix('swept_')} = {row.get(name)}" for name in labels)
        cases[case][str(row.get(who, ""))].append(row)
    shown = list(cases)[:MOST_CASES]
    figures = figures[: MOST_FIGURES if len(shown) <= MOST_ACROSS else 1] or ["runs"]
    left_out = f", the first {len(shown)} of {len(cases)} cases" if len(shown) < len(cases) else ""
    runs = f"95% intervals over {max(row.get('runs', 1) for row in rows)} runs"
    figure.suptitle(f"bench {suite}{f': {title}' if title else ''}, by {across}{left_out}; {runs}")
    wide = min(len(shown), MOST_ACROSS) if len(shown) > 1 else min(len(figures), 2)
    high = math.ceil(len(figures) * len(shown) / wide)
    figure.set_size_inches(2.5 + 3.4 * max(wide, 2), 0.6 + 2.9 * max(high, 1.5))
    colours = colours_of(line for case in shown for line in cases[case])
    leftmost: dict[str, Axes] = {}
    handles = {}
    for place, (name, case) in enumerate(product(figures, shown), 1):
        shared = {"sharex": leftmost.get(figures[0]), "sharey": leftmost.get(name)}
        leftmost.setdefault(name, chart := figure.add_subplot(high, wide, place, **shared))
        for (line, colour), marker in zip(colours.items(), MARKERS * len(colours), strict=False):
            if line in cases[case]:
                style = {"color": colour, "marker": marker, "mfc": "none", "elinewidth": 0.8}
                handles[line] = draw_line(chart, cases[case][line], across, name, **style)
        is_labelled = (place - 1) % wide == 0 or len(shown) == 1
        chart.set(title=case, ylabel=with_unit(name) * is_labelled)
        _scale(chart, [row[across] for row in rows], [row.get(name) for row in rows], name)
    if who:
        heading = with_unit(who.removeprefix("swept_"))
        figure.legend(handles.values(), handles, title=heading, loc="outside right center")


def _scale(chart: Axes, x: list[Any], y: list[float | None], name: str) -> None:
    if all(map(is_number, x)):
        chart.set_xscale("log" if 0 < min(x) * WIDE_RANGE <= max(x) else "linear")
        if len(ticks := sorted(set(x))) <= 8:
            chart.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    known = [value for value in y if value is not None]
    if name in NEVER and max(known) > NEVER[name] / 2:
        ticks = [tick for tick in (1, 2, 5, 10, 20) if tick < NEVER[name]]
        chart.set_yscale("log")
        chart.set_yticks([*ticks, NEVER[name]], [*map(str, ticks), "never"])
        chart.set_ylim(0.9, 1.2 * NEVER[name])
    elif 0 < min(known) * WIDE_RANGE <= max(known):
        chart.set(yscale="log", ylim=(min(known) / 2, 3 * max(known)))
    chart.minorticks_off()
