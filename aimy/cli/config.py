"""What a command was asked for: its flags, over a TOML file or the results of a benchmark."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from aimy.bench.journal import note_what_is_opened
from aimy.bots.names import is_code
from aimy.files.output import check_writable
from aimy.settings.base import InputError, Settings, Values, known_name, merged, named_errors
from aimy.settings.files import read_text, read_toml

Words = tuple[str, ...]
"""A command, such as ("bench", "learn")."""
Groups = Mapping[Words, Sequence[type[Settings]]]
Flags = Mapping[type[Settings], Settings | None]
S = TypeVar("S", bound=Settings)

GIVEN = "given"
"""Among the settings of a result, the names of those that were not left to their defaults."""
LARGEST_RESULTS = 256 << 20


class Config:
    def __init__(self, path: Path | None, command: Words, flags: Flags, commands: Groups) -> None:
        self.path, self.command, self._flags, self._commands = path, command, flags, commands
        self.meant: list[str] = []
        """The settings that were meant for this command alone, and so must have their effect."""
        file = {} if path is None else _read(path)
        self._given = file.pop(GIVEN, None)
        with named_errors(path):
            self._file = self._flattened(file, ())

    def of(self, group: type[S]) -> S:
        return group.of(self.values(group))

    def values(self, group: type[Settings], recordings: Sequence[str] = ()) -> Values:
        """The group's flags, over what the file says of it. Recordings add to those of both."""
        flags = self._flags[group]
        typed = flags.model_dump(exclude_unset=True, by_alias=True) if flags else {}
        filed = {name: value for name, value in self._file.items() if name in group.kinds()}
        if isinstance(self._given, list):
            usual = group().model_dump(mode="json", by_alias=True)
            filed = {n: v for n, v in filed.items() if n in self._given or v != usual[n]}
        self.meant += typed
        _admit_code(typed)
        with named_errors(self.path):
            values = merged(group.fitted(filed), typed)
            group.of(values)
        if recordings:
            values["recording"] = (*values.get("recording", ()), *recordings)
        return values

    def names_standard_output(self, words: Iterable[str]) -> bool:
        values = (str(value).rpartition("=")[2] for value in (*words, *self._file.values()))
        return any(value in ("-", "/dev/stdout") for value in values)

    def check_outputs(self, *outputs: Path | None, reading: Iterable[str | Path] = ()) -> None:
        check_writable(*outputs, reading=[self.path or "", *reading])

    def _flattened(self, table: Values, place: Words) -> Values:
        """Check every key of a table, and lay the part for this command over the rest.

        A key must be known to some command that the table is for: at the top, to any.
        """
        within = [each for each in self._commands if each[: len(place)] == place]
        sections = {each[len(place)] for each in within if each != place}
        names = {n for each in within for group in self._commands[each] for n in group.kinds()}
        values: Values = {}
        closer: Values = {}
        for key, value in table.items():
            if key in sections and isinstance(value, dict):
                inner = self._flattened(value, (*place, key))
                closer = inner if self.command[: len(place) + 1] == (*place, key) else closer
            else:
                is_table = isinstance(value, dict)
                values[known_name(key, names | sections if is_table else names)] = value
        self.meant += values if place == self.command else ()
        return merged(values, closer)


def _read(path: Path) -> Values:
    if path.suffix.lower() != ".json":
        return read_toml(path)
    text = read_text(path, LARGEST_RESULTS)
    try:
        return {**json.loads(text)["settings"]}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f'{path} is not the JSON of a result, which has "settings"') from None


def _admit_code(flags: Values) -> None:
    """Run each file of Python that a flag names as a bot. Nothing else ever runs one."""
    swept = (text for sweep in flags.get("sweep", ()) for text in re.split("[=,]", sweep))
    named = (str(flags.get(flag)) for flag in ("bot", "rival", "rule"))
    for name in filter(is_code, [*named, *flags.get("gun", ()), *swept]):
        from aimy.bots.table import USER_BOTS
        from aimy.bots.user import load_class

        note_what_is_opened()
        USER_BOTS[name.strip()] = load_class(name.strip())
