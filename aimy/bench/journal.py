"""The rows of each finished job, kept when a run is stopped, so that --resume can go on."""

import hashlib
import inspect
import json
import os
import shutil
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from platformdirs import user_cache_path

from aimy.files.output import files_in, text_output
from aimy.files.tables import Row
from aimy.settings.base import InputError, Values

CACHED = ("*.pyc", "*.nbi", "*.nbc", "aimy-*/package")
"""What Python, Numba and Aimy keep for themselves as they compile."""

_opened: set[str] = set()


@cache
def note_what_is_opened() -> None:
    """From now on, as a user's bot may load its weights from any file."""

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            _opened.add(str(arguments[0]))

    sys.addaudithook(note)


class Journal:
    """A run is known by its suite and its settings. It goes on only if all it used is unchanged."""

    def __init__(self, suite: str, values: Values, inputs: Iterable[str]) -> None:
        self._used = {str(file.resolve()): file.stat().st_mtime_ns for file in files_in(inputs)}
        run = json.dumps([suite, values, list(self._used)], default=str, sort_keys=True)
        name = hashlib.sha256(run.encode()).hexdigest()[:16]
        self.path, self.count = user_cache_path("aimy") / "stopped" / f"{name}.jsonl", 0
        self._began = time.time_ns()
        self._lines = TemporaryFile("w+")  # noqa: SIM115 (`close` closes it)

    def earlier(self, total: int) -> list[list[Row]]:
        try:
            with self.path.open() as lines:
                used, *rows = map(json.loads, islice(lines, total + 1))
            changed = [file for file in used if Path(file).stat().st_mtime_ns != used[file]]
        except (OSError, ValueError, TypeError):
            raise InputError("resume: no run with these settings and files was stopped") from None
        if changed:
            raise InputError(f"resume: {changed[0]} has changed, so run it again from the start")
        self._used |= used
        return rows

    def _stamps(self) -> dict[str, int]:
        """Of each module and file that was read. One that changed during the run gets none."""
        modules = (vars(m).get("__file__") for m in [*sys.modules.values()] if inspect.ismodule(m))
        stamps, ended = {}, time.time_ns()
        for file in map(Path, filter(None, {*modules, *_opened})):
            is_read = file.is_file() and not any(map(file.match, CACHED))
            if is_read and (found := file.stat()).st_size:
                is_new = self._began < found.st_mtime_ns <= ended
                stamps[str(file.resolve())] = 0 if is_new else found.st_mtime_ns
        stamps.pop(str(self.path.resolve()), None)
        return stamps | self._used

    def add(self, rows: list[Row]) -> None:
        self._lines.write(json.dumps(rows) + "\n")
        self.count += 1

    def close(self, total: int) -> bool:
        """Keep the lines of a run that is short of its total, and say whether they were kept."""
        with self._lines, suppress(OSError, InputError):
            if self.count == total:
                self.path.unlink()
            elif self.count:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with text_output(self.path) as stream:
                    print(json.dumps(self._stamps()), file=stream)
                    self._lines.seek(0)
                    shutil.copyfileobj(self._lines, stream)
                return True
        return False
