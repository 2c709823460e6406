"""A small picture of what each unit computes.

With two inputs it is the unit's output over the plane, and with one its curve. With more, it is a
curve of its mean output along the rows, in the order of their classes or targets.
"""

import numpy as np
from pygame import FRect, Surface, surfarray

from aimy.kernel.records import Floats
from aimy.lab.race import Racer, class_of
from aimy.nn.activation import RANGES
from aimy.nn.passes import activations_for
from aimy.ui.paint import Painter
from aimy.ui.palette import BACKGROUND, BLUE, CLASSES, PANEL

SIDE, ROWS_A_POINT, DEPTH = 28, 8, 0.85


def levels_shown(racer: Racer) -> list[Floats]:
    """For each layer from the inputs to the outputs, what `draw_unit` needs of each unit."""
    examples, table = racer.examples, racer.examples.taught
    if (columns := table.plotted.x.shape[1]) > 2:
        order = np.argsort(class_of(table.y) if table.classes else table.y[:, 0], kind="stable")
        some = order[np.linspace(0, len(order), SIDE * ROWS_A_POINT, endpoint=False, dtype=int)]
        layers = levels_at(racer, table.plotted.x[some])
        return [layer.reshape(-1, SIDE, ROWS_A_POINT).mean(axis=2) for layer in layers]
    across, *up = (np.linspace(*examples.bounds(column), SIDE) for column in range(columns))
    points = np.stack(np.meshgrid(across, *(ys[::-1] for ys in up)), axis=-1)
    return levels_at(racer, points.reshape(-1, columns))


def draw_unit(paint: Painter, area: FRect, levels: Floats) -> None:
    if len(levels) == SIDE:
        xs = np.linspace(area.left + 1, area.right - 1, SIDE)
        paint.box(area, BACKGROUND)
        paint.curve(np.column_stack([xs, area.centery - 0.38 * area.height * levels]), BLUE, 1)
    else:
        # Faint levels are deepened, or a ReLU's ramp would hardly show in so small a picture.
        deepened = np.sign(levels) * np.abs(levels) ** 0.6
        paint.picture(shaded(0.5 + 0.5 * deepened.reshape(SIDE, SIDE, 1), DEPTH), area)


def shaded(outputs: Floats, depth: float) -> Surface:
    """A grid of outputs from 0 to 1: each cell in its class's colour, and paler where unsure."""
    outputs = np.nan_to_num(outputs).clip(0, 1)
    if outputs.shape[-1] == 1:
        kinds, margins = outputs[..., 0] > 0.5, np.abs(2 * outputs - 1)
    else:
        kinds, margins = outputs.argmax(axis=-1), np.diff(np.sort(outputs)[..., -2:])
    cells = PANEL + np.take(np.subtract(CLASSES, PANEL), kinds, 0, mode="wrap") * depth * margins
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
