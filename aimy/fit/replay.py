"""A bot in the recorded players' place, run a frame at a time as `aimy.Aim` and the exports are."""

from typing import Any

import numpy as np

from aimy.aim.game.calls import build_standalone, face, set_number
from aimy.aim.game.standalone import Standalone, update
from aimy.bots.shooter import ShooterBot
from aimy.fit.scenes import Scenes, Traces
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
    view, frames = np.zeros((2, *scenes.frames.shape)), scenes.frames
    shots = np.full(len(scenes), frames.shape[1] - 1)
    _play(aims, numbers, scenes.openings, frames, scenes.ends_at_shot, view, shots)
    return scenes.traces(view[0], shots, view[1])


@kernel
def _play(
    aims: Any, numbers: Ints, openings: Any, frames: Any, stops: bool, view: Floats, ends: Ints
) -> None:
    """Fill in the yaw, unwrapped, and the pitch. If it `stops`, an episode `ends` at its shot.

    Each is played by a fresh copy of the first aim.
    """
    for row in range(len(openings)):
        aims[1] = aims[0]
        aim, opening, angle = aims[1], openings[row], openings[row].yaw
        set_number(aim, numbers[row])
        face(aim, opening.yaw, opening.pitch)
        aim.missile_speed, aim.left_s = opening.missile_speed, uniform(aim.pipeline.rng, 0, TURN_S)
        for number, frame in enumerate(frames[row]):
            if number <= ends[row]:
                aim.own_velocity = frame.own_velocity
                update(aim, frame.seconds, True, get(frame.offset), get(frame.velocity))
                angle += wrap(aim.view_yaw - angle)
                if aim.fire and stops:
                    ends[row] = number
            view[0, row, number], view[1, row, number] = angle, aim.view_pitch
