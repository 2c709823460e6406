"""The commands. Heavy modules load inside each, so that help comes at once."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from aimy.bench import SUITES, load_suite
from aimy.bench.settings import ReportSettings
from aimy.bots.names import Onno, unused_without_traces
from aimy.cli.config import Config, Words
from aimy.export.settings import ExportSettings
from aimy.files.output import named_files
from aimy.fit.settings import FitSettings
from aimy.lab.settings import LabSettings
from aimy.play.settings import ControlSettings, PlaySettings
from aimy.settings.base import InputError, Settings
from aimy.training.settings import TrainSettings
from aimy.ui.settings import WindowSettings
from aimy.watch.settings import WatchSettings

Recording = Annotated[str, Parameter(help="Recordings of play, or folders of them.")]

GROUPS: dict[Words, tuple[type[Settings], ...]] = {
    ("watch",): (WatchSettings, WindowSettings),
    ("lab",): (LabSettings, WindowSettings),
    ("play",): (PlaySettings, ControlSettings, WindowSettings),
    ("train",): (TrainSettings,),
    ("fit",): (FitSettings,),
    ("export",): (ExportSettings,),
    **{("bench", name): (group, ReportSettings) for name, group in SUITES.items()},
}
"""Each setting of a command's groups is a flag, which its function finds in its `config`."""


def watch(config: Config) -> None:
    """See a bot learn, through its own eyes."""
    from aimy.ui.display import has_display
    from aimy.watch.setup import Setup

    setup = Setup.of(**config.values(WatchSettings))
    chosen, window = setup.settings, config.of(WindowSettings)
    chosen.refuse(setup.unused(), [*config.meant, "save"])
    others = [name for name in named_files(chosen) if name != chosen.bot]
    config.check_outputs(chosen.save, chosen.log, window.screenshot, reading=others)
    # Only --save may be the bot's own file, which it updates.
    config.check_outputs(chosen.log, window.screenshot, reading=[chosen.bot])
    if has_display(window):
        from aimy.ui.modes import opening_screen, watch_screen
        from aimy.ui.window import Window

        Window(window).run(partial(watch_screen if window.frames else opening_screen, setup))
    elif window.screenshot:
        raise InputError("there is no display; to take a screenshot without one, give --frames")
    else:
        print("There is no display, so the lesson runs in the terminal.", file=sys.stderr)
        from aimy.watch.terminal import run_lesson, run_sprays

        (run_sprays if chosen.spray else run_lesson)(setup)


def lab(config: Config) -> None:
    """Train a small network by hand, on toy data or your own, and race its trainers."""
    from aimy.ui.display import require_display
    from aimy.ui.modes import lab_screen
    from aimy.ui.window import Window

    chosen = LabSettings.staged(**config.values(LabSettings))
    window = config.of(WindowSettings)
    chosen.refuse(chosen.unused(), config.meant)
    config.check_outputs(chosen.log, window.screenshot, reading=[chosen.data or ""])
    require_display(window, "aimy lab")
    Window(window).run(lambda: lab_screen(chosen))


def play(config: Config) -> None:
    """Fight bots that miss like people, from a menu that also leads to every other mode."""
    from aimy.play.lobby import Lobby
    from aimy.ui.display import require_display
    from aimy.ui.play.match import MatchScreen
    from aimy.ui.window import Window

    window = config.of(WindowSettings)
    usual = {"countdown_s": 0} if window.frames else {}
    lobby = Lobby(**usual | config.values(PlaySettings))
    lobby.preferences.change(**config.values(ControlSettings))
    chosen = lobby.resolve()[0]
    chosen.refuse(chosen.unused_by(chosen.bot or "aimy"), config.meant)
    config.check_outputs(chosen.record, window.screenshot, reading=named_files(chosen))
    require_display(window, "aimy play")
    Window(window, lobby).run(partial(MatchScreen, lobby) if chosen.bot or window.frames else None)


def train(config: Config, bot: Onno, /, *, out: Path) -> None:
    """Train an Onno's networks against movers or recorded traces.

    Parameters
    ----------
    bot
        Which Onno to train.
    out
        The JSON file to write. Give it to --bot or --gun.
    """
    from aimy.training.command import train_and_save

    chosen = config.of(TrainSettings)
    unused = unused_without_traces(*chosen.mover)
    chosen.refuse(unused and unused | {"share": unused["player"]}, config.meant)
    config.check_outputs(out, reading=named_files(chosen))
    train_and_save(bot, chosen, out)


def fit(config: Config, *recordings: Recording, out: Path) -> None:
    """Make a bot that aims like recorded players.

    Parameters
    ----------
    out
        The JSON file to write. Give it to --bot, --gun or export.
    """
    from aimy.fit.command import fit_and_save

    chosen = FitSettings.of(config.values(FitSettings, recordings))
    chosen.refuse(chosen.unused(), config.meant)
    config.check_outputs(out, reading=chosen.recording)
    fit_and_save(chosen, out)


def export(config: Config, bot: str = "aimy", /, *, out: Path) -> None:
    """Write a bot's aim for your own game: one source file, a Godot add-on or a Unity package.

    The strongest is `aimy export onno-split --skill none`, and the smallest has `--body none`.

    Parameters
    ----------
    bot
        aimy, who leads straight; onno-split, who foresees a dodge; linear; or a saved bot's file.
    out
        The file to write, or the folder for --to godot or unity; - is standard output.
        A name in .html gets the lesson, for a browser.
    """
    if out.suffix.lower() in (".html", ".htm"):
        from aimy.export import page

        config.check_outputs(out)
        return page.export(bot, config.values(ExportSettings), config.meant, out)
    from aimy.export import addon, source
    from aimy.files.lookup import find_gun

    gun = find_gun(bot)
    chosen = gun.resolve(ExportSettings, config.values(ExportSettings))
    chosen.refuse(chosen.unused(), config.meant)
    if source.format_of(chosen, out) not in addon.LANGUAGES:  # A folder checks each of its files.
        config.check_outputs(out, reading=[gun.file or ""])
    return source.export(gun, chosen, out)


def bench(config: Config, *recordings: Recording) -> None:
    from aimy.bench.runner import run_suite

    name = config.command[-1]
    values, output = config.values(SUITES[name], recordings), config.of(ReportSettings)
    run_suite(load_suite(name), values, output, config.meant, config.path, is_printed=True)
