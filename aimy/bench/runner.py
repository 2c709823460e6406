"""Runs a suite's jobs on threads, in processes or on a Dask cluster, which changes no figure."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent import futures
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from rich.progress import Progress

from aimy.bench.journal import Journal
from aimy.bench.report import check_outputs, report
from aimy.bench.settings import ReportSettings
from aimy.bench.suite import Job, Point, S, Suite, points_of
from aimy.files.output import named_files
from aimy.files.signals import deferred_signals
from aimy.files.tables import Row, messages
from aimy.settings.base import InputError, Values

MOST_JOBS = 1_000_000
JOBS_AHEAD = 512
CONNECT_S = 10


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
    console, total = messages(), sum(map(len, jobs))
    journal = Journal(suite.name, values, inputs)
    earlier = journal.earlier(total) if output.resume else []
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        with _pool_for(output, suite) as pool, bar:
            task = bar.add_task(f"bench {suite.name}", total=total)
            to_do = islice(chain.from_iterable(jobs), len(earlier), None)
            results = chain(earlier, _in_order(pool, to_do))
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
                report(suite, values, begun, output, is_printed)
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


def _pool_for(output: ReportSettings, suite: Suite[Any]) -> AbstractContextManager[Executor]:
    """Kernels release Python's lock, so threads will do unless the jobs are mostly Python."""
    if suite.is_timed and (output.scheduler or output.threads not in (None, 1)):
        raise InputError(f"bench {suite.name} times one thing at a time: no threads or scheduler")
    if output.scheduler and output.threads:
        raise InputError("--threads would have no effect: with --scheduler, the workers set theirs")
    if output.scheduler:
        return _cluster(output.scheduler)
    workers = 1 if suite.is_timed else output.threads or os.cpu_count() or 1
    return _processes(workers) if suite.holds_gil and workers > 1 else _threads(workers)


def _in_order(pool: Executor, jobs: Iterable[Job]) -> Iterator[list[Row]]:
    """Each job's rows, in the order of the jobs, with a bounded number under way."""
    waiting: deque[futures.Future[list[Row]]] = deque()
    for job in jobs:
        waiting.append(pool.submit(job))
        while waiting and (len(waiting) > JOBS_AHEAD or waiting[0].done()):
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


@contextmanager
def _threads(count: int) -> Iterator[Executor]:
    pool = ThreadPoolExecutor(count)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _processes(count: int) -> Iterator[Executor]:
    # Ctrl-C reaches the workers too. They ignore it, and are ended from here.
    context, ignored = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    others = set(context.active_children())
    with ProcessPoolExecutor(min(count, 61), context, signal.signal, ignored) as pool:  # Windows
        try:
            yield pool
        except futures.BrokenExecutor:
            raise InputError("a worker was killed, perhaps for memory; try --threads 1") from None
        finally:
            for worker in set(context.active_children()) - others:
                worker.terminate()


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    """The scheduler gives the jobs of a worker that dies to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install distributed") from None
    try:
        client = Client(address, timeout=CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        if not client.nthreads():
            messages().print("Waiting for a worker; start one with `dask worker`.")
        yield client.get_executor(pure=False)
    except (futures.CancelledError, KilledWorker) as error:
        raise InputError(f"the cluster at {address} gave up a job. {error}") from None
    finally:
        client.close()
