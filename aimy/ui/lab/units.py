"""A small picture of what each unit computes.

With two inputs it is the unit's output over the plane, and with one its curve. With more, it is a
bar for the unit's mean output in each class, or in each fifth of the target's range.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from pygame import FRect, Surface, surfarray

from aimy.kernel.records import Floats
from aimy.lab.race import Racer, class_of
from aimy.nn.activation import RANGES
from aimy.nn.passes import activations_for
from aimy.ui.paint import Painter
from aimy.ui.palette import BACKGROUND, BLUE, CLASSES, GRID, MUTED, ORANGE, PANEL, RGB, mix

SIDE, MOST_ROWS, DEPTH = 28, 500, 0.85
HEIGHTS = (ORANGE, mix(MUTED, ORANGE, 0.55), MUTED, mix(MUTED, BLUE, 0.55), BLUE)
"""The colour of each fifth of a target's range."""


def pictures_of(racer: Racer) -> list[list[partial[None]]]:
    """For each layer from the inputs to the outputs, a way to draw each unit."""
    examples, table = racer.examples, racer.examples.taught
    if (columns := table.plotted.x.shape[1]) > 2:
        some = np.arange(0, len(table.x), 1 + len(table.x) // MOST_ROWS)
        ranks = table.y[some, 0].argsort().argsort()
        groups = class_of(table.y[some]) if table.classes else len(HEIGHTS) * ranks // len(some)
        members = np.eye(len(table.class_names if table.classes else HEIGHTS))[groups]
        shares = members / np.maximum(1, members.sum(axis=0))
        draw = partial(_draw_bars, CLASSES if table.classes else HEIGHTS)
        levels = levels_at(racer, table.plotted.x[some])
        return [[partial(draw, means) for means in layer @ shares] for layer in levels]
    across, *up = (np.linspace(*examples.bounds(column), SIDE) for column in range(columns))
    points = np.stack(np.meshgrid(across, *(ys[::-1] for ys in up)), axis=-1).reshape(-1, columns)
    draw, levels = partial(_draw_plane if up else _draw_curve), levels_at(racer, points)
    pictures = [[partial(draw, unit) for unit in layer] for layer in levels]
    if up and len(table.labels) > 2:  # Each output is in the colour of its own class.
        alone = (0.5 + 0.5 * levels[-1].T) * np.eye(len(table.labels))[:, None]
        pictures[-1] = [partial(_draw_classes, outputs) for outputs in alone]
    return pictures


def shaded(outputs: Floats, depth: float) -> Surface:
    """A grid of outputs from 0 to 1: each cell in its class's colour, and paler where unsure."""
    outputs = np.nan_to_num(outputs).clip(0, 1)
    if outputs.shape[-1] == 1:
        outputs = np.concatenate([1 - outputs, outputs], axis=-1)
    ranked = np.sort(outputs, axis=-1)
    colours = np.take(np.subtract(CLASSES, PANEL), outputs.argmax(axis=-1), 0, mode="wrap")
    cells = PANEL + colours * (depth * (ranked[..., -1:] - ranked[..., -2:-1]))
    return surfarray.make_surface(cells.astype(np.uint8).swapaxes(0, 1))


def levels_at(racer: Racer, points: Floats) -> list[Floats]:
    """Each layer's outputs, a line a unit, from −1 for the least that it can give to 1 for the
    most. An unbounded unit is divided by the largest that it gives here."""
    net = racer.net
    inputs = net.x_scaling.scaled(racer.examples.inputs_for(points))
    layers, levels = [inputs.T, *activations_for(net.layers, net.weights, inputs)], []
    ranges = [None, *(RANGES.get(layer.activation) for layer in net.layers)]
    for outputs, ends in zip(map(np.nan_to_num, layers), ranges, strict=True):
        largest = np.abs(outputs).max(axis=1, keepdims=True) + 1e-12
        levels.append(np.interp(outputs, ends, (-1, 1)) if ends else outputs / largest)
    return levels


def _draw_plane(levels: Floats, paint: Painter, area: FRect) -> None:
    """Faint levels are deepened, or a ReLU's ramp would hardly show in so small a picture."""
    deepened = np.sign(levels) * np.abs(levels) ** 0.6
    _draw_classes(0.5 + 0.5 * deepened, paint, area)


def _draw_classes(outputs: Floats, paint: Painter, area: FRect) -> None:
    paint.picture(shaded(outputs.reshape(SIDE, SIDE, -1), DEPTH), area)


def _draw_curve(levels: Floats, paint: Painter, area: FRect) -> None:
    paint.box(area, BACKGROUND)
    xs = np.linspace(area.left + 1, area.right - 1, len(levels))
    paint.curve(np.column_stack([xs, area.centery - 0.38 * area.height * levels]), BLUE, 1.3)


def _draw_bars(inks: Sequence[RGB], means: Floats, paint: Painter, area: FRect) -> None:
    paint.box(area, BACKGROUND)
    paint.line(area.midleft, area.midright, GRID)
    width = 0.8 * area.width / len(means)
    for group, mean in enumerate(0.44 * area.height * means):
        left, ink = area.left + 0.1 * area.width + (group + 0.1) * width, inks[group % len(inks)]
        paint.box(FRect(left, area.centery - max(0, mean), 0.8 * width, abs(mean)), ink)
