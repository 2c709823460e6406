"""An export as a folder that an engine takes whole: a Godot add-on, or a Unity package."""

import json
import re
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Any

from aimy.export.settings import Format
from aimy.export.translator.printer import styles
from aimy.files.output import STANDARD_OUTPUT, text_output
from aimy.files.signals import deferred_signals
from aimy.settings.base import InputError
from aimy.settings.game import GameSettings

TEMPLATES = Path(__file__).with_name("templates")
LANGUAGES = {Format.GODOT: Format.GDSCRIPT, Format.UNITY: Format.CSHARP}
AIMS = {Format.GODOT: "aimy_aim.gd", Format.UNITY: "Runtime/AimyAim.cs"}
"""The add-on has no plugin.cfg: with one, Godot hides its nodes until it has been enabled."""
RECEIPT = ".aimy-export"
"""It lists the fingerprints of the files as they were written. Both engines pass over it."""
USUAL_RELOAD_S, USUAL_PIXELS_A_METRE = 0.5, 32.0


def addon_files(aim: Any, source: str, engine: Format, name: str) -> dict[str, str]:
    """The text of each file, by its path. What the aim was exported with fills the inspector."""
    figures = {field: getattr(aim, field).item() for field in ("skill", *GameSettings.model_fields)}
    figures["reload_s"] = figures["reload_s"] or USUAL_RELOAD_S
    units = figures["units_a_metre"]
    figures["pixels_a_metre"] = USUAL_PIXELS_A_METRE if units == 1.0 else units
    figures["least_skill"] = -1 if figures["skill"] < 0.0 else 0
    blanks = {field: json.dumps(value) for field, value in figures.items()}
    blanks |= {"name": name, "Name": styles(name)["Pascal"], "version": version("aimy")}
    folder, files = TEMPLATES / str(engine), {AIMS[engine]: source}
    for path in sorted(folder.rglob("*.*")):
        text = Template(path.read_text(encoding="utf-8")).substitute(blanks)
        # What Godot's two nodes share is written into each. The editor would not list a node that
        # extended a relative path, and a class name cannot be used until the editor has run.
        if path.stem.startswith("_"):
            blanks[path.stem[1:]] = text.rstrip()
        else:
            files[path.relative_to(folder).as_posix()] = text
    return {p.replace("aimy", name).replace("Aimy", blanks["Name"]): t for p, t in files.items()}


def write_folder(folder: Path, files: dict[str, str]) -> None:
    """It replaces only what an export wrote and nobody has changed, and leaves all else alone."""
    if folder == STANDARD_OUTPUT or (folder.exists() and not folder.is_dir()):
        raise InputError(f"cannot write {folder}: an add-on or a package needs a folder")
    prints = {path: _fingerprint(text.encode()) for path, text in files.items()}
    try:
        receipt = kept.read_text("utf-8", "replace") if (kept := folder / RECEIPT).exists() else ""
        written = {path: mark for mark, path in re.findall(r"(\S+) (.*\S)", receipt)}
        for path in files:
            is_there = (folder / path).exists()
            found = _fingerprint((folder / path).read_bytes()) if is_there else prints[path]
            if found not in (prints[path], written.get(path)):
                why = "has been edited" if path in written else "was not written by an export"
                raise InputError(f"{folder / path} {why}: move it, or give another --out")
        if others := [path for path in written if path not in files and (folder / path).exists()]:
            raise InputError(f"{folder} holds another export, with {others[0]}: give another --out")
        with deferred_signals():
            listed = "".join(f"{mark} {path}\n" for path, mark in prints.items())
            for path, text in (files | {RECEIPT: listed}).items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with text_output(folder / path) as stream:
                    stream.write(text)
    except OSError as error:
        raise InputError(f"cannot write {error.filename}: {error.strerror}") from None


def _fingerprint(content: bytes) -> str:
    """Editors and git change line endings and indentation unasked, so those do not count."""
    return sha256(b"".join(content.split())).hexdigest()[:16]
