"""Whether there is a display to open a window on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from aimy.settings.base import InputError
from aimy.ui.settings import WindowSettings

STANDARD_ERROR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """Shut standard error for a moment. ALSA and Wayland complain straight to it when absent."""
    usual, nowhere = os.dup(STANDARD_ERROR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STANDARD_ERROR)
    os.close(nowhere)
    try:
        yield
    finally:
        os.dup2(usual, STANDARD_ERROR)
        os.close(usual)


def has_display(settings: WindowSettings) -> bool:
    """Start pygame's display. A fixed number of frames can be drawn with none."""
    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "plain pygame has overwritten pygame-ce; mend it with: "
            "pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
        )
    try:
        with hushed():
            pygame.display.init()
    except pygame.error:
        return False
    return is_real_display() or settings.frames is not None


def is_real_display() -> bool:
    """With no display, SDL quietly falls back to drawing nowhere."""
    return pygame.display.get_driver() not in {"offscreen", "dummy"}


def require_display(settings: WindowSettings, command: str) -> None:
    if not has_display(settings):
        raise InputError(f"`{command}` needs a display, and there is none")
