"""Titled panels. Each keeps its picture between redraws, and a click makes it fill the window."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame
from pygame import FRect, Surface

from aimy.ui.paint import BODY, SMALL, Painter, Spot
from aimy.ui.palette import BACKGROUND, FAINT, PANEL, TEXT

REDRAW_S = 0.05
REDRAWS_A_FRAME = 2
TITLE_Y = 15
CORNER = 26


@dataclass
class Panel:
    title: str
    """With none it is a live view: unframed, and drawn in every frame."""
    draw: Callable[[Painter, FRect], None]
    """Fills the area under the title. It may also write at the right of the title, at TITLE_Y."""
    interactive: bool = False
    """It has its own use for clicks, so only its title bar enlarges it."""
    least_zoom: float = 1.0
    """Its lettering grows at least this much when it is enlarged."""
    area: FRect = field(default_factory=FRect)
    zoom: float = 1.0
    picture: Surface | None = None
    drawn_at: float = 0.0

    def local(self, at: Spot) -> Spot:
        """A spot on the screen, in the points that `draw` uses."""
        return (at[0] - self.area.left) / self.zoom, (at[1] - self.area.top) / self.zoom


class Board:
    """Redraws only the stalest few panels in a frame, so that many cost little more than two."""

    def __init__(self) -> None:
        self.shown: list[Panel] = []
        self.enlarged: Panel | None = None

    def click(self, at: Spot) -> bool:
        """Enlarge or restore the panel under a click. False if the click is for something else."""
        for panel in self.shown:
            in_title = panel.local(at)[1] < CORNER
            if panel.area.collidepoint(at) and (in_title or not panel.interactive):
                self.enlarged = None if self.enlarged else panel
                return True
        return False

    def refresh(self) -> None:
        """Have every panel redrawn in the next frame."""
        for panel in self.shown:
            panel.picture = None

    def draw(self, paint: Painter, places: Sequence[tuple[Panel, FRect]], whole: FRect) -> None:
        """Draw each panel in its place, or the enlarged one over the whole area."""
        for panel, area in places:
            panel.area, panel.zoom = area, 1.0
            if panel is self.enlarged:
                panel.area = whole
                fit = min(2.8, whole.width / area.width, whole.height / area.height)
                panel.zoom = max(panel.least_zoom, fit)
        self.shown = [self.enlarged] if self.enlarged else [panel for panel, _ in places]
        now = time.perf_counter()
        for panel in self.shown:
            if not panel.title:
                view = paint.within(panel.area)
                view = Painter(view.surface, paint.scale * panel.zoom)
                panel.draw(view, view.area)
        framed = sorted((panel for panel in self.shown if panel.title), key=lambda p: p.drawn_at)
        for rank, panel in enumerate(framed):
            rect = paint.pixels(panel.area)
            is_due = rank < REDRAWS_A_FRAME and now - panel.drawn_at > REDRAW_S
            if is_due or panel.picture is None or panel.picture.size != rect.size:
                panel.picture, panel.drawn_at = _picture(panel, rect, paint.scale * panel.zoom), now
            paint.surface.blit(panel.picture, rect)


def _picture(panel: Panel, rect: pygame.Rect, scale: float) -> Surface:
    paint = Painter(Surface(rect.size), scale)
    paint.surface.fill(BACKGROUND)
    paint.box(paint.area, PANEL, radius=7)
    title = paint.text(panel.title, (10, TITLE_Y), BODY - 1, TEXT, "midleft", bold=True)
    if panel.interactive:
        paint.text("↗", (title.right + 5, TITLE_Y), SMALL, FAINT, "midleft")
    panel.draw(paint, FRect(10, CORNER + 2, paint.area.width - 20, paint.area.height - CORNER - 8))
    return paint.surface
