"""A bot in the recorded players' place, run a frame at a time as `aimy.Aim` and the exports are."""

from typing import Any

import numpy as np

from aimy.aim.game.calls import build_standalone, face, set_number
from aimy.aim.game.standalone import Standalone, update
from aimy.bots.shooter import ShooterBot
from aimy.fit.scenes import Frame, Opening, Scenes, Traces
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints, new_rows
from aimy.kernel.rng import uniform
from aimy.kernel.vec import get, wrap
from aimy.settings.clock import TURN_S
from aimy.settings.game import GameSettings


def replay(bot: ShooterBot[Any], scenes: Scenes, seed: int) -> Traces:
    """It notices each enemy at once, since a recording cannot tell when one came into sight."""
    aims = new_rows(Standalone, 2)
    build_standalone(aims[0], bot.shooter.pipeline, bot.gaze, GameSettings())
    aims[0].notice_s = 0.0
    numbers = np.random.default_rng(seed).integers(2**32, size=len(scenes))
    view, shots = (
        np.zeros((len(scenes), 2, scenes.frames.shape[1])),
        np.zeros(len(scenes), np.int64),
    )
    _play_all(aims, numbers, scenes.openings, scenes.frames, scenes.ends_at_shot, view, shots)
    return scenes.traces(view[:, 0], shots, view[:, 1])


@kernel
def _play_all(
    aims: list[Standalone],
    numbers: Ints,
    openings: list[Opening],
    frames: Any,
    ends_at_shot: bool,
    view: Floats,
    shots: Ints,
) -> None:
    """Each episode is played by a fresh copy of the first aim."""
    for row in range(len(openings)):
        aims[1] = aims[0]
        aim, opening = aims[1], openings[row]
        set_number(aim, numbers[row])
        face(aim, opening.yaw, opening.pitch)
        aim.missile_speed, aim.left_s = opening.missile_speed, uniform(aim.pipeline.rng, 0, TURN_S)
        shots[row] = _play_one(aim, opening.yaw, frames[row], ends_at_shot, view[row])


@kernel
def _play_one(
    aim: Standalone, angle: float, frames: list[Frame], ends_at_shot: bool, view: Floats
) -> int:
    """Fill in the yaw, unwrapped, and the pitch, and return the frame at which the episode ends."""
    end = len(frames) - 1
    for number in range(len(frames)):
        if number <= end:
            frame = frames[number]
            aim.own_velocity = frame.own_velocity
            update(aim, frame.seconds, True, get(frame.offset), get(frame.velocity))
            angle += wrap(aim.view_yaw - angle)
            if aim.fire and ends_at_shot:
                end = number
        view[0, number], view[1, number] = angle, aim.view_pitch
    return end
