"""What a trainer makes small."""

from collections.abc import Callable

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Singles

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
