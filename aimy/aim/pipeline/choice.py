"""From an enemy's futures to the shot that is worth most.

Whatever the predictor, this is where the share of lead, walls, floors, feet or body, and the stops
of the mount are applied.
"""

from typing import Annotated

from aimy.aim.gaze import reachable_pitch, reachable_yaw
from aimy.aim.pipeline.ballistics import (
    INSTANT,
    OUT_OF_REACH,
    Launcher,
    flight_time,
    heading_after,
    launch_along,
)
from aimy.aim.pipeline.mount import from_mount, to_mount
from aimy.aim.pipeline.perception import Track
from aimy.aim.pipeline.predictor import Futures, coasted, feet_of, move_future
from aimy.aim.pipeline.rays import Purpose, Rays, clear_rays
from aimy.aim.pipeline.shot import Holding, Shot, ask_path, heed_path, is_spoiled, weigh
from aimy.aim.pipeline.sighting import Pose, Sighting
from aimy.aim.pipeline.spots import MOST_SPOTS, Spots, add_spot, search_spots
from aimy.aim.pipeline.world import ask_course, ask_floor, meet_floors, meet_wall
from aimy.kernel.jit import kernel
from aimy.kernel.vec import (
    ZERO,
    Point,
    Vec,
    along,
    between,
    direction,
    distance,
    get,
    length,
    lifted,
    pitch_of,
    put,
    wrap,
    yaw_of,
)
from aimy.settings.clock import TURN_S

GRAZING = 0.5
"""A shot that comes down on the floor from fewer metres above it could land anywhere."""
SHORT_OF_FLOOR = -0.75
"""The path to a floor is looked along only so far, in metres, or it would meet the floor itself."""


class Target:
    """All that a bot makes of one enemy."""

    track: Track
    exposed: Point
    """From the middle of its body to the middle of what shows, if some is in cover."""
    option_count: int
    chosen: int
    options: Annotated[list[Shot], 2 * MOST_SPOTS]
    rays: Rays
    spots: Spots
    has_many_futures: bool
    futures: Futures


@kernel
def choose_shot(
    target: Target, enemy: Sighting, own: Pose, launcher: Launcher, lead: float
) -> None:
    """Weigh the shots at the futures, choose one, and list the rays that would tell more."""
    futures, rays, spots = target.futures, target.rays, target.spots
    now = coasted(enemy, launcher.latency_s + TURN_S)
    for i in range(futures.count if lead < 1.0 else 0):
        move_future(futures, i, along(now, between(now, feet_of(futures, i)), lead))
    # That an enemy is in sight is all that a shot which hits at once needs to know of the world.
    needs_world, first = launcher.speed < INSTANT or launcher.splash > 0.0, feet_of(futures, 0)
    if needs_world:
        meet_wall(futures, rays, now)
        meet_floors(futures, rays, distance(launcher.start, now) / launcher.speed)
    spots.count = target.option_count = target.chosen = 0
    if target.has_many_futures:
        search_spots(spots, futures, launcher)
    else:
        add_spot(spots, feet_of(futures, 0), futures.floor[0])
    for i in range(spots.count):
        feet, floor = get(spots.found[i].feet), spots.found[i].floor
        target.options[target.option_count].spot = target.options[target.option_count + 1].spot = i
        middle = along(lifted(feet, 0.5 * futures.height), target.exposed, 1.0)
        _offer(target, own, launcher, Purpose.BODY, middle, floor)
        if feet.z < floor + launcher.splash and launcher.splash > 0.0:
            _offer(target, own, launcher, Purpose.FEET, Vec(feet.x, feet.y, floor), floor)
    if not (own.yaw.has_stops or own.pitch.has_stops):
        turn_for(target.options[target.chosen], own)
    clear_rays(rays)
    if needs_world:
        ask_floor(rays, Purpose.GROUND, now, enemy.height)
        ask_course(rays, now, first, enemy.height)
        for i in range(spots.count):
            ask_floor(rays, Purpose.FLOOR, get(spots.found[i].feet), enemy.height)
        for i in range(target.option_count):
            option = target.options[i]
            beyond = launcher.splash if option.mark == Purpose.BODY else SHORT_OF_FLOOR
            ask_path(rays, option.mark, get(option.point), option, launcher, beyond)


@kernel
def _offer(
    target: Target, own: Pose, launcher: Launcher, mark: Purpose, point: Vec, floor: float
) -> None:
    """Add the shot at a point to the options, and choose it if it is the best so far."""
    option, futures = target.options[target.option_count], target.futures
    start = get(launcher.start)
    offset = between(start, point)
    seconds = flight_time(launcher, offset, ZERO)
    way = launch_along(launcher, offset, seconds)
    option.mark, option.seconds, option.floor = mark, max(seconds, 0.0), floor
    if mark == Purpose.FEET:
        drop = -heading_after(launcher, way, option.seconds).z * length(offset)
        if drop < GRAZING:
            return
    put(option.start, start)
    put(option.point, point)
    put(option.way, way)
    heed_path(option, target.rays, mark, point)
    is_stopped = (own.yaw.has_stops or own.pitch.has_stops) and turn_for(option, own)
    option.holding = weigh(option, futures, launcher)
    if is_stopped and is_spoiled(option, futures, launcher, way):
        option.holding = Holding.BEYOND_STOPS
    is_too_far = length(offset) > launcher.reach + futures.radius + launcher.splash
    if seconds == OUT_OF_REACH or is_too_far or futures.weight[0] == 0.0:
        option.holding, option.worth = Holding.OUT_OF_REACH, 0.0
    if option.worth > target.options[target.chosen].worth:
        target.chosen = target.option_count
    target.option_count += 1


@kernel
def turn_for(option: Shot, own: Pose) -> bool:
    """Find the view for an option's way. If a stop comes first, say so, and bend the way to it."""
    way = to_mount(own.mount, get(option.way))
    yaw, pitch = yaw_of(way), pitch_of(way)
    option.yaw, option.pitch = reachable_yaw(own.yaw, yaw), reachable_pitch(own.pitch, pitch)
    is_stopped = option.pitch != pitch or abs(wrap(option.yaw - yaw)) > 1e-6
    if is_stopped:
        put(option.way, from_mount(own.mount, direction(option.yaw, option.pitch), True))
    return is_stopped
