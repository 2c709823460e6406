"""A screen's frames with no window, for timing them."""

from collections.abc import Callable

import pygame

from aimy.ui.screen import Screen
from aimy.ui.window import FIXED_FRAME_S, painter_for


def frame_maker(screen: Screen, size: tuple[int, int]) -> Callable[[], None]:
    """Each call is a whole frame of one tick, short of handing its pixels to the display."""
    pygame.font.init()
    paint = painter_for(pygame.Surface(size))

    def frame() -> None:
        screen.update(FIXED_FRAME_S)
        screen.draw(paint)

    return frame
