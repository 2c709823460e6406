"""onno-split's futures of one enemy, in an arena or in an export.

follow_enemy(...)           every turn
start_wave(...)             while the enemy is in sight
begin_forecast(...)         a straight course, and the routes
describe_enemy(...)         the network's inputs; the caller runs it
add_network_futures(...)
end_forecast(...)           each source by the trust that it has earned
ask_for_room(...)           once the shot has been chosen
lookout.await_enemy(...)    in place of those, while the enemy is hidden
"""

from aimy.aim.pipeline.ballistics import INSTANT, Launcher
from aimy.aim.pipeline.choice import Target
from aimy.aim.pipeline.predictor import add_future, foresee_straight, time_to_meet
from aimy.aim.pipeline.rays import NO_RAY, Purpose, Rays, list_ray, nearest_ray
from aimy.aim.pipeline.sighting import KNEE, Pose, Sighting
from aimy.bots.hindsight.trail import Trail, follow, lose
from aimy.bots.hindsight.wave import OPEN_GROUND, Wave, feet_at, start_wave
from aimy.bots.onno.features import MOTION_FEATURES, describe_motion, describe_stance
from aimy.bots.onno.mixture import EACH, FUTURES, LOGIT, MEAN, SPREAD, odds, spread
from aimy.bots.routes.following import add_route_futures, find_neighbours, remember
from aimy.bots.routes.lookout import Lookout
from aimy.bots.routes.memory import NO_MOMENT, Routes
from aimy.bots.routes.trust import Trust, judge, keep_to_judge, mix
from aimy.kernel.jit import kernel
from aimy.kernel.records import Singles
from aimy.kernel.vec import Point, Vec, along, lifted
from aimy.settings.clock import TURN_S

STRAIGHT_DOUBT = 0.03
"""Beside the others, the straight future stands only for an enemy that does hold its course."""
NARROWED = 0.8
"""A Gaussian's tails lie beyond where anybody can run, so its spread is taken as less."""


class History:
    """What a bot that learns has seen of one enemy."""

    trail: Trail
    follower: Lookout
    wave: Wave
    first_of_model: int
    """Its futures are the straight one, those of the routes, and from here on a model's."""


@kernel
def forget_enemy(history: History) -> None:
    """The next sighting is of another enemy, or of another life."""
    lose(history.trail)
    history.follower.last, history.follower.count, history.follower.path_count = NO_MOMENT, 0, 0


@kernel
def follow_enemy(
    history: History, trust: Trust, routes: Routes, own: Pose, enemy: Sighting, seat: int
) -> None:
    follow(history.trail, enemy, own)
    remember(history.follower, routes, enemy, own.placement)
    if trust.wave.seat == seat:
        judge(trust, history.trail)


@kernel
def begin_forecast(
    history: History, routes: Routes, target: Target, own: Pose, enemy: Sighting, launcher: Launcher
) -> None:
    """The straight future and those of the routes, for a wave that has been started."""
    futures, follower, wave = target.futures, history.follower, history.wave
    foresee_straight(futures, enemy, launcher, time_to_meet(enemy, launcher), 1.0)
    futures.away[0] = futures.across[0] = STRAIGHT_DOUBT * wave.reach
    find_neighbours(follower, routes, enemy, own.placement, TURN_S + wave.flight_s)
    if launcher.speed < INSTANT or launcher.latency_s > TURN_S:  # They know less than a turn does.
        add_route_futures(futures, follower, routes, wave, enemy, own.placement)
    history.first_of_model = futures.count


@kernel
def end_forecast(history: History, trust: Trust, target: Target, launcher: Launcher) -> None:
    """Weigh the sources, once a model has added its futures."""
    wave, futures = history.wave, target.futures
    mix(trust, futures, history.first_of_model)
    if not trust.wave.rolling:
        start_wave(trust.wave, wave.seat, history.trail, launcher, wave.run_speed)
        keep_to_judge(trust, futures, history.first_of_model)


@kernel
def describe_enemy(
    inputs: Singles, history: History, rays: Rays, own: Pose, unloaded_s: float
) -> None:
    """For a wave that has been started."""
    wave = history.wave
    wave.wall_ahead = _nearness_of_wall(rays, wave, wave.sideways, 1.0)
    wave.wall_behind = _nearness_of_wall(rays, wave, wave.sideways, -1.0)
    wave.wall_beyond = _nearness_of_wall(rays, wave, wave.outward, 1.0)
    describe_motion(inputs, 0, wave, history.trail, own, unloaded_s)
    describe_stance(inputs, MOTION_FEATURES, wave, history.trail)


@kernel
def add_network_futures(target: Target, outputs: Singles, wave: Wave, enemy: Sighting) -> None:
    all_odds, unit = 0.0, NARROWED * wave.reach
    for index in range(FUTURES):
        all_odds += odds(float(outputs[EACH * index + LOGIT]))
    for index in range(FUTURES):
        mean, wide = EACH * index + MEAN, EACH * index + SPREAD
        feet = feet_at(wave, enemy, float(outputs[mean]), float(outputs[mean + 1]))
        away, across = unit * spread(float(outputs[wide])), unit * spread(float(outputs[wide + 1]))
        weight = odds(float(outputs[EACH * index + LOGIT])) / all_odds
        add_future(target.futures, feet, enemy.ground, weight, away, across)


@kernel
def ask_for_room(rays: Rays, wave: Wave, enemy: Sighting) -> None:
    """To each side of where the enemy will be on the next turn, and beyond it."""
    knee = lifted(along(wave.feet, enemy.velocity, TURN_S), KNEE)
    _ask_along(rays, knee, wave.sideways, OPEN_GROUND)
    _ask_along(rays, knee, wave.sideways, -OPEN_GROUND)
    _ask_along(rays, knee, wave.outward, OPEN_GROUND)


@kernel
def _ask_along(rays: Rays, start: Vec, way: Point, metres: float) -> None:
    end = along(start, way, metres)
    list_ray(rays, Purpose.ROOM, end, start, end)


@kernel
def _nearness_of_wall(rays: Rays, wave: Wave, way: Point, sign: float) -> float:
    end = along(lifted(wave.feet, KNEE), way, sign * OPEN_GROUND)
    found = nearest_ray(rays, Purpose.ROOM, end)
    return 0.0 if found == NO_RAY else 1.0 - rays.listed[found].share
