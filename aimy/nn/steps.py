"""Four ways from a gradient to new weights. Each remembers two numbers a weight, at first zero."""

import math

from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.records import Singles
from aimy.nn.activation import ONE, Single

QUICKPROP_GROWTH = 1.75
RPROP_GROW, RPROP_SHRINK = 1.2, 0.5
RPROP_SMALLEST, RPROP_LARGEST = 1e-6, 50.0
ADAM_MEAN, ADAM_SQUARE, ADAM_FLOOR = Single(0.9), Single(0.999), Single(1e-8)


@kernel
def descent_step(
    weights: Singles, gradient: Singles, steps: Singles, rate: float, momentum: float
) -> None:
    """Batch backprop: straight downhill."""
    for i in range(len(weights)):
        # Δw(t) = −rate·g + momentum·Δw(t − 1)
        steps[i] = -rate * gradient[i] + momentum * steps[i]
        weights[i] += steps[i]


@kernel
def quickprop_step(
    weights: Singles, gradient: Singles, steps: Singles, last_gradient: Singles, rate: float
) -> None:
    """Fahlman's Quickprop: jump to the bottom of the parabola through the last two slopes."""
    for i in range(len(weights)):
        now, before, last_step = gradient[i], last_gradient[i], steps[i]
        still_downhill = now * last_step < 0.0
        step = -rate * now if still_downhill or last_step == 0.0 else 0.0
        # The parabola's bottom is too far ahead, or it has none, once the slope hardly eases.
        hardly_eased = (now - before * QUICKPROP_GROWTH / (1 + QUICKPROP_GROWTH)) * last_step < 0.0
        if hardly_eased and still_downhill:
            step += QUICKPROP_GROWTH * last_step
        elif before != now:
            # Δw(t) = Δw(t − 1)·g(t) / (g(t − 1) − g(t))
            ratio = now / (before - now)
            step += last_step * max(-QUICKPROP_GROWTH, min(ratio, QUICKPROP_GROWTH))
        weights[i] += step
        steps[i], last_gradient[i] = step, now


@kernel
def rprop_step(
    weights: Singles, gradient: Singles, sizes: Singles, last_sign: Singles, first_size: float
) -> None:
    """Riedmiller and Braun's Rprop: a step size for each weight, and only the gradient's sign."""
    for i in range(len(weights)):
        sign = 1.0 if gradient[i] > 0.0 else -1.0 if gradient[i] < 0.0 else 0.0
        if sizes[i] == 0.0:
            sizes[i] = first_size
        if sign * last_sign[i] > 0.0:
            sizes[i] = min(sizes[i] * RPROP_GROW, RPROP_LARGEST)
        elif sign * last_sign[i] < 0.0:
            # It jumped over a minimum: shrink, hold the weight and forget the gradient.
            sizes[i] = max(sizes[i] * RPROP_SHRINK, RPROP_SMALLEST)
            sign = 0.0
        # Δw = −sign(g)·size
        weights[i] -= sign * sizes[i]
        last_sign[i] = sign


@vector_kernel
def adam_step(
    weights: Singles, gradient: Singles, means: Singles, squares: Singles, rate: float, count: int
) -> None:
    """Kingma and Ba's Adam. `count` is the number of this step, from 1."""
    # Both averages start at zero, and so fall short by the factor 1 − βᵗ.
    pace = Single(rate * math.sqrt(1.0 - ADAM_SQUARE**count) / (1.0 - ADAM_MEAN**count))
    for i in range(len(weights)):
        means[i] += (ONE - ADAM_MEAN) * (gradient[i] - means[i])
        squares[i] += (ONE - ADAM_SQUARE) * (gradient[i] * gradient[i] - squares[i])
        # Δw = −rate·mean(g) / √mean(g²)
        weights[i] -= pace * means[i] / (Single(math.sqrt(squares[i])) + ADAM_FLOOR)
