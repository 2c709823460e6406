"""Settings of `aimy bench skill`."""

from aimy.settings.bench import Runs, SuiteSettings
from aimy.settings.match import MatchSettings


class SkillSuiteSettings(MatchSettings, SuiteSettings):
    runs: Runs = 20
    """Seeds to run."""
    bot: str = "aimy"
    """The shooter whose dial is measured."""
