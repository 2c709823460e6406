"""Networks and their trainers. Nothing here knows of aiming.

The names below load on first use, so that a bot can import a kernel without the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aimy.nn.history import History, Outcome
    from aimy.nn.mlp import MLP
    from aimy.nn.training import Training, train

__all__ = ["MLP", "History", "Outcome", "Training", "train"]

_HOMES = {
    "MLP": "mlp",
    "History": "history",
    "Outcome": "history",
    "Training": "training",
    "train": "training",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'aimy.nn' has no attribute {name!r}")
    return getattr(import_module(f"aimy.nn.{_HOMES[name]}"), name)
