"""Versioned JSON: every file that Aimy saves says what it is, and its format's version."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from aimy.files.migrations import MIGRATIONS
from aimy.files.output import text_output
from aimy.settings.base import InputError
from aimy.settings.files import read_text

FORMAT_VERSION = 3
BOT_FORMAT, WEIGHTS_FORMAT = "aimy-bot", "aimy-onno"
LARGEST_DOCUMENT = 256 << 20


def write_document(path: Path, format_name: str, contents: Mapping[str, Any]) -> None:
    """Write it whole or not at all."""
    document = {"format": format_name, "format_version": FORMAT_VERSION, **contents}
    with text_output(path) as stream:
        print(to_json(document).decode(), file=stream)


def read_document(path: Path, formats: Collection[str]) -> dict[str, Any]:
    """A document in one of these formats, brought up to the present version."""
    text, expected = read_text(path, LARGEST_DOCUMENT), f"expected an {' or '.join(formats)} file"
    try:
        document = from_json(text)
    except ValueError as error:
        raise InputError(f"{path} is cut short or is not JSON ({error}); {expected}") from None
    found = document.get("format") if isinstance(document, dict) else None
    if not isinstance(found, str) or found not in formats:
        what = "no format name" if found is None else f"the format {found!r:.60}"
        raise InputError(f"{path} has {what}; {expected}")
    version = document.get("format_version")
    if type(version) is not int or not 1 <= version <= FORMAT_VERSION:
        newer = isinstance(version, int) and version > FORMAT_VERSION
        raise InputError(
            f"{path} has format version {version!r:.20}; expected 1 to {FORMAT_VERSION}"
            + (". A newer Aimy wrote it: upgrade to read it" if newer else "")
        )
    try:
        for older in range(version, FORMAT_VERSION):
            document = MIGRATIONS[older](document)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"{path} lacks a part that version {version} has: {error}") from None
    return dict(document)


def contents_of(document: Mapping[str, Any]) -> dict[str, Any]:
    """What was given to `write_document`."""
    return {key: part for key, part in document.items() if key not in ("format", "format_version")}
