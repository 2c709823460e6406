"""Gives pixels their colour. All arithmetic is in single precision, so that it runs in SIMD."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Singles
from aimy.ui.render.scene import (
    WIDEST_PICTURE,
    Colour,
    Lightmap,
    Material,
    Quad,
    Scene,
    Slope,
    Sprite,
)

Pixels = NDArray[np.uint32]
Single = np.float32
Pair = tuple[Single, Single]
Rgb = tuple[Single, Single, Single]

ZERO, HALF, ONE = Single(0), Single(0.5), Single(1)
PER_LEVEL = Single(1 / 255)
TINY = Single(1e-7)
SEAM_DARKNESS = Single(0.6)
HASH_U, HASH_V, HASH_UV = Single(0.7549), Single(0.5698), Single(0.3183)
OPAQUE = 0xFF000000


class Span:
    """Working memory for the pixels of one row that show one quad."""

    depth: Annotated[Singles, WIDEST_PICTURE]
    u: Annotated[Singles, WIDEST_PICTURE]
    """Metres from the quad's corner."""
    v: Annotated[Singles, WIDEST_PICTURE]
    texel: Annotated[Lightmap, WIDEST_PICTURE]
    tone: Annotated[Singles, WIDEST_PICTURE]
    """How much of its colour a pixel keeps, on its panel or in a seam."""
    edge: Annotated[Singles, WIDEST_PICTURE]
    """How much of a pixel the trim covers."""


@vector_kernel
def shade(
    scene: Scene, index: int, lightmap: Lightmap, span: Span, pixels: Pixels, x0: int, y: int
) -> None:
    """Colour a run of pixels, in short loops that each fit the processor's registers."""
    quad = scene.quads[index]
    look, count = scene.materials[quad.material], len(pixels)
    _locate(span, count, quad, x0, y)
    own_light, texels = lightmap[quad.first_texel :], span.texel
    for x in range(count):
        texels[x] = own_light[texels[x]]
    _draw_lines(span, count, quad, look)
    _colour(span, pixels, quad, look, scene.haze)


@vector_kernel
def _locate(span: Span, count: int, quad: Quad, x0: int, y: int) -> None:
    """Find where on the quad each pixel falls, and in which texel of its light."""
    w0, w_x = _along_row(quad.nearness, x0, y)
    u0, u_x = _along_row(quad.u_nearness, x0, y)
    v0, v_x = _along_row(quad.v_nearness, x0, y)
    width, height = Single(quad.width), Single(quad.height)
    texels_u, texels_v, stride = quad.texels_u, quad.texels_v, quad.texels_a_row
    for x in range(count):
        at = Single(np.int32(x))
        depth = span.depth[x] = ONE / _larger(w0 + w_x * at, TINY)
        u = span.u[x] = _within((u0 + u_x * at) * depth, width)
        v = span.v[x] = _within((v0 + v_x * at) * depth, height)
        span.texel[x] = np.int32(np.floor(v * texels_v) * stride + np.floor(u * texels_u))


@vector_kernel
def _draw_lines(span: Span, count: int, quad: Quad, look: Material) -> None:
    """Panels with seams between them, and trim round the quad's edge."""
    w, u_w, v_w = _steps(quad.nearness), _steps(quad.u_nearness), _steps(quad.v_nearness)
    half_u, half_v = Single(quad.width / 2), Single(quad.height / 2)
    panel_u, panel_v, seam_width = look.panel_width, look.panel_height, look.seam_width
    panels_u, panels_v = look.panels_u, look.panels_v
    trim_width, mottle = look.trim_width, look.mottle
    for x in range(count):
        u, v, tone, edge = span.u[x], span.v[x], ONE, ZERO
        blur_u, blur_v = _blur(u, u_w, w, span.depth[x]), _blur(v, v_w, w, span.depth[x])
        if seam_width > ZERO:
            column, row = np.floor(u * panels_u), np.floor(v * panels_v)
            seam = _larger(
                _line(panel_u * (HALF - abs(u * panels_u - column - HALF)), seam_width, blur_u),
                _line(panel_v * (HALF - abs(v * panels_v - row - HALF)), seam_width, blur_v),
            )
            panel_tone = _fraction(column * HASH_U + row * HASH_V + column * row * HASH_UV)
            tone = (ONE - mottle * panel_tone) * (ONE - SEAM_DARKNESS * seam)
        if trim_width > ZERO:
            edge = _larger(
                _line(half_u - abs(u - half_u), trim_width, blur_u),
                _line(half_v - abs(v - half_v), trim_width, blur_v),
            )
        span.tone[x], span.edge[x] = tone, edge


@vector_kernel
def _colour(span: Span, pixels: Pixels, quad: Quad, look: Material, haze: Colour) -> None:
    shaded, sunlit, trim, far = _rgb(look.shaded), _rgb(look.sunlit), _rgb(look.trim), _rgb(haze)
    texels_u, texels_v, haze_distance = quad.texels_u, quad.texels_v, look.haze_distance
    for x in range(len(pixels)):
        across, up = _fraction(span.u[x] * texels_u), _fraction(span.v[x] * texels_v)
        light, tone, depth = _bilinear(span.texel[x], across, up), span.tone[x], span.depth[x]
        red, green, blue = _mix(_mix(shaded, sunlit, light), trim, span.edge[x])
        surface = red * tone, green * tone, blue * tone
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


@vector_kernel
def _along_row(slope: Slope, x: int, y: int) -> Pair:
    """The value at a pixel, and its step from each to the next."""
    return Single(slope.at_origin + x * slope.per_x + y * slope.per_y), Single(slope.per_x)


@vector_kernel
def _steps(slope: Slope) -> Pair:
    return Single(slope.per_x), Single(slope.per_y)


@vector_kernel
def _rgb(colour: Colour) -> Rgb:
    return colour.red, colour.green, colour.blue


@vector_kernel
def _blur(place: Single, own: Pair, nearness: Pair, depth: Single) -> Single:
    """How many metres one pixel covers. Lines are blurred by that much, so they never shimmer."""
    return (abs(own[0] - place * nearness[0]) + abs(own[1] - place * nearness[1])) * depth + TINY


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
