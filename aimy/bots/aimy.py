"""Aimy in a fight: all its learning is in the corrector, and it leads missiles in a straight line.

It assumes that an enemy keeps its velocity, so a slow missile misses anything that dodges.
"""

from aimy.aim.lead import flight_time
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot, new_traits
from aimy.bots.shooter import (
    Shooter,
    aim_height,
    build_shooter,
    choose_target,
    engage,
    next_eye,
    next_feet,
    patrol,
    perceive,
)
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Vec, along, between
from aimy.settings.match import BotSettings


class AimyMind:
    shooter: Shooter


def new_aimy(name: str, settings: BotSettings, rng: Rng) -> Bot:
    mind = new(AimyMind)
    gaze = build_shooter(mind.shooter, settings, rng)
    return Bot(name, mind, think, gaze, new_traits(field_of_view=settings.sight))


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
    """Where to aim at an enemy that holds its course. It is not expected to keep climbing."""
    enemy = senses.enemies[target]
    feet, course = next_feet(enemy), Vec(enemy.velocity.x, enemy.velocity.y, 0.0)
    point = Vec(feet.x, feet.y, feet.z + aim_height(senses, stage, feet))
    time = flight_time(between(next_eye(senses), point), course, stage.weapons[senses.weapon].speed)
    return along(point, course, shooter.aimer.skill.lead * time)
