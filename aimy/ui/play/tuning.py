"""The tuning panel: the skill dial and its six settings, beside the aim that they give."""

import time
from functools import partial
from typing import Any

from pygame import FRect

from aimy.aim.pipeline.whole import settings_of
from aimy.bots.shooter import ShooterBot
from aimy.bots.table import maker
from aimy.kernel.rng import Rng
from aimy.match.duel import Tally, new_duel
from aimy.play.game import Game
from aimy.settings.match import BotSettings
from aimy.settings.skill import FASTEST_TURN, PRESETS, Limits, SkillSettings
from aimy.ui.paint import BODY, SMALL, Painter, split
from aimy.ui.palette import GREEN, MUTED, TEXT
from aimy.ui.widgets import Widgets

SLIDERS = {
    "notice_s": ("Delay before noticing", 0.0, 1.0, "{:.2f} s"),
    "fire_delay_s": ("Delay before firing", 0.0, 1.0, "{:.2f} s"),
    "turn_speed": ("Turn speed", 30.0, FASTEST_TURN, "{:.0f}°/s"),
    "perception_error": ("Perception error", 0.0, 8.0, "{:.1f}°"),
    "lead": ("Share of lead", 0.0, 1.0, "{:.0%}"),
    "correction": ("Share of correction", 0.0, 1.0, "{:.0%}"),
}
TRIALS = (("rail", "zigzag"), ("rocket", "zigzag"))
TRIAL_S = 300
RETRY_S = 0.25


class Tuning:
    def __init__(self, game: Game) -> None:
        self.game, self.settings = game, game.settings
        self.changes: dict[str, float | None] = {}
        self._try()

    def _try(self) -> None:
        """Play a few headless minutes with a trained Aimy of this skill."""
        settings = self.settings.replace(trained=True, map="field", roam=False)
        self.tallies = [
            Tally.of_next(new_duel(settings, 0, self._new_aimy, maker(mover), weapon), TRIAL_S)
            for weapon, mover in TRIALS
        ]
        self._tried, self._tried_at = self.settings, time.perf_counter()

    def _new_aimy(self, settings: BotSettings, rng: Rng) -> ShooterBot[Any]:
        """Its dial turns about the same point as that of the bots, which may have been fitted."""
        bot: ShooterBot[Any] = maker("aimy")(settings, rng)
        bot.shooter.pipeline.middle = self.game.bots[0].shooter.pipeline.middle
        bot.tune(settings, bot.gaze)
        return bot

    def set_dial(self, level: float) -> None:
        self._change(skill=round(level, 2), **dict.fromkeys(Limits.model_fields))

    def set_one(self, name: str, share: float) -> None:
        _, low, high, _ = SLIDERS[name]
        self._change(**{name: round(low + share * (high - low), 2)})

    def _change(self, **changes: float | None) -> None:
        self.settings = self.settings.replace(**changes)
        self.changes = self.settings.model_dump(include=set(SkillSettings.model_fields))
        self.game.tune(self.settings)

    def draw(self, paint: Painter, widgets: Widgets, card: FRect) -> None:
        if self._tried is not self.settings and time.perf_counter() - self._tried_at > RETRY_S:
            self._try()
        paint.glass(card, 0.92)
        title, top, *rows, results = split(
            card.inflate(-28, -20), (2.6, 5, *[4] * 6, 9), down=True, gap=2
        )
        paint.text("Tune the bots", title.topleft, BODY + 1, TEXT, bold=True)
        pipeline = self.game.bots[0].shooter.pipeline
        is_dialled = self.settings.skill is not None and len(settings_of(pipeline)) == 1
        level = 1.0 if self.settings.skill is None else self.settings.skill
        preset = min(PRESETS, key=lambda name: abs(PRESETS[name] - level))
        widgets.slider(
            paint,
            top.move(0, 4),
            "Skill: sets all below",
            f"{level:.2f}, {preset}" if is_dialled else "overridden",
            level,
            self.set_dial,
        )
        for (name, (label, low, high, pattern)), row in zip(SLIDERS.items(), rows, strict=True):
            value = getattr(pipeline.skill, name)
            share = min(1.0, (value - low) / (high - low))
            widgets.slider(
                paint, row, label, pattern.format(value), share, partial(self.set_one, name)
            )
        paint.text(
            "A trained Aimy against a zigzagging enemy:", results.move(0, 4).topleft, SMALL, MUTED
        )
        rail, rocket = self.tallies
        figures = (
            (f"{rail.hit_rate:.0%}", "rail hits"),
            (f"{60 * rail.shots / rail.seconds:.0f}", "shots a minute"),
            (f"{rocket.damage_per_shot:.0f}", "per rocket"),
        )
        for (figure, label), cell in zip(figures, split(results, (1, 1, 1)), strict=True):
            paint.text(figure, (cell.centerx, cell.top + 26), 26, GREEN, "midtop", bold=True)
            paint.text(label, (cell.centerx, cell.top + 58), SMALL, MUTED, "midtop")
