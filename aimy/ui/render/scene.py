"""What there is to draw: flat rectangles, soft round sprites, and a camera."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from aimy.arena.level import MOST_BOXES
from aimy.arena.world import MOST_FIGHTERS
from aimy.kernel.jit import kernel
from aimy.kernel.records import Ints
from aimy.kernel.vec import Point, Vec, along, between, direction, dot, get, put
from aimy.ui.render.materials import FINISHES, Material

MOST_QUADS = 6 * (MOST_BOXES + 128)
"""Six for each box of the map, of its outer wall, and of the fighters."""
MOST_SPRITES = 2000
WIDEST_PICTURE = 8192
LIGHT_LEVELS = 256
SUN = Vec(0.48, -0.6, 0.64)

Lightmap = NDArray[np.uint32]
"""Each texel packs the light at its four corners, so one fetch serves bilinear filtering. The
first LIGHT_LEVELS texels are plain levels, for what moves and so cannot be baked."""


class Slope:
    """A value that changes linearly across the picture."""

    per_x: float
    per_y: float
    at_origin: float


class Quad:
    corner: Point
    across: Point
    up: Point
    normal: Point
    width: float
    height: float
    material: int
    first_texel: int
    texels_a_row: np.float32
    texels_u: np.float32
    """In a metre along u."""
    texels_v: np.float32
    # Where it falls in the picture. With u and v in metres from the corner:
    nearness: Slope
    """1 / depth"""
    u_nearness: Slope
    v_nearness: Slope


class Sprite:
    x: float
    y: float
    half_width: float
    half_height: float
    nearness: float
    opacity: float
    rgb: int


class Camera:
    eye: Point
    ahead: Point
    right: Point
    down: Point
    nearest: float
    focal_px: float
    middle_x: float
    middle_y: float


class Viewpoint:
    seat: int
    ticks_ago: float
    """Frames fall between ticks. Moving things are drawn this far back toward the tick before."""
    extra_yaw: float
    """Mouse movement that no tick has consumed yet."""
    extra_pitch: float
    yaw: float
    """Where the last picture looked."""
    pitch: float
    colours: Annotated[Ints, MOST_FIGHTERS]
    """Which of the fighters' colours each seat wears."""


class Scene:
    viewpoint: Viewpoint
    camera: Camera
    quad_count: int
    fixed_quads: int
    """The map's quads come first and stay from frame to frame."""
    sprite_count: int
    materials: Annotated[list[Material], len(FINISHES)]
    quads: Annotated[list[Quad], MOST_QUADS]
    sprites: Annotated[list[Sprite], MOST_SPRITES]


@kernel
def axes_of(yaw: float, pitch: float) -> tuple[Vec, Vec, Vec]:
    """Ahead, left and up, for something that faces this way."""
    return direction(yaw, pitch), direction(yaw + 90.0, 0.0), direction(yaw, pitch + 90.0)


@kernel
def project(camera: Camera, point: Vec) -> Vec:
    """A point's x and y in the picture, which mean nothing behind the camera, and its depth."""
    offset = between(get(camera.eye), point)
    depth = dot(offset, get(camera.ahead))
    scale = camera.focal_px / max(depth, 1e-6)
    x, y = dot(offset, get(camera.right)), dot(offset, get(camera.down))
    return Vec(camera.middle_x + scale * x, camera.middle_y + scale * y, depth)


@kernel
def add_quad(
    scene: Scene, middle: Vec, axes: tuple[Vec, Vec, Vec], width: float, height: float, look: int
) -> None:
    """Add a rectangle whose axes are across, up and normal."""
    across, up, normal = axes
    quad = scene.quads[scene.quad_count]
    scene.quad_count += 1
    put(quad.corner, along(along(middle, across, -0.5 * width), up, -0.5 * height))
    put(quad.across, across)
    put(quad.up, up)
    put(quad.normal, normal)
    quad.width, quad.height, quad.material = width, height, look
    quad.first_texel = int((LIGHT_LEVELS - 1) * (0.55 + 0.44 * dot(normal, SUN)))
    quad.texels_a_row = quad.texels_u = quad.texels_v = np.float32(0)


@kernel
def add_box(scene: Scene, middle: Vec, axes: tuple[Vec, Vec, Vec], size: Vec, look: int) -> None:
    x, y, z = axes
    for side in (-1.0, 1.0):
        for across, up, out, wide, tall, deep in (
            (y, z, x, size.y, size.z, size.x),
            (x, z, y, size.x, size.z, size.y),
            (x, y, z, size.x, size.y, size.z),
        ):
            normal = Vec(side * out.x, side * out.y, side * out.z)
            add_quad(scene, along(middle, normal, deep / 2), (across, up, normal), wide, tall, look)


@kernel
def add_sprite(scene: Scene, at: Vec, radius: float, rgb: int, opacity: float) -> bool:
    """Add a soft ball, if it is in the picture and there is room."""
    seen = project(scene.camera, at)
    if (
        seen.z < radius + scene.camera.nearest
        or opacity < 0.01
        or scene.sprite_count == MOST_SPRITES
    ):
        return False
    camera, reach = scene.camera, max(1.5, scene.camera.focal_px * radius / seen.z)
    off_x, off_y = abs(seen.x - camera.middle_x), abs(seen.y - camera.middle_y)
    if max(off_x - camera.middle_x, off_y - camera.middle_y) > reach:
        return False
    sprite = scene.sprites[scene.sprite_count]
    scene.sprite_count += 1
    sprite.x, sprite.y, sprite.rgb, sprite.opacity = seen.x, seen.y, rgb, opacity
    sprite.half_width = sprite.half_height = reach
    sprite.nearness = 1.0 / (seen.z - radius)
    return True
