"""Makes each mode's screen. The imports are here so that the window is up before Numba loads."""

from dataclasses import dataclass, field

from aimy.files.preferences import Preferences
from aimy.settings.lab import LabSettings
from aimy.settings.play import PlaySettings
from aimy.settings.watch import WatchSettings
from aimy.ui.screen import Screen


def watch_screen(settings: WatchSettings) -> Screen:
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
        from aimy.ui.menu import Menu

        return Menu(self)

    def game(self) -> Screen:
        from aimy.ui.play.match import MatchScreen

        return MatchScreen(self)

    def drill(self) -> Screen:
        from aimy.ui.play.drill import DrillScreen

        return DrillScreen(self)
