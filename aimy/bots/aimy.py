"""Aimy in a fight: all its learning is in the corrector, and it leads missiles in a straight line.

It assumes that an enemy keeps its velocity, so a slow missile misses anything that dodges.
"""

from aimy.aim.lead import flight_time
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.ballistics import aim_point, fallen
from aimy.bots.bot import Bot
from aimy.bots.shooter import (
    Shooter,
    choose_target,
    engage,
    new_shooter,
    next_eye,
    next_feet,
    patrol,
    perceive,
)
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Vec, along, between
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings


class AimyMind:
    shooter: Shooter


def new_aimy(name: str, settings: BotSettings, rng: Rng) -> Bot:
    return new_shooter(name, new(AimyMind), think, settings, rng)


@plug_kernel
def think(mind: AimyMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive(shooter, senses)
    target = choose_target(shooter, senses)
    if target == NOBODY:
        patrol(shooter, senses, stage, command)
    else:
        point = linear_lead(shooter, senses, stage, target)
        engage(shooter, senses, stage, command, target, point)


@kernel
def linear_lead(shooter: Shooter, senses: Senses, stage: Stage, target: int) -> Vec:
    """Where to aim at an enemy that holds its course."""
    enemy, weapon, eye = senses.enemies[target], stage.weapons[senses.weapon], next_eye(senses)
    feet, course = next_feet(enemy), Vec(enemy.velocity.x, enemy.velocity.y, 0.0)
    time = shooter.aimer.skill.lead * flight_time(between(eye, feet), course, weapon.speed)
    if time > 0.0:
        feet = fallen(stage, enemy, along(feet, course, time), TURN_S + time)
    return aim_point(stage, weapon, eye, feet)
