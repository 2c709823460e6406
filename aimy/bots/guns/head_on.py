"""The head-on gun fires at where its enemy is. It suits one that dithers on the spot."""

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.aimy import AimyMind
from aimy.bots.ballistics import aim_point
from aimy.bots.bot import Bot
from aimy.bots.shooter import (
    choose_target,
    engage,
    new_shooter,
    next_eye,
    next_feet,
    patrol,
    perceive,
)
from aimy.kernel.jit import plug_kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng
from aimy.settings.match import BotSettings


def new_head_on(name: str, settings: BotSettings, rng: Rng) -> Bot:
    return new_shooter(name, new(AimyMind), think, settings, rng)


@plug_kernel
def think(mind: AimyMind, senses: Senses, stage: Stage, command: Command) -> None:
    perceive(mind.shooter, senses)
    target = choose_target(mind.shooter, senses)
    if target == NOBODY:
        patrol(mind.shooter, senses, stage, command)
    else:
        feet = next_feet(senses.enemies[target])
        point = aim_point(stage, stage.weapons[senses.weapon], next_eye(senses), feet)
        engage(mind.shooter, senses, stage, command, target, point)
