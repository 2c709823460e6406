"""The first-person view and its crosshair: on a screen, or for a program that runs the match."""

import math

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from aimy.arena.world import EVENTS_KEPT, EventKind
from aimy.kernel.records import columns
from aimy.kernel.vec import get
from aimy.match.match import Match
from aimy.settings.clock import TURNS_A_SECOND
from aimy.ui.paint import Painter, Spot
from aimy.ui.palette import RGB, WHITE, YELLOW
from aimy.ui.render.renderer import Renderer
from aimy.ui.settings import LARGEST

HIT_MARK_TICKS = 14
SIZE = (640, 360)


class Viewport:
    def __init__(self, match: Match, field_of_view: float = 90.0) -> None:
        self.renderer = Renderer(match, field_of_view)
        self.viewpoint, self._scale = self.renderer.viewpoint, 1.0

    def draw(self, paint: Painter, ticks_ago: float) -> None:
        """Fill the painter with the view."""
        self.viewpoint.ticks_ago, self._scale = ticks_ago, paint.scale
        size = paint.surface.size
        picture = pygame.image.frombuffer(self.renderer.render(*size).data, size, "BGRA")
        picture.set_alpha(None)
        paint.surface.blit(picture)

    def locate(self, points: ArrayLike) -> list[Spot | None]:
        """Where each point of the world is in the view; None if it is behind or far outside."""
        seen = (self.renderer.locate(points) / (self._scale, self._scale, 1)).tolist()
        return [(x, y) if depth > 0.1 and math.hypot(x, y) < 2e4 else None for x, y, depth in seen]

    def locate_angles(self, yaws: ArrayLike, pitches: ArrayLike) -> list[Spot | None]:
        """The same for view directions."""
        yaw, pitch = np.radians(yaws), np.radians(pitches)
        ways = np.c_[np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)]
        return self.locate(ways + get(self.renderer.camera.eye))

    def draw_crosshair(self, paint: Painter) -> None:
        """With a marker round it just after a hit."""
        _spokes(paint, 0, 4, 11, WHITE)
        world = self.renderer.match.world
        events = columns(world.events)[: min(world.event_count, EVENTS_KEPT)]
        seat = self.viewpoint.seat
        mine = (events["actor"] == seat) & (events["victim"] != seat)
        recent = events["what"][mine & (events["tick"] > world.tick - HIT_MARK_TICKS)]
        if EventKind.HURT in recent:
            _spokes(paint, 45, 12, 22, YELLOW if EventKind.KILLED in recent else WHITE)


def _spokes(paint: Painter, turned: float, inner: float, outer: float, colour: RGB) -> None:
    for quarter in range(4):
        ends = (pygame.Vector2(out, 0).rotate(turned + 90 * quarter) for out in (inner, outer))
        paint.trail([(paint.area.centerx + x, paint.area.centery + y) for x, y in ends], colour, 2)


class Viewer:
    """The first seat's view, as pixels or in a window of its own."""

    def __init__(self, match: Match) -> None:
        self._viewport, self._clock = Viewport(match), pygame.Clock()
        self._window: pygame.Window | None = None
        self._dismissed = False

    def pixels(self) -> NDArray[np.uint8]:
        """Rows of red, green and blue."""
        surface = pygame.Surface(SIZE)
        self._draw(surface)
        return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1), np.uint8)

    def show(self) -> None:
        """Draw in a window, and wait out a turn. Once the user closes it, this does nothing."""
        if self._dismissed:
            return
        if self._window is None:
            pygame.display.init()
            self._window = pygame.Window("Aimy", SIZE, resizable=True)
            self._window.maximum_size = LARGEST
        self._draw(self._window.get_surface())
        self._window.flip()
        self._clock.tick(TURNS_A_SECOND)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get()):
            self._dismissed = True
            self.close()

    def close(self) -> None:
        if self._window is not None:
            self._window.destroy()
            self._window = None

    def _draw(self, surface: pygame.Surface) -> None:
        paint = Painter(surface, 1.0)
        self._viewport.draw(paint, 0.0)
        self._viewport.draw_crosshair(paint)
