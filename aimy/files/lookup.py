"""From what a user gave for --bot, --gun or --mover, a name or a path, to a maker of that bot."""

import sys
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from aimy.bots.movers.replay import Walk, replay_of
from aimy.bots.names import MOVERS, SHOOTERS, is_code
from aimy.bots.table import USER_BOTS, GunMaker, Maker, maker
from aimy.files.bots import SavedBot
from aimy.files.document import BOT_FORMAT, WEIGHTS_FORMAT, read_document
from aimy.files.output import files_in
from aimy.files.recording import summary
from aimy.files.trace import read_each
from aimy.kernel.records import Ints
from aimy.kernel.rng import new_rng
from aimy.settings.base import InputError, Settings, Values, named_errors
from aimy.settings.match import BotSettings
from aimy.settings.trace import TraceSettings

S = TypeVar("S", bound=Settings)


@dataclass(frozen=True)
class Gun:
    """A shooter as it was found: by its name, or in a file."""

    kind: str
    """The name of the bot that it makes."""
    make: GunMaker
    file: str | None = None
    saved: SavedBot | None = None
    seen: Mapping[str, float] = field(default_factory=dict)
    """By fingerprint, the share of each recorded path that it was trained on."""
    seen_steps: Mapping[str, int] = field(default_factory=dict)
    """The same by the name of each stretch."""
    routes: Mapping[str, Ints] = field(default_factory=dict)
    """By the name of their map, packed."""

    def resolve(self, group: type[S], values: Values, usual: Mapping[str, Any] = {}) -> S:
        """The group's settings for this gun: its command's usual ones, its file's, the values."""
        if self.file and values.get("trained") is False:
            raise InputError(f"{self.file} holds what it has learned, so cannot start untrained")
        return group.of(usual, self.saved.beneath(values) if self.saved else {}, values)


def find_gun(name: str, others: Collection[str] = ()) -> Gun:
    """`others` are further names that the caller knows, for the message if none is found."""
    if name in USER_BOTS or name.lower() in SHOOTERS:
        return Gun(name if name in USER_BOTS else name.lower(), maker(name))
    if is_code(name):
        raise InputError(f"{name} is code, so only a flag on the command line may name it")
    path = _file(name, [*SHOOTERS, *others])
    document = read_document(path, [BOT_FORMAT, WEIGHTS_FORMAT])
    with named_errors(path):
        if document["format"] == WEIGHTS_FORMAT:
            from aimy.files.weights import read_weights  # Slow, and seldom needed.

            make, trained = read_weights(document)
            return Gun(document["bot"], make, name, None, **dict(trained))
        saved = SavedBot.read(document)
        saved.make(BotSettings.of(saved.settings), new_rng(0))  # Find its faults before a match.
        return Gun(saved.bot, saved.make, name, saved)


def find_mover(name: str, settings: TraceSettings) -> Maker:
    """A named mover, or one that replays a player of a trace, drawn at random for each match."""
    return maker(name) if name.lower() in MOVERS else replay_of(find_walks([name], settings)[name])


def find_walks(movers: Iterable[str], settings: TraceSettings) -> dict[str, list[Walk]]:
    """The players of each mover that is a trace or a folder. A line says what was read."""
    names = tuple(dict.fromkeys(name for name in movers if name.lower() not in MOVERS))
    stamps = tuple((file.resolve(), file.stat().st_mtime_ns) for file in files_in(names))
    return _read_walks(names, TraceSettings.of(settings.part(TraceSettings)), stamps)


@lru_cache(maxsize=1)
def _read_walks(names: tuple[str, ...], how: TraceSettings, _: object) -> dict[str, list[Walk]]:
    """The last are kept while their files are unchanged, as each point of a sweep asks again."""
    walks, paths = {}, [[_file(name, MOVERS)] for name in names]
    for name, players in zip(names, read_each(paths, how), strict=True):
        if players:
            print(f"{name}: {summary(players)}", file=sys.stderr)
            walks[name] = [
                Walk.of(p.name, p.t, p.position, p.yaw, p.stretches, p.maps) for p in players
            ]
    return walks


def _file(name: str, names: Collection[str]) -> Path:
    if not name or not (Path(name).suffix or Path(name).exists()):
        raise InputError(f"{name!r} is neither a file nor one of {', '.join(names)}")
    return Path(name)
