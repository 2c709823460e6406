"""Feed-forward and backpropagation for a block of rows: the arithmetic of `row`, done faster.

A block has a line for each signal and a column for each row of data, so the innermost loops run
along the rows and vectorise. All the speed is in two matrix products. Each takes a tile of weights
at once, so that every number loaded from memory feeds several products. A tile that hangs over an
edge repeats the last line.
"""

import numpy as np

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Ints, Singles
from aimy.nn.activation import ZERO, Single, activate, softmax
from aimy.nn.layers import TILE, Layer, through_activation, units_of, weights_of
from aimy.settings.nn import Activation

Three = tuple[Single, Single, Single]
Four = tuple[Single, Single, Single, Single]

NOTHING = (ZERO, ZERO, ZERO)


@vector_kernel
def gather(table: Singles, rows: Ints, block: Singles) -> None:
    """Copy the chosen rows of a table into the first lines of a block."""
    for column in range(table.shape[1]):
        for place in range(len(rows)):
            # An unsigned index needs no test for counting from the end.
            block[column, place] = table[np.uint64(rows[place]), column]


@vector_kernel
def forward_block(layers: list[Layer], weights: Singles, signals: Singles) -> None:
    """Compute every unit's output from the inputs, which are the first lines of the signals."""
    for layer in layers:
        inputs = signals[layer.first_input : layer.first_input + layer.inputs]
        outputs = signals[layer.first_unit :]
        for unit in range(layer.units):
            bias = weights[weights_of(layer, unit)][layer.inputs]
            for row in range(signals.shape[1]):
                outputs[unit, row] = bias
        # sum = bias + Σ wᵢ·xᵢ
        strides = layer.inputs + 1, 1
        add_products(outputs, layer.units, weights[layer.first_weight :], strides, inputs)
        if layer.activation == Activation.SOFTMAX:
            for row in range(signals.shape[1]):
                softmax(outputs[: layer.units, row])
        else:
            for unit in range(layer.units):
                activate(layer.activation, layer.steepness, outputs[unit])


@vector_kernel
def backward_block(
    layers: list[Layer], weights: Singles, signals: Singles, deltas: Singles, gradient: Singles
) -> None:
    """From ∂loss/∂output in the output layer's deltas, add every row's gradient to `gradient`."""
    for index in range(len(layers) - 1, -1, -1):
        layer = layers[index]
        own = deltas[units_of(layer)]
        for unit in range(layer.units):
            through_activation(layer, signals[layer.first_unit + unit], own[unit])
            # ∂loss/∂bias = δ
            total = ZERO
            for row in range(signals.shape[1]):
                total += own[unit, row]
            gradient[weights_of(layer, unit)][layer.inputs] += total
        # ∂loss/∂wᵢ = δ·xᵢ
        inputs = signals[layer.first_input : layer.first_input + layer.inputs]
        add_outer_products(gradient[layer.first_weight :], own, inputs)
        # ∂loss/∂xᵢ = Σ wᵢ·δ, over the units that xᵢ feeds
        blame, count = deltas[layer.first_input + layer.skipped :], layer.inputs - layer.skipped
        for i in range(count):
            for row in range(signals.shape[1]):
                blame[i, row] = ZERO
        transposed = 1, layer.inputs + 1
        add_products(blame, count, weights[layer.first_weight + layer.skipped :], transposed, own)


@vector_kernel
def add_products(
    sums: Singles, count: int, weights: Singles, strides: tuple[int, int], block: Singles
) -> None:
    """sums[u] += Σ W[u, i]·block[i] for u < count, where W[u, i] = weights[(u, i)·strides].

    Up to two lines of `sums` past the count are spoiled.
    """
    down, across = strides
    # Three lines at a time: their 12 weights and 4 inputs just fill AVX2's 16 registers.
    for u in range(0, count, 3):
        u0, u1, u2, _ = _lines(u, count)
        s0, s1, s2 = sums[u], sums[u + 1], sums[u + 2]
        for i in range(0, len(block), TILE):
            (a, b, c, d), left = _lines(i, len(block)), len(block) - i
            w0 = four_of(weights, i * across + u0 * down, across, left)
            w1 = four_of(weights, i * across + u1 * down, across, left)
            w2 = four_of(weights, i * across + u2 * down, across, left)
            for row in range(block.shape[1]):
                x = block[a, row], block[b, row], block[c, row], block[d, row]
                s0[row] = plus_dot(s0[row], w0, x)
                s1[row] = plus_dot(s1[row], w1, x)
                s2[row] = plus_dot(s2[row], w2, x)


@vector_kernel
def add_outer_products(gradient: Singles, deltas: Singles, block: Singles) -> None:
    """G[u, i] += Σ deltas[u]·block[i] over the rows, where G has one more column, the bias's."""
    # Their 12 sums, 3 deltas and one input at a time just fill AVX2's 16 registers.
    for u in range(0, len(deltas), 3):
        u0, u1, u2, _ = _lines(u, len(deltas))
        for i in range(0, len(block), TILE):
            a, b, c, d = _lines(i, len(block))
            g0 = g1 = g2 = g3 = NOTHING
            for row in range(block.shape[1]):
                three = deltas[u0, row], deltas[u1, row], deltas[u2, row]
                g0 = _plus_multiple(g0, block[a, row], three)
                g1 = _plus_multiple(g1, block[b, row], three)
                g2 = _plus_multiple(g2, block[c, row], three)
                g3 = _plus_multiple(g3, block[d, row], three)
            tile = g0, g1, g2, g3
            for down in range(min(3, len(deltas) - u)):
                for across in range(min(TILE, len(block) - i)):
                    gradient[(u + down) * (len(block) + 1) + i + across] += tile[across][down]


@vector_kernel
def _lines(first: int, count: int) -> tuple[int, int, int, int]:
    return first, min(first + 1, count - 1), min(first + 2, count - 1), min(first + 3, count - 1)


@vector_kernel
def four_of(weights: Singles, first: int, stride: int, left: int) -> Four:
    return (
        weights[first],
        weights[first + stride] if left > 1 else ZERO,
        weights[first + 2 * stride] if left > 2 else ZERO,
        weights[first + 3 * stride] if left > 3 else ZERO,
    )


@vector_kernel
def plus_dot(total: Single, w: Four, x: Four) -> Single:
    return total + w[0] * x[0] + w[1] * x[1] + w[2] * x[2] + w[3] * x[3]


@vector_kernel
def _plus_multiple(g: Three, x: Single, deltas: Three) -> Three:
    return g[0] + x * deltas[0], g[1] + x * deltas[1], g[2] + x * deltas[2]
