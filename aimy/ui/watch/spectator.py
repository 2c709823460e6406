"""What both watch screens share: a bot's own view, the pace, restarting and replaying."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial

from pygame import FRect

from aimy.files.watching import keep, save_seat
from aimy.match.diary import Diary
from aimy.settings.scenes import find_scene
from aimy.settings.watch import WatchSettings
from aimy.ui.minimap import Minimap
from aimy.ui.pace import Pace
from aimy.ui.paint import BODY, Painter
from aimy.ui.palette import TEXT, YELLOW
from aimy.ui.panels import Panel
from aimy.ui.screen import Binding, Screen
from aimy.ui.viewport import Viewport


class Spectator(Screen):
    def __init__(self, settings: WatchSettings) -> None:
        super().__init__()
        self.pace, self.view = Pace(settings.speed), Panel("", self.draw_view)
        self.start(settings)

    @abstractmethod
    def start(self, settings: WatchSettings) -> None:
        """Set up a match and its panels, and pass its diary to `show`."""

    @abstractmethod
    def own_bindings(self) -> list[Binding]: ...

    @abstractmethod
    def draw_marks(self, paint: Painter) -> None:
        """Draw over the view."""

    @abstractmethod
    def caption(self) -> str: ...

    def show(self, diary: Diary, settings: WatchSettings) -> None:
        self.diary, self.match, self.settings = diary, diary.match, settings
        self.viewport, self.minimap = Viewport(self.match), Minimap(self.match)

    def close(self) -> None:
        keep(self.settings, self.diary)

    def replay_settings(self) -> WatchSettings:
        return self.settings

    def bindings(self) -> list[Binding]:
        save = partial(self.save, self.match.bots[0].name, partial(save_seat, self.match, 0))
        return [
            *self.pace.bindings(),
            Binding("restart", {"r": partial(self.restart, self.settings, {})}),
            *self.own_bindings(),
            Binding("save", {"s": save}),
            Binding("print command", {"p": self.print_command}),
            *super().bindings(),
        ]

    def restart(self, settings: WatchSettings, changes: Mapping[str, object]) -> None:
        """As a new screen, so that the window stays alive if a new bot has to be compiled."""
        self.next = partial(type(self), settings.but(**changes, speed=self.pace.speed))

    def print_command(self) -> None:
        settings = self.replay_settings().but(save=None, log=None)
        if self.pace.speed != settings.speed:
            settings = settings.but(speed=self.pace.speed)
        self.announce(f"aimy watch {settings.as_flags()}".strip())

    def draw_view(self, paint: Painter, area: FRect) -> None:
        self.viewport.draw(paint, self.pace.ticks_ago)
        self.viewport.draw_crosshair(paint)
        self.draw_marks(paint)
        self.minimap.draw(paint, FRect(area.right - 118, 8, 110, 110))
        height = paint.measure(self.caption(), BODY + 1.5, wrap=area.width - 28)[1] + 18
        strip = FRect(0, area.bottom - height, area.width, height)
        paint.glass(strip, 0.82, radius=0)
        paint.text(self.caption(), (14, strip.top + 9), BODY + 1.5, TEXT, wrap=area.width - 28)
        if self.settings.scene:
            caption = find_scene("watch", self.settings.scene).caption
            width = min(560, area.width - 160)
            card = FRect((18, 16), paint.measure(caption, wrap=width))
            paint.glass(card.inflate(20, 16))
            paint.text(caption, card.topleft, colour=YELLOW, wrap=width)
