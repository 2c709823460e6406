"""The screen on which an Onno fights."""

from collections.abc import Iterable
from functools import cached_property, partial
from itertools import takewhile
from typing import cast

import numpy as np
from pygame import FRect

from aimy.aim.pipeline.sighting import HEIGHT, RADIUS
from aimy.arena.stage import armoury
from aimy.bots.names import MOVERS, SHOOTERS
from aimy.bots.routes.mind import RoutesBot
from aimy.match.turn_log import TurnLog
from aimy.ui.paint import SMALL, Painter, Spot, split
from aimy.ui.palette import BACKGROUND, PINK
from aimy.ui.panels import Panel
from aimy.ui.routes import RouteMap
from aimy.ui.screen import Binding
from aimy.ui.watch.onno import (
    damage_chart,
    network_panels,
    outcome_map,
    score_colour,
    shots_panel,
    trust_panel,
)
from aimy.ui.watch.spectator import Spectator
from aimy.watch.comparison import Comparison

CROWD = ("zigzag", "circler", "runner")
ROUTE_MAP, PATHS_DRAWN = 240, 8
SPLIT_CAPTION = (
    "Pink outlines: where the enemy may be when a shot lands. Pink lines: where it went from here "
    "before, as on the map. Diamonds: shots that could be taken; yellower is more damage."
)
WHOLE_CAPTION = (
    "One network turns the view and pulls the trigger. The pink ring is where it is about to aim."
)
GUN_CAPTION = "The pink ring is where it is about to aim."


class DuelScreen(Spectator):
    has_portrait_layout = True
    field_of_view = 62.0

    def start(self) -> TurnLog:
        self.comparison = fight = Comparison(self.setup)
        self.damage = Panel("Damage per shot", partial(damage_chart, fight))
        self.outcome = Panel("Predicted, and what happened", partial(outcome_map, fight))
        self.networks = network_panels(fight.bot)
        self.is_split = isinstance(fight.bot, RoutesBot)
        self.trust = [Panel("What it trusts", partial(trust_panel, fight))] * self.is_split
        self.shots = (
            [Panel("Candidate shots", partial(shots_panel, fight))] if self.is_split else []
        )
        self._next_weapon = _after(self.settings.weapon, armoury(self.settings))
        fight.advance(1)
        return fight.log

    def own_bindings(self) -> list[Binding]:
        settings = self.settings

        restart_with = partial(partial, self.restart)
        training = Binding(
            "untrained" if settings.trained else "trained",
            {"t": restart_with(trained=not settings.trained)},
        )
        crowd = CROWD if len(settings.mover) == 1 else CROWD[:1]
        return [
            *([] if self.setup.gun.file else [training]),
            Binding("enemy", {"m": restart_with(mover=(_after(settings.mover[0], MOVERS),))}),
            Binding("crowd", {"c": restart_with(mover=crowd)}),
            Binding("weapon", {"w": restart_with(weapon=self._next_weapon)}),
            Binding("rival", {"g": restart_with(rival=_after(settings.rival, SHOOTERS))}),
        ]

    def update(self, seconds: float) -> None:
        self.comparison.advance(self.pace.ticks(seconds))

    def compose(self, paint: Painter) -> None:
        settings = self.settings
        enemies = ", ".join(bot.name for bot in self.match.bots[1:])
        training = "trained" if settings.trained else "from untrained"
        facts = [f"{self.match.time_s:,.0f} s", str(self.pace), training, settings.weapon]
        status = "  ·  ".join([*facts, f"against {enemies}"])
        whole = self.draw_frame(paint, self.match.bots[0].title, status)
        tall = self.is_portrait
        left, right = split(whole, (2.6 if tall else 2.1, 1), down=tall)
        view, under = split(left, (2.6, 1), down=True)
        lower, side = [self.damage, *self.shots], [self.outcome, *self.networks, *self.trust]
        places = [
            (self.view, view),
            *zip(lower, split(under, (1.5, 1)[: len(lower)]), strict=True),
            *zip(side, split(right, (1.6, 1.2, 1.08)[: len(side)], down=not tall), strict=True),
        ]
        self.board.draw(paint, places, whole)

    def caption(self) -> str:
        return SPLIT_CAPTION if self.is_split else WHOLE_CAPTION if self.networks else GUN_CAPTION

    @cached_property
    def route_map(self) -> RouteMap | None:
        bot = self.comparison.bot
        return RouteMap(self.minimap, bot) if isinstance(bot, RoutesBot) else None

    def draw_view(self, paint: Painter, area: FRect) -> None:
        super().draw_view(paint, area)
        if self.route_map:
            side = min(ROUTE_MAP, 0.42 * area.height)
            corner = FRect(area.right - side - 8, 8, side, side)
            self.minimap.draw(paint, corner)
            self.route_map.draw(paint, corner)

    def draw_marks(self, paint: Painter) -> None:
        bot = self.comparison.bot
        if isinstance(bot, RoutesBot) and bot.shooter.target >= 0:
            paths = bot.likely_paths(bot.shooter.target, self.match.world.placement)
            for points, nearness in reversed(paths[:PATHS_DRAWN]):
                spots = list(takewhile(bool, self.viewport.locate(points)))
                if len(spots) > 1:
                    paint.curve(cast(list[Spot], spots), PINK, 1 + min(nearness, 2.0))
        if self.comparison.waiting and self.comparison.bot.shooter.target >= 0:
            latest = self.comparison.waiting[-1]
            for place, weight in zip(latest.places, latest.weights, strict=True):
                feet, head = self.viewport.locate([place, np.add(place, (0, 0, HEIGHT))])
                if weight > 0.04 and feet and head and self.is_split:
                    tall = min(abs(feet[1] - head[1]), paint.area.height)
                    outline = FRect(0, 0, tall * 2 * RADIUS / HEIGHT, tall).move_to(midbottom=feet)
                    paint.box(outline, PINK, radius=tall / 5, outline=1 + 3.5 * weight)
                elif feet and not self.is_split:
                    paint.disc(feet, 11, PINK, outline=4)
        for shot in self.comparison.bot.candidates():
            if spot := self.viewport.locate(shot.point)[0]:
                for size, colour in ((8, BACKGROUND), (6, score_colour(shot.score))):
                    corners = ((size, 0), (0, size), (-size, 0), (0, -size))
                    paint.polygon([(spot[0] + x, spot[1] + y) for x, y in corners], colour)
                if shot.is_chosen:
                    paint.tag(f"expects {100 * shot.score:.0f}%", (spot[0], spot[1] + 34), SMALL)


def _after(name: str, choices: Iterable[str]) -> str:
    names, name = list(choices), name.lower()
    return names[(names.index(name) + 1) % len(names)] if name in names else names[0]
