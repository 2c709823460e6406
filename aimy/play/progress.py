"""How well the bots turn, second by second, while they learn."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from aimy.aim.corrector.measure import Control, flick_figures, new_probe, turn_error
from aimy.bots.shooter import ShooterBot
from aimy.match.turn_log import EXAM_FLICKS, EXAM_TURNS


class Progress:
    """A lecture's body is judged by its turn error, and a game's by the turns to settle a flick."""

    def __init__(self, bots: Sequence[ShooterBot[Any]]) -> None:
        self._bots, self._probe = bots, new_probe(Control.LEARNED)
        self._has_floor = bots[0].gaze.yaw_body.is_lectures
        self.figures: list[list[float]] = []
        self.note()

    def note(self) -> None:
        self.figures.append([self._examine(bot) for bot in self._bots])

    def told(self, bot: int | slice = slice(None)) -> str:
        """In words, for one bot or for them all."""
        first, now = (np.mean(self.figures[second][bot]) for second in (0, -1))
        if self._has_floor:
            return f"turns are {now:.0f}° off; at first, {first:.0f}°"
        return f"flicks take {now:.0f} turns; at first, {first:.0f}"

    def _examine(self, bot: ShooterBot[Any]) -> float:
        pipeline, body = bot.shooter.pipeline, bot.gaze.yaw_body
        self._probe.share, learner = pipeline.skill.correction, pipeline.corrector.yaw.learner
        if self._has_floor:
            return turn_error(self._probe, learner, body, EXAM_TURNS, math.inf)
        return flick_figures(self._probe, learner, body, EXAM_FLICKS)[0]
