"""Turns a map into quads, and works out once where sun, shadow and cloud fall on them."""

import math

import numpy as np

from aimy.arena.level import Level, cast_ray
from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.records import Floats, fill
from aimy.kernel.vec import Vec, along, between, dot, get, length
from aimy.ui.render.materials import FINISHES, FLOOR, SKY
from aimy.ui.render.scene import LIGHT_LEVELS, SUN, Lightmap, Quad, Scene, add_box, add_quad

TEXELS_A_METRE = 4.0
MOST_TEXELS = 200_000
SKY_HEIGHT, SKY_WIDTH, SKY_TEXELS = 400.0, 20_000.0, 511
EAST = Vec(1.0, 0.0, 0.0)
NORTH = Vec(0.0, 1.0, 0.0)
UP = Vec(0.0, 0.0, 1.0)
DOWN = Vec(0.0, 0.0, -1.0)


def bake(scene: Scene, level: Level) -> Lightmap:
    for material, finish in zip(scene.materials, FINISHES, strict=True):
        fill(material, finish)
    add_quad(scene, Vec(0.0, 0.0, SKY_HEIGHT), (EAST, NORTH, DOWN), SKY_WIDTH, SKY_WIDTH, SKY)
    width, depth = 2 * level.half_width, 2 * level.half_depth
    add_quad(scene, Vec(0.0, 0.0, 0.0), (EAST, NORTH, UP), width, depth, FLOOR)
    for box in level.boxes[: level.box_count]:
        size = between(get(box.low), get(box.high))
        add_box(scene, along(get(box.low), size, 0.5), (EAST, NORTH, UP), size, box.look)
    scene.fixed_quads = scene.quad_count
    quads = scene.quads[: scene.quad_count]
    area = sum(quad.width * quad.height for quad in quads[1:])
    density = min(TEXELS_A_METRE, math.sqrt(MOST_TEXELS / area))
    texels = [np.arange(LIGHT_LEVELS, dtype=np.uint32) * np.uint32(0x01010101)]
    first_texel = LIGHT_LEVELS
    for quad in quads:
        if quad.material == SKY:
            light = _clouds()
        else:
            light = np.empty([math.ceil(side * density) + 1 for side in (quad.height, quad.width)])
            _light_quad(quad, level, light)
        rows, columns = light.shape
        quad.first_texel, quad.texels_a_row = first_texel, np.float32(columns)
        quad.texels_u = np.float32((columns - 1) / quad.width)
        quad.texels_v = np.float32((rows - 1) / quad.height)
        texels.append(_pack(light))
        first_texel += light.size
    return np.concatenate(texels)


def _pack(light: Floats) -> Lightmap:
    levels = np.pad(np.clip(light * 255, 0, 255).astype(np.uint32), ((0, 1), (0, 1)), "edge")
    below, above = levels[:-1], levels[1:]
    corners = below[:, :-1] | below[:, 1:] << 8 | above[:, :-1] << 16 | above[:, 1:] << 24
    return np.asarray(corners, np.uint32).ravel()


def _clouds() -> Floats:
    """White noise with its fine detail damped, of which only the peaks show."""
    side = SKY_TEXELS + 1
    spectrum = np.fft.rfft2(np.random.default_rng(4).standard_normal((side, side)))
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], 1.8 * np.fft.rfftfreq(side))
    field = np.fft.irfft2(spectrum / (frequency + 0.06) ** 2.4)
    return np.asarray(0.8 * np.tanh(np.maximum(0.0, field / field.std() - 0.2) ** 2 / 3))


@kernel
def _light_quad(quad: Quad, level: Level, light: Floats) -> None:
    """Sky light, less what nearby things block, and the sun where it is not in shadow."""
    across, up, normal = get(quad.across), get(quad.up), get(quad.normal)
    step_u, step_v = quad.width / (light.shape[1] - 1), quad.height / (light.shape[0] - 1)
    facing = dot(normal, SUN)
    corner = along(get(quad.corner), normal, 0.02)
    for row in range(light.shape[0]):
        for column in range(light.shape[1]):
            point = along(along(corner, across, column * step_u), up, row * step_v)
            sun = 0.0
            if facing > 0.0:
                for u, v in ((-0.2, -0.6), (0.6, -0.2), (0.2, 0.6), (-0.6, 0.2)):
                    sample = along(along(point, across, u * step_u), up, v * step_v)
                    sun += 0.25 * (cast_ray(level, sample, SUN, 99.0) == 99.0)
            sky = 0.36 + 0.07 * normal.x + 0.02 * min(point.z, 6.0)
            light[row, column] = _openness(level, point, normal) * (sky + 0.8 * sun * facing)


@vector_kernel
def _openness(level: Level, point: Vec, normal: Vec) -> float:
    """1 in the open, and less in corners."""
    probe = along(point, normal, 0.3)
    openness = 1.0 - 0.5 * (1.0 - normal.z) * math.exp(-1.2 * max(0.0, point.z))
    for index in range(level.box_count):
        low, high = level.boxes[index].low, level.boxes[index].high
        x, y = min(max(probe.x, low.x), high.x), min(max(probe.y, low.y), high.y)
        to_box = between(point, Vec(x, y, min(max(probe.z, low.z), high.z)))
        if dot(to_box, normal) > 0.0:
            openness *= 1.0 - 0.6 / (1.0 + dot(to_box, to_box)) / (1.0 + 0.3 * length(to_box))
    return max(0.0, openness)
