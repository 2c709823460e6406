"""What every behaviour is told, and what it answers."""

from aimy.aim.pipeline.sighting import KNEE
from aimy.arena.level import cast_ray
from aimy.arena.movement import STEP_HEIGHT
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage, floor_under
from aimy.bots.fighting.navmesh import NavMesh
from aimy.kernel.jit import kernel
from aimy.kernel.rng import Rng, uniform
from aimy.kernel.vec import Point, along, direction, get, lifted

STRIDE = 1.8
"""About how far a bot runs on after it has decided to turn back, and its own radius."""


class Situation:
    stage: Stage
    mesh: NavMesh
    rng: Rng
    level: float
    """Of the bot's skill, from 0 to 1."""
    notice_s: float
    enemy: Point
    """Where its enemy was last seen or heard."""
    enemy_s: float
    """And when."""
    enemy_seat: int
    """NOBODY if it was only heard."""
    in_sight: bool


class Step:
    heading: float
    pace: float
    """Share of the bot's running speed."""
    jump: bool


@kernel
def by_skill(situation: Situation, worst: float, best: float) -> float:
    return worst + (best - worst) * situation.level


@kernel
def skill_roll(situation: Situation, worst: float, best: float) -> bool:
    """True by a chance that grows with skill."""
    return uniform(situation.rng, 0.0, 1.0) < by_skill(situation, worst, best)


@kernel
def has_footing(situation: Situation, senses: Senses, heading: float) -> bool:
    """Whether a short run this way meets no wall and no drop."""
    stage, way = situation.stage, direction(heading, 0.0)
    knee = lifted(senses.position, STEP_HEIGHT + 0.05)
    ahead = along(senses.position, way, STRIDE)
    is_clear = cast_ray(stage.level, knee, way, STRIDE) >= STRIDE
    return is_clear and floor_under(stage, ahead) > floor_under(stage, get(senses.position)) - KNEE
