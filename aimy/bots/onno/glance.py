"""The inputs of the whole Onno: three enemies, the map ahead and its own last turn.

Enemies are listed in order from the middle of the view outward. When the first is crossing to the
right, left and right are swapped throughout, so that one lesson serves both.
"""

import math
from typing import Annotated

from aimy.aim.gaze import Felt, clamp, wrap
from aimy.arena.fighter import CHEST, EYE
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.hindsight.ghost import Ghost, imagine
from aimy.bots.hindsight.trail import Trail
from aimy.bots.hindsight.wave import Wave, start_wave
from aimy.bots.onno.brain import Example
from aimy.bots.onno.situation import SITUATION, describe
from aimy.kernel.jit import kernel
from aimy.kernel.vec import bearing, between, direction, dot, get, length, raised

SLOTS = 3
OWN, PLACING = 5, 7
SLOT = PLACING + SITUATION
INPUTS = OWN + SLOTS * SLOT
YAW_UNIT, PITCH_UNIT = 15.0, 3.0
"""The degrees that an input of 1 stands for."""


class Glance:
    """One turn's inputs, and the waves and ghosts that will tell the right outputs."""

    example: Example
    waiting: bool
    mirror: float
    yaw: Felt
    pitch: Felt
    weapon: int
    count: int
    waves: Annotated[list[Wave], SLOTS]
    ghosts: Annotated[list[Ghost], SLOTS]


@kernel
def take_glance(glance: Glance, trails: list[Trail], senses: Senses, stage: Stage) -> None:
    inputs = glance.example.inputs[:]
    for i in range(INPUTS):
        inputs[i] = 0.0
    glance.yaw, glance.pitch, glance.weapon = senses.yaw, senses.pitch, senses.weapon
    eye, ahead = raised(senses.position, EYE), direction(senses.yaw.angle, senses.pitch.angle)
    glance.count = listed = 0
    for slot in range(SLOTS):
        seat = _most_central(senses, listed)
        if seat == NOBODY:
            break
        glance.count, listed = slot + 1, listed | 1 << seat
        wave, trail, ghost = glance.waves[slot], trails[seat], glance.ghosts[slot]
        start_wave(wave, seat, trail, senses, stage)
        imagine(ghost, senses.weapon, trail, stage, eye, ahead)
        if slot == 0:
            glance.mirror = trail.side
        yaw, pitch = bearing(between(get(wave.eye), get(wave.feet)))
        across, up = glance.mirror * wrap(yaw - senses.yaw.angle), pitch - senses.pitch.angle
        placing = (
            1.0,
            across / YAW_UNIT,
            up / PITCH_UNIT,
            clamp(math.radians(across) * wave.distance / 1.5, 7.0),
            clamp(math.radians(up) * wave.distance + CHEST, 5.0),
            min(15.0 / wave.distance, 5.0),
            glance.mirror * trail.side,
        )
        first = OWN + slot * SLOT
        for i in range(PLACING):
            inputs[first + i] = placing[i]
        describe(inputs[first + PLACING :], wave, trail, senses, stage)
    glance.waiting = glance.count > 0
    own = (
        glance.mirror * senses.yaw.turn / YAW_UNIT,
        senses.pitch.turn / PITCH_UNIT,
        senses.pitch.angle / 15.0,
        min(stage.weapons[senses.weapon].splash / 2.0, 3.0) - 1.0,
        cast_ray(stage.level, eye, ahead, 50.0) / 12.5 - 2.0,
    )
    for i in range(OWN):
        inputs[i] = own[i]


@kernel
def _most_central(senses: Senses, listed: int) -> int:
    """Of the enemies in sight whose bit is not set in `listed`."""
    ahead, best, most = direction(senses.yaw.angle, 0.0), NOBODY, -2.0
    for seat in range(senses.fighter_count):
        offset = between(get(senses.position), get(senses.enemies[seat].position))
        cosine = dot(offset, ahead) / (length(offset) + 1e-9)
        if senses.enemies[seat].visible and not listed >> seat & 1 and cosine > most:
            best, most = seat, cosine
    return best
