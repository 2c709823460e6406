"""Trails and waves in an arena, where there are several enemies, and walls."""

from aimy.aim.pipeline.ballistics import Launcher
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.hindsight.trail import Trail, follow, lose
from aimy.bots.hindsight.wave import OPEN_GROUND, Wave, start_wave
from aimy.bots.legs import KNEE
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, get, raised, scaled


@kernel
def follow_all(trails: list[Trail], senses: Senses) -> None:
    for seat in range(senses.fighter_count):
        if senses.newborn:
            lose(trails[seat])
        follow(trails[seat], senses.enemies[seat], senses)


@kernel
def start_wave_on_map(
    wave: Wave, seat: int, trail: Trail, launcher: Launcher, stage: Stage
) -> None:
    start_wave(wave, trail, launcher, stage.physics.run_speed)
    wave.seat = seat
    wave.wall_ahead = _nearness(wave, stage, wave.sideways, 1.0)
    wave.wall_behind = _nearness(wave, stage, wave.sideways, -1.0)
    wave.wall_beyond = _nearness(wave, stage, wave.outward, 1.0)


@kernel
def _nearness(wave: Wave, stage: Stage, way: Point, sign: float) -> float:
    """Of a wall along a unit vector from the enemy, or against it."""
    step = scaled(get(way), sign * OPEN_GROUND)
    return 1.0 - cast_ray(stage.level, raised(wave.feet, KNEE), step, 1.0)
