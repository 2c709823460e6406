"""Titled panels. Each keeps its picture between redraws, and a click makes it fill the window."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect, Surface

from aimy.ui.paint import BODY, SMALL, Painter, Spot, take
from aimy.ui.palette import BACKGROUND, FAINT, MUTED, PANEL, TEXT
from aimy.ui.widgets import Handle, Widgets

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
    meaning: str = ""
    """A line under the title."""
    press: Callable[[Spot], object] | None = None
    """Its own use for clicks. Then only its title bar enlarges it."""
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

    def __init__(self, widgets: Widgets) -> None:
        self.widgets, self.shown = widgets, list[Panel]()
        self.enlarged: Panel | None = None

    def toggle(self, panel: Panel) -> None:
        self.enlarged = None if self.enlarged else panel

    def refresh(self) -> None:
        """Have every panel redrawn in the next frame."""
        for panel in self.shown:
            panel.picture = None

    def draw(self, paint: Painter, panels: list[Panel], places: list[FRect], whole: FRect) -> None:
        """Draw each panel in its place, or the enlarged one over the whole area."""
        for panel, area in zip(panels, places, strict=True):
            panel.area, panel.zoom = area, 1.0
            if panel is self.enlarged:
                panel.area = whole
                fit = min(2.8, whole.width / area.width, whole.height / area.height)
                panel.zoom = max(panel.least_zoom, fit)
        self.shown = [self.enlarged] if self.enlarged else panels
        now = time.perf_counter()
        for rank, panel in enumerate(sorted(self.shown, key=lambda p: (not p.title, p.drawn_at))):
            rect, scale = paint.pixels(panel.area), paint.scale * panel.zoom
            self.widgets.clickable(panel.area, partial(self.toggle, panel))
            if panel.press:
                body = panel.area.move(0, CORNER * panel.zoom).clip(panel.area)
                self.widgets.handles.append(Handle(body, panel.press))
            if not panel.title:
                view = Painter(paint.within(panel.area).surface, scale)
                panel.draw(view, view.area)
                continue
            is_due = rank < REDRAWS_A_FRAME and now - panel.drawn_at > REDRAW_S
            if is_due or panel.picture is None or panel.picture.size != rect.size:
                panel.picture, panel.drawn_at = _picture(panel, rect.size, scale), now
            paint.surface.blit(panel.picture, rect)


def _picture(panel: Panel, size: tuple[int, int], scale: float) -> Surface:
    paint = Painter(Surface(size), scale)
    paint.surface.fill(BACKGROUND)
    paint.box(paint.area, PANEL, radius=7)
    title = paint.text(panel.title, (10, TITLE_Y), BODY - 1, TEXT, "midleft", bold=True)
    if panel.press:
        paint.text("↗", (title.right + 5, TITLE_Y), SMALL, FAINT, "midleft")
    area = FRect(10, CORNER + 2, paint.area.width - 20, paint.area.height - CORNER - 8)
    if panel.meaning:
        paint.text(panel.meaning, take(area, 14).move(0, -4).topleft, SMALL - 1, MUTED)
    panel.draw(paint, area)
    return paint.surface
