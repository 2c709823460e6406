"""Whether there is a display to open a window on."""

from aimy.settings.base import InputError
from aimy.settings.window import WindowSettings


def has_display(settings: WindowSettings) -> bool:
    """Start pygame's display. A fixed number of frames can be drawn with none."""
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "plain pygame has overwritten pygame-ce; mend it with: "
            "pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
        )
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display, SDL quietly falls back to one of these.
    is_real = pygame.display.get_driver() not in {"offscreen", "dummy"}
    return is_real or settings.frames is not None


def require_display(settings: WindowSettings, command: str) -> None:
    if not has_display(settings):
        raise InputError(f"`{command}` needs a display, and there is none")
