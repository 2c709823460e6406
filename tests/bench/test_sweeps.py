import csv
import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest

from aimy.bench.learn.suite import SUITE as LEARN
from aimy.bench.runner import run_suite
from aimy.bench.settings import LearnSuiteSettings, ReportSettings
from aimy.bench.stats import summarise
from aimy.bench.suite import Suite
from aimy.bench.trainers.suite import SUITE as TRAINERS
from aimy.settings.base import InputError


def product_rows(settings, seed):
    if settings.noise == 0.5 and seed == 1:
        raise KeyboardInterrupt
    return [
        {"rule": "fixed", "seed": seed, "product": settings.alpha * settings.decay_turns + seed}
    ]


def product_jobs(settings):
    return (partial(product_rows, settings, seed) for seed in settings.seeds)


PRODUCT = Suite("product", LearnSuiteSettings.of, product_jobs, summarise, None)


@pytest.fixture
def run(tmp_path):
    def run(suite, values, **output):
        output = ReportSettings.of(json=tmp_path / "out.json", **output)
        run_suite(suite, values, output, is_printed=True)
        return json.loads((tmp_path / "out.json").read_text())["rows"]

    return run


def swept(*sweep, runs=3):
    return {"sweep": sweep, "runs": runs}


def test_a_sweep_runs_every_combination(run, tmp_path):
    files = {"csv": tmp_path / "out.csv", "plot": tmp_path / "out.svg"}
    rows = run(PRODUCT, swept("alpha=0.25,0.5", "decay-turns=4, 8"), **files)
    found = [(row["alpha"], row["decay_turns"], row["product"], row["runs"]) for row in rows]
    assert found == [(0.25, 4, 2, 3), (0.25, 8, 3, 3), (0.5, 4, 3, 3), (0.5, 8, 5, 3)]
    lines = csv.DictReader(files["csv"].read_text().splitlines())
    assert [float(line["product"]) for line in lines] == [2, 3, 3, 5]
    assert "bench product, by alpha" in files["plot"].read_text()


def test_a_swept_setting_does_not_hide_a_column_of_the_suites(run):
    rows = run(PRODUCT, swept("rule=rls,mlp", runs=1), per_seed=True)
    assert [(row["swept_rule"], row["rule"]) for row in rows] == [
        ("rls", "fixed"),
        ("mlp", "fixed"),
    ]


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        (["alpah=1"], "the nearest is 'alpha'"),
        (["alpha"], "not a setting and values"),
        (["alpha=0.3,"], "not a setting and values"),
        (["alpha=0.3,7"], "alpha: .* less than or equal to 1"),
        (["alpha=0.3", "alpha=0.4"], "swept twice"),
        ([f"{name}={','.join('1' * 400)}" for name in ("alpha", "rate")], "160,000 combinations"),
    ],
)
def test_a_bad_sweep_is_refused_before_anything_runs(run, tmp_path, sweep, message):
    with pytest.raises(InputError, match=message):
        run(PRODUCT, swept(*sweep))
    assert not list(tmp_path.iterdir())


def test_ctrl_c_keeps_the_finished_rows(run, tmp_path, capsys):
    with pytest.raises(KeyboardInterrupt):
        run(PRODUCT, swept("noise=0.1,0.5,0.2"))
    rows = json.loads((tmp_path / "out.json").read_text())["rows"]
    assert [(row["noise"], row["runs"]) for row in rows] == [(0.1, 3), (0.5, 1)]
    assert "4 of the 9 jobs" in capsys.readouterr().err


def test_a_sweep_goes_on_from_where_it_was_stopped(run):
    values, ran = swept("noise=0.1,0.5,0.2"), []

    def jobs(settings):
        calm = settings.replace(noise=0)
        return (lambda s=s: ran.append(s) or product_rows(calm, s) for s in settings.seeds)

    with pytest.raises(KeyboardInterrupt):
        run(PRODUCT, values)
    resumed = run(replace(PRODUCT, jobs=jobs), values, resume=True, threads=1)
    assert ran == [1, 2, 0, 1, 2]
    assert resumed == run(replace(PRODUCT, jobs=jobs), values)
    with pytest.raises(InputError, match="no run with these settings"):
        run(PRODUCT, values, resume=True)


def test_a_sweep_of_the_rule_runs_each_rule_once(run):
    rows = run(LEARN, swept("rule=nlms,mlp", runs=1))
    curves = [(row["swept_rule"], row["rule"]) for row in rows if "at_0" in row]
    assert curves == [("nlms", "nlms"), ("mlp", "mlp")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("suite", "settings"),
    [
        (LEARN, swept("alpha=0.3,0.5", runs=2)),
        (TRAINERS, {"runs": 2, "problem": ["xor"], "sweep": ["epochs=20,40"]}),
    ],
)
def test_results_are_the_same_on_one_thread_or_many(run, suite, settings):
    assert run(suite, settings, threads=1) == run(suite, settings, threads=2)


def until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("waited two minutes in vain")


@pytest.fixture
def dask(tmp_path):
    """Starts `dask scheduler` or `dask worker` on loopback, and ends it after the test."""
    pytest.importorskip("distributed", reason="needs the cluster extra")
    with ExitStack() as stack:

        def start(*words):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *words, *local]
            process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_results(run, dask, tmp_path):
    from distributed import Client

    settings, file = swept("alpha=0.3,0.5", runs=4), tmp_path / "scheduler.json"
    expected = run(LEARN, settings, per_seed=True)
    dask("scheduler", "--port", "0", "--scheduler-file", str(file))
    until(lambda: file.exists() and file.read_text().endswith("}"))
    address = json.loads(file.read_text())["address"]
    worker = partial(dask, "worker", address, "--nthreads", "1", "--no-nanny")
    doomed = worker()
    with Client(address) as client, ThreadPoolExecutor() as pool:
        result = pool.submit(run, LEARN, settings, per_seed=True, scheduler=address)
        until(lambda: any(client.processing().values()))
        doomed.kill()
        assert not result.done()
        worker()
        assert result.result(timeout=120) == expected


def test_a_scheduler_that_is_not_there_gets_a_message(run, monkeypatch):
    pytest.importorskip("distributed", reason="needs the cluster extra")
    monkeypatch.setattr("aimy.bench.runner.CONNECT_S", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
            run(PRODUCT, swept(), scheduler=f"127.0.0.1:{deaf.getsockname()[1]}")
