"""Settings of `aimy fit`, and of reading recordings for it and for `aimy bench human`."""

from pathlib import PurePath
from typing import Annotated

from pydantic import BeforeValidator, Field

from aimy.settings.aim import BodySettings
from aimy.settings.base import Seeded
from aimy.settings.trace import TraceSettings

ROUNDS = 16

Text = Annotated[str, Field(min_length=1)]
Source = Annotated[Text, BeforeValidator(lambda p: str(p) if isinstance(p, PurePath) else p)]


class RecordingSettings(TraceSettings):
    recording: tuple[Source, ...] = ()
    """A recording of play, or a folder of them. They may also be given with no flag."""
    skip_weapon: tuple[Text, ...] = (
        *("rocket", "grenade", "nail", "axe", "knife", "bayonet", "karambit", "dagger"),
        *("flashbang", "molotov", "incendiary", "decoy", "smoke", "c4", "healthshot"),
    )
    """Leave out the weapons whose names hold this, as they are not aimed straight at the enemy.
    Repeat it for several."""


class FitSettings(RecordingSettings, BodySettings, Seeded):
    rounds: Annotated[int, Field(ge=1, le=1000)] = ROUNDS
    """Of the search."""
