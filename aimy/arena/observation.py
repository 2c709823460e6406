"""Senses as the eleven numbers that a Gymnasium agent is given, and the three that it returns."""

import math
from enum import IntEnum

from aimy.aim.pipeline.sighting import CHEST, EYE, Sighting
from aimy.arena.senses import Senses
from aimy.kernel.jit import kernel
from aimy.kernel.records import Singles
from aimy.kernel.vec import between, clamp, dot, length, lifted, pitch_of, wrap, yaw_of
from aimy.settings.clock import TURN_S

HALF_CIRCLE = 180.0
"""The degrees that 1 stands for, in actions and in observations."""
FAR, FAST = 100.0, 50.0


class Act(IntEnum):
    YAW = 0
    PITCH = 1
    TRIGGER = 2


class Seen(IntEnum):
    """Kernels index with `.value`, as Numba 0.62 cannot with a member."""

    YAW_ERROR = 0
    PITCH_ERROR = 1
    YAW_DRIFT = 2
    PITCH_DRIFT = 3
    YAW_TURN = 4
    PITCH_TURN = 5
    PITCH = 6
    RANGE = 7
    RECEDING = 8
    LOADED = 9
    VISIBLE = 10


@kernel
def fill_observation(senses: Senses, enemy: Sighting, seen: Singles) -> None:
    for place in range(len(seen)):
        seen[place] = 0.0
    seen[Seen.YAW_TURN.value] = clamp(senses.yaw.turn / HALF_CIRCLE, 1.0)
    seen[Seen.PITCH_TURN.value] = senses.pitch.turn / HALF_CIRCLE
    seen[Seen.PITCH.value] = senses.pitch.angle / HALF_CIRCLE
    seen[Seen.LOADED.value], seen[Seen.VISIBLE.value] = senses.reload_s == 0.0, enemy.visible
    if not enemy.visible:
        return
    offset = between(lifted(senses.position, EYE), lifted(enemy.position, CHEST))
    velocity = between(senses.velocity, enemy.velocity)
    seen[Seen.YAW_ERROR.value] = wrap(yaw_of(offset) - senses.yaw.angle) / HALF_CIRCLE
    seen[Seen.PITCH_ERROR.value] = (pitch_of(offset) - senses.pitch.angle) / HALF_CIRCLE
    distance, level = length(offset) + 1e-9, math.sqrt(offset.x**2 + offset.y**2) + 1e-9
    receding = dot(offset, velocity) / distance
    # d yaw/dt = (x·vy − y·vx) / (x² + y²), and d pitch/dt = (vz − z·(dr/dt)/r) / √(x² + y²)
    across = (offset.x * velocity.y - offset.y * velocity.x) / level**2
    up = (velocity.z - offset.z * receding / distance) / level
    seen[Seen.YAW_DRIFT.value] = clamp(across * TURN_S / math.pi, 1.0)
    seen[Seen.PITCH_DRIFT.value] = clamp(up * TURN_S / math.pi, 1.0)
    seen[Seen.RANGE.value] = min(distance / FAR, 1.0)
    seen[Seen.RECEDING.value] = clamp(receding / FAST, 1.0)
