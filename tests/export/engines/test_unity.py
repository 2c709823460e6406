"""The Unity package, against stand-ins. Unity itself has not run it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from aimy.cli.main import app

HERE = Path(__file__).parent
RATES = (30, 60, 144)
HITS = ("rigidbody", "moved_on_frames", "turned_parent", "turret", "by_tag", "own_missile")
HOLDS = {"wall": "NoTarget", "wall_among_many": "NoTarget", "mate": "Mate", "stops": "BeyondStops"}


def export(out, *flags):
    app.meta(["export", "--to", "unity", "--out", str(out), *flags], exit_on_error=False)


@pytest.fixture(scope="module")
def scenes(tmp_path_factory, run_dotnet):
    """Beside it is another package, which must only compile. Unity 2020.3 has C# 8."""
    project = tmp_path_factory.mktemp("unity")
    weapon = "--missile-speed", "28", "--reload-s", "0.21"
    export(project / "Packages" / "aimy", "--skill", "none", "--body", "none", *weapon)
    export(project / "Packages" / "grunt", "onno-split", "--name", "grunt", "--gravity", "1e-5")
    for path in HERE.glob("Unity*.cs"):
        shutil.copy(path, project)
    text = run_dotnet(project, LangVersion="8", DefineConstants="UNITY_5_3_OR_NEWER;UNITY_EDITOR")
    rows = map(str.split, text.splitlines())
    return {(name, int(rate)): (int(n), int(hits), why) for name, rate, n, hits, why in rows}


@pytest.mark.slow
@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("scene", HITS)
def test_it_hits_as_an_aim_that_is_told_the_true_velocity_does(scenes, scene, rate):
    (shots, hits, _), (_, exact, _) = scenes[scene, rate], scenes["exact", rate]
    assert shots <= 60 / 0.21 + 1
    assert hits > 0.9 * exact > 0.5 * shots


@pytest.mark.slow
@pytest.mark.parametrize("scene", HOLDS)
def test_it_holds_its_fire_and_says_why(scenes, scene):
    assert {scenes[scene, rate] for rate in RATES} == {(0, 0, HOLDS[scene])}


def test_the_package_is_laid_out_as_the_package_manager_asks(tmp_path):
    export(tmp_path, "--name", "BigGrunt", "--body", "none")
    manifest = json.loads((tmp_path / "package.json").read_bytes())
    assert manifest["name"] == "com.aimy.big_grunt"
    assert re.fullmatch(r"\d+\.\d+\.\d+", manifest["version"])
    assert json.loads((tmp_path / "Runtime" / "BigGrunt.asmdef").read_bytes())["name"]
    component = (tmp_path / "Runtime" / "BigGruntShooter.cs").read_text("utf-8")
    assert "class BigGruntShooter : MonoBehaviour" in component, "it must have its file's name"
