"""--save and --log. Each run keeps its own files: after a restart they are numbered."""

import sys
from pathlib import Path

from numpy.lib.recfunctions import structured_to_unstructured

from aimy.files.bots import save_bot
from aimy.files.output import unused_path, write_csv
from aimy.files.signals import deferred_signals
from aimy.kernel.records import dtype_of
from aimy.match.turn_log import Entry, TurnLog
from aimy.watch.setup import Setup


def keep(setup: Setup, log: TurnLog) -> None:
    """Write whichever of the two files were asked for, of the shooter that the log follows."""
    written = []
    with deferred_signals():
        for asked, write in ((setup.settings.save, save_logged), (setup.settings.log, write_log)):
            if asked:
                written.append(path := unused_path(asked) if setup.is_restart else asked)
                write(path, log)
    if written and setup.is_restart:
        print(f"aimy: this run is in {' and '.join(map(str, written))}", file=sys.stderr)


def save_logged(path: Path, log: TurnLog) -> None:
    save_bot(path, log.bot, log.gaze)


def write_log(path: Path, log: TurnLog) -> None:
    """A row for each turn, and a column for each field of an `Entry`."""
    fields = dtype_of(Entry)
    names = [
        f"{name}_{part}" if part else name
        for name in fields.names
        for part in fields[name].names or [""]
    ]
    rows = (
        {name: int(n) if n.is_integer() else n for name, n in zip(names, row, strict=True)}
        for entries in log.everything()
        for row in structured_to_unstructured(entries, float).round(6).tolist()
    )
    write_csv(path, names, rows)
