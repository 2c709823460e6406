"""What both watch screens share: a bot's own view, the pace, restarting and replaying."""

from abc import abstractmethod
from functools import partial
from typing import Any

from pygame import FRect

from aimy.bots.routes.mind import RoutesBot
from aimy.match.turn_log import TurnLog
from aimy.settings.base import Values, as_flags
from aimy.settings.scenes import find_scene
from aimy.ui.minimap import Minimap
from aimy.ui.pace import Pace
from aimy.ui.paint import BODY, Painter
from aimy.ui.palette import TEXT, YELLOW
from aimy.ui.panels import Panel
from aimy.ui.screen import Binding, Keys, Screen
from aimy.ui.viewport import Viewport
from aimy.watch.files import keep, save_logged
from aimy.watch.setup import Setup

MAP, ROUTE_MAP = 110, 180
FIRST_KEYS = {"space", "n", "c", "esc", "h"}
"""The rest are listed on request."""


class Spectator(Screen):
    has_portrait_layout, lists_every_key = True, False
    field_of_view = 90.0
    caption = ""
    """What is going on. If it has two lines, the first is a heading."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup, self.settings = setup, setup.settings
        self.pace, self.view = Pace(self.settings.speed), Panel("", self.draw_view)
        self.scene = find_scene("watch", self.settings.scene) if self.settings.scene else None
        """While there is one, its caption takes the place of the screen's own."""
        self.log = self.start()
        self.match, bot = self.log.match, self.log.bot
        self.viewport = Viewport(self.match, self.field_of_view)
        self.minimap = Minimap(self.match, bot if isinstance(bot, RoutesBot) else None)

    @abstractmethod
    def start(self) -> TurnLog:
        """Set up a match and its panels."""

    def draw_marks(self, paint: Painter) -> None:
        """Draw over the view."""

    def close(self) -> None:
        keep(self.setup, self.log)

    def own_bindings(self) -> list[Binding]:
        return []

    def bindings(self) -> list[Binding]:
        save = partial(self.save, self.match.bots[0].name, partial(save_logged, log=self.log))
        more = partial(setattr, self, "lists_every_key", not self.lists_every_key)
        return [
            *self.pace.bindings(self.pace.step),
            Binding("restart", {"r": self.restart}),
            *self.own_bindings(),
            Binding("save", {"s": save}),
            Binding("print command", {"p": self.print_command}),
            *super().bindings(),
            Binding("fewer keys" if self.lists_every_key else "more keys", {"h": more}),
        ]

    def listed_keys(self) -> Keys:
        every = super().listed_keys()
        return tuple(each for each in every if self.lists_every_key or each[1][0] in FIRST_KEYS)

    def values(self, **changes: Any) -> Values:
        """For a restart."""
        return self.setup.values | changes | {"speed": self.pace.speed}

    def restart(self, **changes: Any) -> None:
        """As a new screen, so that the window stays alive if a new bot has to be compiled."""
        self.next = lambda: type(self)(Setup.of(True, **self.values(**changes)))

    def print_command(self, **changes: Any) -> None:
        values = self.setup.values | changes
        values |= {"speed": self.pace.speed} if self.pace.speed != self.settings.speed else {}
        left_out = {"save", "log", *self.setup.unused()}
        flags = as_flags({name: value for name, value in values.items() if name not in left_out})
        self.announce(f"aimy watch {flags}".strip())

    def status(self, *facts: str) -> str:
        return "  ·  ".join([f"{self.match.time_s:,.0f} s", str(self.pace), *facts])

    def draw_view(self, paint: Painter, area: FRect) -> None:
        self.viewport.draw(paint, self.pace.ticks_ago)
        self.viewport.draw_crosshair(paint)
        self.draw_marks(paint)
        side = min(ROUTE_MAP, 0.42 * area.height) if self.minimap.routes else MAP
        self.minimap.draw(paint, FRect(area.right - side - 8, 8, side, side))
        caption = f"{self.scene.title}\n{self.scene.caption}" if self.scene else self.caption
        heading, _, words = caption.rpartition("\n")
        size, wrap = BODY + 1.5, area.width - 28
        height = paint.measure(words, size, wrap=wrap)[1] + 18 + 22 * bool(heading)
        strip = FRect(0, area.bottom - height, area.width, height)
        paint.glass(strip, 0.82, radius=0)
        paint.text(heading, (14, strip.top + 9), size, YELLOW, bold=True)
        paint.text(words, (14, strip.bottom - 9), size, TEXT, "bottomleft", wrap=wrap)
        if self.pace.paused and self.match.world.tick <= 1:
            paint.tag("Press Space to start", (area.centerx, area.centery - 70), 24)
