"""The arena from above."""

import math
from collections.abc import Container

from pygame import FRect, Surface

from aimy.arena.level import OUTER_WALLS
from aimy.kernel.records import columns
from aimy.match.match import Match
from aimy.ui.paint import Painter, Spot
from aimy.ui.palette import FAINT, FIGHTERS, MUTED, PANEL, RAISED, TARGET, YELLOW, mix


class Minimap:
    def __init__(self, match: Match) -> None:
        self.match, self.level = match, match.world.stage.level
        self._reach = float(max(self.level.half_width, self.level.half_depth))
        self._ground = Surface((0, 0))

    def draw(self, paint: Painter, area: FRect, seats: Container[int] | None = None) -> None:
        """Show every living fighter, or only those in these seats. The area is square."""
        paint = paint.within(area)
        if self._ground.size != paint.surface.size:
            self._ground = self._draw_ground(Painter(Surface(paint.surface.size), paint.scale))
        paint.surface.blit(self._ground)
        world = self.match.world
        fighters = columns(world.fighters)[: world.fighter_count]
        for seat, ((x, y, _), health, yaw, sight) in enumerate(
            zip(
                fighters["position"].tolist(),
                fighters["health"],
                fighters["gaze"]["yaw"]["angle"].tolist(),
                fighters["traits"]["field_of_view"],
                strict=True,
            )
        ):
            if health <= 0 or not (seats is None or seat in seats):
                continue
            x, y = self.spot(paint, x, y)
            if sight:
                tips = [
                    (math.radians(yaw + side), reach)
                    for side, reach in ((0, 8), (140, 6), (220, 6))
                ]
                paint.polygon(
                    [(x + r * math.cos(a), y - r * math.sin(a)) for a, r in tips], FIGHTERS[seat]
                )
            else:
                paint.disc((x, y), 3, TARGET)
        if seats is None:
            for x, y, _ in columns(world.missiles)["position"][: world.missile_count].tolist():
                paint.disc(self.spot(paint, x, y), 1.5, YELLOW)

    def spot(self, paint: Painter, x: float, y: float) -> Spot:
        scale = (paint.area.width / 2 - 2) / self._reach
        return paint.area.centerx + x * scale, paint.area.centery - y * scale

    def _draw_ground(self, paint: Painter) -> Surface:
        paint.surface.fill(PANEL)
        boxes = self.level.boxes[: self.level.box_count]
        for box in [*sorted(boxes[OUTER_WALLS:], key=lambda box: box.high.z), *boxes[:OUTER_WALLS]]:
            left, top = self.spot(paint, box.low.x, box.high.y)
            right, bottom = self.spot(paint, box.high.x, box.low.y)
            shade = mix(RAISED, MUTED, min(1.0, 0.12 + box.high.z / 10))
            paint.box(FRect(left, top, right - left, bottom - top), shade)
        paint.box(paint.area, FAINT, outline=1)
        return paint.surface
