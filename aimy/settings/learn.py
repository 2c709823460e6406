"""Settings of `aimy bench learn`."""

from aimy.settings.aim import LessonSettings
from aimy.settings.bench import SuiteSettings


class LearnSuiteSettings(LessonSettings, SuiteSettings):
    pass
