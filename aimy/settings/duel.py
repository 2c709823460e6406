"""Settings of `aimy bench duel`, and the names of its guns and movers."""

from typing import Annotated

from pydantic import Field

from aimy.settings.base import Choice
from aimy.settings.bench import Runs, SuiteSettings
from aimy.settings.match import MatchSettings
from aimy.settings.trace import TraceSettings

SCRIPTED_GUNS = ("head-on", "linear", "circular", "knn")
ALL_KNOWING = "all-knowing"
TRAINING_MOVERS = ("runner", "circler", "zigzag", "jinker")
LONGEST_S = 3600

Names = Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]


class Onno(Choice):
    ONNO = 0
    ONNO_SPLIT = 1


class Experiment(Choice):
    DUELS = 0
    FIGHT = 1
    UNTRAINED = 2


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
