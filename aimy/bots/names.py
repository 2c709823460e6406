"""The bots by name, each with the function that makes it. A file is compiled only if it is used."""

import re
from typing import Annotated

from pydantic import Field

from aimy.settings.base import Choice
from aimy.settings.trace import TraceSettings

SHOOTERS = {
    "aimy": "aimy.bots.aimy:new_aimy",
    "head-on": "aimy.bots.guns.formulas:new_gun",
    "linear": "aimy.bots.aimy:new_aimy",
    "circular": "aimy.bots.guns.formulas:new_gun",
    "damped": "aimy.bots.guns.formulas:new_gun",
    "knn": "aimy.bots.guns.knn:new_knn",
    "onno": "aimy.bots.onno.whole:new_whole",
    "onno-split": "aimy.bots.onno.split:SplitBot",
}
SCRIPTED_GUNS = ("head-on", "linear", "circular", "damped", "knn")
TRAINING_MOVERS = ("runner", "circler", "zigzag", "jinker")
MOVERS = {
    **dict.fromkeys(
        (*TRAINING_MOVERS, "hopper", "dodger"), "aimy.bots.movers.scripted:new_scripted"
    ),
    "player": "aimy.bots.movers.player:new_player",
}

Names = Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]


class Onno(Choice):
    ONNO = 0
    ONNO_SPLIT = 1


def unused_without_traces(*movers: str) -> dict[str, str]:
    are_named = all(mover.lower() in MOVERS for mover in movers)
    return dict.fromkeys(TraceSettings.model_fields if are_named else (), "no --mover is a trace")


def is_code(name: object) -> bool:
    """Whether a bot's name is that of a Python file, which only a flag may give."""
    return bool(re.search(r"\.py(:|$)", str(name), re.IGNORECASE))
