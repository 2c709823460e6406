"""`aimy bench`: one command for each suite."""

from cyclopts import App

from aimy.cli.flags import Flags
from aimy.settings.base import InputError
from aimy.settings.bench import ReportSettings
from aimy.settings.duel import DuelSuiteSettings
from aimy.settings.learn import LearnSuiteSettings
from aimy.settings.skill_bench import SkillSuiteSettings
from aimy.settings.speed import SpeedSuiteSettings
from aimy.settings.trainers import TrainersSuiteSettings

bench = App(name="bench", help="Measure without a window, over many seeds.")


@bench.command
def learn(
    *,
    settings: Flags[LearnSuiteSettings | None] = None,
    output: Flags[ReportSettings | None] = None,
) -> None:
    """How well and how soon each rule learns to aim, and what each part of the lesson adds."""
    from aimy.bench.learn.suite import SUITE
    from aimy.bench.runner import run_suite

    run_suite(SUITE, settings or LearnSuiteSettings(), output or ReportSettings())


@bench.command
def trainers(
    *,
    settings: Flags[TrainersSuiteSettings | None] = None,
    output: Flags[ReportSettings | None] = None,
) -> None:
    """Race the six trainers from the same starting weights, and show overfitting."""
    from aimy.bench.runner import run_suite
    from aimy.bench.trainers.suite import SUITE

    run_suite(SUITE, settings or TrainersSuiteSettings(), output or ReportSettings())


@bench.command
def skill(
    *,
    settings: Flags[SkillSuiteSettings | None] = None,
    output: Flags[ReportSettings | None] = None,
) -> None:
    """Hit rate, time to target and overshoot at eleven points of the skill dial."""
    from aimy.bench.runner import run_suite
    from aimy.bench.skill import SUITE

    run_suite(SUITE, settings or SkillSuiteSettings(), output or ReportSettings())


@bench.command
def duel(
    *,
    settings: Flags[DuelSuiteSettings | None] = None,
    output: Flags[ReportSettings | None] = None,
) -> None:
    """Each gun against each mover with each weapon, against a crowd, and from untrained."""
    from aimy.bench.duel.suite import SUITE
    from aimy.bench.runner import run_suite

    run_suite(SUITE, settings or DuelSuiteSettings(), output or ReportSettings())


@bench.command
def speed(
    *,
    settings: Flags[SpeedSuiteSettings | None] = None,
    output: Flags[ReportSettings | None] = None,
) -> None:
    """Time every feature, small and large, one at a time on one core."""
    from aimy.bench.runner import run_suite
    from aimy.speed.suite import SUITE

    output = output or ReportSettings()
    if output.scheduler or output.threads not in (None, 1):
        raise InputError("bench speed times one thing at a time, so takes no threads or scheduler")
    run_suite(SUITE, settings or SpeedSuiteSettings(), output.model_copy(update={"threads": 1}))
