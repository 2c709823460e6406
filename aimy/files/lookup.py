"""From what a user typed for --bot, --gun or --mover, a name or a path, to a maker of that bot."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from aimy.bots.movers.replay import new_replay
from aimy.bots.table import MOVERS, SHOOTERS, Maker, maker
from aimy.files.document import read_document
from aimy.files.trace import read_trace
from aimy.settings.base import InputError
from aimy.settings.trace import TraceSettings

if TYPE_CHECKING:
    from aimy.files.bots import SavedBot


def find_bot(name: str, names: Collection[str] = SHOOTERS | MOVERS) -> Maker:
    """One of the named bots, or the one in a file."""
    if name.lower() in names:
        return maker(name)
    return read_bot(_file(name, names))[1]


def read_bot(path: Path) -> tuple["SavedBot | None", Maker]:
    """A saved bot and its maker; for a file from `aimy train`, only the maker."""
    from aimy.files import bots, weights  # Slow, and seldom needed.

    document = read_document(path, [bots.FORMAT, weights.FORMAT])
    try:
        if document["format"] == weights.FORMAT:
            return None, weights.maker_of_weights(document)
        saved = bots.SavedBot.read(document)
        return saved, saved.make
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def saved_aimy(name: str) -> "SavedBot | None":
    """What is in the file, if the name is that of a file with an Aimy in it."""
    saved = None if name.lower() in SHOOTERS else read_bot(_file(name, SHOOTERS))[0]
    return saved if saved and saved.bot == "aimy" else None


def find_mover(name: str, settings: TraceSettings, part: tuple[float, float] = (0, 1)) -> Maker:
    """A named mover, or one that replays a trace from one share of its length to another."""
    if name.lower() in MOVERS:
        return maker(name)
    steps = read_trace(_file(name, MOVERS), settings)
    first, last = (round(share * len(steps)) for share in part)
    return partial(new_replay, Path(name).stem, steps[first:last])


def _file(name: str, names: Collection[str]) -> Path:
    if not name or not (Path(name).suffix or Path(name).exists()):
        raise InputError(f"{name!r} is neither a file nor one of {', '.join(names)}")
    return Path(name)
