"""Gives pixels their colour. All arithmetic is in single precision, so that it runs in SIMD."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Singles
from aimy.ui.render.materials import HAZE, Material
from aimy.ui.render.raster import Run
from aimy.ui.render.scene import WIDEST_PICTURE, Lightmap, Quad, Scene, Slope, Sprite

Pixels = NDArray[np.uint32]
Single = np.float32
Pair = tuple[Single, Single]
Rgb = tuple[Single, Single, Single]

ZERO, HALF, ONE = Single(0), Single(0.5), Single(1)
PER_LEVEL = Single(1 / 255)
TINY = Single(1e-7)
SEAM_DARKNESS = Single(0.6)
HASH_U, HASH_V, HASH_UV = Single(0.7549), Single(0.5698), Single(0.3183)
OPAQUE, RED_AND_BLUE, GREEN = 0xFF000000, 0xFF00FF, 0x00FF00
WHOLE = Single(256)
VECTOR = 8
"""Numbers in one. Whole vectors are quicker than their remainders."""
MOST_SAMPLES = WIDEST_PICTURE + 16
"""They are taken in whole vectors, which may overhang a row."""


class Samples:
    """Working memory for pixels of one row that show one quad."""

    x: Annotated[NDArray[np.uint32], MOST_SAMPLES]
    """Which pixels. The rest is worked out."""
    depth: Annotated[Singles, MOST_SAMPLES]
    u: Annotated[Singles, MOST_SAMPLES]
    """Metres from the quad's corner."""
    v: Annotated[Singles, MOST_SAMPLES]
    texel: Annotated[Lightmap, MOST_SAMPLES]
    light: Annotated[Singles, MOST_SAMPLES]
    tone: Annotated[Singles, MOST_SAMPLES]
    """How much of its colour a pixel keeps, on its panel or in a seam."""
    edge: Annotated[Singles, MOST_SAMPLES]
    """How much of a pixel the trim covers."""
    colour: Annotated[Pixels, MOST_SAMPLES]
    columns: Annotated[Pixels, MOST_SAMPLES]
    """Each pixel's x: 0, 1, 2 and so on."""
    is_detailed: Annotated[Pixels, MOST_SAMPLES]
    detailed: Annotated[Pixels, MOST_SAMPLES]
    """Which of a run's cells are to be shaded in full."""


@vector_kernel
def shade(
    scene: Scene, index: int, lightmap: Lightmap, samples: Samples, count: int, y: int
) -> None:
    """Colour the first so many samples, in short loops that each fit the processor's registers."""
    quad = scene.quads[index]
    look = scene.materials[quad.material]
    _locate(samples, count, quad, y)
    own_light, texels = lightmap[quad.first_texel :], samples.texel
    for x in range(count):
        texels[x] = own_light[texels[x]]
    if look.seam_width > ZERO:
        _draw_seams(samples, count, quad, look)
    if look.trim_width > ZERO:
        _draw_trim(samples, count, quad, look.trim_width)
    _light(samples, count, quad)
    _colour(samples, count, look)


@vector_kernel
def _locate(samples: Samples, count: int, quad: Quad, y: int) -> None:
    """Find where on the quad each pixel falls, and in which texel of its light."""
    w0, w_x = _along_row(quad.nearness, y)
    u0, u_x = _along_row(quad.u_nearness, y)
    v0, v_x = _along_row(quad.v_nearness, y)
    width, height = Single(quad.width), Single(quad.height)
    texels_u, texels_v, stride = quad.texels_u, quad.texels_v, quad.texels_a_row
    for x in range(count):
        at = Single(np.int32(samples.x[x]))
        depth = samples.depth[x] = ONE / _larger(w0 + w_x * at, TINY)
        u = samples.u[x] = _within((u0 + u_x * at) * depth, width)
        v = samples.v[x] = _within((v0 + v_x * at) * depth, height)
        samples.texel[x] = np.int32(np.floor(v * texels_v) * stride + np.floor(u * texels_u))
        samples.tone[x], samples.edge[x] = ONE, ZERO


@vector_kernel
def _draw_seams(samples: Samples, count: int, quad: Quad, look: Material) -> None:
    """Panels, each of its own tone, with seams between them."""
    w, u_w, v_w = _steps(quad.nearness), _steps(quad.u_nearness), _steps(quad.v_nearness)
    panel_u, panel_v, seam_width = look.panel[0], look.panel[1], look.seam_width
    panels_u, panels_v, mottle = look.panels[0], look.panels[1], look.mottle
    for x in range(count):
        u, v, depth = samples.u[x], samples.v[x], samples.depth[x]
        column, row = np.floor(u * panels_u), np.floor(v * panels_v)
        from_u = panel_u * (HALF - abs(u * panels_u - column - HALF))
        from_v = panel_v * (HALF - abs(v * panels_v - row - HALF))
        seam = _larger(
            _line(from_u, seam_width, _blur(u, u_w, w, depth)),
            _line(from_v, seam_width, _blur(v, v_w, w, depth)),
        )
        panel_tone = _fraction(column * HASH_U + row * HASH_V + column * row * HASH_UV)
        samples.tone[x] = (ONE - mottle * panel_tone) * (ONE - SEAM_DARKNESS * seam)


@vector_kernel
def _draw_trim(samples: Samples, count: int, quad: Quad, trim_width: Single) -> None:
    w, u_w, v_w = _steps(quad.nearness), _steps(quad.u_nearness), _steps(quad.v_nearness)
    half_u, half_v = Single(quad.width / 2), Single(quad.height / 2)
    for x in range(count):
        u, v, depth = samples.u[x], samples.v[x], samples.depth[x]
        samples.edge[x] = _larger(
            _line(half_u - abs(u - half_u), trim_width, _blur(u, u_w, w, depth)),
            _line(half_v - abs(v - half_v), trim_width, _blur(v, v_w, w, depth)),
        )


@vector_kernel
def _light(samples: Samples, count: int, quad: Quad) -> None:
    """Bilinear, between the corners that are packed in each sample's texel."""
    texels, texels_u, texels_v = samples.texel, quad.texels_u, quad.texels_v
    for x in range(count):
        across, up = _fraction(samples.u[x] * texels_u), _fraction(samples.v[x] * texels_v)
        corners = texels[x]
        left, right = Single(np.int32(corners & 255)), Single(np.int32(corners >> 8 & 255))
        lower = left + across * (right - left)
        left, right = Single(np.int32(corners >> 16 & 255)), Single(np.int32(corners >> 24))
        samples.light[x] = PER_LEVEL * (lower + up * (left + across * (right - left) - lower))


@vector_kernel
def _colour(samples: Samples, count: int, look: Material) -> None:
    shaded, sunlit, trim = _rgb(look.shaded), _rgb(look.sunlit), _rgb(look.trim)
    far, haze_distance = (Single(HAZE[0]), Single(HAZE[1]), Single(HAZE[2])), look.haze_distance
    for x in range(count):
        light, tone = samples.light[x], samples.tone[x]
        red, green, blue = _mix(_mix(shaded, sunlit, light), trim, samples.edge[x])
        surface, depth = (red * tone, green * tone, blue * tone), samples.depth[x]
        red, green, blue = _mix(surface, far, depth / (depth + haze_distance))
        packed = np.int32(red) << 16 | np.int32(green) << 8 | np.int32(blue)
        samples.colour[x] = np.uint32(packed) | np.uint32(OPAQUE)


@vector_kernel
def blend_sprites(scenes: list[Scene], runs: list[Run], picture: Pixels, nearness: Singles) -> None:
    """Row by row. A row's depths are worked out when a sprite first needs them."""
    scene, known = scenes[0], 0
    for y in range(len(picture)):
        for index in range(scene.sprite_count):
            sprite = scene.sprites[index]
            if abs(y - sprite.y) >= sprite.half_height:
                continue
            while known < len(runs) and runs[known].y <= y:
                run, known = runs[known], known + 1
                if run.y == y:
                    first, step = _along_row(scene.quads[run.quad].nearness, y)
                    part, start = nearness[run.start : run.end], run.start
                    for x in range(len(part)):
                        part[x] = first + step * Single(np.int32(start + x))
            _blend(sprite, picture[y], nearness, y)


@vector_kernel
def _blend(sprite: Sprite, pixels: Pixels, nearness: Singles, y: int) -> None:
    inside = Single(1.0 - ((y - sprite.y) / sprite.half_height) ** 2)
    reach = sprite.half_width * np.sqrt(inside)
    start, end = max(0, int(sprite.x - reach)), max(0, int(sprite.x + reach) + 1)
    end += (start - end) % VECTOR  # What lies past the sprite is left as it was.
    pixels, nearness = pixels[start:end], nearness[start:end]
    first, step = Single((start - sprite.x) / sprite.half_width), Single(1.0 / sprite.half_width)
    opacity, own = Single(256 * sprite.opacity), Single(sprite.nearness)
    rgb = np.uint32(sprite.rgb)
    for x in range(len(pixels)):
        offset = first + step * Single(np.int32(x))
        body = _larger(inside - offset * offset, ZERO)
        cover = _within(opacity * body * body, WHOLE) if own > nearness[x] else ZERO
        share = np.uint32(np.int32(cover))
        # Red and blue lie far enough apart to be mixed in one multiplication.
        outer = _mix_bytes(pixels[x], rgb, np.uint32(RED_AND_BLUE), share)
        green = _mix_bytes(pixels[x], rgb, np.uint32(GREEN), share)
        pixels[x] = outer | green | np.uint32(OPAQUE)


@vector_kernel
def _mix_bytes(a: np.uint32, b: np.uint32, mask: np.uint32, share: np.uint32) -> np.uint32:
    """The share is out of 256."""
    mixed = np.uint32((a & mask) * np.uint32(256 - share)) + np.uint32((b & mask) * share)
    return np.uint32(np.uint32(mixed) >> 8) & mask


@vector_kernel
def _along_row(slope: Slope, y: int) -> Pair:
    """The value at a row's first pixel, and its step from each to the next."""
    return Single(slope.at_origin + y * slope.per_y), Single(slope.per_x)


@vector_kernel
def _steps(slope: Slope) -> Pair:
    return Single(slope.per_x), Single(slope.per_y)


@vector_kernel
def _rgb(colour: Singles) -> Rgb:
    return colour[0], colour[1], colour[2]


@vector_kernel
def _blur(place: Single, own: Pair, nearness: Pair, depth: Single) -> Single:
    """How many metres one pixel covers. Lines are blurred by that much, so they never shimmer."""
    return (abs(own[0] - place * nearness[0]) + abs(own[1] - place * nearness[1])) * depth + TINY


@vector_kernel
def _line(distance: Single, half_width: Single, blur: Single) -> Single:
    """How much of a pixel is covered by a line at this distance."""
    return _within((half_width - distance + HALF * blur), min(blur, half_width + half_width)) / blur


@vector_kernel
def _mix(a: Rgb, b: Rgb, share: Single) -> Rgb:
    return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1]), a[2] + share * (b[2] - a[2])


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
