"""The players of some trace files. One who is named in several files is one player."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from os.path import commonpath
from pathlib import Path

import polars as pl

from aimy.files import plausible
from aimy.files.clips import FEWEST_ROWS, Scales, read_clips, recording_of
from aimy.files.recording import SHORTEST_S, Recording
from aimy.settings.base import InputError, named_errors
from aimy.settings.trace import TraceSettings

LONGEST_S = 24 * 3600.0


def read_players(
    files: Sequence[Path], settings: TraceSettings
) -> tuple[list[Recording], list[str]]:
    """The wanted players, less any who are there for only a moment; and the names of them all."""
    players: dict[str | Path, list[tuple[str, pl.DataFrame]]] = defaultdict(list)
    alike: dict[Scales, list[pl.DataFrame]] = defaultdict(list)
    stems = {file: Path(file.name.removesuffix(".gz")).stem for file in files}
    uses, everyone = Counter(stems.values()), []
    for file, stem in stems.items():
        (clips, scales), own = read_clips(file, settings), []
        for player, rows in clips.items():
            everyone.append(name := f"{stem}:{player}" if player else stem)
            if settings.wants(name) and len(rows) >= FEWEST_ROWS:
                own.append(rows)
                unique = name if uses[stem] == 1 else str(file.parent / name)
                players[player or file].append((unique, rows))
        alike[scales] += own
        if len(files) > 1:
            with named_errors(file):
                plausible.check(own, scales, settings, is_all=False)
    with named_errors(commonpath(files) if len({f.anchor for f in files}) == 1 else files[0]):
        while alike:
            scales, own = alike.popitem()
            plausible.check(own, scales, settings, is_all=True)
        recordings = [_joined(key, players.pop(key), settings) for key in list(players)]
        recordings = [one for one in recordings if one.seconds >= SHORTEST_S]
        if not recordings and (not everyone or any(map(settings.wants, everyone))):
            raise InputError(f"no player has {FEWEST_ROWS} rows and {SHORTEST_S:g} s while alive")
    # One who neither moves nor fires is a coach or a spectator, unless there is nobody else.
    return [one for one in recordings if one.takes_part] or recordings, everyone


def _joined(
    key: object, clips: list[tuple[str, pl.DataFrame]], settings: TraceSettings
) -> Recording:
    names, rows = zip(*clips, strict=True)
    whole = pl.concat(rows, how="diagonal_relaxed")
    recording = recording_of(names[0] if len(names) == 1 else str(key), whole, settings)
    if recording.seconds > LONGEST_S:
        raise InputError(f"{recording.name:.60} moves for longer than the limit of 24 hours")
    return recording
