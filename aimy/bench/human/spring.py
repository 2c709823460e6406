"""The aim that a game programmer would write by hand: a damped spring, tuned to the people.

It has a late view of the enemy, a share of the enemy's speed, a wandering error, a top speed and
a wait before it fires. The search that fits Aimy tunes these, on the very episodes that are judged.
"""

import math
from dataclasses import astuple
from functools import partial
from typing import Annotated, Any

import numpy as np

from aimy.fit.likeness import Likeness, Player
from aimy.fit.scenes import Frame, Opening, Scenes, Traces
from aimy.fit.search import Values, search
from aimy.kernel.jit import kernel
from aimy.kernel.records import Bounds, Floats, Ints, dtype_of, fields_of
from aimy.kernel.rng import Rng, new_rng, normal, uniform
from aimy.kernel.vec import along, between, get, wrap, yaw_of

STEP_S = 1.0 / 240.0


class Spring:
    frequency: Annotated[float, Bounds(2.0, 80.0)]
    """In radians a second."""
    damping: Annotated[float, Bounds(0.2, 3.0)]
    late_s: Annotated[float, Bounds(0.002, 0.3)]
    following: Annotated[float, Bounds(0.02, 1.5)]
    error: Annotated[float, Bounds(0.05, 20.0)]
    wander_s: Annotated[float, Bounds(0.02, 3.0)]
    top_speed: Annotated[float, Bounds(60.0, 3000.0)]
    near: Annotated[float, Bounds(0.2, 15.0)]
    wait_s: Annotated[float, Bounds(0.01, 1.5)]


RANGES = {name: astuple(hint.__metadata__[0]) for name, hint in fields_of(Spring).items()}
START = {name: math.sqrt(low * high) for name, (low, high) in RANGES.items()}


def tuned_spring(likeness: Likeness, seed: int) -> Player:
    def residuals(values: Values, trial: int) -> Floats:
        return likeness.residuals(partial(_play, values), trial)

    *_, best = search(residuals, START, RANGES, seed)
    return partial(_play, best)


def _play(values: Values, scenes: Scenes, seed: int) -> Traces:
    springs = np.array([tuple(values.values())], dtype_of(Spring))
    yaw, shots = np.zeros(scenes.frames.shape), np.zeros(len(scenes), np.int64)
    _play_all(springs, new_rng(seed), scenes.openings, scenes.frames, yaw, shots)
    return scenes.traces(yaw, shots)


@kernel
def _play_all(
    springs: Any, rng: Rng, openings: list[Opening], frames: Any, yaw: Floats, shots: Ints
) -> None:
    for row in range(len(openings)):
        shots[row] = _play_one(springs[0], rng, openings[row].yaw, frames[row], yaw[row])


@kernel
def _play_one(spring: Spring, rng: Rng, angle: float, frames: list[Frame], yaw: Floats) -> int:
    """Fill in the yaw at each frame, and return the frame of the first shot."""
    speed, drift, shot = 0.0, normal(rng), len(frames) - 1
    wait_s = spring.wait_s * uniform(rng, 0.0, 2.0)
    for number in range(len(frames)):
        frame = frames[number]
        motion = between(get(frame.own_velocity), get(frame.velocity))
        seen = along(get(frame.offset), get(frame.velocity), -spring.late_s)
        sweep = math.degrees((seen.x * motion.y - seen.y * motion.x) / (seen.x**2 + seen.y**2))
        kept = math.exp(-frame.seconds / spring.wander_s)
        drift = kept * drift + math.sqrt(1.0 - kept**2) * normal(rng)
        goal = angle + wrap(yaw_of(seen) + spring.error * drift - angle)
        steps = math.ceil(frame.seconds / STEP_S)
        for _ in range(steps):
            # a = ω²·error + 2ζω·(share of the enemy's speed − speed), with implicit damping
            seconds, drag = frame.seconds / steps, 2.0 * spring.damping * spring.frequency
            pull = spring.frequency**2 * (goal - angle) + drag * spring.following * sweep
            speed = (speed + seconds * pull) / (1.0 + seconds * drag)
            speed = max(-spring.top_speed, min(spring.top_speed, speed))
            angle += seconds * speed
        yaw[number] = angle
        if abs(goal - angle) < spring.near:
            wait_s -= frame.seconds
            if wait_s <= 0.0:
                shot = min(shot, number)
    return shot
