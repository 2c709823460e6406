"""The circler turns at 1 to 2.2 rad/s, and draws a new rate and side every 3 to 6 s."""

import math

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot
from aimy.bots.movers.mover import Mover, blocked, run
from aimy.kernel.jit import plug_kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng, either_sign, fork_rng, uniform
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings


class Circler:
    mover: Mover
    turn_rate: float
    until_s: float


def new_circler(name: str, settings: BotSettings, rng: Rng) -> Bot:
    mind = new(Circler)
    fork_rng(mind.mover.rng, rng)
    return Bot(name, mind, think)


@plug_kernel
def think(mind: Circler, senses: Senses, stage: Stage, command: Command) -> None:
    mover = mind.mover
    if senses.time_s >= mind.until_s:
        mind.turn_rate = either_sign(mover.rng) * math.degrees(uniform(mover.rng, 1.0, 2.2))
        mind.until_s = senses.time_s + uniform(mover.rng, 3.0, 6.0)
    mover.heading += mind.turn_rate * TURN_S
    if blocked(mover, senses, stage):
        mover.heading += math.copysign(90.0, mind.turn_rate)
    run(mover, senses, stage, command)
