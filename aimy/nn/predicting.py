"""From raw rows to raw outputs in one call of a kernel: check, scale, feed forward, scale back.

Each kernel returns False, with its work undone, if it meets a value that is not within ±LARGEST.
"""

import numpy as np

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Floats, Singles
from aimy.nn.block import forward_block
from aimy.nn.layers import Layer, units_of
from aimy.nn.row import forward
from aimy.nn.tables import LARGEST

Scales = tuple[Floats, Floats, Floats, Floats]
"""The centres and spreads of the inputs, and those of the outputs."""


@vector_kernel
def predict_row(
    layers: list[Layer], weights: Singles, scales: Scales, signals: Singles, x: Floats, y: Floats
) -> bool:
    x_centre, x_spread, y_centre, y_spread = scales
    for i in range(len(x)):
        if not abs(x[i]) <= LARGEST:
            return False
        signals[i] = (x[i] - x_centre[i]) / x_spread[i]
    forward(layers, weights, signals)
    outputs = signals[units_of(layers[-1])]
    for unit in range(len(y)):
        y[unit] = outputs[unit] * y_spread[unit] + y_centre[unit]
    return True


@vector_kernel
def predict_rows(
    layers: list[Layer], weights: Singles, scales: Scales, signals: Singles, x: Floats, y: Floats
) -> bool:
    """A block at a time. Its signals have a column for each row, so the rows are turned over.

    In place of the inputs' spreads it takes their reciprocals, as dividing is slow.
    """
    x_centre, x_shares, y_centre, y_spread = scales
    outputs = signals[units_of(layers[-1])]
    for first in range(0, len(x), signals.shape[1]):
        rows, answers = x[first : first + signals.shape[1]], y[first : first + signals.shape[1]]
        if not _are_within(rows):
            return False
        for row in range(len(rows)):
            for i in range(x.shape[1]):
                signals[i, row] = (rows[row, i] - x_centre[i]) * x_shares[i]
        forward_block(layers, weights, signals)
        for unit in range(y.shape[1]):
            for row in range(len(rows)):
                answers[row, unit] = outputs[unit, row] * y_spread[unit] + y_centre[unit]
    return True


@vector_kernel
def _are_within(rows: Floats) -> bool:
    """It counts, as a loop that may return early does not vectorise."""
    cells, within = rows.reshape(-1), np.int32(0)
    for i in range(len(cells)):
        within += np.int32(abs(cells[i]) <= LARGEST)
    return bool(within == len(cells))
