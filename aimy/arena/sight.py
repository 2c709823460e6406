"""Which part of a body can be seen, from rays to a few points of its outline."""

import math

from aimy.aim.pipeline.sighting import CHEST, RADIUS
from aimy.arena.level import NO_BOX, Level, blocker, in_sight
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, along, between, put, raised

EDGE = 0.9 * RADIUS
OUTLINE = ((0.0, 1.5), (-EDGE, 1.7), (EDGE, 1.7), (-EDGE, 0.2), (EDGE, 0.2))
"""Metres to the side of its middle, and above its feet. If none of these shows, nothing does."""
HEIGHTS = (0.2, 0.7, 1.2, 1.5, 1.7)


@kernel
def shows(level: Level, eye: Vec, feet: Point, exposed: Point) -> bool:
    """Whether any of a body shows. `exposed` is set to the middle of that part, from the chest."""
    chest = raised(feet, CHEST)
    put(exposed, Vec(0.0, 0.0, 0.0))
    cover = blocker(level, eye, chest, NO_BOX)
    if cover == NO_BOX:
        return True
    way = between(eye, chest)
    apart = math.sqrt(way.x**2 + way.y**2) + 1e-9
    left = Vec(-way.y / apart, way.x / apart, 0.0)
    for side, height in OUTLINE:
        part = along(raised(feet, height), left, side)
        cover = blocker(level, eye, part, cover)
        if cover == NO_BOX:
            middle = _middle_of_what_shows(level, eye, feet, left)
            if in_sight(level, eye, middle):  # It is not, if both sides of a post show something.
                part = middle
            put(exposed, between(chest, part))
            return True
    return False


@kernel
def _middle_of_what_shows(level: Level, eye: Vec, feet: Point, left: Vec) -> Vec:
    count = sides = heights = 0.0
    for height in HEIGHTS:
        for side in (-EDGE, -EDGE / 2.0, 0.0, EDGE / 2.0, EDGE):
            if in_sight(level, eye, along(raised(feet, height), left, side)):
                count, sides, heights = count + 1.0, sides + side, heights + height
    return along(raised(feet, heights / count), left, sides / count)
