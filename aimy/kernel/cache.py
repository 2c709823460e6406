"""Where compiled kernels are kept. It does not import Numba, so a window can ask at once.

Numba notices a change only in a function's own file, and would run stale callees. So each file
gets a folder that is named for its source and for all the source that it imports. Each
installation keeps these in a folder of its own, and removes those that its source has outgrown.
"""

import hashlib
import os
import re
import shutil
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
CACHE = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("aimy")).absolute()
OWN = CACHE / f"aimy-{hashlib.sha256(bytes(PACKAGE)).hexdigest()[:8]}"
UNCLAIMED_S = 30 * 24 * 3600
"""For how long to keep the folders of releases that did not say whose they were."""
IMPORT = re.compile(rb"^from aimy\.([\w.]+) import", re.MULTILINE)
HASH = "[0-9a-f]" * 16

_folders: set[Path] = set()


def folder_for(kernel: Callable[..., Any]) -> Path:
    _folders.add(folder := OWN / fingerprint(Path(kernel.__code__.co_filename)))
    return folder


@cache
def prune() -> None:
    """Remove the kernels of this installation's earlier source, and of installations now gone."""
    (OWN / "package").write_bytes(bytes(PACKAGE))
    current = {fingerprint(file) for file in PACKAGE.rglob("*.py")} | {f.name for f in _folders}
    old = [folder for folder in OWN.glob(HASH) if folder.name not in current]
    old += [f for f in CACHE.glob(HASH) if f.stat().st_mtime < time.time() - UNCLAIMED_S]
    owners = CACHE.glob("aimy-*/package")
    old += [f.parent for f in owners if not Path(os.fsdecode(f.read_bytes())).exists()]
    for folder in old:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def fingerprint(file: Path) -> str:
    """A hash of a source file and of every file of Aimy's that it imports, however indirectly."""
    source = file.read_bytes()
    digest = hashlib.sha256(source)
    for module in IMPORT.findall(source):
        imported = PACKAGE.joinpath(*module.decode().split(".")).with_suffix(".py")
        if imported.exists():
            digest.update(fingerprint(imported).encode())
    return digest.hexdigest()[:16]
