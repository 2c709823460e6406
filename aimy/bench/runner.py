"""Runs a suite's jobs on every core and reports the rows. Thread count never changes a figure."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor

from rich.console import Console
from rich.progress import track

from aimy.bench.report import check_outputs, report
from aimy.bench.suite import Job, Row, S, Suite
from aimy.settings.bench import ReportSettings

JOBS_AHEAD = 256


def run_suite(suite: Suite[S], settings: S, output: ReportSettings) -> None:
    """Run and report. After Ctrl-C the rows that were finished are still reported."""
    check_outputs(output)
    jobs = list(suite.jobs(settings))
    rows: list[Row] = []
    console = Console(stderr=True)
    pool = ThreadPoolExecutor(output.threads or os.cpu_count())
    try:
        for finished in track(
            in_order(pool, jobs),
            f"bench {suite.name}",
            total=len(jobs),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        ):
            rows += finished
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        if rows:
            report(suite, settings, rows, output)


def in_order(pool: Executor, jobs: Iterable[Job]) -> Iterator[list[Row]]:
    """Each job's rows, in the order of the jobs, with a bounded number under way."""
    waiting: deque[Future[list[Row]]] = deque()
    for job in jobs:
        waiting.append(pool.submit(job))
        if len(waiting) > JOBS_AHEAD:
            yield waiting.popleft().result()
    for future in waiting:
        yield future.result()
