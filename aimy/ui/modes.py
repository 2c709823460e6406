"""Makes each mode's screen. The imports are here so that the window is up before Numba loads."""

from aimy.settings.lab import LabSettings
from aimy.settings.watch import WatchSettings
from aimy.ui.screen import Screen


def watch_screen(settings: WatchSettings) -> Screen:
    from aimy.ui.watch.lesson import LessonScreen

    return LessonScreen(settings)


def lab_screen(settings: LabSettings) -> Screen:
    from aimy.ui.lab.screen import LabScreen

    return LabScreen(settings)
