"""Saving and loading from Python."""

from os import PathLike
from pathlib import Path
from typing import Any

from aimy.aim.api import Corrector
from aimy.bots.bot import Bot
from aimy.files import bots
from aimy.files.document import contents_of, read_document, write_document
from aimy.files.learners import SavedAxis, SavedLearning
from aimy.kernel.rng import new_rng
from aimy.nn.mlp import MLP
from aimy.settings.base import InputError, Seeded, Settings
from aimy.settings.match import BotSettings

NETWORK, CORRECTOR = "aimy-mlp", "aimy-corrector"


class SavedCorrector(Settings):
    learning: SavedLearning
    axis: SavedAxis


def save(thing: MLP | Corrector | Bot, path: str | PathLike[str]) -> None:
    """Write a network, a corrector or a bot as JSON. An old file is replaced only whole."""
    if isinstance(thing, MLP):
        write_document(Path(path), NETWORK, thing.to_plain())
    elif isinstance(thing, Corrector):
        learning = SavedLearning.take(thing.learner.settings)
        saved = SavedCorrector(learning=learning, axis=SavedAxis.take(thing.axis))
        write_document(Path(path), CORRECTOR, saved.model_dump(mode="json", exclude_none=True))
    elif isinstance(thing, Bot):
        bots.save_bot(Path(path), thing)
    else:
        raise TypeError(f"save takes an MLP, a Corrector or a Bot first, not {thing!r:.60}")


def load(path: str | PathLike[str], seed: int = 0, **settings: Any) -> Any:
    """The network, corrector or bot that `save` wrote. It learns on as if it had never stopped.

    For a bot, `seed` decides how it roams and misjudges, and `settings` override the file's.
    """
    document = read_document(Path(path), [bots.FORMAT, CORRECTOR, NETWORK])
    overrides, rng = BotSettings.of(**settings), new_rng(Seeded.of(seed=seed).seed)
    try:
        if document["format"] == bots.FORMAT:
            return bots.SavedBot.read(document).make(overrides, rng)
        if settings:
            raise InputError(f"it is an {document['format']} file, and only a bot takes settings")
        if document["format"] == NETWORK:
            return MLP.from_plain(document)
        saved = SavedCorrector.of(**contents_of(document))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    corrector = Corrector(**dict(saved.learning))
    saved.axis.restore(corrector.axis)
    return corrector
