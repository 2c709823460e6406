"""Finds which quad each pixel shows.

Across the picture 1/depth, u/depth and v/depth are all linear. So each edge of a quad cuts a row
of pixels at one place, which is found without clipping or projecting anything.
"""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from aimy.kernel.jit import kernel, variable, vector_kernel
from aimy.kernel.records import Ints, Singles
from aimy.kernel.vec import Vec, along, between, dot, get
from aimy.ui.render.scene import (
    MOST_QUADS,
    NEAREST,
    WIDEST_PICTURE,
    Camera,
    Lightmap,
    Quad,
    Scene,
    Slope,
    project,
)
from aimy.ui.render.shade import Pixels, Span, blend_sprite, shade

SKY_QUAD = 0
LANES = 16
"""Pixels in the widest vector of any processor."""
LEFT_EDGE = variable(0)


class Scratch:
    span: Span
    nearness: Annotated[Singles, WIDEST_PICTURE]
    shown: Annotated[NDArray[np.int32], WIDEST_PICTURE + 1]
    facing: Annotated[Ints, MOST_QUADS]
    """The quads that face the camera, and the rows that each may cover."""
    top: Annotated[Ints, MOST_QUADS]
    bottom: Annotated[Ints, MOST_QUADS]


@kernel
def draw(scene: Scene, lightmap: Lightmap, scratch: Scratch, picture: Pixels) -> None:
    height, width = picture.shape
    count = 0
    for index in range(scene.quad_count):
        top, bottom = _place(scene.quads[index], scene.camera)
        if top < bottom and index != SKY_QUAD:  # The sky shows wherever nothing else does.
            scratch.facing[count], scratch.top[count], scratch.bottom[count] = index, top, bottom
            count += 1
    nearness, shown = scratch.nearness[:width], scratch.shown[: width + 1]
    for y in range(height):
        for x in range(width):
            nearness[x], shown[x] = 0.0, SKY_QUAD
        shown[width] = -1
        for slot in range(count):
            if scratch.top[slot] <= y < scratch.bottom[slot]:
                _cover(scene.quads[scratch.facing[slot]], scratch.facing[slot], y, nearness, shown)
        start = LEFT_EDGE
        while start < width:
            end = start + _run_length(shown[start:])
            # Whole vectors are quicker than their remainders. The next run paints over the excess.
            pixels = picture[y, start : end + (start - end) % LANES]
            shade(scene, shown[start], lightmap, scratch.span, pixels, start, y)
            start = end
        for index in range(scene.sprite_count):
            sprite = scene.sprites[index]
            if abs(y - sprite.y) < sprite.half_height:
                blend_sprite(sprite, picture[y], nearness, y)


@kernel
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
        behind += seen.z < NEAREST
        top, bottom = min(top, seen.y), max(bottom, seen.y)
        left, right = min(left, seen.x), max(right, seen.x)
    if 0 < behind < 4:
        return 0, WIDEST_PICTURE
    if behind or right < 0.0 or left > 2.0 * camera.middle_x + 1.0:
        return 0, 0
    return int(top), int(bottom) + 2


@kernel
def _slope(slope: Slope, camera: Camera, vector: Vec) -> None:
    """Make the slope give vector·d, for each pixel's ray d."""
    slope.per_x = dot(vector, get(camera.right)) / camera.focal_px
    slope.per_y = dot(vector, get(camera.down)) / camera.focal_px
    to_origin = camera.middle_x * slope.per_x + camera.middle_y * slope.per_y
    slope.at_origin = dot(vector, get(camera.ahead)) - to_origin


@vector_kernel
def _cover(quad: Quad, index: int, y: int, nearness: Singles, shown: NDArray[np.int32]) -> None:
    """Show the quad wherever in this row it is the nearest thing so far."""
    w, u, v = quad.nearness, quad.u_nearness, quad.v_nearness
    w0, u0, v0 = w.at_origin + y * w.per_y, u.at_origin + y * u.per_y, v.at_origin + y * v.per_y
    left, right = 0.0, float(len(nearness))
    # Inside, each of u, width − u, v and height − v is positive.
    for at_origin, per_x in (
        (u0, u.per_x),
        (quad.width * w0 - u0, quad.width * w.per_x - u.per_x),
        (v0, v.per_x),
        (quad.height * w0 - v0, quad.height * w.per_x - v.per_x),
    ):
        if per_x > 0.0:
            left = max(left, -at_origin / per_x)
        elif per_x < 0.0:
            right = min(right, -at_origin / per_x)
        elif at_origin < 0.0:
            return
    if left >= right:
        return
    start, end = math.ceil(left), math.ceil(right)
    first, step, number = np.float32(w0 + start * w.per_x), np.float32(w.per_x), np.int32(index)
    nearness, shown = nearness[start:end], shown[start:end]
    for x in range(len(nearness)):
        here, so_far, before = first + step * np.float32(np.int32(x)), nearness[x], shown[x]
        shown[x] = number if here > so_far else before
        nearness[x] = here if here > so_far else so_far


@kernel
def _run_length(shown: NDArray[np.int32]) -> int:
    """How many pixels in a row show the same quad. They are compared 16 at a time, with SIMD."""
    count = 0
    while count + 16 < len(shown):
        block, differing = shown[count : count + 16], 0
        for x in range(16):
            differing |= block[x] ^ shown[0]
        if differing:
            break
        count += 16
    while shown[count] == shown[0]:
        count += 1
    return count
