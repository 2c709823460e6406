"""Settings of a bot, and of a match between bots."""

from typing import Annotated

from pydantic import Field

from aimy.settings.aim import LessonSettings
from aimy.settings.arena import ArenaSettings
from aimy.settings.base import Seeded
from aimy.settings.skill import SkillSettings


class BotSettings(SkillSettings, LessonSettings):
    trained: bool = True
    """Start a bot with what it has learned beforehand; otherwise it learns during the match."""
    roam: bool = True
    """Let bots run about. Otherwise they stand still."""
    sight: Annotated[float, Field(ge=10, le=360)] = 140.0
    """A bot's field of view, in degrees. In its lesson Aimy sees all round, unless given this."""


class MatchSettings(ArenaSettings, BotSettings, Seeded):
    pass
