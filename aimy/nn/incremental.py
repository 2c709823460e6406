"""Learning from one row at a time, on the usual loss. Each kernel returns the rows' total."""

from typing import Any

import numpy as np

from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.records import Ints, Singles
from aimy.kernel.rng import Rng, below
from aimy.nn.activation import Single, activated, slope
from aimy.nn.block import four_of, plus_dot
from aimy.nn.layers import TILE, Layer, units_of, weights_of
from aimy.nn.loss import log_loss
from aimy.nn.row import add_gradient, backward, forward
from aimy.settings.nn import Activation

Examples = tuple[Singles, Singles]
"""Inputs and targets, with a line for each row."""


@kernel
def shuffle(rngs: list[Rng], order: Ints) -> None:
    """Fisher and Yates's shuffle, with the first of the generators."""
    for last in range(len(order) - 1, 0, -1):
        other = below(rngs[0], last + 1)
        order[last], order[other] = order[other], order[last]


@vector_kernel
def perceptron_rule(
    layers: list[Layer], weights: Singles, examples: Examples, order: Ints, rate: float
) -> float:
    """Train a single layer. Its units share nothing, so each takes all the rows in turn.

    Each row waits for the last one's weights, so the first four stay in registers, as `w`.
    """
    layer, (x, targets) = layers[0], examples
    kind, steepness, count, loss = layer.activation, layer.steepness, x.shape[1], 0.0
    for unit in range(layer.units):
        own = weights[weights_of(layer, unit)]
        w, more_weights, bias = four_of(own, 0, 1, count), own[TILE:count], Single(own[count])
        for number in order:
            row = np.uint64(number)  # An unsigned index needs no test for counting from the end.
            first, more = four_of(x[row], 0, 1, count), x[row, TILE:]
            output, pace = plus_dot(bias, w, first), Single(rate)
            for i in range(len(more_weights)):
                output += more_weights[i] * more[i]
            if kind != Activation.LINEAR:
                output = activated(kind, steepness, output)
                pace *= slope(kind, steepness, output) + layer.extra_slope
            error = targets[row, unit] - output
            loss += 0.5 * error * error
            # wᵢ += rate·f′·(target − output)·xᵢ
            step, (a, b, c, d) = pace * error, first
            w = w[0] + step * a, w[1] + step * b, w[2] + step * c, w[3] + step * d
            for i in range(len(more_weights)):
                more_weights[i] += step * more[i]
            bias += step
        for i in range(min(TILE, count)):
            own[i] = w[i]
        own[count] = bias
    return loss


@vector_kernel
def incremental_backprop(
    layers: list[Layer], weights: Singles, examples: Examples, order: Ints, rate: float, memory: Any
) -> float:
    """Train any number of layers: a step down each row's own gradient."""
    (x, targets), signals, deltas = examples, memory[0], memory[1]
    outputs, misses = signals[units_of(layers[-1])], deltas[units_of(layers[-1])]
    loss = 0.0
    for row in order:
        for i in range(x.shape[1]):
            signals[i] = x[row, i]
        forward(layers, weights, signals)
        for unit in range(len(outputs)):
            misses[unit] = outputs[unit] - targets[row, unit]
            if layers[-1].activation == Activation.SOFTMAX:
                loss += log_loss(outputs[unit], targets[row, unit])
            else:
                loss += 0.5 * misses[unit] * misses[unit]
        backward(layers, weights, signals, deltas)
        add_gradient(layers, signals, deltas, -rate, weights)
    return loss
