"""What is saved of a corrector and of a lesson: all that later learning depends on."""

from typing import Annotated, Any, Self

from aimy.aim.hidden import UNITS, UNKNOWNS
from aimy.aim.perceptron import INPUTS
from aimy.files.snapshot import Count, Number, SavedRng, Size, Snapshot, exactly
from aimy.settings.aim import LearnerSettings, Rule, TeachingSettings
from aimy.settings.base import Share

Weights = Annotated[list[Number], exactly(INPUTS)]


class SavedLearning(Snapshot, LearnerSettings):
    pass


class SavedTeaching(Snapshot, TeachingSettings):
    pass


class SavedPerceptron(Snapshot):
    weights: Weights
    covariance: Annotated[list[Weights], exactly(INPUTS)]


class SavedHidden(Snapshot):
    into: Annotated[list[Weights], exactly(UNITS)]
    out: Annotated[list[Number], exactly(UNITS)]
    covariance: Annotated[list[Annotated[list[Number], exactly(UNKNOWNS)]], exactly(UNKNOWNS)]


class SavedAlarm(Snapshot):
    turns: Count
    level: Share
    calmest: Share
    largest_request: Size


class SavedLearner(Snapshot):
    unit: SavedPerceptron
    alarm: SavedAlarm
    age: Count
    rate: Size
    frozen: bool
    diverged: bool
    wakes: Count
    error_power: Size
    target_power: Size
    hidden: SavedHidden | None = None
    """Only the mlp rule has one."""

    @classmethod
    def take(cls, record: Any, **others: Any) -> Self:
        hidden = SavedHidden.take(record.hidden) if record.settings.rule == Rule.MLP else None
        return super().take(record, hidden=hidden, **others)


class SavedMemory(Snapshot):
    previous: Number
    desired: Number
    request: Number
    limited: bool
    repeats: Count


class SavedAxis(Snapshot):
    learner: SavedLearner
    memory: SavedMemory


class SavedLesson(Snapshot):
    yaw: SavedAxis
    pitch: SavedAxis
    rng: SavedRng
    satisfactory_turns: Count
    unlocked: bool
