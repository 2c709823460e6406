"""Makes each mode's screen. The imports are here so that the window is up before Numba loads."""

from functools import partial
from typing import TYPE_CHECKING

from aimy.lab.settings import LabSettings
from aimy.ui.screen import Screen
from aimy.ui.watch.opening import Opening

if TYPE_CHECKING:
    from aimy.watch.setup import Setup


def watch_screen(setup: "Setup", *, waits: bool = False) -> Screen:
    from aimy.ui.watch.duel import DuelScreen
    from aimy.ui.watch.lesson import LessonScreen
    from aimy.ui.watch.sprays import SprayScreen

    kind = LessonScreen if setup.is_lesson else SprayScreen if setup.settings.spray else DuelScreen
    screen = kind(setup)
    screen.pace.paused = waits
    return screen


def opening_screen(setup: "Setup") -> Screen:
    """As `watch_screen`, but a lesson waits for a key. The lecture's own has an opening."""
    if setup.is_lectures_lesson:
        return Opening(partial(watch_screen, setup, waits=True))
    return watch_screen(setup, waits=setup.is_lesson)


def lab_screen(settings: LabSettings) -> Screen:
    from aimy.ui.lab.screen import LabScreen

    return LabScreen(settings)
