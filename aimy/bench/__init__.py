"""Headless suites, sweeps and their reports. Each suite is a package with a `suite.SUITE`."""

import json
from dataclasses import replace
from importlib import import_module
from typing import Any

from aimy.bench import settings as groups
from aimy.bench.suite import Suite
from aimy.settings.base import InputError, Values

SUITES: dict[str, type[groups.SuiteSettings]] = {
    "learn": groups.LearnSuiteSettings,
    "bodies": groups.BodiesSuiteSettings,
    "trainers": groups.TrainersSuiteSettings,
    "duel": groups.DuelSuiteSettings,
    "skill": groups.SkillSuiteSettings,
    "human": groups.HumanSuiteSettings,
    "speed": groups.SpeedSuiteSettings,
}


def load_suite(name: str) -> Suite[Any]:
    if name not in SUITES:
        raise InputError(f"{name!r} is not one of the suites: {', '.join(SUITES)}")
    suite: Suite[Any] = import_module(f"aimy.bench.{name}.suite").SUITE
    return suite


def run(suite: str, /, **settings: Any) -> list[Values]:
    """The rows that `aimy bench SUITE --json` gives. Keywords are its flags.

    A bot of your own is given as its class: `run("duel", gun=[Hedger, "linear"])`.
    """
    from aimy.bench.report import rows_of
    from aimy.bench.runner import run_suite
    from aimy.bots.table import named

    # Worker processes would run the caller's script again, so these are threads.
    found = replace(load_suite(suite), holds_gil=False)
    own = {name: settings.pop(name) for name in groups.ReportSettings.kinds() if name in settings}
    output, values = groups.ReportSettings.of(own), named(SUITES[suite].fitted(settings))
    points = run_suite(found, values, output, list(values))
    rows: list[Values] = json.loads(json.dumps(list(rows_of(points, output.per_seed))))
    return rows
