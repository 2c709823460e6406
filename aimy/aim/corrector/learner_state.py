"""The records of one axis's corrector, whatever its rule."""

from typing import Annotated

from aimy.aim.corrector.change import ChangeDetector
from aimy.aim.corrector.goal import Goal
from aimy.aim.corrector.guard import Guard
from aimy.aim.corrector.hidden import Hidden
from aimy.aim.corrector.lecture import Pair
from aimy.aim.corrector.mpc.estimate import Mpc
from aimy.aim.corrector.perceptron import Perceptron
from aimy.aim.corrector.users_rule import UsersRule
from aimy.kernel.records import Bounds, Learned, Only, Size
from aimy.settings.aim import LearnerSettings, Traits

LARGEST_REQUEST = 1e6


class Learner:
    """Weights and their schedule. Two axes may share one."""

    settings: LearnerSettings
    traits: Traits
    unit: Perceptron
    detector: Learned[ChangeDetector]
    age: Learned[int]
    """Turns learned from since the start, or since waking."""
    rate: Learned[Size]
    frozen: Learned[bool]
    diverged: Learned[bool]
    wakes: Learned[int]
    pair: Pair
    """The last swapped pair."""
    error_power: Learned[Size]
    """Recent mean squares of target − output and of the target."""
    target_power: Learned[Size]
    rate_factor: float
    """What the rate is multiplied by at each turn, and what is then taken from it."""
    rate_drop: float
    hidden: Annotated[Hidden, Only(lambda learner: learner.traits.has_hidden_layer)]
    mpc: Annotated[Mpc, Only(lambda learner: learner.traits.has_model)]
    user: UsersRule


class Memory:
    """What one axis remembers from turn to turn, in degrees."""

    previous: float
    desired: float
    request: float
    limited: bool
    repeats: int
    """For how many turns in a row the same thing has been asked."""
    is_guarded: bool
    """Whether the request was the rule's own doing, and not a random turn or somebody else's."""
    guard: Guard
    goals: Annotated[list[Goal], 2]
    """This turn's and the last one's, so that asking twice changes nothing."""
    now: Annotated[int, Bounds(0, 1)]


class AxisCorrector:
    learner: Learner
    memory: Learned[Memory]
