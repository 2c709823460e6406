"""Small systems of linear equations."""

import math
from typing import Annotated

from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats

MOST_UNKNOWNS = 12


class Equations:
    """M·x = r, for a symmetric, positive definite M, of which only the lower triangle is set."""

    matrix: Annotated[Floats, MOST_UNKNOWNS, MOST_UNKNOWNS]
    right: Annotated[Floats, MOST_UNKNOWNS]
    factor: Annotated[Floats, MOST_UNKNOWNS, MOST_UNKNOWNS]
    answer: Annotated[Floats, MOST_UNKNOWNS]
    count: int


@kernel
def clear_equations(equations: Equations, count: int) -> None:
    equations.count = count
    for i in range(count):
        equations.right[i] = 0.0
        for j in range(i + 1):
            equations.matrix[i, j] = 0.0


@kernel
def solve(equations: Equations, damping: float) -> None:
    """Solve (M + damping·diag M)·x = r by Cholesky's method: M = L·Lᵀ."""
    for i in range(equations.count):
        for j in range(i + 1):
            rest = equations.matrix[i, j] * (1.0 + damping if i == j else 1.0)
            for k in range(j):
                rest -= equations.factor[i, k] * equations.factor[j, k]
            if i == j:
                equations.factor[i, i] = math.sqrt(max(rest, 1e-30))
            else:
                equations.factor[i, j] = rest / equations.factor[j, j]
        # L·z = r
        equations.answer[i] = equations.right[i]
        for k in range(i):
            equations.answer[i] -= equations.factor[i, k] * equations.answer[k]
        equations.answer[i] /= equations.factor[i, i]
    for i in range(equations.count - 1, -1, -1):
        # Lᵀ·x = z
        for k in range(i + 1, equations.count):
            equations.answer[i] -= equations.factor[k, i] * equations.answer[k]
        equations.answer[i] /= equations.factor[i, i]
