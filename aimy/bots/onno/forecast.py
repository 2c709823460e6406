"""The first part of onno-split: the predictor gives several weighted futures for an enemy."""

from typing import Annotated

from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.ballistics import fallen
from aimy.bots.hindsight.cloud import Cloud
from aimy.bots.hindsight.trail import Trail
from aimy.bots.hindsight.wave import Wave, led_reach, to_world
from aimy.bots.onno.brain import Brain, answer
from aimy.bots.onno.mixture import EACH, FUTURES, LOGIT, MEAN, SPREAD, odds, spread
from aimy.bots.onno.situation import describe
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, between, get, length, put
from aimy.settings.clock import TURN_S

CORNERS = ((0.85, 0.85), (0.85, -0.85), (-0.85, 0.85), (-0.85, -0.85))
"""Four specks stand for a Gaussian, so many spreads from its mean. Their blur is the rest."""
AIM_ERROR = 0.15


class Future:
    feet: Point
    """In the world."""
    weight: float
    time_s: float
    """The match time at which a shot fired next turn would get there."""
    spread_away: float
    """Standard deviations in metres: along the line of sight, and across it."""
    spread_across: float


class Forecast:
    wave: Wave
    futures: Annotated[list[Future], FUTURES]


@kernel
def foresee(
    forecast: Forecast, predictor: Brain, trail: Trail, senses: Senses, stage: Stage, lead: float
) -> None:
    """Fill in the futures of a forecast whose wave has just started."""
    wave, outputs = forecast.wave, predictor.outputs[:]
    describe(predictor.question.inputs[:], wave, trail, senses, stage)
    answer(predictor)
    reach, all_odds = led_reach(wave, lead), 0.0
    for index in range(FUTURES):
        future, first = forecast.futures[index], EACH * index
        place = to_world(
            wave, float(outputs[first + MEAN]), float(outputs[first + MEAN + 1]), reach
        )
        wait_s = TURN_S + length(between(get(wave.eye), place)) / wave.speed
        put(future.feet, fallen(stage, senses.enemies[wave.seat], place, wait_s))
        future.weight, future.time_s = odds(float(outputs[first + LOGIT])), senses.time_s + wait_s
        future.spread_away = reach * spread(float(outputs[first + SPREAD]))
        future.spread_across = reach * spread(float(outputs[first + SPREAD + 1]))
        all_odds += future.weight
    for index in range(FUTURES):
        forecast.futures[index].weight /= all_odds


@kernel
def scatter(cloud: Cloud, forecast: Forecast) -> int:
    """Turn the futures into specks, and count them."""
    out, side, count = forecast.wave.outward, forecast.wave.sideways, 0
    cloud.eye, cloud.doubt = forecast.wave.eye, 0.0
    for index in range(FUTURES):
        future = forecast.futures[index]
        for corner in CORNERS:
            away, across = corner[0] * future.spread_away, corner[1] * future.spread_across
            cloud.x[count] = future.feet.x + away * out.x + across * side.x
            cloud.y[count] = future.feet.y + away * out.y + across * side.y
            cloud.weight[count] = future.weight / len(CORNERS)
            cloud.blur[count] = AIM_ERROR + 0.9 * future.spread_across
            cloud.doubt += cloud.weight[count] * cloud.blur[count]
            count += 1
    return count
