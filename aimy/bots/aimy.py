"""Aimy in a fight: all its learning is in the corrector, and it leads missiles in a straight line.

It assumes that an enemy keeps its velocity, so a slow missile misses anything that dodges. With a
skill it gives less lead to one that keeps turning. The `linear` gun is Aimy without that.
"""

from aimy.aim.pipeline.whole import foresee
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.shooter import (
    Shooter,
    ShooterBot,
    ShooterMind,
    choose_target,
    engage,
    patrol,
    perceive_all,
    weigh_shots,
)
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng
from aimy.settings.match import BotSettings


def new_aimy(name: str, settings: BotSettings, rng: Rng) -> ShooterBot[ShooterMind]:
    bot = ShooterBot(name, ShooterMind, think, settings, rng)
    bot.shooter.pipeline.is_wary = name == "aimy"
    return bot


@plug_kernel
def think(mind: ShooterMind, senses: Senses, stage: Stage, command: Command) -> None:
    perceive_all(mind.shooter, senses, stage)
    seat = choose_target(mind.shooter, senses)
    if seat == NOBODY:
        patrol(mind.shooter, senses, stage, command)
    else:
        lead_straight(mind.shooter, senses, stage, command, seat)


@kernel
def lead_straight(
    shooter: Shooter, senses: Senses, stage: Stage, command: Command, seat: int
) -> None:
    foresee(shooter.pipeline, shooter.targets[seat], senses.enemies[seat])
    weigh_shots(shooter, senses, stage, seat)
    engage(shooter, senses, stage, command, seat)
