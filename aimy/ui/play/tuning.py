"""The tuning panel: the skill dial and its six settings, beside the aim that they give."""

import time
from functools import partial
from typing import Any

import numpy as np
from pygame import FRect

from aimy.aim.pipeline.dial import settings_of
from aimy.bots.shooter import ShooterBot
from aimy.bots.table import maker
from aimy.kernel.rng import Rng
from aimy.match.duel import Tally, new_duel
from aimy.play.game import Game
from aimy.settings.match import BotSettings
from aimy.settings.skill import FASTEST_TURN, PRESETS, Limits, SkillSettings
from aimy.ui.paint import BODY, SMALL, Painter, split, take
from aimy.ui.palette import GREEN, MUTED, TEXT
from aimy.ui.widgets import Slider, Widgets

SLIDERS = {
    "notice_s": ("Delay before noticing", 0.0, 1.0, "{:.2f} s"),
    "fire_delay_s": ("Delay before firing", 0.0, 1.0, "{:.2f} s"),
    "turn_speed": ("Turn speed", 30.0, FASTEST_TURN, "{:.0f}°/s"),
    "perception_error": ("Perception error", 0.0, 8.0, "{:.1f}°"),
    "lead": ("Share of lead", 0.0, 1.0, "{:.0%}"),
    "correction": ("Share of correction", 0.0, 1.0, "{:.0%}"),
}
TRIAL_S, RETRY_S = 300, 0.25


class Tuning:
    def __init__(self, game: Game) -> None:
        self.game, self.settings = game, game.settings
        self.changes: dict[str, float | None] = {}
        self._try()

    def _try(self) -> None:
        """Play a few headless minutes with a trained Aimy of this skill."""
        settings = self.settings.replace(trained=True, map="field", roam=False)
        duel = partial(new_duel, settings, 0, self._new_aimy, maker("zigzag"))
        rail, rocket = (Tally.of_next(duel(weapon), TRIAL_S) for weapon in ("rail", "rocket"))
        self.figures = {
            "rail hits": f"{rail.hit_rate:.0%}",
            "shots a minute": f"{60 * rail.shots / rail.seconds:.0f}",
            "per rocket": f"{rocket.damage_per_shot:.0f}",
        }
        self._tried, self._tried_at = self.settings, time.perf_counter()

    def _new_aimy(self, settings: BotSettings, rng: Rng) -> ShooterBot[Any]:
        """Its dial turns about the same point as that of the bots, which may have been fitted."""
        bot: ShooterBot[Any] = maker("aimy")(settings, rng)
        bot.shooter.pipeline.middle = self.game.bots[0].shooter.pipeline.middle
        bot.tune(settings, bot.gaze)
        return bot

    def set_one(self, name: str, value: float) -> None:
        """The dial drops whatever overrode it."""
        dropped = dict.fromkeys(Limits.model_fields) if name == "skill" else {}
        self.settings = self.settings.replace(**dropped, **{name: value})
        self.changes = self.settings.model_dump(include=set(SkillSettings.model_fields))
        self.game.tune(self.settings)

    def draw(self, paint: Painter, widgets: Widgets, card: FRect) -> None:
        if self._tried is not self.settings and time.perf_counter() - self._tried_at > RETRY_S:
            self._try()
        paint.glass(card, 0.92)
        area, pipeline = card.inflate(-28, -20), self.game.bots[0].shooter.pipeline
        paint.text("Tune the bots", take(area, 32).topleft, BODY + 1, TEXT, bold=True)
        is_dialled = self.settings.skill is not None and len(settings_of(pipeline)) == 1
        level = 1.0 if self.settings.skill is None else self.settings.skill
        preset = min(PRESETS, key=lambda name: abs(PRESETS[name] - level))
        shown = f"{level:.2f}, {preset}" if is_dialled else "overridden"
        dial = "Skill: sets all below", 0.0, 1.0, shown
        for name, (label, low, high, pattern) in {"skill": dial, **SLIDERS}.items():
            value = level if name == "skill" else getattr(pipeline.skill, name)
            stops, use = np.linspace(low, high, 101).round(2).tolist(), partial(self.set_one, name)
            slider = Slider(label, pattern.format(value), stops, value, use)
            widgets.slider(paint, take(area, 43), slider)
        paint.paragraph("A trained Aimy against a zigzagging enemy:", area, SMALL, MUTED)
        for (label, figure), cell in zip(self.figures.items(), split(area, (1, 1, 1)), strict=True):
            paint.text(figure, cell.move(0, 4).midtop, 26, GREEN, "midtop", bold=True)
            paint.text(label, cell.move(0, 36).midtop, SMALL, MUTED, "midtop")
