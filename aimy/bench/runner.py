"""Runs a suite's jobs at each point of a sweep, and reports. Where they run changes no figure."""

from itertools import chain, islice

from rich.console import Console
from rich.progress import Progress

from aimy.bench.pools import in_order, pool_for
from aimy.bench.report import check_outputs, report
from aimy.bench.suite import Job, S, Suite
from aimy.bench.sweep import Point, points_of
from aimy.settings.base import InputError
from aimy.settings.bench import ReportSettings

MOST_JOBS = 1_000_000


def run_suite(suite: Suite[S], settings: S, output: ReportSettings) -> None:
    """Run and report. After Ctrl-C or a failure the rows that were finished are still reported."""
    check_outputs(output, _texts_of(settings))
    points = points_of(settings)
    jobs = _jobs_of(suite, points)
    console, total, done = Console(stderr=True, highlight=False), sum(map(len, jobs)), 0
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        with pool_for(output, suite.holds_gil) as pool, bar:
            task = bar.add_task(f"bench {suite.name}", total=total)
            results = in_order(pool, chain.from_iterable(jobs))
            for point, its_jobs in zip(points, jobs, strict=True):
                for rows in islice(results, len(its_jobs)):
                    point.seed_rows += rows
                    bar.update(task, completed=(done := done + 1))
                _sum_up(suite, point, output.per_seed)
    finally:
        if begun := [point for point in points if point.seed_rows or point.summary]:
            _sum_up(suite, begun[-1], output.per_seed)
            report(suite, settings, begun, output)
            if done < total:
                console.print(f"Stopped: these rows are from {done:,} of the {total:,} jobs.")


def _texts_of(settings: S) -> list[str]:
    """Among them are the names of whichever maps, traces and bots the suite reads."""
    values = (value if isinstance(value, tuple) else [value] for _, value in settings)
    return [value for value in chain.from_iterable(values) if isinstance(value, str)]


def _jobs_of(suite: Suite[S], points: list[Point[S]]) -> list[list[Job]]:
    jobs, room = [], MOST_JOBS
    for point in points:
        jobs.append(list(islice(suite.jobs(point.settings), room + 1)))
        if (room := room - len(jobs[-1])) < 0:
            raise InputError(f"that makes over {MOST_JOBS:,} jobs; ask for fewer runs or values")
    return jobs


def _sum_up(suite: Suite[S], point: Point[S], keep_seeds: bool) -> None:
    """A long sweep holds only the summaries of the points that it has finished."""
    point.summary = point.summary or suite.summarise(point.seed_rows)
    if not keep_seeds:
        point.seed_rows = []
