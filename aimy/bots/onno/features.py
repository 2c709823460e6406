"""What Onno's networks are told of one enemy. All of it is past or present; none is a guess.

It is given in the frame of a wave, and scaled to lie mostly between −1 and 1.
"""

from aimy.aim.pipeline.sighting import Pose
from aimy.bots.hindsight.trail import Trail, past_facing, past_velocity
from aimy.bots.hindsight.wave import Wave, to_frame
from aimy.kernel.jit import kernel
from aimy.kernel.records import Singles
from aimy.kernel.vec import Vec, between, clamp, dot, get, length

LAGS = (0, 1, 2, 3, 5, 7, 9, 12, 15, 19, 24, 31, 40)
"""The enemy's velocity is given as it was so many turns ago."""
FACING_LAGS = (0, 2, 5, 10)
OTHERS = 17
MOTION_FEATURES = OTHERS + 2 * len(LAGS)
STANCE_FEATURES = 2 * len(FACING_LAGS) + 6
ENEMY_FEATURES = MOTION_FEATURES + STANCE_FEATURES


@kernel
def describe_motion(
    inputs: Singles, first: int, wave: Wave, trail: Trail, own: Pose, reload_s: float
) -> None:
    """Fill MOTION_FEATURES inputs, from the first on."""
    run_speed = wave.run_speed
    inputs[first] = min(wave.distance, 45.0) / 6.0 - 3.5
    inputs[first + 1] = min(wave.flight_s, 2.0) * 2.0 - 1.0
    inputs[first + 2] = clamp(2.0 * to_frame(wave, get(trail.velocity), wave.distance).y, 4.0)
    inputs[first + 3] = clamp(trail.velocity.z / run_speed, 2.0)
    inputs[first + 4] = clamp((trail.position.z - own.position.z) / 3.0, 2.0)
    inputs[first + 5] = clamp(trail.side * trail.turn_rate / 1.5, 2.0)
    inputs[first + 6] = clamp(trail.acceleration / (4.0 * run_speed), 2.0)
    inputs[first + 7] = min(trail.leg_s, 1.5) * 3.0 - 1.5
    inputs[first + 8] = min(trail.last_leg_s, 1.5) * 3.0 - 2.0
    inputs[first + 9] = min(trail.usual_leg_s, 1.5) * 3.0 - 2.0
    inputs[first + 10] = clamp(4.0 * (trail.usual_leg_s - trail.leg_s), 2.0)
    inputs[first + 11] = min(trail.leg_scatter_s, 0.5) * 5.0 - 1.0
    inputs[first + 12] = 1.0 - min(trail.turns / LAGS[len(LAGS) - 1], 1.0)
    inputs[first + 13] = wave.wall_ahead
    inputs[first + 14] = wave.wall_behind
    inputs[first + 15] = wave.wall_beyond
    inputs[first + 16] = min(reload_s, 1.0) * 3.0 - 1.0  # A dodger keeps time with the shots.
    for i in range(len(LAGS)):
        _put(inputs, first + OTHERS + 2 * i, wave, past_velocity(trail, LAGS[i]), run_speed)


@kernel
def describe_stance(inputs: Singles, first: int, wave: Wave, trail: Trail) -> None:
    """Fill STANCE_FEATURES inputs: how the enemy faces, turns, and moves for the way it faces."""
    run_speed, velocity, facing = wave.run_speed, past_velocity(trail, 0), past_facing(trail, 0)
    left = Vec(-trail.side * facing.y, trail.side * facing.x, 0.0)
    inputs[first] = clamp(-5.0 * dot(past_facing(trail, 1), left), 2.0)
    inputs[first + 1] = clamp(dot(velocity, facing) / run_speed, 2.0)
    inputs[first + 2] = clamp(dot(velocity, left) / run_speed, 2.0)
    inputs[first + 3] = min(2.0 * length(velocity) / run_speed - 1.0, 3.0)
    _put(inputs, first + 4, wave, between(past_velocity(trail, 1), velocity), 0.4 * run_speed)
    for i in range(len(FACING_LAGS)):
        _put(inputs, first + 6 + 2 * i, wave, past_facing(trail, FACING_LAGS[i]), 1.0)


@kernel
def _put(inputs: Singles, first: int, wave: Wave, vector: Vec, unit: float) -> None:
    framed = to_frame(wave, vector, unit)
    inputs[first], inputs[first + 1] = clamp(framed.x, 2.0), clamp(framed.y, 2.0)
