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


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'aimy.nn' has no attribute {name!r}")
    return getattr(import_module("aimy.nn.mlp" if name == "MLP" else "aimy.nn.training"), name)
