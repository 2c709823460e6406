"""Gives pixels their colour. All arithmetic is in single precision, so that it runs in SIMD."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Singles
from aimy.ui.render.scene import WIDEST_PICTURE, Lightmap, Scene, Slope, Sprite

Pixels = NDArray[np.uint32]
Single = np.float32

ZERO, HALF, ONE = Single(0), Single(0.5), Single(1)
PER_LEVEL = Single(1 / 255)
TINY = Single(1e-7)
SEAM_DARKNESS = Single(0.6)
HASH_U, HASH_V, HASH_UV = Single(0.7549), Single(0.5698), Single(0.3183)
OPAQUE = 0xFF000000


class Span:
    """Working memory for the pixels of one row that show one quad."""

    depth: Annotated[Singles, WIDEST_PICTURE]
    texel: Annotated[Lightmap, WIDEST_PICTURE]


@vector_kernel
def shade(
    scene: Scene, index: int, lightmap: Lightmap, span: Span, pixels: Pixels, x0: int, y: int
) -> None:
    """Colour a run of pixels. The fetch has its own loop, as it would keep the rest from SIMD."""
    quad = scene.quads[index]
    look, haze = scene.materials[quad.material], scene.haze
    w0, w_x, w_y = _along_row(quad.nearness, x0, y)
    u0, u_x, u_y = _along_row(quad.u_nearness, x0, y)
    v0, v_x, v_y = _along_row(quad.v_nearness, x0, y)
    width, height = Single(quad.width), Single(quad.height)
    texels_u, texels_v = Single(quad.texels_across) / width, Single(quad.texels_up) / height
    stride, depths, texels = Single(quad.texels_across + 1), span.depth, span.texel
    for x in range(len(pixels)):
        at = Single(np.int32(x))
        depth = depths[x] = ONE / _larger(w0 + w_x * at, TINY)
        column = np.floor(_within((u0 + u_x * at) * depth, width) * texels_u)
        row = np.floor(_within((v0 + v_x * at) * depth, height) * texels_v)
        texels[x] = np.int32(row * stride + column)
    own_light = lightmap[quad.first_texel :]
    for x in range(len(pixels)):
        texels[x] = own_light[texels[x]]

    shaded = look.shaded.red, look.shaded.green, look.shaded.blue
    sunlit = look.sunlit.red, look.sunlit.green, look.sunlit.blue
    trim, far = (look.trim.red, look.trim.green, look.trim.blue), (haze.red, haze.green, haze.blue)
    panel_u, panel_v, seam_width = look.panel_width, look.panel_height, look.seam_width
    panels_u, panels_v = ONE / panel_u, ONE / panel_v
    trim_width, mottle, haze_distance = look.trim_width, look.mottle, look.haze_distance
    for x in range(len(pixels)):
        at, depth = Single(np.int32(x)), depths[x]
        u, v = _within((u0 + u_x * at) * depth, width), _within((v0 + v_x * at) * depth, height)
        light = _bilinear(texels[x], _fraction(u * texels_u), _fraction(v * texels_v))
        # How many metres one pixel covers. Lines are blurred by that much, so they never shimmer.
        blur_u = (abs(u_x - u * w_x) + abs(u_y - u * w_y)) * depth + TINY
        blur_v = (abs(v_x - v * w_x) + abs(v_y - v * w_y)) * depth + TINY
        column, row = np.floor(u * panels_u), np.floor(v * panels_v)
        seam = _larger(
            _line(panel_u * (HALF - abs(u * panels_u - column - HALF)), seam_width, blur_u),
            _line(panel_v * (HALF - abs(v * panels_v - row - HALF)), seam_width, blur_v),
        )
        edge = _larger(
            _line(HALF * width - abs(u - HALF * width), trim_width, blur_u),
            _line(HALF * height - abs(v - HALF * height), trim_width, blur_v),
        )
        panel_tone = _fraction(column * HASH_U + row * HASH_V + column * row * HASH_UV)
        tone = (ONE - mottle * panel_tone) * (ONE - SEAM_DARKNESS * seam)
        surface = _mix(_mix(shaded, sunlit, light), trim, edge)
        surface = surface[0] * tone, surface[1] * tone, surface[2] * tone
        pixels[x] = _pack(_mix(surface, far, depth / (depth + haze_distance)))


@vector_kernel
def blend_sprite(sprite: Sprite, pixels: Pixels, nearness: Singles, y: int) -> None:
    start = max(0, int(sprite.x - sprite.half_width))
    end = max(0, int(sprite.x + sprite.half_width) + 1)
    pixels, nearness = pixels[start:end], nearness[start:end]
    inside = Single(1.0 - ((y - sprite.y) / sprite.half_height) ** 2)
    first, step = Single((start - sprite.x) / sprite.half_width), Single(1.0 / sprite.half_width)
    colour = _unpack(np.uint32(sprite.rgb))
    opacity = Single(sprite.opacity)
    own = Single(sprite.nearness)
    for x in range(len(pixels)):
        offset = first + step * Single(np.int32(x))
        body = _larger(inside - offset * offset, ZERO)
        share = _within(opacity * body * body, ONE) if own > nearness[x] else ZERO
        pixels[x] = _pack(_mix(_unpack(pixels[x]), colour, share))


Rgb = tuple[Single, Single, Single]


@vector_kernel
def _along_row(slope: Slope, x: int, y: int) -> tuple[Single, Single, Single]:
    first = slope.at_origin + x * slope.per_x + y * slope.per_y
    return Single(first), Single(slope.per_x), Single(slope.per_y)


@vector_kernel
def _line(distance: Single, half_width: Single, blur: Single) -> Single:
    """How much of a pixel is covered by a line at this distance."""
    return _within((half_width - distance + HALF * blur), min(blur, half_width + half_width)) / blur


@vector_kernel
def _bilinear(corners: np.uint32, across: Single, up: Single) -> Single:
    upper_left, lower_right, lower_left = _unpack(corners)
    upper_right = Single(np.int32(corners >> 24))
    lower = lower_left + across * (lower_right - lower_left)
    upper = upper_left + across * (upper_right - upper_left)
    return PER_LEVEL * (lower + up * (upper - lower))


@vector_kernel
def _mix(a: Rgb, b: Rgb, share: Single) -> Rgb:
    return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1]), a[2] + share * (b[2] - a[2])


@vector_kernel
def _pack(colour: Rgb) -> np.uint32:
    red, green, blue = np.int32(colour[0]), np.int32(colour[1]), np.int32(colour[2])
    return np.uint32(red << 16 | green << 8 | blue) | np.uint32(OPAQUE)


@vector_kernel
def _unpack(rgb: np.uint32) -> Rgb:
    red, green, blue = np.int32(rgb >> 16 & 255), np.int32(rgb >> 8 & 255), np.int32(rgb & 255)
    return Single(red), Single(green), Single(blue)


@vector_kernel
def _fraction(value: Single) -> Single:
    return Single(value - np.floor(value))


@vector_kernel
def _larger(a: Single, b: Single) -> Single:
    return a if a > b else b


@vector_kernel
def _within(value: Single, limit: Single) -> Single:
    value = value if value > ZERO else ZERO
    return value if value < limit else limit
