"""What Python gives a match is checked here, as kernels check nothing."""

from typing import Annotated

from pydantic import Field

from aimy.aim.corrector.learner import LARGEST_REQUEST
from aimy.arena.fighter import Fighter
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_MISSILES, World
from aimy.kernel.jit import kernel
from aimy.kernel.vec import get, length
from aimy.settings.base import Settings

Angle = Annotated[float, Field(ge=-LARGEST_REQUEST, le=LARGEST_REQUEST)]
Place = Annotated[float, Field(ge=-1000, le=1000)]


class Entrance(Settings):
    team: Annotated[int, Field(ge=-(2**31), le=2**31)] | None
    weapon: Annotated[int, Field(ge=0)]
    at: tuple[Place, Place, Annotated[Place, Field(ge=0)]] | None
    yaw: Angle


@kernel
def is_sound(fighter: Fighter, stage: Stage) -> bool:
    """Whether the kernels can bear a fighter that Python may have written to."""
    gaze = fighter.gaze
    size = length(get(fighter.position)) + length(get(fighter.velocity)) + abs(fighter.health)
    size += abs(gaze.yaw.angle) + abs(gaze.pitch.angle)
    has_weapon = 0 <= fighter.weapon < stage.weapon_count
    return size < 1e15 and has_weapon and fighter.traits.turn_ticks > 0


@kernel
def has_sound_counts(world: World, fighters: int) -> bool:
    stage, level = world.stage, world.stage.level
    has_map = 0 < level.spawn_count <= len(level.spawns) and level.box_count <= len(level.boxes)
    has_arms = (
        stage.weapon_count <= len(stage.weapons) and 0 <= world.missile_count <= MOST_MISSILES
    )
    return world.fighter_count == fighters and has_map and has_arms
