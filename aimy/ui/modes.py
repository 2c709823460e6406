"""Makes each mode's screen. The imports are here so that the window is up before Numba loads."""

import sys
from dataclasses import dataclass, field
from functools import cache, partial
from subprocess import run
from threading import Thread

from aimy.files.preferences import Preferences
from aimy.settings.lab import LabSettings
from aimy.settings.play import PlaySettings
from aimy.settings.watch import WatchSettings
from aimy.ui.screen import Screen


@cache
def _compile_renderer_ahead() -> None:
    """On a first run, have a second process fill the cache while this one compiles the match."""
    from aimy.kernel.jit import cache_of
    from aimy.ui.render.renderer import Renderer

    folder = cache_of(Renderer.render)
    if folder.exists() and not any(folder.rglob("*.nbi")):
        command = [sys.executable, "-m", "aimy.ui.render"]
        Thread(target=partial(run, command, capture_output=True), daemon=True).start()


def watch_screen(settings: WatchSettings) -> Screen:
    _compile_renderer_ahead()
    from aimy.files.watching import is_lesson
    from aimy.ui.watch.duel import DuelScreen
    from aimy.ui.watch.lesson import LessonScreen

    return LessonScreen(settings) if is_lesson(settings) else DuelScreen(settings)


def lab_screen(settings: LabSettings) -> Screen:
    from aimy.ui.lab.screen import LabScreen

    return LabScreen(settings)


@dataclass
class Lobby:
    """What lasts from screen to screen: the match as set up, the controls and the recording."""

    play: PlaySettings = field(default_factory=PlaySettings)
    preferences: Preferences = field(default_factory=Preferences)
    trace: list[tuple[float, float, float, float]] = field(default_factory=list)

    def menu(self) -> Screen:
        _compile_renderer_ahead()
        from aimy.ui.menu import Menu

        return Menu(self)

    def game(self) -> Screen:
        _compile_renderer_ahead()
        from aimy.ui.play.match import MatchScreen

        return MatchScreen(self)

    def drill(self) -> Screen:
        from aimy.ui.play.drill import DrillScreen

        return DrillScreen(self)
