"""The `aimy` command. Heavy modules load inside each command, so that help comes at once."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, CycloptsError, Parameter
from pydantic import ValidationError

from aimy.cli.bench import bench
from aimy.cli.config import configure
from aimy.cli.export import export
from aimy.cli.help import Sections
from aimy.cli.lab import lab
from aimy.cli.play import play
from aimy.cli.train import train
from aimy.cli.watch import watch
from aimy.settings.base import InputError, explain
from aimy.settings.scenes import scene_list

BAD_INPUT = 2

app = App(
    name="aimy",
    help="Bots that learn to aim. With no command, the same as `aimy watch`.",
    default_parameter=Parameter(negative_iterable=(), negative_none=()),
    help_formatter=Sections(),
    result_action="return_value",
)
app.meta.suppress_keyboard_interrupt = False
app.command(watch, help_epilogue=scene_list("watch"))
app.command(lab, help_epilogue=scene_list("lab"))
app.command(play)
app.command(train)
app.command(export)
app.command(bench)


@app.meta.default
def _launch(
    *words: Annotated[str, Parameter(show=False, allow_leading_hyphen=True)],
    config: Annotated[
        Path | None,
        Parameter(help="A TOML file of settings, or a benchmark's JSON. Flags override it."),
    ] = None,
) -> None:
    function, flags, _ = app.parse_args(words, exit_on_error=False, print_error=False)
    if config:
        configure(app, function, flags, config)
    function(*flags.args, **flags.kwargs)


def run(words: list[str]) -> None:
    if not words or (words[0].startswith("-") and words[0] not in app):
        words = ["watch", *words]
    try:
        app.meta(words, exit_on_error=False, print_error=False)
    except (CycloptsError, InputError) as error:
        cause = error.__cause__
        message = explain(cause) if isinstance(cause, ValidationError) else error
        print(f"aimy: {message}", file=sys.stderr)
        sys.exit(BAD_INPUT)
