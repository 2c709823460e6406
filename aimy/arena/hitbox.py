"""To a shot, a body is an upright cylinder. Points here are measured from its feet."""

import math

from aimy.aim.pipeline.sighting import HEIGHT, RADIUS
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec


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
