"""What a trainer makes small: a loss on the outputs, and perhaps a price on the weights."""

import math
from collections.abc import Callable

import numpy as np

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Singles
from aimy.nn.layers import Layer, matrices, weight_count

LEAST_CHANCE = 1e-30

Loss = Callable[[Singles, Singles, Singles], float]
"""`loss(outputs, targets, slopes)` sets slopes to ∂loss/∂output and returns the rows' total loss.

Each array has a column for each row of data. A loss may be a kernel or plain NumPy.
"""


@vector_kernel
def squared_error(outputs: Singles, targets: Singles, slopes: Singles) -> float:
    """½·Σ (output − target)²"""
    total = 0.0
    for unit in range(len(outputs)):
        for row in range(outputs.shape[1]):
            miss = outputs[unit, row] - targets[unit, row]
            slopes[unit, row] = miss
            total += miss * miss
    return 0.5 * total


@vector_kernel
def log_loss(output: float, target: float) -> float:
    """One output's part of the cross-entropy: −target·ln(output)."""
    return -target * math.log(output + LEAST_CHANCE) if target > 0.0 else 0.0


@vector_kernel
def cross_entropy(outputs: Singles, targets: Singles, slopes: Singles) -> float:
    """−Σ target·ln(output), of a softmax. The slopes are taken through the softmax too."""
    total = 0.0
    for unit in range(len(outputs)):
        for row in range(outputs.shape[1]):
            # ∂loss/∂sum = output − target
            slopes[unit, row] = outputs[unit, row] - targets[unit, row]
            total += log_loss(outputs[unit, row], targets[unit, row])
    return total


USUAL_LOSSES = (squared_error, cross_entropy)


class Penalty:
    """l1·Σ |w| + ½·l2·Σ w², which keeps a network from fitting noise.

    Biases go free. They only shift a unit, and so add nothing to how sharply it can bend.
    """

    def __init__(self, layers: list[Layer], l1: float, l2: float) -> None:
        priced = np.ones(weight_count(layers), np.float32)
        for matrix in matrices(layers, priced):
            matrix[:, -1] = 0
        self.l1, self.l2 = l1 * priced, l2 * priced

    def cost(self, weights: Singles) -> Singles:
        """Of each row of weights."""
        return np.asarray(np.abs(weights) @ self.l1 + 0.5 * weights**2 @ self.l2)

    def add_slope(self, weights: Singles, gradient: Singles) -> None:
        """At zero |w| has a corner, which cancels any gradient of up to l1."""
        corner = -np.clip(gradient, -self.l1, self.l1)
        gradient += np.where(weights == 0, corner, self.l1 * np.sign(weights) + self.l2 * weights)

    def stop_at_zero(self, weights: Singles, gradient: Singles, step: Callable[[], None]) -> None:
        """Keep a step from jumping over that corner, so that L1 leaves weights at exactly zero."""
        side = np.sign(np.where(weights == 0, -gradient, weights))
        step()
        weights[(self.l1 > 0) & (weights * side <= 0)] = 0
