"""`aimy watch`."""

import sys

from aimy.cli.flags import Flags
from aimy.settings.base import InputError
from aimy.settings.scenes import staged
from aimy.settings.watch import WatchSettings
from aimy.settings.window import WindowSettings


def watch(
    *, settings: Flags[WatchSettings | None] = None, window: Flags[WindowSettings | None] = None
) -> None:
    """See a bot learn, through its own eyes."""
    from aimy.files.output import check_writable
    from aimy.ui.display import has_display

    chosen, window = staged("watch", settings or WatchSettings()), window or WindowSettings()
    check_writable(chosen.save, chosen.log, reading=[*chosen.mover, chosen.rival, chosen.map])
    check_writable(chosen.log, reading=[chosen.bot])  # --save may update the bot's own file.
    if has_display(window):
        from aimy.ui.modes import watch_screen
        from aimy.ui.window import Window

        Window(window).run(lambda: watch_screen(chosen))
    elif window.screenshot:
        raise InputError("there is no display; to take a screenshot without one, give --frames")
    else:
        print("There is no display, so the lesson runs in the terminal.", file=sys.stderr)
        from aimy.ui.terminal import run_lesson

        run_lesson(chosen)
