"""The routes of a map: moments of earlier paths, linked in time and found by place.

It holds the newest so many. Moment n of all ever is kept at n % MOST_MOMENTS, and is referred to
as n + 1, so that 0 is none and a link to one that has been overwritten can be told.
"""

import math
from typing import Annotated

from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import Ints, Singles
from aimy.kernel.vec import Vec
from aimy.settings.clock import TURN_S

MOST_MOMENTS = 32_768
MOMENT_TURNS = 3
MOMENT_S = MOMENT_TURNS * TURN_S
NO_MOMENT = variable(0)
GRAIN = 0.125
"""Places are kept to so many metres."""
BEARINGS = 32
"""Facing is kept as one of so many bearings, or as this number if it is not known."""
CELL = 4.0
"""Moments are filed by squares of so many metres."""
FILES = 4096
HEADER, STEPS = 4, 64
"""Of a packed path: how many numbers come before its moments, and how many sizes a step has."""


class Routes:
    """Where enemies have gone on one map."""

    count: int
    first: int
    """So many have been forgotten."""
    x: Annotated[Singles, MOST_MOMENTS]
    y: Annotated[Singles, MOST_MOMENTS]
    z: Annotated[Singles, MOST_MOMENTS]
    floor: Annotated[Singles, MOST_MOMENTS]
    velocity_x: Annotated[Singles, MOST_MOMENTS]
    velocity_y: Annotated[Singles, MOST_MOMENTS]
    bearing: Annotated[Singles, MOST_MOMENTS]
    later: Annotated[Ints, MOST_MOMENTS]
    """The next moment of the same path."""
    filed_before: Annotated[Ints, MOST_MOMENTS]
    """The moment that was last put in the same file."""
    last_filed: Annotated[Ints, FILES]
    mirrored: int
    """1 if packed routes have x the other way, as those of a C# export have within Godot."""
    exported: Annotated[Ints, 1]
    """The routes that it was exported with, packed."""


@kernel
def add_moment(routes: Routes, before: int, feet: Vec, floor: float, bearing: int) -> int:
    """Add one that follows another, or begins a path, and give its number."""
    slot = routes.count % MOST_MOMENTS
    routes.count += 1
    routes.x[slot], routes.y[slot] = _rounded(feet.x), _rounded(feet.y)
    routes.z[slot], routes.floor[slot] = _rounded(feet.z), _rounded(floor)
    routes.bearing[slot], routes.later[slot] = bearing, NO_MOMENT
    routes.velocity_x[slot] = routes.velocity_y[slot] = 0.0
    file = file_of(float(routes.x[slot]), float(routes.y[slot]))
    routes.filed_before[slot], routes.last_filed[file] = routes.last_filed[file], routes.count
    if is_kept(routes, before):
        last = slot_of(before)
        routes.later[last] = routes.count
        routes.velocity_x[slot] = (routes.x[slot] - routes.x[last]) / MOMENT_S
        routes.velocity_y[slot] = (routes.y[slot] - routes.y[last]) / MOMENT_S
        # The velocity at a moment is the mean of those on the way to it and from it.
        is_first = routes.velocity_x[last] == 0.0 and routes.velocity_y[last] == 0.0
        share = 1.0 if is_first else 0.5
        routes.velocity_x[last] += share * (routes.velocity_x[slot] - routes.velocity_x[last])
        routes.velocity_y[last] += share * (routes.velocity_y[slot] - routes.velocity_y[last])
    return routes.count


@kernel
def forget(routes: Routes) -> None:
    routes.first = routes.count


@kernel
def unpack(routes: Routes, packed: Ints, east: float) -> None:
    """Add the paths that `pack` gave, moved so many metres along x."""
    at = 0
    while at + HEADER < len(packed):
        moment, x, y, z = NO_MOMENT, packed[at + 1], packed[at + 2], packed[at + 3]
        for index in range(at + HEADER, at + HEADER + packed[at]):
            level, rest = packed[index] % (STEPS * STEPS), packed[index] // (STEPS * STEPS)
            upright, bearing = rest // (BEARINGS + 1), rest % (BEARINGS + 1)
            x, y = x + _signed(level % STEPS), y + _signed(level // STEPS)
            z += _signed(upright % STEPS)
            feet = Vec(east + GRAIN * x, GRAIN * y, GRAIN * z)
            if routes.mirrored == 1:
                feet = Vec(-feet.x, feet.y, feet.z)
                bearing = (BEARINGS // 2 - bearing) % BEARINGS if bearing < BEARINGS else bearing
            moment = add_moment(routes, moment, feet, feet.z - GRAIN * (upright // STEPS), bearing)
        at += HEADER + packed[at]


@kernel
def _signed(digit: int) -> int:
    """0, 1, 2, 3 stand for 0, −1, 1, −2, so that small steps make short numbers."""
    return digit // 2 if digit % 2 == 0 else -1 - digit // 2


@kernel
def is_kept(routes: Routes, moment: int) -> bool:
    return routes.first < moment <= routes.count and moment > routes.count - MOST_MOMENTS


@kernel
def slot_of(moment: int) -> int:
    return (moment - 1) & (MOST_MOMENTS - 1)


@kernel
def place_of(routes: Routes, slot: int) -> Vec:
    return Vec(float(routes.x[slot]), float(routes.y[slot]), float(routes.z[slot]))


@kernel
def file_of(x: float, y: float) -> int:
    """Squares that are 64 apart share a file."""
    return (int(x // CELL) & 63) * 64 + (int(y // CELL) & 63)


@kernel
def _rounded(metres: float) -> float:
    return GRAIN * math.floor(metres / GRAIN + 0.5)
