"""The jobs of `aimy bench speed`, and its plot."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from aimy.bench.figures import Figure, draw_bars
from aimy.bench.settings import SpeedSuiteSettings
from aimy.bench.speed.cases import STARTS, cases
from aimy.bench.stats import summarise
from aimy.bench.suite import Job, Suite
from aimy.files.tables import Row
from aimy.settings.base import InputError


def measure(name: str, seconds: float, seed: int) -> list[Row]:
    """Repeat a case's work for so long by the clock on the wall, after once to warm it up."""
    with TemporaryDirectory() as folder:
        unit, set_up = next(case[1:] for case in cases(True, Path(folder)) if case[0] == name)
        work, units = set_up(seed)
        if unit != STARTS:
            work()
        times = [time.perf_counter()]
        while times[-1] - times[0] < seconds:
            work()
            times.append(time.perf_counter())
    row = {"name": name, "unit": unit, "seed": seed}
    row["per_second"] = units * (len(times) - 1) / (times[-1] - times[0])
    if units == 1:
        row["longest_ms"] = 1000 * max(map(float.__sub__, times[1:], times))
    return [row]


def jobs(settings: SpeedSuiteSettings) -> Iterator[Job]:
    names = [name for name, *_ in cases(settings.cold, Path())]
    for part in settings.only:
        if not any(part in name for name in names):
            raise InputError(f"only: nothing is named like {part!r}; try duel, frame or train")
    for name in names:
        if not settings.only or any(part in name for part in settings.only):
            yield from (partial(measure, name, settings.seconds, seed) for seed in settings.seeds)


def plot(figure: Figure, _: SpeedSuiteSettings, rows: list[Row]) -> None:
    figure.set_figheight(1.5 + 0.24 * len(rows))
    chart = figure.add_subplot(title="Speed on one core", xlabel="in a second")
    draw_bars(chart, rows, "per_second", "name", "unit", log=True)


SUITE = Suite("speed", SpeedSuiteSettings.of, jobs, summarise, plot, is_timed=True)
