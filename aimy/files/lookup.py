"""From what a user typed for --bot, --gun or --mover, a name or a path, to a maker of that bot."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from aimy.bots.movers.replay import new_replay
from aimy.bots.table import MOVERS, SHOOTERS, Maker, maker
from aimy.files.document import read_document
from aimy.files.trace import read_trace
from aimy.settings.base import InputError
from aimy.settings.duel import TraceSettings


def find_bot(name: str, names: Collection[str] = SHOOTERS | MOVERS) -> Maker:
    """One of the named bots, or the one in a file."""
    if name.lower() in names:
        return maker(name)
    from aimy.files.weights import FORMAT, maker_of_weights  # Slow, and seldom needed.

    document = read_document(_file(name, names), [FORMAT])
    try:
        return maker_of_weights(document)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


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
