"""What every screen has: keys that are listed along its foot, widgets, panels and a notice."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import pygame
from pygame import FRect

from aimy.files.output import unused_path
from aimy.settings.base import InputError
from aimy.ui.paint import BODY, SMALL, Painter, take
from aimy.ui.palette import BACKGROUND, MUTED, RAISED, TEXT, YELLOW
from aimy.ui.panels import Board
from aimy.ui.settings import SMALLEST
from aimy.ui.widgets import Button, Widgets

T = TypeVar("T")

HEADER, FOOTER, KEY_LINE = 44, 32, 22
PORTRAIT = 890, 1280
"""The least width and height, in points, of a screen that has a layout for tall windows."""
NOTICE_S = 4.0
KEY_ALIASES = {"=": "+", "[+]": "+", "[-]": "-", "escape": "esc", "return": "enter"}
CAPS = {"left": "←", "right": "→"}

Keys = tuple[tuple[str, tuple[str, ...]], ...]
"""The label of each binding, and the names of its keys."""


class Binding(NamedTuple):
    label: str
    keys: dict[str, Callable[[], object]]
    """What each key does, by pygame's name for it."""


class Screen(ABC):
    """It is made off the main thread, while kernels compile, so it must not touch the display."""

    captures_mouse = has_portrait_layout = False
    name = ""
    """For the window's title bar."""

    def __init__(self) -> None:
        self.widgets = Widgets()
        self.board = Board(self.widgets)
        self.next: Callable[[], Screen] | None = None
        """Set this to leave for another screen."""
        self.chore: Callable[[], object] | None = None
        """Set this for work that may have to compile. The screen waits, and then goes on."""
        self.wants_menu = self.wants_quit = False
        self.is_portrait, self.zoom = False, 1.0
        """A portrait layout is narrower, and so is drawn larger."""
        self._notice, self._notice_until = "", 0.0

    def update(self, seconds: float) -> None:  # noqa: B027 (the menu is still)
        """Let real time pass."""

    @abstractmethod
    def compose(self, paint: Painter) -> None:
        """Draw the whole screen."""

    def bindings(self) -> list[Binding]:
        return [Binding("menu", {"esc": self.escape})]

    def escape(self) -> None:
        self.wants_menu, self.board.enlarged = not self.board.enlarged, None

    def warmed_up(self) -> Self:
        """Draw it once, unseen, which compiles all that it uses."""
        self.draw(Painter(pygame.Surface(SMALLEST), 0.5))
        return self

    def quit(self) -> None:
        self.wants_quit = True

    def close(self) -> None:  # noqa: B027 (most screens hold nothing)
        """Called once, when the screen is left or the window closes."""

    def notify(self, message: str) -> None:
        self._notice, self._notice_until = message, time.perf_counter() + NOTICE_S

    def announce(self, command: str) -> None:
        """Print a command where it can be copied from, and say so."""
        print(command, flush=True)
        self.notify(f"Printed in the terminal: {command[:400]}")

    def save(self, stem: str, write: Callable[[Path], object]) -> None:
        """Write a new file in the present folder, and say which."""
        path = unused_path(Path(f"{stem}.json"), 1)
        write(path)
        self.notify(f"Saved as {path.resolve()}")

    def press(self, key: str) -> None:
        if act := next((each.keys[key] for each in self.bindings() if key in each.keys), None):
            act()
            self.board.refresh()

    def handle(self, event: pygame.Event, scale: float) -> None:
        x, y = (side / (scale * self.zoom) for side in event.dict.get("pos", (0, 0)))
        try:
            if event.type == pygame.KEYDOWN:
                name = pygame.key.name(event.key)
                self.press(KEY_ALIASES.get(name, name))
            elif event.type == pygame.MOUSEMOTION:
                self.widgets.move((x, y))
            elif event.type == pygame.MOUSEBUTTONUP:
                self.widgets.held = None
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button < pygame.BUTTON_WHEELUP:
                self.widgets.is_right_click = event.button == pygame.BUTTON_RIGHT
                if self.widgets.press((x, y)):
                    self.board.refresh()
        except InputError as error:
            self.notify(str(error))

    def draw(self, paint: Painter) -> None:
        fit = min(paint.area.width / PORTRAIT[0], paint.area.height / PORTRAIT[1])
        self.is_portrait = self.has_portrait_layout and fit > 1
        self.zoom = fit if self.is_portrait else 1.0
        paint = Painter(paint.surface, paint.scale * self.zoom)
        self.widgets.handles = []
        self._caps = _lay_out(self.listed_keys(), paint.area.width, paint.scale)
        self._footer = paint.area.copy()
        take(self._footer, paint.area.height - self._caps[-1][2].bottom - 7)
        self.compose(paint)
        self.widgets.still(paint, self._footer, self._caps, self._draw_keys)
        if time.perf_counter() < self._notice_until:
            width, height = paint.measure(self._notice, wrap=760)
            area = FRect(paint.area.centerx - width / 2, HEADER + 28, width, height)
            paint.box(area.inflate(28, 16), YELLOW, radius=7)
            paint.text(self._notice, area.topleft, BODY, BACKGROUND, wrap=760)

    def draw_frame(self, paint: Painter, title: str, status: str = "") -> FRect:
        """Draw the background and the header, and return the area between that and the keys."""
        paint.surface.fill(BACKGROUND)
        paint.text(title, (12, HEADER / 2), 20, TEXT, "midleft", bold=True)
        paint.text(status, (paint.area.right - 12, HEADER / 2), BODY - 1, MUTED, "midright")
        return FRect(8, HEADER, paint.area.width - 16, self._footer.top - HEADER)

    def draw_steps(
        self, paint: Painter, steps: Iterable[object], now: int | None, go: Callable[[int], object]
    ) -> float:
        """Numbered buttons along the header. Returns where they end."""
        row = [Button(f"{n + 1}  {s!s}", partial(go, n), n == now) for n, s in enumerate(steps)]
        self.widgets.row(paint, area := FRect(88, HEADER / 2 - 12, 118 * len(row), 24), row)
        return area.right + 6

    def listed_keys(self) -> Keys:
        return tuple((binding.label, tuple(binding.keys)) for binding in self.bindings())

    def _draw_keys(self, paint: Painter, area: FRect) -> None:
        paint.glass(area, 0.75, radius=0)
        for key, label, place in self._caps:
            self.widgets.clickable(cap := place.move(area.topleft), partial(self.press, key))
            paint.box(cap, RAISED, radius=4)
            paint.text(CAPS.get(key, key.title()), cap.center, SMALL, TEXT, "center")
            paint.text(label, cap.move(5, 0).midright, SMALL, MUTED, "midleft")


@lru_cache(maxsize=8)
def _lay_out(keys: Keys, room: float, scale: float) -> list[tuple[str, str, FRect]]:
    """Each key, any label that follows it, and its cap's place, on as many lines as they need."""
    paint, x, y, caps = Painter(pygame.Surface((0, 0)), scale), 10.0, 7, []
    for label, names in (binding for binding in keys if binding[1]):
        widths = [max(17, paint.measure(CAPS.get(n, n.title()), SMALL)[0] + 9) for n in names]
        after = paint.measure(label, SMALL)[0] + 15
        if x + sum(widths) + after > room:
            x, y = 10.0, y + KEY_LINE
        for name, width in zip(names, widths, strict=True):
            caps.append((name, label * (name == names[-1]), FRect(x, y, width, 18)))
            x += width + 2
        x += after
    return caps


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, its thread does not keep the process from ending."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name=__name__, daemon=True).start()
    return future


def is_busy() -> bool:
    return any(thread.name == __name__ for thread in threading.enumerate())
