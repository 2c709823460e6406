"""The dodger is a runner that sidesteps rockets, once they have been in the air for 0.25 s."""

import math

from aimy.aim.pipeline.sighting import RADIUS, Sighting
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot
from aimy.bots.movers.mover import from_shooter, new_mover, run
from aimy.bots.movers.runner import Runner, head_for_waypoint
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng
from aimy.kernel.vec import between, direction, dot, get, length, yaw_of
from aimy.settings.match import BotSettings

REACTION_S = 0.25
MOMENTUM_S = 0.15
"""It steps to the side of the rocket's path that it will be on after this long."""


class Dodger(Runner):
    escape: float
    """The heading of the sidestep."""
    until_s: float


def new_dodger(name: str, settings: BotSettings, rng: Rng) -> Bot:
    bot = new_mover(Dodger, think, name, settings, rng)
    bot.traits.sees_missiles = True
    return bot


@plug_kernel
def think(mind: Dodger, senses: Senses, stage: Stage, command: Command) -> None:
    head_for_waypoint(mind, senses, stage)
    for index in range(senses.missile_count):
        if senses.time_s >= mind.until_s:
            _weigh_threat(mind, senses, stage, senses.missiles[index])
    if senses.time_s < mind.until_s:
        mind.heading = mind.escape
    run(mind, senses, stage, command)


@kernel
def _weigh_threat(mind: Dodger, senses: Senses, stage: Stage, missile: Sighting) -> None:
    speed, course = length(get(missile.velocity)), yaw_of(get(missile.velocity))
    splash = 0.0
    for number in range(stage.weapon_count):  # It knows a rocket by its speed.
        if abs(stage.weapons[number].speed - speed) < 1e-6:
            splash = stage.weapons[number].splash
    flown_s = length(from_shooter(mind, get(missile.position))) / speed
    offset = between(get(missile.position), get(senses.position))
    left = direction(course + 90.0, 0.0)
    arrival_s = dot(offset, get(missile.velocity)) / speed**2
    aside, drift = dot(offset, left), dot(get(senses.velocity), left)
    threatens = splash > 0.0 and abs(aside + drift * arrival_s) < splash + RADIUS
    if threatens and arrival_s > 0.0 and flown_s >= REACTION_S - 0.01:
        mind.escape = course + math.copysign(90.0, aside + drift * MOMENTUM_S)
        mind.until_s = senses.time_s + arrival_s
