"""What a predictor gives: weighted places where an enemy may be when a shot gets there. And the one
measure of a shot, by which it is both chosen and fired: the damage to expect of it.
"""

import math
from typing import Annotated

from aimy.aim.pipeline.sighting import Sighting
from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.records import Floats
from aimy.kernel.vec import Vec, along

MOST_FUTURES = 128
HALF_WIDTH = 1.44
"""The square of the half-width of a normal curve, in variances."""
CONE_VARIANCE = 0.3
"""A blast's mean square distance from its middle, in squares of its reach."""


class Futures:
    """Of one enemy, the likeliest first. The weights sum to 1, or to 0 if it is out of reach."""

    count: int
    radius: float
    """Of the enemy's body."""
    height: float
    x: Annotated[Floats, MOST_FUTURES]
    """Where its feet will be."""
    y: Annotated[Floats, MOST_FUTURES]
    z: Annotated[Floats, MOST_FUTURES]
    floor: Annotated[Floats, MOST_FUTURES]
    weight: Annotated[Floats, MOST_FUTURES]
    away: Annotated[Floats, MOST_FUTURES]
    """Standard deviations in metres: along the line of sight, and across it."""
    across: Annotated[Floats, MOST_FUTURES]


@kernel
def clear_futures(futures: Futures, enemy: Sighting) -> None:
    futures.count, futures.radius, futures.height = 0, enemy.radius, enemy.height


@kernel
def add_future(
    futures: Futures, feet: Vec, floor: float, weight: float, away: float, across: float
) -> None:
    i = futures.count
    move_future(futures, i, feet)
    futures.floor[i], futures.weight[i], futures.count = floor, weight, i + 1
    futures.away[i], futures.across[i] = away, across


@kernel
def feet_of(futures: Futures, i: int) -> Vec:
    return Vec(futures.x[i], futures.y[i], futures.z[i])


@kernel
def move_future(futures: Futures, i: int, feet: Vec) -> None:
    futures.x[i], futures.y[i], futures.z[i] = feet.x, feet.y, feet.z


@vector_kernel
def expected_damage(
    futures: Futures, point: Vec, heading: Vec, stop: float, splash: float, blur: float
) -> float:
    """As a share of a direct hit's, for a shot that passes a point along a unit vector.

    It bursts `stop` metres further on, and strays by a standard deviation of `blur` metres.
    """
    level = math.sqrt(heading.x * heading.x + heading.y * heading.y) + 1e-9
    x, y, climb = heading.x / level, heading.y / level, heading.z
    radius, half, burst = futures.radius, 0.5 * futures.height, along(point, heading, stop)
    tall = half * level + radius * abs(climb)
    total = 0.0
    for i in range(futures.count):
        dx, dy, dz = futures.x[i] - point.x, futures.y[i] - point.y, futures.z[i] + half - point.z
        ahead, aside = dx * x + dy * y, dy * x - dx * y
        above, beyond = dz * level - ahead * climb, ahead * level + dz * climb
        away, across = futures.away[i], futures.across[i]
        # The body as the shot sees it, widened by doubt: P = (area / widened area) / (1 + miss⁴)
        width = radius * radius + HALF_WIDTH * (blur * blur + across * across)
        height = tall * tall + HALF_WIDTH * (blur * blur + away * away * climb * climb)
        miss = aside * aside / width + above * above / height
        struck = radius * tall / (math.sqrt(width * height) * (1.0 + miss * miss))
        struck *= _share(0.5 + 0.5 * (stop - beyond + radius) / (radius + away))
        splashed = 0.0
        if splash > 0.0:
            # A blast is a cone, damage = 1 − distance / splash. Doubt widens and lowers it.
            gap = abs(futures.z[i] + half - burst.z) - half
            gap = gap if gap > 0.0 else 0.0
            dx, dy = futures.x[i] - burst.x, futures.y[i] - burst.y
            apart = math.sqrt(dx * dx + dy * dy + gap * (gap + 2.0 * radius))
            base = (splash + radius) * (splash + radius)
            widened = base + (away * away + across * across) / CONE_VARIANCE
            reach = math.sqrt(widened)
            splashed = base / widened * _share((reach - apart) / (reach - radius))
        total += futures.weight[i] * (struck + (1.0 - struck) * splashed)
    return total


@vector_kernel
def _share(value: float) -> float:
    return 0.0 if value < 0.0 else 1.0 if value > 1.0 else value
