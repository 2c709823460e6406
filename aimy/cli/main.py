"""The `aimy` command."""

import sys
from contextlib import nullcontext
from inspect import Parameter as Argument
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, CycloptsError, Parameter
from pydantic import ValidationError

from aimy.cli import commands
from aimy.cli.commands import GROUPS
from aimy.cli.config import Config, Words
from aimy.cli.help import HELP_ALL, prepare_help
from aimy.files.output import reserving_standard_output
from aimy.settings.base import InputError, explain

BAD_INPUT = 2

app = App(
    name="aimy",
    help="Bots that learn to aim. With no command, the same as `aimy watch`.",
    default_parameter=Parameter(negative_iterable=(), negative_none=()),
    result_action="return_value",
)
app.suppress_keyboard_interrupt = app.meta.suppress_keyboard_interrupt = False
app.command(App(name="bench", help="Measure without a window, over many seeds."))


def _declare(command: Words) -> None:
    """Tell Cyclopts of a command: its function's own parameters, and a flag for each setting."""
    function, groups = getattr(commands, command[0]), GROUPS[command]
    own = list(signature(function).parameters.values())[1:]
    if command[0] == "bench" and "recording" not in groups[0].kinds():
        own = []
    for group in groups:
        hint = Annotated[group | None, Parameter(name="*")]  # type: ignore[valid-type]
        own.append(Argument(group.__name__, Argument.KEYWORD_ONLY, default=None, annotation=hint))

    def parsed(*arguments: Any, **keywords: Any) -> Any:
        flags = {group: keywords.pop(group.__name__, None) for group in groups}
        return command, flags, lambda config: function(config, *arguments, **keywords)

    parsed.__doc__ = function.__doc__ or groups[0].__doc__
    parsed.__annotations__ = {each.name: each.annotation for each in own}
    parsed.__signature__ = Signature(own)  # type: ignore[attr-defined]
    (app[command[0]] if command[1:] else app).command(parsed, name=command[-1])


for command in GROUPS:
    _declare(command)


@app.meta.default
def _launch(
    *words: Annotated[str, Parameter(show=False, allow_leading_hyphen=True)],
    config: Annotated[
        Path | None,
        Parameter(help="A TOML file of settings, or a benchmark's JSON. Flags override it."),
    ] = None,
) -> None:
    if parsed := app(words, exit_on_error=False, print_error=False):
        command, flags, function = parsed
        asked = Config(config, command, flags, GROUPS)
        with reserving_standard_output() if asked.names_standard_output(words) else nullcontext():
            function(asked)


def run(words: list[str]) -> None:
    if not words or (words[0].startswith("-") and words[0] not in app):
        words = ["watch", *words]
    if {HELP_ALL, *app.help_flags} & set(words):
        words = prepare_help(app, words)
    try:
        app.meta(words, exit_on_error=False, print_error=False)
    except (CycloptsError, InputError) as error:
        cause = error.__cause__
        message = explain(cause) if isinstance(cause, ValidationError) else error
        print(f"aimy: {message}", file=sys.stderr)
        sys.exit(BAD_INPUT)
