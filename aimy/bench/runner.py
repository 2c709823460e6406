"""Runs a suite's jobs at each point of a sweep. Where they run changes no figure."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from aimy.bench.journal import Journal
from aimy.bench.pools import in_order, pool_for
from aimy.bench.report import check_outputs, print_rows, write_files
from aimy.bench.settings import ReportSettings
from aimy.bench.suite import Job, S, Suite
from aimy.bench.sweep import Point, points_of
from aimy.files.output import named_files
from aimy.files.signals import deferred_signals
from aimy.settings.base import InputError, Values

MOST_JOBS = 1_000_000


def run_suite(
    suite: Suite[S],
    values: Values,
    output: ReportSettings,
    meant: Iterable[str] = (),
    config: Path | None = None,
    is_printed: bool = False,
) -> list[Point[S]]:
    """Run, and report the points: after a signal or a failure, those that were begun.

    The settings that are `meant` must each have an effect.
    """
    points = points_of(suite, values, meant)
    inputs = {name for point in points for name in named_files(point.settings)}
    check_outputs(output, [config or "", *inputs])
    if output.scheduler and any(name.lower().endswith(".py") for name in inputs):
        raise InputError("a bot of your own runs on this machine only, so takes no --scheduler")
    jobs = _jobs_of(suite, points)
    console, total = Console(stderr=True, highlight=False), sum(map(len, jobs))
    journal = Journal(suite.name, values, inputs)
    earlier = journal.earlier(total) if output.resume else []
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        with pool_for(output, suite) as pool, bar:
            task = bar.add_task(f"bench {suite.name}", total=total)
            to_do = islice(chain.from_iterable(jobs), len(earlier), None)
            results = chain(earlier, in_order(pool, to_do))
            for point, its_jobs in zip(points, jobs, strict=True):
                for rows in islice(results, len(its_jobs)):
                    point.seed_rows += rows
                    journal.add(rows)
                    bar.advance(task)
                _sum_up(suite, point, output.per_seed)
    finally:
        with deferred_signals():
            can_resume = journal.close(total)
            if begun := [point for point in points if point.seed_rows or point.summary]:
                _sum_up(suite, begun[-1], output.per_seed)
                write_files(suite, values, begun, output)
                if is_printed:
                    print_rows(begun, output)
            if begun and journal.count < total:
                advice = " Add --resume to go on." if can_resume else ""
                console.print(f"Stopped after {journal.count:,} of the {total:,} jobs.{advice}")
    return points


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
