"""Small live charts, and diagrams of networks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from pygame import FRect

from aimy.kernel.records import Floats
from aimy.ui.paint import SMALL, Painter, Spot
from aimy.ui.palette import BLUE, FAINT, GRID, MUTED, ORANGE, PANEL, RGB, mix


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: Sequence[float] | int = ()
    """The values to mark, or how many round ones at most."""
    label: str = "{:g}"
    log: bool = False

    def labels(self) -> dict[float, str]:
        ticks = self.ticks
        ticks = round_ticks(self.low, self.high, ticks) if isinstance(ticks, int) else ticks
        return {tick: self.label.format(tick) for tick in ticks}

    def spanning(self, span: float) -> "Scale":
        middle = (self.low + self.high) / 2
        return replace(self, low=middle - span / 2, high=middle + span / 2)

    def share(self, values: ArrayLike) -> Floats:
        """How far along the scale each value lies, from 0 to 1."""
        warp = np.log if self.log else np.asarray
        inside = np.clip(np.nan_to_num(values, nan=self.high), self.low, self.high)
        low, high = warp(self.low), warp(self.high)
        return np.asarray((warp(inside) - low) / (high - low), float)


def round_ticks(low: float, high: float, most: int = 4) -> list[float]:
    """At most this many round numbers within a range."""
    decade = 10.0 ** np.floor(np.log10((high - low) / most))
    step = next(decade * n for n in (1, 2, 5, 10, 20) if (high - low) / (decade * n) < most)
    return [n * step for n in range(int(np.ceil(low / step)), int(np.floor(high / step)) + 1)]


class Chart:
    """Draws its grid and tick labels when made; the methods then add data.

    If it is to be `equal`, one scale widens so that a unit is as long across as it is up.
    """

    def __init__(
        self, paint: Painter, area: FRect, x: Scale, y: Scale, equal: bool = False
    ) -> None:
        labels = [*y.labels().values(), *["-0.5"] * (equal and bool(y.ticks))]
        left = max((paint.measure(label, SMALL)[0] + 5 for label in labels), default=0)
        width, height = area.width - left, area.height - (21 if x.ticks else 9)
        if equal:
            unit = max((x.high - x.low) / width, (y.high - y.low) / height)
            x, y = x.spanning(unit * width), y.spanning(unit * height)
        self.paint, self.x, self.y = paint, x, y
        self.area = FRect(area.left + left, area.top + 5, width, height)
        ups, alongs, free = y.labels(), x.labels(), -np.inf
        for (_, down), label in zip(self.spots(x.low, [*ups]), ups.values(), strict=True):
            paint.line((self.area.left, down), (self.area.right, down), GRID)
            paint.text(label, (self.area.left - 5, down), SMALL, FAINT, "midright")
        for (across, _), label in zip(self.spots([*alongs], y.low), alongs.values(), strict=True):
            wide = paint.measure(label, SMALL)[0]
            if (start := min(across - wide / 2, area.right - wide)) > free:
                free = paint.text(label, (start, self.area.bottom + 3), SMALL, FAINT).right + 4

    def spots(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """Where values fall, as rows of (x, y) in points."""
        across = self.area.left + self.area.width * self.x.share(xs)
        down = self.area.bottom - self.area.height * self.y.share(ys)
        return np.column_stack(np.broadcast_arrays(across, down))

    def values_at(self, at: Spot) -> Spot:
        """The reverse of `spots`, for scales that are not logarithmic."""
        x = np.interp(at[0], (self.area.left, self.area.right), (self.x.low, self.x.high))
        y = np.interp(at[1], (self.area.top, self.area.bottom), (self.y.high, self.y.low))
        return float(x), float(y)

    def line(self, xs: ArrayLike, ys: ArrayLike, colour: RGB, width: float = 1.8) -> None:
        spots = self.spots(xs, ys)
        every = 1 + len(spots) // 250
        self.paint.curve(spots[(len(spots) - 1) % every :: every], colour, width)

    def dots(self, xs: ArrayLike, ys: ArrayLike, colour: RGB, radius: float = 2) -> None:
        self.paint.discs(self.spots(xs, ys), radius, colour, colour)

    def beads(self, xs: ArrayLike, ys: ArrayLike, colour: RGB) -> None:
        self.line(xs, ys, colour)
        self.dots(xs, ys, colour, 3.5)

    def level(self, value: float, colour: RGB, name: str, *, above: bool = True) -> None:
        """A dashed line across the chart, with its name."""
        height = self.spots(self.x.low, value)[0, 1]
        for left in np.arange(self.area.left, self.area.right - 4, 8):
            self.paint.box(FRect(left, height, 4, 1), colour)
        at = (self.area.right, height + (0 if above else 2))
        self.paint.text(name, at, SMALL, colour, "bottomright" if above else "topright")


def legend(paint: Painter, right: float, y: float, entries: Sequence[tuple[str, RGB]]) -> None:
    """Names in their colours, in one line that ends at `right`."""
    for name, colour in reversed(entries):
        right = paint.text(name, (right, y), SMALL, colour, "midright", bold=True).left - 9


def signed_colour(value: float, strength: float) -> RGB:
    return mix(PANEL, BLUE if value >= 0 else ORANGE, min(1.0, strength))


def draw_network(
    paint: Painter,
    area: FRect,
    weights: Sequence[ArrayLike],
    activations: Sequence[ArrayLike] | None = None,
    most_links: int = 60,
    most_units: int = 12,
    largest_radius: float = 9.0,
) -> list[Floats]:
    """Draw layers from left to right, and return where each layer's units are.

    Blue is positive, orange negative, and bolder is larger. A layer's weights have a row for each
    unit and a column for each input. Of a wide layer only the first units and the strongest links
    are shown. Activations, if given, begin with the inputs.
    """
    layers = [np.nan_to_num(np.asarray(each, float)[:most_units, :most_units]) for each in weights]
    counts = [layers[0].shape[1], *(len(layer) for layer in layers)]
    radius = min(largest_radius, 0.36 * area.height / max(counts))
    xs = np.linspace(area.left + radius, area.right - radius, len(counts))
    ys = [area.top + area.height * (np.arange(count) + 0.5) / count for count in counts]
    places = [np.column_stack(np.broadcast_arrays(x, y)) for x, y in zip(xs, ys, strict=True)]
    for layer, (sources, units) in zip(layers, pairwise(p.tolist() for p in places), strict=True):
        strengths = np.tanh(np.abs(layer) / (1.5 * np.abs(layer).mean() + 1e-9))
        for link in np.argsort(strengths, axis=None)[-most_links:].tolist():
            unit, source = divmod(link, layer.shape[1])
            if not (strength := strengths.item(unit, source)):
                continue
            colour = signed_colour(layer[unit, source], 0.15 + 0.7 * strength)
            paint.line(sources[source], units[unit], colour, 0.3 * radius * strength)
    for number, units in enumerate(places):
        levels = np.zeros(len(units)) if activations is None else np.nan_to_num(activations[number])
        for (x, y), level in zip(units.tolist(), levels, strict=False):
            paint.disc((x, y), radius, signed_colour(level, abs(level)))
            paint.disc((x, y), radius, MUTED, outline=1)
    return places
