"""The `aimy` command. Heavy modules load inside each command, so that help comes at once."""

import gc
import os
import sys
from pathlib import Path
from typing import Annotated, NoReturn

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
INTERRUPTED = 130

app = App(
    name="aimy",
    help="Bots that learn to aim. With no command, the same as `aimy watch`.",
    default_parameter=Parameter(negative_iterable=(), negative_none=()),
    help_formatter=Sections(),
    result_action="return_value",
    suppress_keyboard_interrupt=False,
)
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


def main() -> None:
    # At the usual 700, collecting takes a tenth of start-up and compiling.
    gc.set_threshold(50_000)
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in app):
        words.insert(0, "watch")
    try:
        app.meta(words, exit_on_error=False, print_error=False)
        sys.stdout.flush()
    except (CycloptsError, InputError) as error:
        cause = error.__cause__
        _fail(explain(cause) if isinstance(cause, ValidationError) else str(error))
    except BrokenPipeError:
        os._exit(0)
    except SystemExit as leaving:  # Rich turns a closed pipe into an exit with status 1.
        sys.exit(0 if isinstance(leaving.__context__, BrokenPipeError) else leaving.code)
    except KeyboardInterrupt:
        sys.stdout.flush()
        os._exit(INTERRUPTED)  # A normal exit would wait for the threads that are still at work.


def _fail(message: str) -> NoReturn:
    print(f"aimy: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)
