"""Among many futures, the few spots that are most worth a shot on open ground."""

from typing import Annotated

from aimy.aim.pipeline.ballistics import Launcher
from aimy.aim.pipeline.predictor import Futures, feet_of
from aimy.aim.pipeline.shot import expected_damage
from aimy.aim.pipeline.sighting import FAR
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import Floats
from aimy.kernel.vec import Point, Vec, between, distance, lifted, put, unit

MOST_SPOTS = 3
MOST_STARTS = 28
UNLIKELY = 0.01
"""A future with less weight gets no shot of its own."""
APART = 1.5
"""The fewest metres between two spots."""
STEPS = (1.0, 0.5, 0.25, 0.12)
WAYS_X, WAYS_Y = (1.0, -1.0, 0.0, 0.0), (0.0, 0.0, 1.0, -1.0)
NONE_LEFT = variable(-1)


class Spot:
    feet: Point
    floor: float


class Spots:
    count: int
    found: Annotated[list[Spot], MOST_SPOTS]
    promise: Annotated[Floats, MOST_STARTS]
    """Of a shot at each of the first futures."""


@kernel
def add_spot(spots: Spots, feet: Vec, floor: float) -> None:
    put(spots.found[spots.count].feet, feet)
    spots.found[spots.count].floor = floor
    spots.count += 1


@kernel
def search_spots(spots: Spots, futures: Futures, launcher: Launcher) -> None:
    """Take the best of the first futures and climb from there, and then the best elsewhere."""
    starts = min(futures.count, MOST_STARTS)
    for i in range(starts):
        spots.promise[i] = -1.0
        if futures.weight[i] > UNLIKELY or i == 0:
            spots.promise[i] = _promise(futures, launcher, feet_of(futures, i), futures.floor[i])
    for _ in range(MOST_SPOTS):
        best, most = NONE_LEFT, -0.5
        for i in range(starts):
            if spots.promise[i] > most:
                best, most = i, spots.promise[i]
        if best == NONE_LEFT:
            return
        feet, floor = feet_of(futures, best), futures.floor[best]
        for i in range(starts):
            if distance(feet_of(futures, i), feet) < APART:
                spots.promise[i] = -1.0
        for move in range(len(STEPS) * len(WAYS_X) if spots.count == 0 else 0):
            step, way = STEPS[move // len(WAYS_X)], move % len(WAYS_X)
            other = Vec(feet.x + step * WAYS_X[way], feet.y + step * WAYS_Y[way], feet.z)
            promise = _promise(futures, launcher, other, floor)
            if promise > most:
                feet, most = other, promise
        add_spot(spots, feet, floor)


@kernel
def _promise(futures: Futures, launcher: Launcher, feet: Vec, floor: float) -> float:
    """Of a straight shot: at the floor if a blast there would reach well, or else at the body."""
    is_low = feet.z < floor + 0.5 * launcher.splash and launcher.splash > 0.0
    point = Vec(feet.x, feet.y, floor) if is_low else lifted(feet, 0.5 * futures.height)
    heading = unit(between(launcher.start, point))
    return expected_damage(futures, point, heading, 0.0 if is_low else FAR, launcher.splash, 0.0)
