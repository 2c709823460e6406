"""What --config reads: a TOML file of settings, or the results of an earlier benchmark."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from aimy.settings.base import InputError, Settings
from aimy.settings.files import read_text, read_toml
from aimy.settings.layers import Values, fitted, kinds_of, known_name, merged

Command = tuple[str, ...]
"""Such as ("bench", "learn")."""
Commands = Mapping[Command, Sequence[type[Settings]]]
"""The groups of settings that each command takes."""

GIVEN = "given"
"""Among the settings of a result, the names of those that were not left to their defaults."""
LARGEST_RESULTS = 256 << 20


def recorded(settings: Settings) -> Values:
    """Every setting, for a result. Some defaults give way to a saved bot or to a suite's own
    choice, so to run it again one must also know which were given."""
    values = settings.model_dump(mode="json")
    given = settings.model_dump(mode="json", exclude_unset=True)
    return values | given | {GIVEN: list(given)}


def read_config(path: Path) -> Values:
    if path.suffix.lower() != ".json":
        return read_toml(path)
    text = read_text(path, LARGEST_RESULTS)
    try:
        return {**json.loads(text)["settings"]}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f'{path} is not the JSON of a result, which has "settings"') from None


def values_for(config: Values, command: Command, commands: Commands) -> list[Values]:
    """For each group that the command takes, what the file says of it."""
    given = config.get(GIVEN)
    settings = {key: value for key, value in config.items() if key != GIVEN}
    values = _flattened(settings, (), command, commands)
    groups = []
    for group in commands[command]:
        own = {name: value for name, value in values.items() if name in kinds_of(group)}
        if isinstance(given, list):
            usual = group().model_dump(mode="json", by_alias=True)
            own = {name: v for name, v in own.items() if name in given or v != usual[name]}
        groups.append(fitted(group, own))
    return groups


def _flattened(table: Values, place: Command, command: Command, commands: Commands) -> Values:
    """Check every key of a table, and lay the part for this command over the rest.

    A key must be known to some command that the table is for: at the top, to any.
    """
    within = [each for each in commands if each[: len(place)] == place]
    sections = {each[len(place)] for each in within if each != place}
    names = {name for each in within for group in commands[each] for name in kinds_of(group)}
    values: Values = {}
    closer: Any = {}
    for key, value in table.items():
        if key in sections and isinstance(value, dict):
            inner = _flattened(value, (*place, key), command, commands)
            closer = inner if command[: len(place) + 1] == (*place, key) else closer
        else:
            is_table = isinstance(value, dict)
            values[known_name(key, names | sections if is_table else names)] = value
    return dict(merged(values, closer))
