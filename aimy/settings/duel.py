"""Settings of traces, of `aimy bench duel` and of `aimy train`."""

from typing import Annotated

from pydantic import Field

from aimy.settings.arena import ArenaSettings
from aimy.settings.base import Choice, Seeded, Settings
from aimy.settings.bench import Runs, SuiteSettings
from aimy.settings.match import MatchSettings

SCRIPTED_GUNS = ("head-on", "linear", "circular", "knn")
ALL_KNOWING = "all-knowing"
TRAINING_MOVERS = ("runner", "circler", "zigzag", "jinker")
LONGEST_S = 3600

Names = Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]


class Onno(Choice):
    ONNO = 0
    ONNO_SPLIT = 1


class UpAxis(Choice):
    Z = 0
    Y = 1


class Experiment(Choice):
    DUELS = 0
    FIGHT = 1
    UNTRAINED = 2


class TraceSettings(Settings):
    up: UpAxis = UpAxis.Z
    """The axis that points up in a trace: z as in Unreal and Quake, or y as in Unity and Godot."""
    units_a_metre: Annotated[float, Field(ge=1e-6, le=1e6)] = 1.0
    """A trace's units in one metre: 100 for Unreal, 32 for Quake."""


class DuelSuiteSettings(TraceSettings, MatchSettings, SuiteSettings):
    runs: Runs = 6
    """Seeds to run."""
    gun: Names = (*SCRIPTED_GUNS, *map(str, Onno), ALL_KNOWING)
    """A gun's name, or a file from `aimy train`. Repeat it for several."""
    mover: Names = (*TRAINING_MOVERS, "hopper", "dodger")
    """A mover's name, or a trace's CSV file. Repeat it for several."""
    weapon: Names = ("rocket", "plasma", "rail")
    """Repeat it for several."""
    experiment: tuple[Experiment, ...] = ()
    """duels, fight or untrained. By default all, or duels once a gun, mover or weapon is given."""
    warm_up_s: Annotated[float, Field(ge=0, le=LONGEST_S)] = 120.0
    """Seconds in which a gun may learn before scoring starts."""
    scored_s: Annotated[float, Field(ge=5, le=LONGEST_S)] = 120.0
    """Seconds that are scored."""
    map: str = "courtyard"
    """The map of the fight. Duels are on open ground."""
    roam: bool = False
    """Let the shooter run about."""


class TrainSettings(TraceSettings, ArenaSettings, Seeded):
    mover: Names = TRAINING_MOVERS
    """A mover's name, or a trace's CSV file. Repeat it for several."""
    rounds: Annotated[int, Field(ge=1, le=1000)] = 60
    """Times that it plays new matches and then fits its networks to them."""
    matches: Annotated[int, Field(ge=1, le=200)] = 60
    """Three-minute matches in a round. A fifth as many more are played for validation."""
    epochs: Annotated[int, Field(ge=1, le=1000)] = 4
    """Most passes over a round's examples. It stops sooner if validation stops improving."""
    map: str = ""
    """A map to learn, by name or path, in place of the three that come with Aimy."""
