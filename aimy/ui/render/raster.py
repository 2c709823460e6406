"""Finds which quad each pixel shows, with a span buffer: a row is a list of runs of one quad each.

Across the picture 1/depth, u/depth and v/depth are all linear. So each edge of a quad cuts a row
at one place, as does the line where two quads meet, and nothing is tested pixel by pixel.
"""

import math
from typing import Annotated

import numpy as np

from aimy.kernel.jit import kernel, variable, vector_kernel
from aimy.kernel.records import Ints
from aimy.kernel.vec import Vec, along, between, dot, get
from aimy.ui.render.scene import MOST_QUADS, WIDEST_PICTURE, Camera, Quad, Scene, Slope, project

SKY_QUAD = 0
LEFT_EDGE = variable(0)


class Run:
    """Pixels side by side that show one quad."""

    y: np.int32
    start: np.int32
    end: np.int32
    quad: np.int32


class Scratch:
    shown: Annotated[Ints, WIDEST_PICTURE + 1]
    """At the first pixel of each run, its quad and the first pixel of the next run."""
    ends: Annotated[Ints, WIDEST_PICTURE + 1]
    facing: Annotated[Ints, MOST_QUADS]
    """The quads that face the camera, and the rows that each may cover."""
    top: Annotated[Ints, MOST_QUADS]
    bottom: Annotated[Ints, MOST_QUADS]


@kernel
def find_runs(
    scenes: list[Scene], scratches: list[Scratch], runs: list[Run], width: int, height: int
) -> int:
    """List the picture's runs in the order of reading, and return how many there are."""
    scene, scratch, count, found = scenes[0], scratches[0], 0, 0
    for index in range(scene.quad_count):
        top, bottom = _place(scene.quads[index], scene.camera)
        if top < bottom and index != SKY_QUAD:  # The sky shows wherever nothing else does.
            scratch.facing[count], scratch.top[count], scratch.bottom[count] = index, top, bottom
            count += 1
    for y in range(height):
        scratch.shown[0], scratch.ends[0] = SKY_QUAD, width
        for slot in range(count):
            if scratch.top[slot] <= y < scratch.bottom[slot]:
                _cover(scene, scratch, scratch.facing[slot], y, width)
        start = 0
        while start < width:
            run, found = runs[found], found + 1
            run.y, run.start, run.quad = np.int32(y), np.int32(start), scratch.shown[start]
            run.end = start = scratch.ends[start]
    return found


@vector_kernel
def _place(quad: Quad, camera: Camera) -> tuple[int, int]:
    """Work out a quad's slopes, and give the rows that it may cover."""
    corner, normal = between(get(camera.eye), get(quad.corner)), get(quad.normal)
    across, up, height = get(quad.across), get(quad.up), dot(normal, corner)
    if height > -1e-6:
        return 0, 0
    # A ray d meets the plane at depth (n·corner) / (n·d), where u = (depth·d − corner)·across.
    _slope(quad.nearness, camera, along(Vec(0.0, 0.0, 0.0), normal, 1.0 / height))
    _slope(quad.u_nearness, camera, along(across, normal, -dot(corner, across) / height))
    _slope(quad.v_nearness, camera, along(up, normal, -dot(corner, up) / height))
    top = left = math.inf
    bottom = right = -math.inf
    behind = 0
    for u, v in ((0.0, 0.0), (quad.width, 0.0), (0.0, quad.height), (quad.width, quad.height)):
        seen = project(camera, along(along(get(quad.corner), across, u), up, v))
        behind += seen.z < camera.nearest
        top, bottom = min(top, seen.y), max(bottom, seen.y)
        left, right = min(left, seen.x), max(right, seen.x)
    if 0 < behind < 4:
        return 0, WIDEST_PICTURE
    if behind or right < 0.0 or left > 2.0 * camera.middle_x + 1.0:
        return 0, 0
    return int(top), int(bottom) + 2


@vector_kernel
def _slope(slope: Slope, camera: Camera, vector: Vec) -> None:
    """Make the slope give vector·d, for each pixel's ray d."""
    slope.per_x = dot(vector, get(camera.right)) / camera.focal_px
    slope.per_y = dot(vector, get(camera.down)) / camera.focal_px
    to_origin = camera.middle_x * slope.per_x + camera.middle_y * slope.per_y
    slope.at_origin = dot(vector, get(camera.ahead)) - to_origin


@vector_kernel
def _cover(scene: Scene, scratch: Scratch, index: int, y: int, width: int) -> None:
    """Show a quad wherever in this row it is the nearest thing so far."""
    quad, shown, ends = scene.quads[index], scratch.shown, scratch.ends
    w, u, v = quad.nearness, quad.u_nearness, quad.v_nearness
    w0, u0, v0 = w.at_origin + y * w.per_y, u.at_origin + y * u.per_y, v.at_origin + y * v.per_y
    # Inside, each of u, width − u, v and height − v is positive.
    left, right = LEFT_EDGE, width
    for at_origin, per_x in (
        (v0, v.per_x),
        (quad.height * w0 - v0, quad.height * w.per_x - v.per_x),
        (u0, u.per_x),
        (quad.width * w0 - u0, quad.width * w.per_x - u.per_x),
    ):
        left, right = _where_positive(at_origin, per_x, left, right)
        if left >= right:
            return
    run, latest = 0, -1  # The latest run won grows if the next is won too.
    while ends[run] <= left:
        run = ends[run]
    while run < right:
        other, end = shown[run], ends[run]
        start, stop = max(run, left), min(end, right)
        if other != SKY_QUAD:
            rival = scene.quads[other].nearness
            lead = w0 - (rival.at_origin + y * rival.per_y)
            start, stop = _where_positive(lead, w.per_x - rival.per_x, start, stop)
        if start < stop:
            if stop < end:
                shown[stop], ends[stop] = other, end
            if latest < 0 or ends[latest] < start:
                ends[run], shown[start], latest = start, index, start
            ends[latest] = stop
        run = end


@vector_kernel
def _where_positive(at_origin: float, per_x: float, start: int, end: int) -> tuple[int, int]:
    """The pixels from start to end at which a linear value is above 0. There may be none."""
    at_start, at_end = at_origin + start * per_x > 0.0, at_origin + (end - 1) * per_x > 0.0
    if at_start == at_end:
        return start, end if at_start else start
    crossing = math.ceil(-at_origin / per_x)
    return (start, min(end, crossing)) if at_start else (max(start, crossing), end)
