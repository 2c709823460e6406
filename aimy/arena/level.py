"""The static map: a floor at z = 0, an outer wall and boxes, and rays cast among them."""

import math
from typing import Annotated

from pydantic import Field

from aimy.kernel.jit import inline_kernel, kernel, variable
from aimy.kernel.vec import Point, Vec, along, between
from aimy.settings.base import Choice, Settings

MOST_BOXES, MOST_SPAWNS = 250, 32

Place = Annotated[float, Field(ge=-250, le=250)]
Length = Annotated[float, Field(ge=0.1, le=500)]
Height = Annotated[float, Field(ge=0, le=50)]
Side = Annotated[float, Field(ge=8, le=500)]
OUTER_WALLS = 4
NO_BOX = variable(-1)


class Look(Choice):
    WALL = 0
    PILLAR = 1
    PLATFORM = 2
    CRATE = 3


class BoxPlan(Settings):
    at: tuple[Place, Place]
    """The middle of its footprint."""
    size: tuple[Length, Length, Annotated[Height, Field(ge=0.1)]]
    lift: Height = 0.0
    """Height of its underside."""
    look: Look = Look.WALL


class MapPlan(Settings):
    """What a map file may say, in metres from the middle of the floor."""

    size: tuple[Side, Side]
    wall_height: Annotated[Height, Field(ge=2)] = 6.0
    spawns: Annotated[list[tuple[Place, Place]], Field(min_length=1, max_length=MOST_SPAWNS)]
    """A fighter starts on the lowest surface there that it can stand on."""
    boxes: Annotated[list[BoxPlan], Field(max_length=MOST_BOXES, default_factory=list)]


class Box:
    low: Point
    high: Point
    look: Look


class Level:
    half_width: float
    half_depth: float
    spawn_count: int
    box_count: int
    spawns: Annotated[list[Point], MOST_SPAWNS]
    boxes: Annotated[list[Box], MOST_BOXES + OUTER_WALLS]
    """The outer walls come first."""


@kernel
def cast_ray(level: Level, start: Vec, step: Vec, furthest: float) -> float:
    """How many steps from the start the ray first meets the map, up to `furthest`."""
    if step.z < 0.0:
        furthest = min(furthest, -start.z / step.z)
    per, end = _per(step), along(start, step, furthest)
    west, east = min(start.x, end.x), max(start.x, end.x)
    south, north = min(start.y, end.y), max(start.y, end.y)
    for index in range(level.box_count):
        box = level.boxes[index]
        # Most rays are short, and most boxes lie to one side of them.
        is_across = (box.low.x <= east) & (box.high.x >= west)
        if is_across & (box.low.y <= north) & (box.high.y >= south):
            furthest = min(furthest, _entry(box, start, per))
    return furthest


@kernel
def in_sight(level: Level, start: Vec, end: Vec) -> bool:
    """Both points are within the outer walls and above the floor."""
    return blocker(level, start, end, NO_BOX) == NO_BOX


@kernel
def blocker(level: Level, start: Vec, end: Vec, likely: int) -> int:
    """A box that stands between two points, or NO_BOX. The likely one is tried first."""
    per = _per(between(start, end))
    if likely != NO_BOX and _entry(level.boxes[likely], start, per) < 1.0:
        return likely
    for index in range(OUTER_WALLS, level.box_count):
        if _entry(level.boxes[index], start, per) < 1.0:
            return index
    return NO_BOX


@inline_kernel
def _entry(box: Box, start: Vec, per: Vec) -> float:
    """A ray is inside a box while it is inside all three of its slabs."""
    low, high = box.low, box.high
    x0, x1 = (low.x - start.x) * per.x, (high.x - start.x) * per.x
    y0, y1 = (low.y - start.y) * per.y, (high.y - start.y) * per.y
    enter, leave = max(min(x0, x1), min(y0, y1)), min(max(x0, x1), max(y0, y1))
    if enter >= leave:
        return math.inf
    z0, z1 = (low.z - start.z) * per.z, (high.z - start.z) * per.z
    enter, leave = max(enter, min(z0, z1), 0.0), min(leave, max(z0, z1))
    return enter if enter < leave else math.inf


@kernel
def _per(step: Vec) -> Vec:
    """Steps in a metre along each axis."""
    return Vec(_inverse(step.x), _inverse(step.y), _inverse(step.z))


@kernel
def _inverse(value: float) -> float:
    return 1.0 / value if abs(value) > 1e-30 else math.copysign(1e30, value)
