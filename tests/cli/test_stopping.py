"""Ctrl-C, a kill and a closed terminal each end a run with its work written."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from aimy import load
from aimy.files.lookup import find_gun
from aimy.kernel.cache import CACHE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals to send")
every_signal = pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])

# The command signals itself from within, once it has called a function so many times.
PROGRAM = """
import itertools, os, pkgutil, signal, sys
from aimy.__main__ import main
name, place, count, *sys.argv[1:] = sys.argv[1:]
owner, _, method = place.rpartition(".")
owner, calls = pkgutil.resolve_name(owner), itertools.count(1)
usual = getattr(owner, method)
def counted(*arguments, **keywords):
    if next(calls) == int(count):
        os.kill(os.getpid(), getattr(signal, name))
    return usual(*arguments, **keywords)
setattr(owner, method, counted)
signal.signal(getattr(signal, name), signal.SIG_DFL)
main()
"""


@pytest.fixture
def stop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def stop(name, place, count, words):
        command = [sys.executable, "-c", PROGRAM, name, place, str(count), *words.split()]
        done = subprocess.run(command, capture_output=True, text=True, timeout=600)
        assert (done.returncode, "Traceback" in done.stderr) == (128 + getattr(signal, name), False)
        return done.stderr

    return stop


@pytest.mark.slow
@every_signal
def test_watch_saves_logs_and_takes_its_picture(stop, name):
    flags = "--frames 99999 --size 640x360 --save b.json --log l.csv --screenshot s.png"
    stop(name, "aimy.ui.pace:Pace.ticks", 60, f"watch {flags}")
    assert load("b.json").shooter.pipeline.corrector.yaw.learner.age > 15
    assert len(Path("l.csv").read_text().splitlines()) > 20
    assert Path("s.png").exists()


def test_the_lesson_in_a_terminal_is_saved(stop):
    stop("SIGHUP", "aimy.watch.lesson:Lesson.advance", 6, "watch --save b.json")
    assert 90 < load("b.json").shooter.pipeline.corrector.yaw.learner.age <= 100


def test_a_signal_waits_for_a_file_that_is_being_written(stop):
    stop("SIGTERM", "os.fsync", 1, "watch --decay-turns 9 --save b.json --log l.csv")
    assert sorted(path.name for path in Path().glob("*.*")) == ["b.json", "l.csv"]


@pytest.mark.slow
def test_play_records(stop):
    stop(
        "SIGTERM",
        "aimy.play.game:Game.tick",
        200,
        "play --frames 99999 --size 640x360 --notice-s 10 --record me.csv",
    )
    assert len(Path("me.csv").read_text().splitlines()) > 50


@pytest.mark.slow
def test_a_benchmark_writes_its_finished_rows(stop, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(CACHE))
    message = stop("SIGTERM", "aimy.bench.journal:Journal.add", 3, "bench learn --json r.json")
    assert "--resume" in message
    assert json.loads(Path("r.json").read_text())["rows"][0]["runs"] in (2, 3)


def test_training_writes_its_best_networks_so_far(stop):
    words = "train onno-split --out o.json --matches 1 --epochs 1"
    assert "from 2 of 60 rounds" in stop("SIGHUP", "aimy.training.command._joined", 5, words)
    assert find_gun("o.json").kind == "onno-split"
