"""The target drill: Aimy, and floating targets of which some hang still and some cross."""

from typing import TypeVar

from aimy.aim.pipeline.sighting import CHEST
from aimy.arena.fighter import Command
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Bot, Thinker, new_traits
from aimy.bots.legs import walk
from aimy.kernel.jit import plug_kernel
from aimy.kernel.rng import Rng, fork_rng, uniform
from aimy.kernel.vec import Vec, between, length, lifted
from aimy.match.match import Match
from aimy.settings.arena import ArenaSettings, WeaponSettings
from aimy.settings.match import MatchSettings

TARGET_SPEEDS = (0.0, 0.0, 0.0, 3.0, 5.0, 7.0, 10.0)
LOW, HIGH = (1.2, 1.4), (11.0, 17.0)
"""Heights of the targets, by turns. The low ones can be hit while pitch is still held level."""

S = TypeVar("S", bound=ArenaSettings)
CLEARANCE = 1.5


def with_quick_rail(settings: S) -> S:
    """Every drill's weapon. What the settings say of the rail or of other weapons still holds."""
    rail = settings.weapons.get("rail", WeaponSettings())
    quick = rail.replace(reload_s=rail.reload_s or 0.25)
    return settings.replace(weapons=settings.weapons | {"rail": quick})


def new_drill(settings: MatchSettings, seed: int, bot: Bot) -> Match:
    """The bot sits in seat 0."""
    match = Match(with_quick_rail(settings), seed)
    match.join(bot)
    for number, speed in enumerate(TARGET_SPEEDS):
        match.join(_new_drone(speed, *(HIGH if number % 2 else LOW), match.next_rng()), team=1)
    return match


class DroneMind:
    """A target. It floats at some height, still or crossing, and sees nothing."""

    rng: Rng
    speed: float
    lowest: float
    """It keeps its chest between these heights."""
    highest: float
    until_s: float


def _new_drone(speed: float, lowest: float, highest: float, rng: Rng) -> Bot:
    """With a speed of 0 it rises to a height and hangs there."""
    bot = Thinker("target", think)
    bot.mind.speed, bot.traits = speed, new_traits(floats=True, field_of_view=0.0)
    bot.mind.lowest, bot.mind.highest = lowest, highest
    fork_rng(bot.mind.rng, rng)
    return bot


@plug_kernel
def think(mind: DroneMind, senses: Senses, stage: Stage, command: Command) -> None:
    if senses.time_s < mind.until_s and not senses.newborn:
        return
    level, here = stage.level, lifted(senses.position, CHEST)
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
