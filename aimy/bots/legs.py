"""Getting about. A bot with tactics leaves it to them; one without wanders.

To wander is to run straight for a point in plain reach, and then to pick another.
"""

from aimy.aim.pipeline.sighting import KNEE
from aimy.arena.fighter import Command
from aimy.arena.level import Level, cast_ray
from aimy.arena.senses import Senses
from aimy.kernel.jit import kernel
from aimy.kernel.plug import Plug, call
from aimy.kernel.rng import Rng, uniform
from aimy.kernel.vec import Point, Vec, along, between, direction, dot, length, lifted, put


class Legs:
    pace: float
    """Share of run speed; 0 stands still."""
    longest_s: float
    """How long it may keep to one heading."""
    rng: Rng
    goal: Point
    heading: float
    until_s: float
    tactics: Plug
    target: int
    """These three are what its tactics are told of its aim."""
    level: float
    notice_s: float


@kernel
def roam(legs: Legs, senses: Senses, level: Level, command: Command) -> None:
    if legs.tactics.state:
        call(legs.tactics, legs, senses, command)
    if legs.tactics.state or legs.pace == 0.0:
        return
    to_goal = between(senses.position, legs.goal)
    if senses.time_s >= legs.until_s or to_goal.x**2 + to_goal.y**2 < 1.0:
        _pick_goal(legs, senses, level)
    elif length(senses.velocity) < legs.pace and senses.grounded:
        legs.until_s = min(legs.until_s, senses.time_s + 0.5)
    way = direction(legs.heading, 0.0)
    walk(senses, way, legs.pace, command)
    # Looking straight up or down stops it: the lecture's pitch trap.
    command.forward *= dot(senses.ahead, senses.facing)
    blocked = cast_ray(level, lifted(senses.position, 0.7), way, 1.5) < 1.5
    command.up = 1.0 if blocked else 0.0


@kernel
def walk(senses: Senses, way: Vec, pace: float, command: Command) -> None:
    """Move by so many times a level vector, wherever the view points."""
    facing = senses.facing
    command.forward = pace * (way.x * facing.x + way.y * facing.y)
    command.left = pace * (way.y * facing.x - way.x * facing.y)


@kernel
def _pick_goal(legs: Legs, senses: Senses, level: Level) -> None:
    """Head down the clearest of a few directions drawn at random."""
    knee, clearest = lifted(senses.position, KNEE), -1.0
    for _ in range(3):
        heading = uniform(legs.rng, -180.0, 180.0)
        way = direction(heading, 0.0)
        clear = cast_ray(level, knee, way, 25.0)
        if clear > clearest:
            clearest, legs.heading = clear, heading
            put(legs.goal, along(knee, way, clear - 3.0))
    legs.until_s = senses.time_s + legs.longest_s * uniform(legs.rng, 0.3, 1.0)
