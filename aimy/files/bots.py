"""A saved bot: its body, its skill and all that it has learned, but not its match."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field

from aimy.aim.corrector.learner import adopt, restart_schedule
from aimy.aim.corrector.perceptron import pass_through
from aimy.aim.gaze import Gaze
from aimy.aim.pipeline.dial import NORMAL, settings_of
from aimy.bots.bot import Bot
from aimy.bots.names import SHOOTERS
from aimy.bots.shooter import ShooterBot
from aimy.bots.table import GunMaker, maker
from aimy.files.document import BOT_FORMAT, contents_of, write_document
from aimy.kernel.records import fill, to_plain
from aimy.kernel.rng import Rng
from aimy.settings.aim import BodyKind, LearnerSettings, TeachingSettings, Wobble, figures_of
from aimy.settings.base import Choice, InputError, Settings, Values
from aimy.settings.match import BotSettings
from aimy.settings.skill import Limits, Skill, SkillSettings

Strength = Annotated[float, Field(ge=0.01, le=100)]


class SavedBot(Settings):
    bot: str
    settings: Values
    """Of its body, its skill and its learning."""
    strength: tuple[Strength, Strength]
    """The constant factor on yaw's requests, and on pitch's."""
    learned: Values
    middle: Skill | None = None
    """Its skill at 0.5 on the dial, if that was fitted to people."""

    @classmethod
    def take(cls, bot: ShooterBot[Any], gaze: Gaze) -> Self:
        """The settings are those that it runs with now, which keys and sliders may have changed."""
        pipeline, yaw, pitch = bot.shooter.pipeline, gaze.yaw_body, gaze.pitch_body
        body = {"body": str(BodyKind(yaw.kind)), "noise": yaw.noise}
        usual = dict(figures_of({"body": BodyKind(yaw.kind)}))
        added = {n: v for n, v in to_plain(yaw.figures).items() if v != usual[n]}
        settings = body | added | {"alpha": yaw.alpha, "pitch_alpha": pitch.alpha}
        settings |= values_in(pipeline.corrector.yaw.learner.settings, LearnerSettings)
        settings |= values_in(pipeline.corrector.settings, TeachingSettings) | settings_of(pipeline)
        strength = yaw.strength, pitch.strength
        saved = cls.of(bot=bot.name, settings=settings, strength=strength, learned=bot.learned())
        middle = to_plain(pipeline.middle)
        return saved if middle == dict(NORMAL) else saved.replace(middle=middle)

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        """What it has learned is checked only by `make`."""
        saved = cls.of(contents_of(document))
        if saved.bot not in SHOOTERS:
            raise InputError(f"bot: {saved.bot!r:.60} is not one of {', '.join(SHOOTERS)}")
        BotSettings.of(saved.settings)
        return saved

    def beneath(self, values: Mapping[str, Any]) -> Values:
        """Its layer of settings. Its skill gives way whole to a --skill, and one that limits it in
        nothing gives way to the usual skill of whatever loads it."""
        unlimited = dict(Limits(), skill=None)
        is_unlimited = all(self.settings.get(n, free) == free for n, free in unlimited.items())
        gives_way = is_unlimited or values.get("skill") is not None
        dropped = SkillSettings.model_fields if gives_way else ()
        return {name: value for name, value in self.settings.items() if name not in dropped}

    def make(self, settings: BotSettings, rng: Rng, build: GunMaker | None = None) -> Any:
        """A `GunMaker`. With `build`, what was learned goes into another kind of mind.

        If the settings have it learn in another way, its schedule starts again.
        """
        bot = (build or maker(self.bot))(settings.replace(trained=False), rng)
        if self.middle:
            fill(bot.shooter.pipeline.middle, self.middle)
            bot.tune(settings, bot.gaze)
        if settings.wobble != Wobble.FIXED:
            bot.gaze.yaw_body.strength, bot.gaze.pitch_body.strength = self.strength
        corrector = bot.shooter.pipeline.corrector
        learners = corrector.yaw.learner, corrector.pitch.learner
        now = LearnerSettings.of(values_in(learners[0].settings, LearnerSettings))
        then = LearnerSettings.of(BotSettings.of(self.settings).part(LearnerSettings))
        for learner in learners:
            adopt(learner, then)  # They say which parts it has learned.
        bot.restore(self.learned)
        corrector.unlocked |= not settings.rule.traits.has_perceptron
        for learner in learners:
            if not settings.rule.traits.has_perceptron:
                pass_through(learner.unit)
            adopt(learner, now)
            if now.replace(wake=then.wake).model_dump() != then.model_dump():
                restart_schedule(learner)
        return bot


def save_bot(path: Path, bot: Bot, gaze: Gaze | None = None) -> None:
    """Pass its fighter's `gaze` if the body may have been changed since it joined a match."""
    if not isinstance(bot, ShooterBot) or bot.name not in SHOOTERS:
        raise InputError(f"only a shooter of Aimy's own can be saved, and {bot.name} is not one")
    saved = SavedBot.take(bot, bot.gaze if gaze is None else gaze)
    write_document(path, BOT_FORMAT, saved.model_dump())


def values_in(record: object, group: type[Settings]) -> Values:
    """The settings that a record holds, with each choice by its name."""
    kinds, values = group.kinds(), to_plain(record)
    return {n: str(kinds[n](v)) if issubclass(kinds[n], Choice) else v for n, v in values.items()}
