import pygame
from pygame import FRect

from aimy.ui.paint import Painter
from aimy.ui.widgets import Button, Widgets


def test_a_still_keeps_its_picture_and_buttons_until_it_changes_or_is_pointed_at():
    pygame.font.init()
    widgets, area, drawn, clicks = Widgets(), FRect(10, 10, 80, 30), [], []

    def frame(label):
        paint = Painter(pygame.Surface((100, 50)), 1.0)

        def draw(paint, area):
            drawn.append(label)
            widgets.row(paint, area, [Button(label, lambda: clicks.append(label))])

        widgets.handles = []
        widgets.still(paint, area, label, draw)
        return pygame.image.tobytes(paint.surface, "RGB")

    assert frame("a") == frame("a")
    assert widgets.press((20, 20))
    plain = frame("b")
    widgets.move((20, 20))
    assert frame("b") != plain
    assert (drawn, clicks) == (["a", "b", "b"], ["a"])
