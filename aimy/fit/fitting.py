"""Which parts of a skill recordings can tell, and the search for them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from aimy.aim.pipeline.dial import NORMAL
from aimy.bots.shooter import ShooterBot
from aimy.fit.likeness import Likeness
from aimy.fit.replay import replay
from aimy.fit.search import Values, search
from aimy.kernel.records import Floats, fill
from aimy.settings.skill import FASTEST_TURN, SkillSettings

RANGES = {
    "turn_speed": (200.0, FASTEST_TURN),
    "perception_error": (0.1, 10.0),
    "correction": (0.6, 1.0),
    "late_s": (0.01, 0.4),
    "stroke_s": (0.03, 0.4),
    "stroke_growth_s": (0.002, 0.1),
    "stroke_spread": (0.05, 0.8),
    "pause_s": (0.02, 0.6),
    "patience": (0.03, 1.5),
    "irregularity": (0.1, 1.2),
    "reach": (0.7, 1.8),
    "creep": (0.04, 0.5),
    "caution": (0.05, 20.0),
    "scatter": (0.2, 4.5),
    "tremor": (0.03, 1.0),
    "fluster_s": (0.003, 0.4),
    "dead_zone": (0.3, 3.0),
    "pursuit": (0.05, 0.95),
    "foresight_s": (0.01, 0.4),
    "stiction": (1.0, 40.0),
    "vigour_spread": (0.05, 1.2),
}
FLICK_RANGES = {
    "fire_delay_s": (0.02, 1.0),
    "hesitation_s": (0.05, 1.2),
    "leeway": (0.1, 6.0),
    "haste": (0.2, 5.0),
}
"""Only flicks tell how a player takes up a new target, and when the first shot comes."""
MISSILE_RANGES = {"lead": (0.05, 1.0)}
NOTICE_S = 0.1
"""Recordings do not say when an enemy came into sight. With this, the view starts to move after
about 0.16 s, as a person's does."""


def fit_skill(
    bot: ShooterBot[Any], likenesses: Sequence[Likeness], seed: int, rounds: int
) -> Iterator[float]:
    """Turn the bot's dial about a new middle after each round, and yield how far off it was."""
    start, ranges = NORMAL.replace(notice_s=NOTICE_S), dict(RANGES)
    for scenes in (likeness.scenes for likeness in likenesses):
        ranges |= FLICK_RANGES if scenes.ends_at_shot else {}
        ranges |= MISSILE_RANGES if any(o.missile_speed for o in scenes.openings) else {}

    def take(values: Values) -> None:
        fill(bot.shooter.pipeline.middle, start.replace(**values))
        bot.tune(SkillSettings(skill=0.5), bot.gaze)

    def residuals(values: Values, trial: int) -> Floats:
        take(values)
        return np.concatenate([each.residuals(partial(replay, bot), trial) for each in likenesses])

    for values, misfit in search(residuals, dict(start), ranges, seed, rounds):
        take(values)
        yield misfit
