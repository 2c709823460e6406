"""The arena's answers to an aim's questions about the world."""

from aimy.aim.pipeline.rays import Purpose, Rays
from aimy.arena.hitbox import ray_meets_body
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.shots import RANGE
from aimy.arena.stage import Stage
from aimy.bots.legs import KNEE
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, between, get


@kernel
def answer_rays(rays: Rays, first: int, senses: Senses, stage: Stage, target: int) -> None:
    """From the first on. A shot is stopped by the map, by mates, and by other enemies in sight."""
    rays.is_answered = True
    for index in range(first, rays.count):
        ray = rays.listed[index]
        start, step = get(ray.start), between(get(ray.start), get(ray.end))
        ray.share = max(cast_ray(stage.level, start, step, 1.0), 0.0)
        is_shot = ray.purpose in (Purpose.BODY.value, Purpose.FEET.value, Purpose.VIEW.value)
        for seat in range(senses.fighter_count if is_shot else 0):
            other = senses.enemies[seat]
            if other.visible and seat != target:
                ray.share = min(
                    ray.share, ray_meets_body(between(get(other.position), start), step)
                )
        for mate in range(senses.mate_count if is_shot else 0):
            met = ray_meets_body(between(get(senses.mates[mate]), start), step)
            if met < ray.share:
                ray.share, ray.is_mate = met, True


@kernel
def floor_under(stage: Stage, point: Vec) -> float:
    knee = Vec(point.x, point.y, point.z + KNEE)
    return knee.z - cast_ray(stage.level, knee, Vec(0.0, 0.0, -1.0), RANGE)
