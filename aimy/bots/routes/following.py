"""One enemy on the routes: adding its path to them, and the futures that they give it.

The moments that are most like the present, in place, velocity and facing, are its neighbours. What
followed each is shifted onto the present, and counts by its nearness: in a new place, for nothing.
"""

import math
from typing import Annotated

from aimy.aim.pipeline.predictor import Futures, add_future, landed
from aimy.aim.pipeline.sighting import Placement, Sighting
from aimy.bots.hindsight.wave import Wave
from aimy.bots.routes.memory import (
    BEARINGS,
    CELL,
    MOMENT_S,
    MOMENT_TURNS,
    NO_MOMENT,
    Routes,
    add_moment,
    file_of,
    is_kept,
    place_of,
    slot_of,
)
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints
from aimy.kernel.vec import Point, Vec, along, between, clamp, distance, dot, get, lifted, put
from aimy.settings.clock import TURN_S

MOST_NEIGHBOURS = 16
MOST_SEARCHED = 600
"""Of each file, newest first."""
NEAR_PLACE, NEAR_HEIGHT, NEAR_VELOCITY, NEAR_BEARING = 1.8, 1.0, 4.5, 9.0
"""The differences that each count as one unit of remoteness."""
MOST_REMOTE = 9.0
"""Its square, beyond which a moment is no neighbour."""
SAME = 0.3
"""A square of remoteness below which a moment is hardly any nearer."""
MOMENTUM_S = 0.15
"""For how long an enemy keeps the difference between its velocity and a neighbour's."""
LEAST_DOUBT, DOUBT = 0.02, 0.02
"""How wrong a route is taken to be, as shares of an enemy's reach: at least, and for each unit."""
LONGEST_GAP_TURNS, FASTEST = 80, 25.0
"""An enemy that was hidden for no longer, and moved no faster, has walked straight meanwhile."""
STEP = 1.5
"""Floors that differ by fewer metres are the same floor, measured in two ways."""


class Follower:
    last: int
    """The last moment of its path."""
    last_place: Point
    turns: int
    """Since then."""
    count: int
    neighbours: Annotated[Ints, MOST_NEIGHBOURS]
    """The nearest first."""
    remoteness: Annotated[Floats, MOST_NEIGHBOURS]
    """Squared."""


@kernel
def remember(follower: Follower, routes: Routes, enemy: Sighting, placement: Placement) -> None:
    """Let one turn pass."""
    follower.turns += 1
    if not enemy.visible or (follower.turns < MOMENT_TURNS and follower.last != NO_MOMENT):
        return
    last, feet = get(follower.last_place), to_map(placement, get(enemy.position))
    is_lost = follower.turns > LONGEST_GAP_TURNS or follower.last == NO_MOMENT
    if is_lost or distance(last, feet) > FASTEST * follower.turns * TURN_S:
        follower.last, follower.turns = NO_MOMENT, MOMENT_TURNS
    altitude = enemy.position.z - enemy.ground if enemy.gravity > 0.0 else 0.0
    bearing, steps = _bearing(enemy, placement), follower.turns // MOMENT_TURNS
    for step in range(1, steps + 1):
        place = along(last, between(last, feet), step / steps)
        floor = place.z - min(altitude, 2.0 * STEP)
        follower.last = add_moment(routes, follower.last, place, floor, bearing)
    follower.turns = 0
    put(follower.last_place, feet)


@kernel
def find_neighbours(
    follower: Follower, routes: Routes, enemy: Sighting, placement: Placement, ahead_s: float
) -> None:
    """Among the moments in the four nearest squares, but for those of the last so many seconds."""
    feet = to_map(placement, get(enemy.position))
    velocity = turned(get(enemy.velocity), -placement.turned)
    bearing, furthest = _bearing(enemy, placement), MOST_REMOTE
    follower.count = 0
    for corner in range(4):
        east, north = CELL * ((corner & 1) - 0.5), CELL * ((corner >> 1) - 0.5)
        moment, searched = routes.last_filed[file_of(feet.x + east, feet.y + north)], 0
        while is_kept(routes, moment) and searched < MOST_SEARCHED:
            slot = slot_of(moment)
            x, y = routes.velocity_x[slot] - velocity.x, routes.velocity_y[slot] - velocity.y
            remote = (x * x + y * y) / NEAR_VELOCITY**2
            if remote < furthest:
                x, y, z = routes.x[slot] - feet.x, routes.y[slot] - feet.y, routes.z[slot] - feet.z
                remote += (x * x + y * y) / NEAR_PLACE**2 + z * z / NEAR_HEIGHT**2
                if bearing < BEARINGS and routes.bearing[slot] < BEARINGS:
                    round_by = abs(float(routes.bearing[slot]) - bearing)
                    remote += (min(round_by, BEARINGS - round_by) / NEAR_BEARING) ** 2
            if remote < furthest and _goes_on(routes, moment, ahead_s):
                _insert(follower, moment, remote)
                if follower.count == MOST_NEIGHBOURS:
                    furthest = follower.remoteness[MOST_NEIGHBOURS - 1]
            moment, searched = routes.filed_before[slot], searched + 1


@kernel
def _goes_on(routes: Routes, moment: int, seconds: float) -> bool:
    while seconds > 0.0 and moment != NO_MOMENT:
        moment, seconds = routes.later[slot_of(moment)], seconds - MOMENT_S
    return moment != NO_MOMENT


@kernel
def _insert(follower: Follower, moment: int, remote: float) -> None:
    follower.count = min(follower.count + 1, MOST_NEIGHBOURS)
    at = follower.count - 1
    while at > 0 and follower.remoteness[at - 1] > remote:
        follower.neighbours[at] = follower.neighbours[at - 1]
        follower.remoteness[at] = follower.remoteness[at - 1]
        at -= 1
    follower.neighbours[at], follower.remoteness[at] = moment, remote


@kernel
def nearness(remote: float) -> float:
    """A neighbour's weight. One that is the present over again outweighs many that are like it."""
    return math.exp(-0.25 * remote) / (SAME + remote)


@kernel
def add_route_futures(
    futures: Futures,
    follower: Follower,
    routes: Routes,
    wave: Wave,
    enemy: Sighting,
    placement: Placement,
) -> None:
    """Follow each neighbour until the wave breaks over it."""
    feet, eye = to_map(placement, get(enemy.position)), to_map(placement, get(wave.eye))
    velocity = turned(get(enemy.velocity), -placement.turned)
    ground = enemy.ground + placement.origin.z
    for index in range(follower.count):
        slot = slot_of(follower.neighbours[index])
        own = Vec(float(routes.velocity_x[slot]), float(routes.velocity_y[slot]), 0.0)
        # The enemy is some way along the neighbour's path already, and some way to one side.
        apart = between(place_of(routes, slot), feet)
        along_s = clamp(dot(apart, own) / (dot(own, own) + 1.0), MOMENT_S)
        kept_s = min(MOMENTUM_S, TURN_S + wave.flight_s)
        shift = along(along(apart, own, -along_s), between(own, velocity), kept_s)
        step_up = ground - routes.floor[slot]
        shift = Vec(shift.x, shift.y, step_up if abs(step_up) < STEP else 0.0)
        place, time_s = along(place_of(routes, slot), shift, 1.0), -along_s
        gap = distance(eye, place) - wave.speed * (time_s - TURN_S)
        floor = routes.floor[slot] + shift.z
        while gap > 0.0 and routes.later[slot] != NO_MOMENT:
            slot = slot_of(routes.later[slot])
            after = along(place_of(routes, slot), shift, 1.0)
            next_gap = distance(eye, after) - wave.speed * (time_s + MOMENT_S - TURN_S)
            share = gap / (gap - next_gap) if next_gap < 0.0 else 1.0
            place, time_s = along(place, between(place, after), share), time_s + share * MOMENT_S
            floor, gap = floor + share * (routes.floor[slot] + shift.z - floor), next_gap
        if gap <= 0.0:
            altitude = max(place.z - floor, 0.0)
            floor = enemy.ground if placement.is_replay else floor
            place = from_map(placement, place)
            height = floor + altitude
            if enemy.gravity > 0.0 and landed(enemy, place, time_s).z > max(floor, enemy.ground):
                height = landed(enemy, place, time_s).z  # Its present jump is not over by then.
            doubt = wave.reach * (LEAST_DOUBT + DOUBT * math.sqrt(follower.remoteness[index]))
            weight = nearness(follower.remoteness[index])
            add_future(futures, lifted(place, height - place.z), floor, weight, doubt, doubt)


@kernel
def to_map(placement: Placement, place: Vec) -> Vec:
    return along(placement.origin, turned(place, -placement.turned), 1.0)


@kernel
def from_map(placement: Placement, place: Vec) -> Vec:
    return turned(between(placement.origin, place), placement.turned)


@kernel
def _bearing(enemy: Sighting, placement: Placement) -> int:
    """The way that it faces on the map."""
    facing = turned(get(enemy.facing), -placement.turned)
    if facing.x == 0.0 and facing.y == 0.0:
        return BEARINGS
    return int((math.atan2(facing.y, facing.x) / math.tau + 1.0) * BEARINGS + 0.5) % BEARINGS


@kernel
def turned(vec: Vec, angle: float) -> Vec:
    if angle == 0.0:
        return vec
    cos, sin = math.cos(angle), math.sin(angle)
    return Vec(cos * vec.x - sin * vec.y, sin * vec.x + cos * vec.y, vec.z)
