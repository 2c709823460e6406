"""Writing files so that a kill or a full disk leaves the old one whole."""

import csv
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from aimy.settings.base import InputError

STANDARD_OUTPUT = Path("-")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def check_writable(*paths: Path | None, reading: Iterable[str] = ()) -> None:
    """Refuse now, before any long work, a path that could not or must not be written afterwards."""
    taken = {os.path.realpath(name) for name in reading if os.access(name, os.F_OK)}
    for path in paths:
        if path is None or _is_stream(path):
            continue
        if (real := os.path.realpath(path)) in taken:
            raise InputError(f"cannot write {path}: this command already reads or writes that file")
        taken.add(real)
        if path.is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        draft = _draft_of(path.resolve())
        try:
            draft.touch()
            draft.unlink()
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None


def unused_path(stem: str) -> Path:
    """A JSON file's name in the present folder, for saving by a key without overwriting."""
    return next(path for number in count(1) if not (path := Path(f"{stem}-{number}.json")).exists())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to, which takes the path's place only once it is complete."""
    target = path.resolve()
    draft = _draft_of(target)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from None
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def text_output(path: Path) -> Iterator[TextIO]:
    """A text stream to a file that is replaced whole, or to standard output, a pipe or a device."""
    if path == STANDARD_OUTPUT:
        yield sys.stdout
    elif _is_stream(path):
        with path.open("w", encoding="utf-8", newline="") as stream:
            yield stream
    else:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
            yield stream


def write_csv(path: Path, names: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    with text_output(path) as stream:
        writer = csv.DictWriter(stream, names, lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: _as_text(cell) for name, cell in row.items()} for row in rows)


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from reading a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell


def _is_stream(path: Path) -> bool:
    return path == STANDARD_OUTPUT or path.is_char_device() or path.is_fifo()


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{uuid4().hex[:8]}{path.suffix}")
