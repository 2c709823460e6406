"""Where to shoot so that a missile meets a target that keeps its velocity."""

import math

from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, dot, length


@kernel
def flight_time(offset: Vec, velocity: Vec, speed: float) -> float:
    """Seconds until the missile meets the target. A speed of 0 is a shot that hits at once."""
    if speed == 0.0:
        return 0.0
    # |offset + velocity·t| = speed·t, or a·t² − 2b·t − c = 0
    a, b, c = speed**2 - dot(velocity, velocity), dot(offset, velocity), dot(offset, offset)
    if a <= 0.0:  # The target can outrun the missile: lead it as if its range held.
        return length(offset) / speed
    return (b + math.sqrt(b * b + a * c)) / a
