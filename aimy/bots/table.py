"""Every bot by name. To add one, write its file and give it a line here.

A line names a function from (name, settings, random stream) to a `Bot`. Its file is imported and
compiled only if that bot is used.
"""

from pkgutil import resolve_name

from aimy.bots.bot import Bot
from aimy.kernel.rng import Rng
from aimy.settings.base import InputError
from aimy.settings.match import BotSettings

SHOOTERS = {
    "aimy": "aimy.bots.aimy:new_aimy",
}
MOVERS = {
    "runner": "aimy.bots.movers.runner:new_runner",
    "circler": "aimy.bots.movers.circler:new_circler",
    "zigzag": "aimy.bots.movers.strafer:new_zigzag",
    "jinker": "aimy.bots.movers.strafer:new_jinker",
    "hopper": "aimy.bots.movers.hopper:new_hopper",
    "dodger": "aimy.bots.movers.dodger:new_dodger",
}


def new_bot(name: str, settings: BotSettings, rng: Rng) -> Bot:
    makers = SHOOTERS | MOVERS
    if name.lower() not in makers:
        raise InputError(f"bot: {name!r} is not one of {', '.join(makers)}")
    bot: Bot = resolve_name(makers[name.lower()])(name.lower(), settings, rng)
    return bot
