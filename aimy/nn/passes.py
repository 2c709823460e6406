"""Runs a table of any length through a network, a block of rows at a time."""

from collections.abc import Iterator

import numpy as np

from aimy.kernel.records import Ints, Singles
from aimy.nn.block import backward_block, forward_block, gather
from aimy.nn.layers import Layer, by_layer, signal_count
from aimy.nn.loss import Loss

BLOCK_SIGNALS = 60_000
"""Numbers in a block's signals: enough to hide the cost of a call, few enough to stay in cache."""
ROWS_STEP, FEWEST_STEPS = 32, 9
LINE_BYTES = 64


class Block:
    """Working memory for a fixed number of rows."""

    def __init__(self, layers: list[Layer], rows: int, target_columns: int) -> None:
        self.signals = aligned_zeros(signal_count(layers), rows)
        self.deltas = aligned_zeros(signal_count(layers), rows)
        self.targets = aligned_zeros(target_columns, rows)
        self.outputs = by_layer(layers, self.signals)[-1]
        self.slopes = by_layer(layers, self.deltas)[-1]


class Objective:
    """A network's mean loss over chosen rows of scaled data, and the gradient of that."""

    def __init__(self, layers: list[Layer], x: Singles, targets: Singles, loss: Loss) -> None:
        self.layers, self.x, self.targets, self.loss = layers, x, targets, loss
        self._block_rows = block_rows(layers)
        self._blocks: dict[int, Block] = {}

    def __getstate__(self) -> dict[str, object]:
        """A copy makes its own working memory, whose views would otherwise come apart."""
        return vars(self) | {"_blocks": {}}

    def error(self, weights: Singles, rows: Ints, gradient: Singles | None = None) -> float:
        """The mean loss. If a gradient is given, it is set to the mean gradient."""
        total = 0.0
        if gradient is not None:
            gradient.fill(0)
        for block in self._forward(weights, rows):
            total += float(self.loss(block.outputs, block.targets, block.slopes))
            if gradient is not None:
                backward_block(self.layers, weights, block.signals, block.deltas, gradient)
        if gradient is not None:
            gradient /= len(rows)
        return total / len(rows)

    def misses(self, weights: Singles, rows: Ints) -> Singles:
        """For each row, the largest distance of an output from its target."""
        blocks = self._forward(weights, rows)
        return np.concatenate([np.abs(b.outputs - b.targets).max(axis=0) for b in blocks])

    def backpropagated(self, weights: Singles, row: int) -> tuple[list[Singles], list[Singles]]:
        """For one row, each layer's outputs and each layer's δ = −∂loss/∂sum."""
        self.error(weights, np.array([row]), np.empty_like(weights))
        signals, deltas = self._blocks[1].signals[:, 0].copy(), -self._blocks[1].deltas[:, 0]
        return by_layer(self.layers, signals), by_layer(self.layers, deltas)

    def _forward(self, weights: Singles, rows: Ints) -> Iterator[Block]:
        for first in range(0, len(rows), self._block_rows):
            some = rows[first : first + self._block_rows]
            if len(some) not in self._blocks:
                self._blocks[len(some)] = Block(self.layers, len(some), self.targets.shape[1])
            block = self._blocks[len(some)]
            gather(self.x, some, block.signals)
            gather(self.targets, some, block.targets)
            forward_block(self.layers, weights, block.signals)
            yield block


def outputs_for(layers: list[Layer], weights: Singles, x: Singles) -> Singles:
    """The network's outputs for each row of scaled inputs."""
    blocks = np.split(x, range(block_rows(layers), len(x), block_rows(layers)))
    return np.vstack([activations_for(layers, weights, block)[-1].T for block in blocks])


def activations_for(layers: list[Layer], weights: Singles, x: Singles) -> list[Singles]:
    """Each layer's outputs, with a line for each unit and a column for each row of x."""
    signals = aligned_zeros(signal_count(layers), len(x))
    signals[: x.shape[1]] = x.T
    forward_block(layers, weights, signals)
    return by_layer(layers, signals)


def block_rows(layers: list[Layer]) -> int:
    """An odd number of steps: with a power of two, lines would evict one another from the cache."""
    return ROWS_STEP * (max(FEWEST_STEPS, BLOCK_SIGNALS // (signal_count(layers) * ROWS_STEP)) | 1)


def aligned_zeros(lines: int, rows: int) -> Singles:
    """Starts on a cache line, as a SIMD load that straddles two takes twice as long."""
    memory = np.zeros(lines * rows + LINE_BYTES, np.float32)
    first = -memory.ctypes.data % LINE_BYTES // memory.itemsize
    return memory[first : first + lines * rows].reshape(lines, rows)
