"""Aimy: bots that learn to aim. The names below load on first use, as Numba is slow to import."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aimy.aim.api import Corrector, TurningModel
    from aimy.files.api import load, save

__all__ = ["Corrector", "TurningModel", "load", "save"]


def __getattr__(name: str) -> object:
    if name in __all__:
        home = "aimy.files.api" if name in ("load", "save") else "aimy.aim.api"
        return getattr(import_module(home), name)
    raise AttributeError(f"module 'aimy' has no attribute {name!r}")
