"""`aimy play`."""

from aimy.cli.flags import Flags
from aimy.settings.play import ControlSettings, PlaySettings
from aimy.settings.window import WindowSettings


def play(
    *,
    settings: Flags[PlaySettings | None] = None,
    controls: Flags[ControlSettings | None] = None,
    window: Flags[WindowSettings | None] = None,
) -> None:
    """Fight bots that miss like people, from a menu that also leads to every other mode."""
    from aimy.files.output import check_writable
    from aimy.ui.display import require_display

    settings, window = settings or PlaySettings(), window or WindowSettings()
    check_writable(settings.record, reading=[settings.bot or "", settings.map])
    require_display(window, "aimy play")
    from aimy.ui.modes import Lobby
    from aimy.ui.window import Window

    lobby = Lobby(settings)
    lobby.preferences.change(**(controls or ControlSettings()).given())
    Window(window, lobby).run(lobby.game if settings.bot or window.frames else lobby.menu)
