import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from aimy import load, save
from aimy.export.original import Aim
from aimy.export.source import bot_for, export
from aimy.kernel.vec import Vec
from aimy.settings.base import InputError
from aimy.settings.export import ExportSettings

SAVED = Path(__file__).parents[1] / "files" / "bot-version-1.json"
STILL = (0, 0, 0)
LEARNING = {"trained": False, "decay_turns": 300}
LESSONS = {
    "trained, then woken": {"skill": "hard", "missile_speed": 28, "decay_turns": 100},
    "delta": LEARNING | {"skill": 1, "missile_speed": 8},
    "nlms": LEARNING | {"rule": "nlms", "decay": "linear", "shared": True, "wobble": "fixed"},
    "rls": LEARNING | {"rule": "rls", "decay": "none", "body": "ballistic", "bootstrap": False},
    "diverging": LEARNING | {"rate": 30, "noise": 0, "cap_step": False, "previous_turn": False},
}
NOISELESS = LEARNING | {"noise": 0, "rule": "rls", "decay_turns": 40, "missile_speed": 28}
"""Friction amplifies rounding, so only a body without it can be compared over a long free run."""


def new_aim(**values):
    settings = ExportSettings.of(**values)
    return Aim(bot_for("aimy", settings), settings.missile_speed)


def single(values):
    """Godot's vectors hold singles, so every input is one."""
    return Vec(*np.float32(values).tolist())


def update(aim, seconds, offset, velocity, own, order=(0, 0, 0)):
    if order[0] == 3:
        aim.new_target()
    elif order[0]:
        (aim.face if order[0] == 1 else aim.look)(*order[1:])
    aim.own_velocity = Vec(*map(float, own))
    aim.update(seconds, offset, Vec(*map(float, velocity)))


def chase(frames_a_second, seconds, seed=0):
    """Frames of a target that takes a new place and course every 1.5 s, and is sometimes hidden."""
    random = np.random.default_rng(seed)
    for leg in range(round(seconds / 1.5)):
        start = random.normal(size=3) * (15, 15, 4)
        velocity, own = (single(random.normal(size=3) * (5, 5, 1)) for _ in range(2))
        if leg % 7 == 3:
            start[:2], velocity, own = 0.01, STILL, STILL
        for frame in range(1, round(1.5 * frames_a_second) + 1):
            offset = single(start + np.subtract(velocity, own) * frame / frames_a_second)
            yield 1 / frames_a_second, None if leg % 5 == 4 else offset, velocity, own


def assert_close(engine, found, expected):
    """The view is last, and Unity takes it as singles."""
    expected = np.array(expected, float)
    allowed = np.maximum(1e-6, 1e-9 * np.abs(expected))
    allowed[:, -2:] += 1e-5
    for row, column in np.argwhere(~(np.abs(found - expected) <= allowed)):
        field, values = engine.fields[column], (found[row, column], expected[row, column])
        pytest.fail("after frame {}, {} is {} and should be {}".format(row, field, *values))


@cache
def followed(state_of, lesson):
    """Turns of the original: each frame, the state before it and the state after."""
    aim, turns = new_aim(**LESSONS[lesson]), []
    for turn, frame in enumerate(chase(20, 36)):
        if turn == 500:
            aim.gaze.yaw_body.alpha = 0.8
        order = (turn // 50 % 4, 200.0 - turn, 30.0) if turn % 50 == 29 else (0, 0, 0)
        before = state_of(aim) if turn else None  # The first starts from what was exported.
        update(aim, *frame, order)
        turns.append(((*frame, order, before), state_of(aim)))
    learner = aim.aimer.lesson.yaw.learner
    assert learner.diverged if lesson == "diverging" else learner.wakes > 0
    return tuple(zip(*turns, strict=True))


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_turn_from_the_same_state_equals_the_originals(engine, state_of, lesson):
    frames, expected = followed(state_of, lesson)
    engine.build(new_aim(**LESSONS[lesson]))
    assert_close(engine, engine.run([engine.frame(*frame) for frame in frames]), expected)


@cache
def free_run(state_of, rate):
    aim, frames, states = new_aim(**NOISELESS), list(chase(rate, 7.5)), []
    for frame in frames:
        update(aim, *frame)
        states.append(state_of(aim))
    return frames, states


def test_a_lesson_goes_the_same_way_at_30_60_and_144_frames_a_second(engine, state_of):
    engine.build(new_aim(**NOISELESS))
    sixths = []
    for rate in (30, 60, 144):
        frames, expected = free_run(state_of, rate)
        found = engine.run([engine.frame(*frame) for frame in frames])
        assert_close(engine, found, expected)
        sixths.append(found[rate // 6 - 1 :: rate // 6, -3:])
    assert 0 < sixths[0][:, 0].mean() < 1, "it fires, but not all the time"
    assert sixths[1] == pytest.approx(sixths[0], abs=0.01)
    assert sixths[2] == pytest.approx(sixths[0], abs=0.01)


@pytest.mark.parametrize(("lead", "yaw"), [(1, 36.87), (0.5, 20.56), (0, 0)])
def test_it_leads_by_its_share_in_the_engines_own_axes(engine, lead, yaw):
    # At 30 m/s across, a missile of 50 m/s meets it after 3 sideways for every 4 ahead.
    engine.build(new_aim(skill=1, perception_error=0, lead=lead, missile_speed=50))
    offsets = [(2000, 30 * frame / 60, 0) for frame in range(-90, 1)]
    *_, view_yaw, view_pitch = engine.run(
        [engine.frame(1 / 60, offset, (0, 30, 0), STILL) for offset in offsets]
    )[-1]
    assert (view_yaw, view_pitch) == pytest.approx((yaw, 0), abs=0.05)


def test_bad_frames_do_no_harm_and_bots_of_other_numbers_err_in_other_ways(engine):
    bad = [(np.nan, (9, 9, 9)), (-1, (9, 9, 9)), (0.1, (np.nan, 0, 0)), (1e12, None), (1, STILL)]
    frames = [engine.frame(*frame, STILL, STILL) for frame in [*bad, *[(0.5, (20, 20, 0))] * 6]]
    yaws = []
    for number in (0, 7):
        engine.build(new_aim(skill="expert"), number)
        yaws.append(engine.run(frames)[-1, -2])
    assert yaws == pytest.approx([45, 45], abs=3)
    assert yaws[0] != yaws[1]


def test_gdtoolkit_4_accepts_the_gdscript(tmp_path):
    pytest.importorskip("gdtoolkit", reason="needs the dev extra")
    export("aimy", ExportSettings(), tmp_path / "aim.gd")
    linter = [sys.executable, "-m", "gdtoolkit.linter", "aim.gd"]
    done = subprocess.run(linter, cwd=tmp_path, capture_output=True, text=True)
    assert "Success" in done.stdout, done.stderr


def test_a_saved_bot_keeps_its_body_weights_and_skill(tmp_path):
    export(str(SAVED), ExportSettings(), tmp_path / "aim.cs")
    weight = load(SAVED).mind.shooter.aimer.lesson.yaw.learner.unit.weights[0]
    text = (tmp_path / "aim.cs").read_text()
    assert all(part in text for part in ("Alpha = 0.45,", f"{{ {weight},", "Lead = 0.825;"))


@pytest.mark.parametrize(
    ("bot", "out", "message"),
    [
        ("onno-split", "aim.h", "onno-split cannot be exported"),
        ("mlp.json", "aim.h", "an mlp corrector cannot be exported"),
        ("aimy", "aim.txt", r"--to c\|csharp\|gdscript"),
        ("aimy", "missing/aim.h", "cannot write"),
    ],
)
def test_what_cannot_be_exported_is_refused(bot, out, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(load(SAVED, rule="mlp"), "mlp.json")
    with pytest.raises(InputError, match=message):
        export(bot, ExportSettings(), Path(out))
    assert not Path(out).exists()
