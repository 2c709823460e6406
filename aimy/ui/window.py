"""The window: it shows one screen at a time, and stays responsive while the next is made."""

import gc
import math
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import TypeVar, cast

import pygame

from aimy.files.output import replacing
from aimy.files.signals import deferred_signals
from aimy.kernel.cache import CACHE, OWN, PACKAGE, fingerprint
from aimy.play.lobby import Lobby
from aimy.settings.base import InputError
from aimy.ui.display import is_real_display
from aimy.ui.paint import BODY, Painter
from aimy.ui.palette import BACKGROUND, BLUE, MUTED, TEXT
from aimy.ui.screen import Screen, in_background, is_busy
from aimy.ui.settings import LARGEST, WindowSettings

T = TypeVar("T")

LAYOUT = (1280, 720)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
FIXED_FRAME_S = 1 / 60
BUSY_FRAME_RATE = 30
"""Drawing takes its time from any thread that is compiling."""
UNNOTICED_S = 0.2
LOADING_S, COMPILING_S = 2.0, 10.0
"""A wait that is longer than the first is for the compiler, which takes about the second."""
LONGEST_FRAME_S = 0.5
"""A longer gap is a stall, such as a laptop asleep, and is not caught up."""


def painter_for(surface: pygame.Surface) -> Painter:
    return Painter(surface, min(surface.width / LAYOUT[0], surface.height / LAYOUT[1]))


def frame_maker(screen: Screen, size: tuple[int, int]) -> Callable[[], None]:
    """Each call is a whole frame of one tick with no window, for timing it."""
    pygame.font.init()
    paint = painter_for(pygame.Surface(size))

    def frame() -> None:
        screen.update(FIXED_FRAME_S)
        screen.draw(paint)

    return frame


@cache
def start_precompiling(other_modes: bool) -> "subprocess.Popen[bytes] | None":
    """Run precompile.py, unless its receipts show that it has been, or they could not be kept."""
    folder = OWN / fingerprint(PACKAGE / "ui" / "precompile.py")
    stamp = f"{sys.implementation.cache_tag}-numba-{version('numba')}"
    receipts = [folder / f"view-{stamp}", folder / f"modes-{stamp}"][: 1 + other_modes]
    unseen = {"NUMBA_CACHE_DIR": str(CACHE), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with suppress(OSError):
        if not receipts[-1].exists() and os.environ.get("NUMBA_DISABLE_JIT", "0") == "0":
            folder.mkdir(parents=True, exist_ok=True)
            return subprocess.Popen(
                [sys.executable, "-m", "aimy.ui.precompile", *receipts],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | unseen,
                cwd=PACKAGE.parent,  # Python would import from the user's folder first.
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
    return None


class Window:
    """It is `pygame.display`'s, since a `pygame.Window` has no lasting way to capture the mouse."""

    def __init__(self, settings: WindowSettings, lobby: Lobby | None = None) -> None:
        shot = settings.screenshot
        if shot and shot.suffix.lower() not in PICTURE_SUFFIXES:
            raise InputError(f"cannot save {shot}: use one of {', '.join(PICTURE_SUFFIXES)}")
        start_precompiling(other_modes=not settings.frames)
        pygame.font.init()
        self._signals: list[int] = []
        self.settings, self.is_open, self.frames = settings, True, 0
        if pygame.display.get_driver() == "x11":
            # X takes finished pixels directly. SDL's detour through OpenGL is slow with no GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._retitle("")
        self._windowed_size = settings.pixels
        try:
            pygame.display.set_mode(settings.pixels, pygame.RESIZABLE)
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}") from None
        self.clock, self.lobby, self._is_fullscreen = pygame.Clock(), lobby or Lobby(), False

    def run(self, make: Callable[[], Screen] | None) -> None:
        """From a screen, or from the menu. Ctrl-C or a kill ends it as closing the window does."""
        with deferred_signals() as self._signals:
            screen = self._load(make)
            while screen:
                try:
                    self._show(screen)
                finally:
                    self._capture_mouse(False)
                    self.lobby.preferences.save()
                    screen.close()
                screen = self._after(screen) if self.is_open else None
            pygame.display.quit()
        if is_busy():
            sys.stdout.flush()
            os._exit(0)  # The compiler cannot be stopped, only left behind.

    @property
    def paint(self) -> Painter:
        surface = cast(pygame.Surface, pygame.display.get_surface())
        return painter_for(surface.subsurface(surface.get_rect().clip((0, 0), LARGEST)))

    def _menu(self) -> Screen:
        from aimy.ui.menu import Menu  # It loads Numba.

        return Menu(self.lobby)

    def _load(self, make: Callable[[], Screen] | None) -> Screen | None:
        return self._wait_for(lambda: (make or self._menu)().warmed_up())

    def _after(self, screen: Screen) -> Screen | None:
        gc.collect()  # Old screens are cycles of few objects and many megabytes, so they linger.
        try:
            return self._load(screen.next)
        except InputError as error:
            if menu := self._load(None):
                menu.notify(str(error))
            return menu

    def _show(self, screen: Screen) -> None:
        """Run a screen until it is left or the window is closed."""
        last = time.perf_counter()
        fastest = max([120, *pygame.display.get_desktop_refresh_rates()])
        while self.is_open and not (screen.next or screen.wants_menu):
            self._capture_mouse(screen.captures_mouse)
            self._retitle(screen.name)
            for event in self._events():
                screen.handle(event, self.paint.scale)
            if screen.chore:
                self._wait_for(screen.chore)
                screen.chore, last = None, time.perf_counter()
                continue
            now = time.perf_counter()
            seconds = FIXED_FRAME_S if self.settings.frames else min(now - last, LONGEST_FRAME_S)
            screen.update(seconds)
            last, self.frames = now, self.frames + 1
            if self.frames == self.settings.frames or screen.wants_quit or not self.is_open:
                self.is_open = False
                screen.board.refresh()
            screen.draw(self.paint)
            pygame.display.flip()
            if not self.settings.frames:
                self.clock.tick(BUSY_FRAME_RATE if is_busy() else fastest)
        if self.settings.screenshot and not self.is_open:
            with replacing(self.settings.screenshot) as draft:
                pygame.image.save(self.paint.surface, draft)

    def _wait_for(self, work: Callable[[], T]) -> T | None:
        loading, started = in_background(work), time.perf_counter()
        wait([loading], UNNOTICED_S)
        self._retitle("loading")
        while self.is_open and not loading.done():
            self._events()
            _draw_waiting(self.paint, time.perf_counter() - started)
            pygame.display.flip()
            wait([loading], 0.1)
        return loading.result() if self.is_open else None

    def _events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        self.is_open &= not self._signals
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.is_open = False
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.lobby.preferences.change(fullscreen=not self._is_fullscreen)
        is_wanted = self.lobby.preferences.controls.fullscreen and not self.settings.frames
        if is_wanted != self._is_fullscreen:
            self._is_fullscreen = is_wanted
            if self._is_fullscreen:
                self._windowed_size = pygame.display.get_window_size()
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            else:
                pygame.display.toggle_fullscreen()  # Or the window would keep the screen's size.
                pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        return events

    def _retitle(self, name: str) -> None:
        title = f"Aimy: {name}" if name else "Aimy"
        if pygame.display.get_caption()[:1] != (title,):
            pygame.display.set_caption(title)

    def _capture_mouse(self, captured: bool) -> None:
        if captured != pygame.mouse.get_relative_mode() and is_real_display():
            pygame.mouse.set_relative_mode(captured)


def _draw_waiting(paint: Painter, waited_s: float) -> None:
    paint.surface.fill(BACKGROUND)
    x, y = paint.area.center
    paint.text("Aimy", (x, y - 50), 44, TEXT, "center", bold=True)
    paint.bar(pygame.FRect(x - 200, y, 400, 6), 1 - math.exp(-waited_s / COMPILING_S), BLUE)
    message = f"Compiling for this computer, which happens only once: {waited_s:.0f} s"
    paint.text(message * (waited_s > LOADING_S), (x, y + 36), BODY + 1, MUTED, "center")
