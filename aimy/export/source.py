"""Fills a language's template with a bot's settings and what it has learned."""

import json
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Any

from aimy.bots.bot import Bot
from aimy.bots.table import SHOOTERS
from aimy.export.original import Aim
from aimy.files.lookup import find_bot
from aimy.files.output import check_writable, text_output
from aimy.kernel.records import to_plain
from aimy.kernel.rng import new_rng
from aimy.settings.aim import BodyKind, Rule
from aimy.settings.base import InputError
from aimy.settings.export import ExportSettings, Language
from aimy.settings.match import BotSettings
from aimy.settings.rates import Decay
from aimy.settings.skill import Level

TEMPLATES = Path(__file__).with_name("templates")
FILES = {Language.C: "aimy.h", Language.CSHARP: "AimyAim.cs", Language.GDSCRIPT: "aimy_aim.gd"}
SUFFIXES = {".c": Language.C} | {Path(name).suffix: language for language, name in FILES.items()}
EXPORTABLE = ("aimy", "linear")


class ExportedBot(BotSettings):
    skill: Level | None = ExportSettings().skill


def export(bot: str, settings: ExportSettings, out: Path) -> None:
    """`bot` is "aimy" or the path of a saved bot."""
    language = SUFFIXES.get(out.suffix.lower()) if settings.to is None else settings.to
    if language is None:
        raise InputError(f"say which language, with --to {'|'.join(map(str, Language))}")
    check_writable(out, reading=[bot])
    text = source(Aim(bot_for(bot, settings), settings.missile_speed), language)
    with text_output(out) as stream:
        stream.write(text)


def bot_for(name: str, settings: ExportSettings) -> Bot:
    if name.lower() not in SHOOTERS and not settings.trained:
        raise InputError(f"{name} holds what it has learned, so cannot be exported untrained")
    given = {
        key: value for key, value in settings.given().items() if key in BotSettings.model_fields
    }
    bot = find_bot(name, SHOOTERS)(ExportedBot.of(**given), new_rng(settings.seed, 1))
    if bot.name not in EXPORTABLE:
        raise InputError(f"{bot.name} cannot be exported: an export aims as aimy and linear do")
    if bot.mind.shooter.aimer.lesson.yaw.learner.settings.rule == Rule.MLP:
        raise InputError(
            "an mlp corrector cannot be exported, only a perceptron: rule delta, nlms or rls"
        )
    return bot


def source(aim: Aim, language: Language) -> str:
    template = Template((TEMPLATES / FILES[language]).read_text(encoding="utf-8"))
    learning = aim.aimer.lesson.yaw.learner.settings
    names = {"rule": Rule(learning.rule).name, "decay": Decay(learning.decay).name}
    if language == Language.CSHARP:
        names = {key: name.title() for key, name in names.items()}
    literals = {key: json.dumps(value).strip("[]") for key, value in _values(aim).items()}
    return template.substitute(literals | names, version=version("aimy"))


def _values(aim: Aim) -> dict[str, Any]:
    """Numbers, truths and lists of numbers, which all three languages write as JSON does."""
    lesson, body = to_plain(aim.aimer.lesson), aim.gaze.yaw_body
    values: dict[str, Any] = lesson | lesson["settings"] | lesson["yaw"]["learner"]["settings"]
    values |= to_plain(aim.aimer.skill) | {
        "rng": list(lesson["rng"].values()),
        "missile_speed": aim.missile_speed,
        "noise": float(body.noise),
        "ballistic": bool(body.kind == BodyKind.BALLISTIC),
    }
    for axis in ("yaw", "pitch"):
        learner = lesson[axis]["learner"]
        own = to_plain(getattr(aim.gaze, f"{axis}_body")) | learner | learner["unit"]
        own |= {f"alarm_{key}": value for key, value in learner["alarm"].items()}
        own |= {f"covariance_{row}": values for row, values in enumerate(own["covariance"])}
        values |= {f"{axis}_{key}": value for key, value in own.items()}
    return values
