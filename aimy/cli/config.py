"""--config, for every command: it fills in whatever the flags leave unsaid of each group."""

from collections.abc import Iterator
from inspect import BoundArguments
from pathlib import Path
from typing import Any, get_args, get_type_hints

from cyclopts import App

from aimy.settings.base import InputError, Settings
from aimy.settings.config import Command, read_config, values_for
from aimy.settings.layers import layered


def configure(app: App, function: Any, flags: BoundArguments, path: Path) -> None:
    """Lay the file beneath the flags that are about to be passed to a command's function."""
    functions = dict(_functions(app, ()))
    commands = {command: list(_groups(each).values()) for command, each in functions.items()}
    config = read_config(path)
    for command in (command for command, each in functions.items() if each is function):
        try:
            layers = values_for(config, command, commands)
            for (name, group), values in zip(_groups(function).items(), layers, strict=True):
                flags.arguments[name] = layered(group, values, flags.arguments.get(name) or {})
        except InputError as error:
            raise InputError(f"{path}: {error}") from None


def _functions(app: App, command: Command) -> Iterator[tuple[Command, Any]]:
    if app.default_command:
        yield command, app.default_command
    for word in app:
        if not word.startswith("-"):
            yield from _functions(app[word], (*command, word))


def _groups(function: Any) -> dict[str, type[Settings]]:
    """The parameters that are declared as `Flags[SomeSettings | None]`."""
    return {
        name: kind
        for name, hint in get_type_hints(function).items()
        for kind in get_args(hint)
        if isinstance(kind, type) and issubclass(kind, Settings)
    }
