"""Reading the small text files that hold settings: maps, scenes, weapons and configurations."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from aimy.settings.base import InputError

ASSETS = Path(str(files("aimy.assets")))
LARGEST_TOML = 1 << 20


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise InputError(f"{path} is larger than the limit of {most_bytes >> 20} MB")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, LARGEST_TOML))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
