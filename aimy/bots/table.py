"""Every bot by name. To add one, write its file and give it a line here.

A line names a function from (name, settings, random stream) to a `Bot`. Its file is imported and
compiled only if that bot is used. A shooter's mind has a `Shooter` in a field named `shooter`,
which is where the window finds its skill, and a saved file its corrector.
"""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from aimy.bots.bot import Bot
from aimy.kernel.rng import Rng
from aimy.settings.base import InputError
from aimy.settings.match import BotSettings

SHOOTERS = {
    "aimy": "aimy.bots.aimy:new_aimy",
    "head-on": "aimy.bots.guns.head_on:new_head_on",
    "linear": "aimy.bots.aimy:new_aimy",
    "circular": "aimy.bots.guns.circular:new_circular",
    "knn": "aimy.bots.guns.knn:new_knn",
    "onno": "aimy.bots.onno.whole:new_whole",
    "onno-split": "aimy.bots.onno.split:new_split",
}
MOVERS = {
    "runner": "aimy.bots.movers.runner:new_runner",
    "circler": "aimy.bots.movers.circler:new_circler",
    "zigzag": "aimy.bots.movers.strafer:new_zigzag",
    "jinker": "aimy.bots.movers.strafer:new_jinker",
    "hopper": "aimy.bots.movers.hopper:new_hopper",
    "dodger": "aimy.bots.movers.dodger:new_dodger",
}


Maker = Callable[[BotSettings, Rng], Bot]


def maker(name: str) -> Maker:
    if name.lower() not in SHOOTERS | MOVERS:
        raise InputError(f"bot: {name!r} is not one of {', '.join(SHOOTERS | MOVERS)}")
    return partial(resolve_name((SHOOTERS | MOVERS)[name.lower()]), name.lower())


def new_bot(name: str, settings: BotSettings, rng: Rng) -> Bot:
    return maker(name)(settings, rng)
