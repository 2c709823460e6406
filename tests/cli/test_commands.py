"""The `aimy` command, as a process."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from aimy.settings.files import ASSETS

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs no display, or its signals")
NO_DISPLAY = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"}


@pytest.fixture
def start(tmp_path):
    def start(words, python=(), **environment):
        inherited = {name: value for name, value in os.environ.items() if name not in NO_DISPLAY}
        if sys.platform != "linux":  # Other systems would open a real window.
            inherited["SDL_VIDEODRIVER"] = "dummy"
        return subprocess.Popen(
            [sys.executable, *python, "-m", "aimy", *words.split()],
            cwd=tmp_path,
            env=inherited | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


@pytest.fixture
def aimy(start):
    def run(*arguments, **environment):
        process = start(*arguments, **environment)
        out, err = process.communicate(timeout=600)
        return process.returncode, out, err

    return run


@on_linux
def test_with_no_display_the_lesson_runs_in_the_terminal(aimy):
    code, out, err = aimy("")
    assert (code, len(err.splitlines()), "no display" in err) == (0, 1, True)
    assert "Frozen" in out
    assert "floor" in out


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["watch", "play"])
def test_fixed_frames_end_in_a_screenshot(aimy, tmp_path, mode):
    assert aimy(f"{mode} --seed 0 --frames 5 --size 700x400 --screenshot shot.png") == (0, "", "")
    assert pygame.image.load(tmp_path / "shot.png").size == (700, 400)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        pytest.param("play", "display", marks=on_linux),
        ("wacth", "watch"),
        ("watch --alpha 0", "alpha"),
        ("watch --alhpa 1", "--alpha"),
        ("watch --size big", "1280x720"),
        ("watch --scene nothing", "pitch-trap"),
        ("watch --cue soon", "50:alpha-up"),
        ("watch --frames 1 --map nowhere", "courtyard"),
        ("watch --frames 1 --bot knn --cue 5:body", "knn has no lesson"),
        pytest.param("watch --screenshot shot.png", "--frames", marks=on_linux),
        ("bench speed --threads 2", "one thing at a time"),
        ("bench skill --bot runner", "onno-split"),
        ("watch --save f --log f", "already reads or writes"),
        ("bench duel --gun knn --map terraces", "open ground"),
        ("bench duel --sweep weapons.rockt.speed=20,40", "'rockt' is not one of"),
        ("train onno --out o.json --weapons.rocket.speed 1e-300", "at least 1"),
        ("watch --weapon nosuch", "--weapon would have no effect"),
        ("bench duel --experiment fight --mover runner", "--mover would have no effect"),
        (f"bench duel --no-trained --gun {ASSETS / 'onno.json'}", "cannot start untrained"),
        ("play --skill godlike", "expert"),
        ("bench learn --json missing/out.json", "cannot write"),
    ],
)
def test_bad_usage_exits_2_with_one_line_that_names_the_cause(aimy, words, cause):
    code, out, err = aimy(words)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_help_loads_nothing_heavy(aimy):
    code, _, imports = aimy("watch --help", python=["-X", "importtime"])
    assert code == 0
    assert not {line.split("|")[-1].strip() for line in imports.splitlines()} & {"numpy", "pygame"}


def test_bench_learn_writes_only_json_and_never_imports_pygame(aimy, tmp_path):
    pandas = pytest.importorskip("pandas")
    words = "bench learn --runs 2 --threads 1 --json - --csv rows.csv --plot rows.png"
    code, out, imports = aimy(words, python=["-X", "importtime"])
    results = json.loads(out)
    assert (code, list(results)) == (0, ["suite", "version", "settings", "rows"])
    table = pandas.read_csv(tmp_path / "rows.csv").query("experiment == 'learning curve'")
    curves = table.pivot(index="turn", columns="rule", values="value")
    for row in (row for row in results["rows"] if row["experiment"] == "learning curve"):
        assert curves.loc[50, row["rule"]] == pytest.approx(row["at_50"])
    assert curves.shape == (10, 3)
    assert (tmp_path / "rows.png").read_bytes().startswith(b"\x89PNG")
    assert "pygame" not in imports


@pytest.mark.slow
def test_bench_skill_gives_a_row_for_each_point_of_the_dial(aimy):
    rows = json.loads(aimy("bench skill --runs 1 --threads 1 --json - --plot dial.svg")[1])["rows"]
    assert [row["skill"] for row in rows] == pytest.approx([step / 10 for step in range(11)])
    assert rows[0]["time_to_target_s"] > rows[-1]["time_to_target_s"]


def test_bench_speed_gives_a_rate_for_each_name(aimy):
    only = "--only duel-agent-steps --only view-720p --only frame-720p --only save-and-load-aimy"
    rows = json.loads(aimy(f"bench speed {only} --seconds 0.01 --json - --plot s.png")[1])["rows"]
    rates = {row["name"]: row["per_second"] for row in rows}
    assert {"duel-agent-steps", "view-720p", "frame-720p"} < rates.keys()
    assert min(rates.values()) > 0


def test_help_puts_shared_flags_under_headings_after_a_commands_own(aimy):
    text = aimy("watch --help-all")[1]
    places = [text.index(part) for part in ("Usage:", "--bot STR", "─ Body ─", "--alpha FLOAT")]
    assert places == sorted(places)


@on_linux
def test_a_reader_that_stops_early_is_no_error(start):
    process = start("")
    process.stdout.close()
    assert len(process.stderr.read().splitlines()) == 1
    assert process.wait(timeout=60) == 0


@on_linux
def test_ctrl_c_ends_a_window_quietly(start):
    process = start("watch --frames 1000000", python=["-X", "importtime"])
    next(line for line in process.stderr if line.rstrip().endswith("aimy.ui.watch.lesson"))
    process.send_signal(signal.SIGINT)
    assert all(line.startswith("import time:") for line in process.stderr)
    assert process.wait(timeout=60) == 130


def has_a_busy_worker(pid):
    """Whether a thread other than the first has run for 50 of the kernel's clock ticks."""
    others = (task for task in Path(f"/proc/{pid}/task").iterdir() if task.name != str(pid))
    return any(
        int((task / "stat").read_text().rpartition(")")[2].split()[11]) > 50 for task in others
    )


@on_linux
def test_ctrl_c_does_not_wait_for_a_job_that_would_take_hours(start):
    words = "bench trainers --problem spirals --trainer genetic --epochs 1000000 --threads 1"
    process = start(words)
    while process.poll() is None and not has_a_busy_worker(process.pid):
        time.sleep(0.1)
    process.send_signal(signal.SIGINT)
    try:
        process.communicate(timeout=60)
    finally:
        process.kill()
    assert process.returncode == 130


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [
        "train onno --mover me.csv --out me.csv",
        "bench duel --mover me.csv --csv ./me.csv",
        "watch --bot onno --mover me.csv --log me.csv --frames 1",
        "play --record me.csv --frames 9",
        "bench duel --sweep mover=runner,me.csv --json me.csv",
        "bench duel --mover me.csv --csv link.csv",
    ],
)
def test_a_recording_is_not_lost_to_a_slip(aimy, tmp_path, words):
    (tmp_path / "me.csv").write_text(text := "t,x,y\n" + "".join(f"{t},{t},0\n" for t in range(20)))
    (tmp_path / "link.csv").hardlink_to(tmp_path / "me.csv")
    assert re.search("(me|link).csv", aimy(words)[2])
    assert (tmp_path / "me.csv").read_text() == text


@pytest.mark.slow
@on_linux
def test_the_lesson_runs_uncompiled_too(aimy):
    code, out, err = aimy("--decay-turns 2", NUMBA_DISABLE_JIT="1")
    assert (code, "Frozen" in out, len(err.splitlines())) == (0, True, 1)
