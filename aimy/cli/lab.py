"""`aimy lab`."""

from aimy.cli.flags import Flags
from aimy.settings.lab import LabSettings
from aimy.settings.scenes import staged
from aimy.settings.window import WindowSettings


def lab(
    *, settings: Flags[LabSettings | None] = None, window: Flags[WindowSettings | None] = None
) -> None:
    """Train a small network by hand, on toy data or your own, and race its trainers."""
    from aimy.ui.display import require_display
    from aimy.ui.modes import lab_screen
    from aimy.ui.window import Window

    chosen, window = staged("lab", settings or LabSettings()), window or WindowSettings()
    require_display(window, "aimy lab")
    Window(window).run(lambda: lab_screen(chosen))
