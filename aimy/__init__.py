"""Aimy: bots that learn to aim. The names below load on first use, as Numba is slow to import."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aimy.aim.corrector.api import Corrector, TurningModel
    from aimy.export.api import Aim
    from aimy.files.api import load, save
    from aimy.settings.base import InputError

__all__ = ["Aim", "Corrector", "InputError", "TurningModel", "load", "save"]
_HOMES = {"InputError": "aimy.settings.base", "load": "aimy.files.api", "save": "aimy.files.api"}
_HOMES["Aim"] = "aimy.export.api"


def __getattr__(name: str) -> object:
    if name in __all__:
        return getattr(import_module(_HOMES.get(name, "aimy.aim.corrector.api")), name)
    raise AttributeError(f"module 'aimy' has no attribute {name!r}")
