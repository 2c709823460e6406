"""`aimy export`."""

from pathlib import Path

from aimy.cli.flags import Flags
from aimy.settings.export import ExportSettings


def export(
    bot: str = "aimy", /, *, out: Path, settings: Flags[ExportSettings | None] = None
) -> None:
    """Write a bot's aim as one source file for your own game.

    Parameters
    ----------
    bot
        A saved Aimy's JSON file. Without one, a new Aimy is trained.
    out
        The file to write; - is standard output.
    """
    from aimy.export import source

    source.export(bot, settings or ExportSettings(), out)
