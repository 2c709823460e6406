"""A target for the drill. It floats at some height, still or crossing, and sees nothing."""

from aimy.aim.pipeline.sighting import CHEST
from aimy.arena.fighter import Command
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot, Thinker, new_traits
from aimy.bots.legs import walk
from aimy.kernel.jit import plug_kernel
from aimy.kernel.rng import Rng, fork_rng, uniform
from aimy.kernel.vec import Vec, between, length, raised

CLEARANCE = 1.5


class DroneMind:
    rng: Rng
    speed: float
    lowest: float
    """It keeps its chest between these heights."""
    highest: float
    until_s: float


def new_drone(speed: float, lowest: float, highest: float, rng: Rng) -> Bot:
    """With a speed of 0 it rises to a height and hangs there."""
    bot = Thinker("target", DroneMind, think)
    bot.mind.speed, bot.traits = speed, new_traits(floats=True, field_of_view=0.0)
    bot.mind.lowest, bot.mind.highest = lowest, highest
    fork_rng(bot.mind.rng, rng)
    return bot


@plug_kernel
def think(mind: DroneMind, senses: Senses, stage: Stage, command: Command) -> None:
    if senses.time_s < mind.until_s and not senses.newborn:
        return
    level, here = stage.level, raised(senses.position, CHEST)
    height = uniform(mind.rng, mind.lowest, mind.highest)
    goal, speed = Vec(here.x, here.y, max(here.z + CLEARANCE, height + CLEARANCE)), 20.0
    if not senses.newborn:
        x = uniform(mind.rng, CLEARANCE - level.half_width, level.half_width - CLEARANCE)
        y = uniform(mind.rng, CLEARANCE - level.half_depth, level.half_depth - CLEARANCE)
        goal, speed = Vec(x, y, height), mind.speed
    way = between(here, goal)
    distance = length(way)
    clear = distance * cast_ray(level, here, way, 1.0) - CLEARANCE
    mind.until_s = senses.time_s + (clear / speed if speed > 0.0 else 1e9)
    scale = speed / distance if clear > 0.0 else 0.0
    walk(senses, way, scale, command)
    command.up = scale * way.z
