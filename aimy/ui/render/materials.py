"""The look of every surface. There are no image files: panels, seams and trim are computed."""

from typing import Annotated, NamedTuple

import numpy as np

from aimy.kernel.records import Singles
from aimy.ui.palette import FIGHTERS, RGB, SHOTS, TARGET, mix

HAZE = (226, 208, 196)
Colour = Annotated[Singles, 3]


class Material:
    shaded: Colour
    sunlit: Colour
    trim: Colour
    trim_width: np.float32
    panel: Annotated[Singles, 2]
    """Its width and height."""
    panels: Annotated[Singles, 2]
    """In a metre. Worked out while shading, it would be divided again for every pixel."""
    seam_width: np.float32
    mottle: np.float32
    """How much one panel differs from the next."""
    haze_distance: np.float32


class Finish(NamedTuple):
    shaded: RGB
    sunlit: RGB
    trim: RGB = HAZE
    trim_width: float = 0.0
    panel: tuple[float, float] = (1.0, 1.0)
    seam_width: float = 0.0
    mottle: float = 0.0
    haze_distance: float = 260.0

    @property
    def panels(self) -> tuple[float, float]:
        return 1 / self.panel[0], 1 / self.panel[1]


def _paint(colour: RGB) -> Finish:
    shaded = mix(colour, (10, 14, 40), 0.42)
    return Finish(shaded, mix(colour, (255, 255, 255), 0.15), shaded, 0.005, haze_distance=900.0)


# The first four are the looks of a map's boxes.
FINISHES = (
    Finish((44, 54, 84), (226, 214, 196), (52, 60, 82), 0.16, (3.0, 1.5), 0.02, 0.07),
    Finish((24, 42, 72), (104, 150, 178), (190, 236, 244), 0.06, (4.0, 1.0), 0.025, 0.09),
    Finish((38, 50, 72), (158, 172, 178), (240, 190, 70), 0.09, (1.0, 1.0), 0.02, 0.08),
    Finish((62, 44, 48), (214, 156, 96), (66, 54, 54), 0.11, (4.0, 0.334), 0.015, 0.16),
    Finish((30, 40, 68), (206, 196, 182), panel=(2.0, 2.0), seam_width=0.016, mottle=0.11),
    Finish((38, 92, 186), (255, 246, 236), haze_distance=1500.0),
    Finish((14, 17, 26), (84, 92, 112), (104, 114, 136), 0.003),
    Finish((190, 250, 255), (235, 255, 255)),
    Finish(mix(TARGET, (60, 0, 20), 0.4), TARGET, (255, 244, 230), 0.07, haze_distance=900.0),
    *map(_paint, FIGHTERS),
    *(Finish(mix(colour, (0, 0, 0), 0.2), colour) for colour in SHOTS),
)
FLOOR, SKY, METAL, VISOR, TARGET_PAINT, FIGHTER_PAINT = range(4, 10)
GLOW = FIGHTER_PAINT + len(FIGHTERS)
OWN_PAINT = -1
"""Stands for the paint of whichever fighter is being drawn."""
