"""A saved bot: its body, its skill and all that it has learned, but not its match."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field

from aimy.aim.corrector import rouse
from aimy.aim.gaze import Gaze
from aimy.bots.bot import Bot
from aimy.bots.onno.brain import Brain
from aimy.bots.table import SHOOTERS, Maker, maker
from aimy.files.brains import SavedBrain, SavedHomework, SavedLog, SavedPatience
from aimy.files.document import contents_of, write_document
from aimy.files.learners import SavedLearning, SavedLesson, SavedTeaching
from aimy.files.snapshot import Snapshot
from aimy.kernel.records import dtype_of, to_plain
from aimy.kernel.rng import Rng, new_rng
from aimy.settings.aim import BodyKind, BodySettings, Wobble
from aimy.settings.base import InputError, Settings
from aimy.settings.match import BotSettings
from aimy.settings.skill import Skill, SkillSettings

FORMAT = "aimy-bot"
HABITS: dict[str, type[Snapshot]] = {
    "homework": SavedHomework,
    "patience": SavedPatience,
    "log": SavedLog,
}
"""Saved from whichever minds have a field of that name."""

B = TypeVar("B", bound=BotSettings)
Strength = Annotated[float, Field(ge=0.01, le=100)]


class SavedBot(Settings):
    bot: str
    body: BodySettings
    strength: tuple[Strength, Strength]
    """The constant factor on yaw's requests, and on pitch's."""
    skill: SkillSettings
    learning: SavedLearning
    teaching: SavedTeaching
    lesson: SavedLesson
    networks: dict[str, SavedBrain]
    homework: SavedHomework | None = None
    patience: SavedPatience | None = None
    log: SavedLog | None = None

    @classmethod
    def take(cls, bot: Bot, gaze: Gaze) -> Self:
        if bot.name not in SHOOTERS:
            raise InputError(f"only a shooter can be saved, and {bot.name} is not one")
        aimer, yaw, pitch = bot.mind.shooter.aimer, gaze.yaw_body, gaze.pitch_body
        return cls.of(
            bot=bot.name,
            body=BodySettings.of(
                body=BodyKind(yaw.kind), alpha=yaw.alpha, pitch_alpha=pitch.alpha, noise=yaw.noise
            ),
            strength=(yaw.strength, pitch.strength),
            skill=to_plain(aimer.skill),
            learning=SavedLearning.take(aimer.lesson.yaw.learner.settings),
            teaching=SavedTeaching.take(aimer.lesson.settings),
            lesson=SavedLesson.take(aimer.lesson),
            networks={name: SavedBrain.take(brain) for name, brain in _brains(bot).items()},
            **{name: part.take(bot.mind[name]) for name, part in _habits(bot).items()},
        )

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        """Any fault in the document is found here, and not when a match begins."""
        saved = cls.of(**contents_of(document))
        if saved.bot not in SHOOTERS:
            raise InputError(f"bot: {saved.bot!r:.60} is not one of {', '.join(SHOOTERS)}")
        saved.make(BotSettings(), new_rng(0))
        return saved

    def beneath(self, settings: B) -> B:
        """The settings, with the file's for all that they leave unsaid.

        A bot that was never given a skill takes the usual one of whatever loads it.
        """
        given = {name: value for name, value in settings.given().items() if value is not None}
        is_unlimited = dict(self.skill.resolved_skill()) == dict(Skill())
        skill = {} if "skill" in given or is_unlimited else self.skill.given()
        saved = self.body.given() | self.learning.given() | self.teaching.given() | skill
        return settings.of(**saved | given)

    def make(self, settings: BotSettings, rng: Rng, build: Maker | None = None) -> Bot:
        """A `Maker`. With `build`, what was learned goes into another kind of mind."""
        settings = self.beneath(settings).but(trained=False)
        bot = (build or maker(self.bot))(settings, rng)
        if settings.wobble != Wobble.FIXED:
            bot.gaze.yaw_body.strength, bot.gaze.pitch_body.strength = self.strength
        self.restore(bot)
        return bot

    def restore(self, bot: Bot) -> None:
        """Give a bot what was learned. If it learns in another way, its schedule starts again."""
        lesson, brains = bot.mind.shooter.aimer.lesson, _brains(bot)
        self.lesson.restore(lesson)
        learning = SavedLearning.take(lesson.yaw.learner.settings)
        if dict(learning.but(wake=self.learning.wake)) != dict(self.learning):
            rouse(lesson.yaw.learner)
            rouse(lesson.pitch.learner)
        for name in _habits(bot):
            if habit := getattr(self, name):
                habit.restore(bot.mind[name])
        if set(self.networks) != set(brains):
            raise InputError(f"networks: found {list(self.networks)}; expected {list(brains)}")
        for name, brain in brains.items():
            try:
                self.networks[name].restore(brain)
            except InputError as error:
                raise InputError(f"networks.{name}: {error}") from None


def save_bot(path: Path, bot: Bot, gaze: Gaze | None = None) -> None:
    """Pass its fighter's `gaze` if the body may have been changed since it joined a match."""
    saved = SavedBot.take(bot, bot.gaze if gaze is None else gaze)
    plain = saved.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    write_document(path, FORMAT, plain)


def _habits(bot: Bot) -> dict[str, type[Snapshot]]:
    return {name: part for name, part in HABITS.items() if name in bot.mind.dtype.names}


def _brains(bot: Bot) -> dict[str, Brain]:
    fields = bot.mind.dtype
    return {name: bot.mind[name] for name in fields.names if fields[name] == dtype_of(Brain)}
