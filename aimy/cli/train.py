"""`aimy train`."""

from pathlib import Path

from aimy.cli.flags import Flags
from aimy.settings.duel import Onno
from aimy.settings.train import TrainSettings


def train(bot: Onno, /, *, out: Path, settings: Flags[TrainSettings | None] = None) -> None:
    """Train an Onno's networks against movers or recorded traces.

    Parameters
    ----------
    bot
        Which Onno to train.
    out
        The JSON file to write. Give it to --bot or --gun.
    """
    from aimy.training.command import train_and_save

    train_and_save(bot, settings or TrainSettings(), out)
