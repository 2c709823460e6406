"""What a predictor gives: weighted places where an enemy may be when a shot gets there.

The plainest predictor is here too: an enemy holds its course. It fails if the enemy dodges.
"""

from typing import Annotated

from aimy.aim.pipeline.ballistics import OUT_OF_REACH, Launcher, flight_time
from aimy.aim.pipeline.sighting import Sighting
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats
from aimy.kernel.vec import Vec, along, between, length, lifted
from aimy.settings.clock import TURN_S

MOST_FUTURES = 128
DOUBT = 0.15
"""How wrong a formula is taken to be, as a share of the way that the enemy would run."""
LEAST_DOUBT = 0.2
"""The same for one that stands, in metres for each second of a shot's flight."""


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


@kernel
def foresee_straight(
    futures: Futures, enemy: Sighting, launcher: Launcher, flight_s: float, share: float
) -> None:
    """It goes on for a share of the flight time that `time_to_meet` gave."""
    led_s = share * flight_s if flight_s != OUT_OF_REACH else 0.0
    foresee_one(futures, enemy, coasted(enemy, launcher.latency_s + TURN_S + led_s), led_s)
    if flight_s == OUT_OF_REACH:
        futures.weight[0] = 0.0


@kernel
def foresee_one(futures: Futures, enemy: Sighting, feet: Vec, flight_s: float) -> None:
    """Make a formula's answer the only future."""
    doubt = (LEAST_DOUBT + DOUBT * length(enemy.velocity)) * flight_s
    clear_futures(futures, enemy)
    add_future(futures, feet, enemy.ground, 1.0, doubt, doubt)


@kernel
def time_to_meet(enemy: Sighting, launcher: Launcher) -> float:
    """Seconds that the next turn's shot takes to meet the enemy, or OUT_OF_REACH."""
    feet = coasted(enemy, launcher.latency_s + TURN_S)
    point = feet if launcher.splash > 0.0 else lifted(feet, 0.5 * enemy.height)
    # A jump comes to nothing in the end.
    course = lifted(enemy.velocity, -enemy.velocity.z if enemy.gravity > 0.0 else 0.0)
    return flight_time(launcher, between(launcher.start, point), course)


@kernel
def coasted(enemy: Sighting, seconds: float) -> Vec:
    """Where its feet will be if it holds its course."""
    return landed(enemy, along(enemy.position, enemy.velocity, seconds), seconds)


@kernel
def landed(enemy: Sighting, place: Vec, seconds: float) -> Vec:
    """Where its feet will be if it takes this long to get above the place."""
    # z = z₀ + v·t − g·t²/2, until it lands
    height = enemy.position.z + (enemy.velocity.z - 0.5 * enemy.gravity * seconds) * seconds
    return Vec(place.x, place.y, max(height, min(enemy.ground, enemy.position.z)))
