"""The plainest predictor: an enemy holds its course. It fails if the enemy dodges."""

from aimy.aim.pipeline.ballistics import OUT_OF_REACH, Launcher, flight_time
from aimy.aim.pipeline.futures import Futures, add_future, clear_futures
from aimy.aim.pipeline.sighting import Sighting
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, along, between, get, length, lifted
from aimy.settings.clock import TURN_S

DOUBT = 0.15
"""How wrong a formula is taken to be, as a share of the way that the enemy would run."""
LEAST_DOUBT = 0.2
"""The same for one that stands, in metres for each second of a shot's flight."""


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
    doubt = (LEAST_DOUBT + DOUBT * length(get(enemy.velocity))) * flight_s
    clear_futures(futures, enemy)
    add_future(futures, feet, enemy.ground, 1.0, doubt, doubt)


@kernel
def time_to_meet(enemy: Sighting, launcher: Launcher) -> float:
    """Seconds that the next turn's shot takes to meet the enemy, or OUT_OF_REACH."""
    feet = coasted(enemy, launcher.latency_s + TURN_S)
    point = feet if launcher.splash > 0.0 else lifted(feet, 0.5 * enemy.height)
    # A jump comes to nothing in the end.
    course = lifted(get(enemy.velocity), -enemy.velocity.z if enemy.gravity > 0.0 else 0.0)
    return flight_time(launcher, between(get(launcher.start), point), course)


@kernel
def coasted(enemy: Sighting, seconds: float) -> Vec:
    """Where its feet will be if it holds its course."""
    return landed(enemy, along(get(enemy.position), get(enemy.velocity), seconds), seconds)


@kernel
def landed(enemy: Sighting, place: Vec, seconds: float) -> Vec:
    """Where its feet will be if it takes this long to get above the place."""
    # z = z₀ + v·t − g·t²/2, until it lands
    height = enemy.position.z + (enemy.velocity.z - 0.5 * enemy.gravity * seconds) * seconds
    return Vec(place.x, place.y, max(height, min(enemy.ground, enemy.position.z)))
