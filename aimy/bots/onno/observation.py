"""The inputs of the whole Onno: three enemies, the map ahead and its own last turn.

Enemies are listed in order from the middle of the view outward. When the first is crossing to the
right, left and right are swapped throughout, so that one lesson serves both.
"""

import math
from typing import Annotated

from aimy.aim.gaze import Axis
from aimy.aim.pipeline.ballistics import Launcher
from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.aim.pipeline.world import LOW
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import NOBODY
from aimy.bots.hindsight.counterfactual import Counterfactual, start_shot
from aimy.bots.hindsight.trail import Trail
from aimy.bots.hindsight.wave import Wave, measure_walls, start_wave
from aimy.bots.onno.features import (
    MOTION_FEATURES,
    STANCE_FEATURES,
    describe_motion,
    describe_stance,
)
from aimy.bots.onno.network import Example
from aimy.kernel.jit import kernel
from aimy.kernel.records import Singles
from aimy.kernel.vec import along, between, clamp, dot, get, length, lifted, pitch_of, wrap, yaw_of
from aimy.settings.clock import TURN_S

SLOTS = 3
OWN, PLACING = 5, 7
SLOT = PLACING + MOTION_FEATURES
CENTRAL = OWN + SLOTS * SLOT
"""From here on the inputs tell more of the first enemy."""
BEARINGS = 6
INPUTS = CENTRAL + STANCE_FEATURES + BEARINGS
YAW_UNIT, PITCH_UNIT = 15.0, 3.0
"""The degrees that an input of 1 stands for."""


class Observation:
    """One turn's inputs, and the waves and counterfactuals that will tell the right outputs."""

    example: Example
    waiting: bool
    mirror: float
    yaw: Axis
    pitch: Axis
    weapon: int
    count: int
    waves: Annotated[list[Wave], SLOTS]
    counterfactuals: Annotated[list[Counterfactual], SLOTS]


@kernel
def take_observation(
    observation: Observation, trails: list[Trail], launcher: Launcher, senses: Senses, stage: Stage
) -> None:
    inputs = observation.example.inputs[:]
    for i in range(INPUTS):
        inputs[i] = 0.0
    observation.yaw, observation.pitch, observation.weapon = senses.yaw, senses.pitch, senses.weapon
    eye, ahead = lifted(senses.position, EYE), get(senses.ahead)
    observation.count = listed = 0
    for slot in range(SLOTS):
        seat = _most_central(senses, listed)
        if seat == NOBODY:
            break
        observation.count, listed = slot + 1, listed | 1 << seat
        wave, trail = observation.waves[slot], trails[seat]
        start_wave(wave, seat, trail, launcher, stage.physics.run_speed)
        measure_walls(wave, stage.level)
        start_shot(observation.counterfactuals[slot], trail, senses, stage)
        if slot == 0:
            observation.mirror = trail.side
        offset = between(wave.eye, wave.feet)
        yaw, pitch = yaw_of(offset), pitch_of(offset)
        across, up = observation.mirror * wrap(yaw - senses.yaw.angle), pitch - senses.pitch.angle
        placing = (
            1.0,
            across / YAW_UNIT,
            up / PITCH_UNIT,
            clamp(math.radians(across) * wave.distance / 1.5, 7.0),
            clamp(math.radians(up) * wave.distance + CHEST, 5.0),
            min(15.0 / wave.distance, 5.0),
            observation.mirror * trail.side,
        )
        first = OWN + slot * SLOT
        for i in range(PLACING):
            inputs[first + i] = placing[i]
        describe_motion(inputs, first + PLACING, wave, trail, senses, senses.reload_s)
        if slot == 0:
            describe_stance(inputs, CENTRAL, wave, trail)
            _describe_bearings(inputs[CENTRAL + STANCE_FEATURES :], wave, trail, senses)
    observation.waiting = observation.count > 0
    own = (
        observation.mirror * senses.yaw.turn / YAW_UNIT,
        senses.pitch.turn / PITCH_UNIT,
        senses.pitch.angle / 15.0,
        min(stage.weapons[senses.weapon].splash / 2.0, 3.0) - 1.0,
        cast_ray(stage.level, eye, ahead, 50.0) / 12.5 - 2.0,
    )
    for i in range(OWN):
        inputs[i] = own[i]


@kernel
def _describe_bearings(inputs: Singles, wave: Wave, trail: Trail, senses: Senses) -> None:
    """Angles, whose meaning does not change with range or height: the size of the body, and how
    fast it moves across the view and up it."""
    offset = between(wave.eye, wave.feet)
    later = along(offset, trail.velocity, TURN_S)
    climb = pitch_of(lifted(offset, CHEST)) - pitch_of(offset)
    bearings = (
        math.log(wave.distance / 20.0),
        pitch_of(offset) / 30.0,
        clamp(climb / PITCH_UNIT, 5.0),
        clamp(trail.side * wrap(yaw_of(later) - yaw_of(offset)) / PITCH_UNIT, 5.0),
        clamp((pitch_of(later) - pitch_of(offset)) / PITCH_UNIT, 5.0),
        1.0 if offset.z > -LOW else 0.0,  # It is too high for a shot at the floor.
    )
    for i in range(BEARINGS):
        inputs[i] = bearings[i]


@kernel
def _most_central(senses: Senses, listed: int) -> int:
    """Of the enemies in sight whose bit is not set in `listed`."""
    ahead, best, most = get(senses.facing), NOBODY, -2.0
    for seat in range(senses.fighter_count):
        offset = between(senses.position, senses.enemies[seat].position)
        cosine = dot(offset, ahead) / (length(offset) + 1e-9)
        if senses.enemies[seat].visible and not listed >> seat & 1 and cosine > most:
            best, most = seat, cosine
    return best
