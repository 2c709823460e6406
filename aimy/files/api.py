"""Saving and loading from Python."""

from os import PathLike
from pathlib import Path
from typing import Any

from aimy.aim.corrector.api import Corrector
from aimy.aim.corrector.learner import AxisCorrector
from aimy.bots.bot import Bot
from aimy.files.bots import SavedBot, save_bot, values_in
from aimy.files.document import BOT_FORMAT, contents_of, read_document, write_document
from aimy.files.lookup import Gun
from aimy.kernel.learned import learned_by, restore_learned
from aimy.kernel.rng import new_rng
from aimy.nn.mlp import MLP
from aimy.settings.aim import LearnerSettings
from aimy.settings.base import InputError, Seeded, Settings, Values, named_errors
from aimy.settings.match import BotSettings

NETWORK, CORRECTOR = "aimy-mlp", "aimy-corrector"


class SavedCorrector(Settings):
    learning: LearnerSettings
    axis: Values


def save(thing: MLP | Corrector | Bot, path: str | PathLike[str]) -> None:
    """Write a network, a corrector or a bot as JSON. An old file is replaced only whole."""
    if isinstance(thing, MLP):
        write_document(Path(path), NETWORK, thing.to_plain())
    elif isinstance(thing, Corrector):
        learning = values_in(thing.learner.settings, LearnerSettings)
        axis = learned_by(thing.axis, AxisCorrector)
        write_document(Path(path), CORRECTOR, {"learning": learning, "axis": axis})
    elif isinstance(thing, Bot):
        save_bot(Path(path), thing)
    else:
        raise TypeError(f"save takes an MLP, a Corrector or a Bot first, not {thing!r:.60}")


def load(path: str | PathLike[str], seed: int = 0, **settings: Any) -> Any:
    """The network, corrector or bot that `save` wrote. It learns on as if it had never stopped.

    For a bot, `seed` decides how it roams and misjudges, and `settings` override the file's.
    """
    document = read_document(Path(path), [BOT_FORMAT, CORRECTOR, NETWORK])
    rng = new_rng(Seeded.of(seed=seed).seed)
    with named_errors(path):
        if document["format"] == BOT_FORMAT:
            bot = SavedBot.read(document)
            gun = Gun(bot.bot, bot.make, "it", bot)
            return gun.make(gun.resolve(BotSettings, settings), rng)
        if settings:
            raise InputError(f"it is an {document['format']} file, and only a bot takes settings")
        if document["format"] == NETWORK:
            return MLP.from_plain(document)
        saved = SavedCorrector.of(contents_of(document))
        corrector = Corrector(**dict(saved.learning))
        restore_learned(corrector.axis, AxisCorrector, saved.axis, "axis")
        return corrector
