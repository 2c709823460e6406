"""The arena from above: its fighters, and the routes and habits that an Onno has found in it."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import FRect, Surface, Vector2

from aimy.bots.routes.memory import MOMENT_S
from aimy.bots.routes.mind import RoutesBot
from aimy.kernel.records import Floats, columns
from aimy.match.match import Match
from aimy.play.habits import habits_in
from aimy.ui import palette
from aimy.ui.paint import BODY, Painter, take

NEW_MOMENTS = 4
"""So many are worth drawing the routes again for."""
ROUTE_COLOUR = palette.mix(palette.PANEL, palette.PINK, 0.6)
HABIT_COLOURS = palette.YELLOW, palette.BLUE, palette.GREEN
NO_HABITS = "It has caught no habit yet. It keeps what it has seen for the rematch."
ARROWHEAD = ((8, 0), (-4.6, 4), (-4.6, -4))


class Minimap:
    """Its area is square. If given a bot's routes, the more often passed a place, the brighter."""

    def __init__(self, match: Match, routes: RoutesBot[Any] | None = None) -> None:
        self.match, self.routes, self.level = match, routes, match.world.stage.level
        self._reach = float(max(self.level.half_width, self.level.half_depth))
        self._ground, self._drawn = Surface((0, 0)), ((0, 0), 0)

    def draw(self, paint: Painter, area: FRect) -> None:
        paint, world = self._draw_ground(paint.within(area)), self.match.world
        fighters = columns(world.fighters)[: world.fighter_count]
        spots = self._spots(paint, fighters["position"].tolist())
        yaws = fighters["gaze"]["yaw"]["angle"].tolist()
        for seat in np.flatnonzero(fighters["health"] > 0).tolist():
            x, y = spots[seat].tolist()
            if fighters["traits"]["field_of_view"][seat]:
                tips = [Vector2(tip).rotate(-yaws[seat]) for tip in ARROWHEAD]
                paint.polygon([(x + tip.x, y + tip.y) for tip in tips], palette.FIGHTERS[seat])
            else:
                paint.disc((x, y), 3, palette.TARGET)
        missiles = columns(world.missiles)["position"][: world.missile_count].tolist()
        paint.discs(self._spots(paint, missiles), 1.5, palette.YELLOW, palette.YELLOW)

    def draw_habits(self, paint: Painter, area: FRect, paths: list[Floats]) -> None:
        """A player's paths on the map, and beside it what was made of them."""
        inner = self._draw_ground(paint.within(FRect(area.topleft, (area.height, area.height))))
        for path in paths:
            inner.curve(self._spots(inner, path[:, :3]), ROUTE_COLOUR, 1)
        seconds, words = MOMENT_S * sum(map(len, paths)), area.move(area.height + 20, 6)
        heading = f"It followed you for {seconds:.0f} s, and remembers the pink routes."
        paint.text(heading, take(words, 32).topleft, BODY + 1, bold=True)
        habits = habits_in(paths, len(HABIT_COLOURS))
        paint.text(NO_HABITS * (not habits), words.topleft, BODY, palette.MUTED)
        for habit, colour in zip(habits, HABIT_COLOURS, strict=False):
            inner.curve(spots := self._spots(inner, habit.path[:, :3]), colour, 2.5)
            inner.disc(spots[0], 4, colour)
            paint.text(f"●  From here {habit}.", take(words, 28).topleft, BODY, colour)

    def _spots(self, paint: Painter, points: ArrayLike) -> Floats:
        scale = (paint.area.width / 2 - 2) / self._reach
        return np.asarray(paint.area.center + np.reshape(points, (-1, 3))[:, :2] * (scale, -scale))

    def _draw_ground(self, paint: Painter) -> Painter:
        moments = int(self.routes.mind.routes.count) // NEW_MOMENTS if self.routes else 0
        if self._drawn != (wanted := (paint.surface.size, moments)):
            self._drawn, ground = wanted, Painter(Surface(paint.surface.size), paint.scale)
            self._ground = ground.surface
            self._ground.fill(palette.PANEL)
            boxes = columns(self.level.boxes)[: self.level.box_count]
            for low, high in sorted(boxes[["low", "high"]].tolist(), key=lambda box: box[1][2]):
                corner, opposite = self._spots(paint, [low, high])
                shade = palette.mix(palette.RAISED, palette.MUTED, min(1.0, 0.12 + high[2] / 10))
                ground.box(FRect(np.minimum(corner, opposite), abs(opposite - corner)), shade)
            ground.box(ground.area, palette.FAINT, outline=1)
            if self.routes:
                self._add_glow(ground, self.routes.places(self.match.world.placement))
        paint.surface.blit(self._ground)
        return paint

    def _add_glow(self, paint: Painter, places: Floats) -> None:
        extent = (0, paint.area.width), (0, paint.area.height)
        passes = np.histogramdd(self._spots(paint, places), paint.surface.size, extent)[0]
        # The busiest places are at full brightness, however long it has watched.
        usual = np.quantile(passes[passes > 0], 0.9) if passes.any() else 1.0
        glow = 0.8 * np.sqrt(np.minimum(passes / (usual + 1.0), 1.0))[:, :, None] * palette.PINK
        paint.surface.blit(pygame.surfarray.make_surface(glow), special_flags=pygame.BLEND_RGB_ADD)
