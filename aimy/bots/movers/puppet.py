"""A mover that walks a given path exactly, as another game's physics made it. It needs open ground.

The path is never bent to stay in range. The shooter is moved instead, along its line of sight.
Where the path is broken, or would leave the map, there is a cut: both are put somewhere else.
"""

import math
from typing import TypeVar

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Think, Thinker
from aimy.bots.legs import walk
from aimy.bots.routes.following import turned
from aimy.kernel.jit import kernel
from aimy.kernel.rng import Rng, fork_rng, uniform
from aimy.kernel.vec import Point, Vec, along, between, direction, dot, length, put, wrap, yaw_of
from aimy.settings.clock import TURN_S

NEAREST, FURTHEST = 12.0, 30.0
"""The range that every mover keeps to."""
SHOOTER = 0
"""Its seat."""
MARGIN = 7.0
"""How far both keep from the outer walls."""
ASIDE = 12.0
"""A cut moves it at least this far, so that every gun can tell it from a step."""
OFF_CENTRE = 60.0
"""After a cut it faces within so many degrees of the shooter, as players face their enemies."""


class Step:
    """One turn of a path, in the path's own axes."""

    x: float
    """Metres moved."""
    y: float
    height: float
    """Above the ground, once the step is made."""
    yaw: float
    follows_cut: bool
    place: Point
    """Of the ground beneath it on its map, before the step."""


class Puppet:
    rng: Rng
    heading: float
    """The degrees by which the path is turned."""
    nearest: float
    furthest: float
    rise: float
    """How far its ground is above the shooter's. Below 0, the shooter must be one that floats."""
    faceless: bool


P = TypeVar("P", bound=Puppet)


def new_puppet(name: str, think: Think[P], rng: Rng, faceless: bool) -> Thinker[P]:
    bot = Thinker(name, think)
    fork_rng(bot.mind.rng, rng)
    bot.traits.floats = bot.traits.stages = True
    bot.traits.faceless = bot.mind.faceless = faceless
    bot.mind.nearest, bot.mind.furthest = NEAREST, FURTHEST
    return bot


@kernel
def take_step(puppet: Puppet, step: Step, senses: Senses, stage: Stage, command: Command) -> None:
    shooter, here = senses.enemies[SHOOTER], senses.position
    offset = Vec(here.x - shooter.position.x, here.y - shooter.position.y, 0.0)
    outward = direction(yaw_of(offset), 0.0)
    if shooter.visible and not puppet.nearest <= length(offset) <= puppet.furthest:
        _place_shooter(puppet, outward, senses)
    is_on_map = _is_on_map(senses.position, stage) and _is_on_map(shooter.position, stage)
    if step.follows_cut or senses.newborn or not is_on_map:
        _cut(puppet, step, outward, senses)
    if senses.placement.is_replay:
        placement, ground = senses.placement, Vec(here.x, here.y, max(puppet.rise, 0.0))
        placement.turned = math.radians(puppet.heading)
        put(placement.origin, between(turned(ground, -placement.turned), step.place))
    stride = Vec(step.x, step.y, 0.0)
    walk(senses, direction(yaw_of(stride) + puppet.heading, 0.0), length(stride) / TURN_S, command)
    climb = max(puppet.rise, 0.0) + step.height - senses.position.z
    command.up = climb / TURN_S if abs(climb) > 1e-6 else 0.0
    command.yaw = wrap(step.yaw + puppet.heading - senses.yaw.angle)


@kernel
def _cut(puppet: Puppet, step: Step, outward: Vec, senses: Senses) -> None:
    """Start afresh across the middle of the map. The shooter has no need to turn."""
    left = Vec(-outward.y, outward.x, 0.0)
    aside = -ASIDE if dot(senses.position, left) > 0.0 else ASIDE
    middle = Vec(aside * left.x, aside * left.y, max(puppet.rise, 0.0) + step.height)
    put(senses.position, along(middle, outward, (puppet.nearest + puppet.furthest) / 4.0))
    _place_shooter(puppet, outward, senses)
    scatter = 180.0 if puppet.faceless else OFF_CENTRE
    puppet.heading = yaw_of(outward) + 180.0 - step.yaw + uniform(puppet.rng, -scatter, scatter)


@kernel
def _place_shooter(puppet: Puppet, outward: Vec, senses: Senses) -> None:
    """Anywhere in the middle half of the range."""
    distance = puppet.nearest + uniform(puppet.rng, 0.25, 0.75) * (puppet.furthest - puppet.nearest)
    place, shooter = along(senses.position, outward, -distance), senses.enemies[SHOOTER]
    put(shooter.position, Vec(place.x, place.y, max(-puppet.rise, 0.0)))
    shooter.visible = True


@kernel
def _is_on_map(point: Point, stage: Stage) -> bool:
    level = stage.level
    return abs(point.x) < level.half_width - MARGIN and abs(point.y) < level.half_depth - MARGIN
