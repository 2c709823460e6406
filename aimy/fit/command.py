"""`aimy fit`: the search for the parts of a skill that recordings can tell, and its report."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from aimy.aim.pipeline.dial import NORMAL
from aimy.bots.table import maker
from aimy.files.bots import save_bot
from aimy.files.tables import messages, with_progress
from aimy.fit.episodes import count_separate, read_fights
from aimy.fit.kinds import KINDS, found_in, tally
from aimy.fit.likeness import Likeness, Player
from aimy.fit.scenes import replay
from aimy.fit.search import Values, search
from aimy.fit.settings import FitSettings
from aimy.kernel.records import Floats, fill
from aimy.kernel.rng import new_rng
from aimy.settings.aim import Rule
from aimy.settings.match import BotSettings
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
FEWEST, FEW = 5, 40
"""Separate episodes: of a kind, for it to be fitted; and in all, for the fit to be sure."""
CLEAR_OVERSHOOT = 0.05
HABITS = {
    "RMS error": ("stay {} off an enemy while tracking it", "{:.1f}°"),
    "lag": ("trail its motion by {}", "{:z.2f} s"),
    "duration": ("take {} from the start of a flick to the shot", "{:.2f} s"),
    "time to half way": ("are half way there after {}", "{:.2f} s"),
    "overshoot": ("swing past the enemy in {} of flicks", "{:.0%}"),
    "wait near the enemy": ("spend {} near it before firing", "{:.2f} s"),
    "error at the shot": ("fire {} off its middle", "{:.1f}°"),
}
"""Some features in plain words, and the form of each one's figure."""


class Fit:
    def __init__(self, settings: FitSettings, *, quietly: bool = False) -> None:
        self.found = found_in(read_fights(settings, quietly), FEWEST, "too little to fit")
        kinds = [kind for kind in KINDS if count_separate(self.found[kind]) >= FEWEST]
        self.likenesses = [Likeness(kind, self.found[kind]) for kind in kinds]
        own = BotSettings.of(settings.part(BotSettings), rule=Rule.MPC)  # As in an export.
        self.bot = maker("aimy")(own, new_rng(settings.seed, 1))
        ranges = dict(RANGES)
        for scenes in (likeness.scenes for likeness in self.likenesses):
            ranges |= FLICK_RANGES if scenes.ends_at_shot else {}
            ranges |= MISSILE_RANGES if any(o.missile_speed for o in scenes.openings) else {}
        steps = search(self._residuals, dict(NORMAL), ranges, settings.seed, settings.rounds)
        self.rounds = map(self._take, steps)
        """Going through them fits the bot."""

    def _take(self, values: Values) -> Player:
        """Turn the bot's dial about a new middle."""
        fill(self.bot.shooter.pipeline.middle, NORMAL.replace(notice_s=NOTICE_S, **values))
        self.bot.tune(SkillSettings(skill=0.5), self.bot.gaze)
        return partial(replay, self.bot)

    def _residuals(self, values: Values, trial: int) -> Floats:
        player = self._take(values)
        return np.concatenate([likeness.residuals(player, trial) for likeness in self.likenesses])

    def habits(self) -> Iterator[tuple[str, str]]:
        """Sentences on how the people aim that lack only their subject, with the bot's figures."""
        for likeness in self.likenesses:
            people, bot = (
                likeness.people,
                likeness.kind.fitted(replay(self.bot, likeness.scenes, 0)),
            )
            for name, (words, form) in HABITS.items():
                if name in people:
                    theirs, its = (form.format(_usual(name, each[name])) for each in (people, bot))
                    yield words.format(theirs), its


def _usual(feature: str, values: Floats) -> float:
    return float(np.mean(values > CLEAR_OVERSHOOT) if feature == "overshoot" else np.median(values))


def fit_and_save(settings: FitSettings, out: Path) -> None:
    console, fit = messages(), Fit(settings)
    is_few = sum(map(count_separate, fit.found.values())) < FEW
    caveat = ": so few that much of the bot will be as shipped" if is_few else ""
    console.print(f"Fitting to {tally(fit.found)}{caveat}.")
    list(with_progress(fit.rounds, "fit", settings.rounds, console))
    save_bot(out, fit.bot)
    for habit, figure in fit.habits():
        console.print(f"They {habit}. The bot: {figure}.")
    console.print(f"Wrote {out}. Meet it: aimy play --bot {out}")
