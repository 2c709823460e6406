"""Fills runs of pixels while shading few of them.

Light and haze change slowly, so a run is shaded at every eighth pixel, and the cells between are
interpolated. Only a cell that a seam, trim or sharp shadow crosses is shaded in full.
"""

from typing import Any

import numpy as np

from aimy.kernel.jit import vector_kernel
from aimy.ui.render.raster import Run
from aimy.ui.render.scene import Lightmap, Scene
from aimy.ui.render.shade import GREEN, HALF, VECTOR, ZERO, Pixels, Samples, Single, shade

CELL = 8
"""In pixels: a whole vector of them."""
ONE_CELL = np.dtype((np.record, [("pairs", np.uint64, CELL // 2)]))
"""Viewed as this, a row is copied a cell at a time, and painted two pixels at a time."""
OVERHANG = CELL * (VECTOR + 1)
"""How far past its end a run may be painted. The next run paints over that."""
SHORT_RUN = 5 * CELL
SHARP = Single(14 << 8)
"""A change of green across a cell that is too much to interpolate."""
TWICE, LOW_BITS = np.uint64(1 << 32 | 1), np.uint64(0x7F7F7F7F7F7F7F7F)


@vector_kernel
def fill_runs(
    scenes: list[Scene], runs: list[Run], light: Lightmap, memory: list[Samples], pixels: Pixels
) -> None:
    """The pixels are row after row, with OVERHANG to spare."""
    scene, samples, width = scenes[0], memory[0], int(runs[len(runs) - 1].end)
    for number in range(len(runs)):
        run = runs[number]
        y, start, index, length = int(run.y), int(run.start), int(run.quad), run.end - run.start
        count, is_short = int(length + CELL - 1) // CELL, length <= SHORT_RUN
        padded = (count // VECTOR + 1) * VECTOR
        painted = pixels[y * width + start :][: CELL * padded].view(ONE_CELL)
        if not is_short:
            for cell in range(padded):
                samples.x[cell] = start + CELL * cell
            shade(scene, index, light, samples, padded, y)
            _interpolate(samples, painted)
        kept = np.uint64(0)  # An unsigned index needs no test for counting from the end.
        for cell in range(count):
            samples.detailed[kept] = cell
            kept += np.uint64(samples.is_detailed[cell] | is_short)
        if kept:
            columns = samples.columns[start : start + CELL * count].view(ONE_CELL)
            count = int(np.int64(kept))
            chosen, shaded = samples.x[:].view(ONE_CELL), samples.colour[:].view(ONE_CELL)
            for place in range(count):
                chosen[place] = columns[samples.detailed[place]]
            shade(scene, index, light, samples, CELL * count, y)
            for place in range(count):
                painted[samples.detailed[place]] = shaded[place]


@vector_kernel
def _interpolate(samples: Samples, painted: Any) -> None:
    """Blend each cell from its sample to the next, and note where that will not do."""
    colour, tone, edge = samples.colour, samples.tone, samples.edge
    for cell in range(len(painted)):
        # Each panel has its own tone, so no seam lies between equal tones that are in none.
        is_crossed = (tone[cell] != tone[cell + 1]) | (tone[cell] < HALF)
        is_crossed |= edge[cell] + edge[cell + 1] > ZERO
        change = Single(np.int32(colour[cell] & GREEN)) - Single(np.int32(colour[cell + 1] & GREEN))
        samples.is_detailed[cell] = is_crossed | (abs(change) > SHARP)
    for cell in range(len(painted)):
        first, last, pairs = colour[cell] * TWICE, colour[cell + 1] * TWICE, painted[cell].pairs
        middle = _mean(first, last)
        pairs[0], pairs[1] = first, _mean(first, middle)
        pairs[2], pairs[3] = middle, _mean(middle, last)


@vector_kernel
def _mean(a: np.uint64, b: np.uint64) -> np.uint64:
    """Of each of the eight bytes, all at once."""
    return (a | b) - ((a ^ b) >> np.uint64(1) & LOW_BITS)
