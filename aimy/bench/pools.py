"""Where jobs run: on threads, in processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from aimy.bench.settings import ReportSettings
from aimy.bench.suite import Job, Suite
from aimy.files.tables import Row, messages
from aimy.settings.base import InputError

JOBS_AHEAD = 512
CONNECT_S = 10


def pool_for(output: ReportSettings, suite: Suite[Any]) -> AbstractContextManager[Executor]:
    """Kernels release Python's lock, so threads will do unless the jobs are mostly Python."""
    if suite.is_timed and (output.scheduler or output.threads not in (None, 1)):
        raise InputError(f"bench {suite.name} times one thing at a time: no threads or scheduler")
    if output.scheduler and output.threads:
        raise InputError("--threads would have no effect: with --scheduler, the workers set theirs")
    if output.scheduler:
        return _cluster(output.scheduler)
    workers = 1 if suite.is_timed else output.threads or os.cpu_count() or 1
    return _processes(workers) if suite.holds_gil and workers > 1 else _threads(workers)


def in_order(pool: Executor, jobs: Iterable[Job]) -> Iterator[list[Row]]:
    """Each job's rows, in the order of the jobs, with a bounded number under way."""
    waiting: deque[Future[list[Row]]] = deque()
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
        except BrokenExecutor:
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
    except (CancelledError, KilledWorker) as error:
        raise InputError(f"the cluster at {address} gave up a job. {error}") from None
    finally:
        client.close()
