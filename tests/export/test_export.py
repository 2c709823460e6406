"""What a game sees of an export, in each language."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from aimy import load
from aimy.aim.pipeline.perception import Track
from aimy.export.settings import ExportSettings, Format
from aimy.export.source import FILES, export
from aimy.files.lookup import find_gun
from aimy.settings.base import InputError
from aimy.settings.skill import Skill

SAVED = str(Path(__file__).parents[1] / "files" / "bot-version-1.json")
LANGUAGES = ["c", "csharp", "gdscript", "javascript"]
STILL = (0, 0, 0)
EXACT = {"skill": 1, "perception_error": 0, "noise": 0}
LESSON = {"trained": False, "noise": 0, "decay_turns": 60, "missile_speed": 28}
"""Friction amplifies rounding, so only a body without it can be compared over a long run."""


def exported(tmp_path, file, bot="aimy", **flags):
    gun = find_gun(bot)
    export(gun, gun.resolve(ExportSettings, flags), tmp_path / file)
    return (tmp_path / file).read_text("utf-8")


def chase(rate, seconds):
    """A target that takes a new place and course every 1.5 s, and is sometimes hidden."""
    random, calls = np.random.default_rng(0), [("new", 2)]
    for leg in range(round(seconds / 1.5)):
        start, velocity, own = random.normal(size=(3, 3)) * [(15, 15, 4), (5, 5, 1), (3, 3, 0)]
        calls.append(("own_velocity", own))
        for frame in range(1, round(1.5 * rate) + 1):
            offset = start + (velocity - own) * frame / rate
            seen = ("update", 1 / rate, offset, velocity)
            calls.append(("unseen", 1 / rate) if leg % 5 == 3 else seen)
    return calls


def stare(offset, seconds=3.0):
    return [("update", 0.25, offset, STILL)] * round(4 * seconds)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "flags",
    [
        {"rule": "delta", "skill": "hard"},
        {"rule": "nlms", "decay": "linear", "shared": True, "previous_turn": False},
        {"rule": "rls", "decay": "none", "body": "ballistic", "bootstrap": False},
        {"rule": "mlp", "trained": True, "body": "ballistic"},
    ],
    ids=lambda flags: flags["rule"],
)
def test_each_rule_learns_as_it_does_in_python(play, language, flags):
    found, expected = (play(t, LESSON | flags, chase(20, 7.5)) for t in (language, "python"))
    assert np.abs((found - expected + 180) % 360 - 180).max() < 0.02


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", ["python", *LANGUAGES])
def test_the_frame_rate_changes_nothing(play, toolchain):
    runs = {rate: chase(rate, 7.5) for rate in (30, 60, 144)}
    calls = [call for run in runs.values() for call in run]
    frames = play(toolchain, {"noise": 0}, calls)[
        [call[0] in ("update", "unseen") for call in calls]
    ]
    parts = np.split(frames, np.cumsum([round(7.5 * rate) for rate in runs]))
    sixths = [part[rate // 6 - 1 :: rate // 6] for part, rate in zip(parts, runs, strict=False)]
    assert 0 < sixths[0][:, 2].mean() < 1, "it fires, but not all the time"
    assert sixths[1] == pytest.approx(sixths[0], abs=0.01)
    assert sixths[2] == pytest.approx(sixths[0], abs=0.01)


@pytest.mark.parametrize("toolchain", ["python", *LANGUAGES])
def test_it_leads_by_its_share_in_any_unit(play, toolchain):
    # At 30 m/s across, a missile of 50 m/s meets it after 3 sideways for every 4 ahead.
    calls = []
    for lead, units in ((1, 1), (0.5, 32), (0, 1)):
        calls += [
            ("new", 0),
            ("lead", lead),
            ("units_a_metre", units),
            ("missile_speed", 50 * units),
        ]
        velocity = np.array((0, 30, 0)) * units
        calls += [
            ("update", 1 / 60, velocity * n / 60 + (2000 * units, 0, 0), velocity)
            for n in range(-180, 1)
        ]
    ends = [part[-1, :2] for part in np.split(play(toolchain, EXACT, calls), 3)]
    assert np.array(ends) == pytest.approx(np.array([(36.87, 0), (20.56, 0), (0, 0)]), abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", ["c++", *LANGUAGES])
def test_numbers_that_are_not_finite_do_no_harm(play, toolchain):
    bad = [("update", seconds, (9, 9, 9), STILL) for seconds in (np.nan, -1, np.inf, 1e12)]
    bad += [("update", 0.5, (np.nan, 0, 0), STILL), ("update", 1, STILL, (0, np.inf, 0))]
    bad += [("face", np.nan, 0), ("unseen", 1), ("look", 0, np.inf), ("update", 1, STILL, STILL)]
    bad += [("own_velocity", (0, 0, np.nan)), *stare((5, 0, 0), 1), ("own_velocity", STILL)]
    bad += [("kick", np.nan, 0), ("observe", np.inf, 0), ("set_skill", np.nan)]
    bad += [("set_parent", STILL, (0, 0, 1)), ("muzzle", (np.nan, 0, 0))]
    outputs = play(toolchain, EXACT, [("new", 0), *bad, *stare((20, 20, 0))])
    assert np.isfinite(outputs).all()
    assert outputs[-1, :3] == pytest.approx((45, 0, 1), abs=0.5)


@pytest.mark.parametrize("toolchain", ["python", *LANGUAGES])
def test_look_turns_an_idle_bot_and_leaves_a_fighting_one_alone(play, toolchain):
    idle = [("look", 100, 20), ("unseen", 0.25)] * 12
    fighting = [("look", 100, 20), ("update", 1 / 60, (20, -20, 0), STILL)] * 180
    outputs = play(toolchain, EXACT, [("new", 0), *idle, *fighting])
    assert outputs[len(idle), :3] == pytest.approx((100, 20, 0), abs=2)
    assert outputs[-1, :2] == pytest.approx((-45, 0), abs=0.5)
    assert outputs[-60:, 2].mean() > 0.8


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", ["python", *LANGUAGES])
def test_bots_of_other_numbers_err_in_other_ways(play, toolchain):
    calls = [call for number in (0, 7, 0) for call in [("new", number), *stare((20, 20, 0))]]
    yaws = [part[-1, 0] for part in np.split(play(toolchain, {"skill": "expert"}, calls), 3)]
    assert yaws == pytest.approx([45] * 3, abs=3)
    assert yaws[0] == yaws[2] != yaws[1]


def after_two_seconds(track: Track, skill: Skill) -> bool:
    return track.seen_s > 2.0


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_change_to_a_kernel_reaches_the_export(play, language, monkeypatch):
    calls = [("new", 0), *stare((20, 0, 0))]
    assert play(language, EXACT, calls)[:8, 2].any()
    monkeypatch.setattr("aimy.aim.pipeline.trigger.has_reacted", after_two_seconds)
    assert list(np.flatnonzero(play(language, EXACT | {"seed": 1}, calls)[:, 2]))[:1] == [8]


@pytest.mark.slow
def test_bots_of_other_names_share_a_program(tmp_path, run_program):
    c, csharp = (
        {f"{n}.{suffix}": exported(tmp_path, f"{n}.{suffix}", name=n) for n in ("aimy", "BigGrunt")}
        for suffix in ("h", "cs")
    )
    c["main.c"] = """#include "aimy.h"
        #include "BigGrunt.h"
        int main(void) { Aimy a; BigGrunt b; aimy_init(&a, 0); big_grunt_init(&b, 0); }"""
    csharp["main.cs"] = "class Game { static void Main() { new AimyAim(); new BigGruntAim(); } }"
    assert run_program("c", c) == run_program("csharp", csharp) == ""
    assert "\nclass_name GruntAim\n" in exported(tmp_path, "grunt.gd", name="grunt")


@pytest.mark.slow
def test_the_file_holds_only_what_its_bot_uses(tmp_path):
    delta, rls = (exported(tmp_path, "aimy.h", rule=rule) for rule in ("delta", "rls"))
    assert ("covariance" in delta, "delta_step" in delta) == (False, True)
    assert ("covariance" in rls, "delta_step" in rls) == (True, False)
    assert "INFINITY" not in delta


@pytest.mark.slow
def test_gdtoolkit_accepts_the_gdscript(tmp_path):
    pytest.importorskip("gdtoolkit", reason="needs the dev extra")
    exported(tmp_path, FILES[Format.GDSCRIPT])
    linter = [sys.executable, "-m", "gdtoolkit.linter", FILES[Format.GDSCRIPT]]
    done = subprocess.run(linter, cwd=tmp_path, capture_output=True, text=True)
    assert "Success" in done.stdout, done.stderr


def test_a_saved_bot_keeps_its_body_weights_and_skill(tmp_path):
    weight = load(SAVED).shooter.pipeline.corrector.yaw.learner.unit.weights[0]
    text = exported(tmp_path, "aim.cs", SAVED)
    assert all(part in text for part in ("Yaw.Alpha = 0.45;", f"{{{weight},", "\tLead = 0.825;"))


@pytest.mark.parametrize(
    ("file", "flags", "message"),
    [
        ("aim.h", {"bot": "knn"}, "knn cannot be exported"),
        ("aim.h", {"name": "a */ b"}, "name: .* is not a letter"),
        ("aim.txt", {}, r"--to c\|csharp\|gdscript"),
        ("missing/aim.h", {}, "cannot write"),
    ],
)
def test_what_cannot_be_exported_is_refused(tmp_path, file, flags, message):
    with pytest.raises(InputError, match=message):
        exported(tmp_path, file, **flags)
    assert not (tmp_path / file).exists()
