"""A body, to a shot and to an eye: an upright cylinder, of which some part may show.

The points that a shot has are measured from its feet.
"""

import math

from aimy.aim.pipeline.sighting import CHEST, HEIGHT, RADIUS
from aimy.arena.level import NO_BOX, Level, blocker, in_sight
from aimy.kernel.jit import kernel
from aimy.kernel.vec import ZERO, Point, Vec, along, between, lifted, put

EDGE = 0.9 * RADIUS
OUTLINE = ((0.0, 1.5), (-EDGE, 1.7), (EDGE, 1.7), (-EDGE, 0.2), (EDGE, 0.2))
"""Metres to the side of its middle, and above its feet. If none of these shows, nothing does."""
HEIGHTS = (0.2, 0.7, 1.2, 1.5, 1.7)


@kernel
def ray_meets_body(start: Vec, step: Vec) -> float:
    """How many steps from the start the ray enters the body; infinity if it never does."""
    # Seen from above: |start + t·step|² = r², or a·t² + 2b·t + c = 0.
    a = step.x**2 + step.y**2 + 1e-30
    b = start.x * step.x + start.y * step.y
    c = start.x**2 + start.y**2 - RADIUS**2
    if b * b < a * c:
        return math.inf
    half_chord = math.sqrt(b * b - a * c)
    climb = step.z if step.z != 0.0 else 1e-30
    at_feet, at_head = -start.z / climb, (HEIGHT - start.z) / climb
    enter = max((-b - half_chord) / a, min(at_feet, at_head), 0.0)
    leave = min((-b + half_chord) / a, max(at_feet, at_head))
    return enter if enter <= leave else math.inf


@kernel
def nearest_on_body(point: Vec) -> Vec:
    shrink = RADIUS / max(RADIUS, math.sqrt(point.x**2 + point.y**2))
    return Vec(point.x * shrink, point.y * shrink, min(max(point.z, 0.0), HEIGHT))


@kernel
def shows(level: Level, eye: Vec, feet: Point, exposed: Point) -> bool:
    """Whether any of a body shows. `exposed` is set to the middle of that part, from the chest."""
    chest = lifted(feet, CHEST)
    put(exposed, ZERO)
    cover = blocker(level, eye, chest, NO_BOX)
    if cover == NO_BOX:
        return True
    way = between(eye, chest)
    apart = math.sqrt(way.x**2 + way.y**2) + 1e-9
    left = Vec(-way.y / apart, way.x / apart, 0.0)
    for side, height in OUTLINE:
        part = along(lifted(feet, height), left, side)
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
            if in_sight(level, eye, along(lifted(feet, height), left, side)):
                count, sides, heights = count + 1.0, sides + side, heights + height
    return along(lifted(feet, heights / count), left, sides / count)
