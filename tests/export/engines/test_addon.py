"""The Godot add-on's nodes in small scenes, and the writing of a folder."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from aimy.cli.main import app
from aimy.export.addon import write_folder
from aimy.settings.base import InputError

SCENES = Path(__file__).with_name("addon_scenes.gd").read_text("utf-8")
HITS = ("plain", "turned_parent", "turret", "rigid_body", "moved_on_frames", "marker")
HITS += ("next_of_group", "own_missile", "top_down", "top_down_blast")
HOLDS = {"wall": "no target", "mate": "mate", "stops": "beyond stops"}
HOLDS |= {"out_of_range": "out of reach", "top_down_wall": "no target"}


def export(out, *flags):
    words = ["export", "--to", "godot", "--body", "none", "--out", str(out), *flags]
    app.meta(words, exit_on_error=False)


@pytest.fixture(scope="module", params=[45, 144])
def scenes(request, tmp_path_factory, run_godot):
    """At so many frames a second, while physics ticks 60 times."""
    project = tmp_path_factory.mktemp("project")
    weapon = "--missile-speed", "40", "--reload-s", "0.125"
    export(project / "addons" / "aimy", "--skill", "none", *weapon)
    (project / "project.godot").touch()
    (project / "scenes.gd").write_text(SCENES, "utf-8")
    words = "--fixed-fps", str(request.param), "-s", "scenes.gd", "--", *HITS, *HOLDS
    return json.loads(run_godot(project, *words))


@pytest.mark.parametrize("scene", HITS)
def test_it_fires_at_its_weapons_rate_and_hits_a_runner(scenes, scene):
    misses = np.array(scenes[scene]["misses"]) / (32 if "top_down" in scene else 1)
    assert len(misses) == pytest.approx(2 / 0.125, abs=1)
    assert misses.max() < 0.2


@pytest.mark.parametrize("scene", HOLDS)
def test_it_holds_its_fire_and_says_why(scenes, scene):
    assert scenes[scene] == {"misses": [], "status": HOLDS[scene]}


@pytest.mark.slow
def test_the_editor_finds_the_nodes_of_two_add_ons_with_their_settings(tmp_path, run_godot):
    export(tmp_path / "addons" / "aimy", "--skill", "easy")
    export(tmp_path / "addons" / "grunt", "--name", "BigGrunt", "--range", "12", "--high-arc")
    (tmp_path / "project.godot").touch()
    (tmp_path / "main.gd").write_text("""extends SceneTree
func _init():
    for node in [AimyShooter3D.new(), BigGruntShooter3D.new(), BigGruntShooter2D.new()]:
        prints(node.skill, node.max_range, node.get("high_arc"))
        node.free()
    quit()""")
    run_godot(tmp_path, "--import")
    listed = (tmp_path / ".godot" / "global_script_class_cache.cfg").read_text()
    assert listed.count('"base": &"Node"') == 4, "or the dialogue that adds a node leaves them out"
    lines = run_godot(tmp_path, "-s", "main.gd").splitlines()
    assert lines == ["0.25 0.0 false", "0.5 12.0 true", "0.5 12.0 <null>"]


def test_gdtoolkit_accepts_the_add_on(tmp_path):
    pytest.importorskip("gdtoolkit", reason="needs the dev extra")
    export(tmp_path)
    scripts = [path for path in tmp_path.glob("*.gd") if path.name != "aimy_aim.gd"]
    linter = [sys.executable, "-m", "gdtoolkit.linter", *scripts]
    done = subprocess.run(linter, capture_output=True, text=True)
    assert "Success" in done.stdout, done.stderr


def texts(folder):
    return {path.name: path.read_text() for path in folder.rglob("[!.]*.*")}


def test_a_new_export_replaces_the_last_and_leaves_a_users_files(tmp_path):
    write_folder(tmp_path, {"a.gd": "old\n\ttext\n", "deep/b.gd": "old"})
    (tmp_path / "a.gd").write_bytes(b"old\r\n    text\r\n")
    (tmp_path / "deep" / "mine.gd").write_text("mine")
    write_folder(tmp_path, {"a.gd": "new", "deep/b.gd": "new"})
    assert texts(tmp_path) == {"a.gd": "new", "b.gd": "new", "mine.gd": "mine"}


@pytest.mark.parametrize(
    ("mine", "new", "message"),
    [
        ("b.gd", ["a.gd", "b.gd"], "b.gd has been edited"),
        ("package.json", ["a.gd", "b.gd", "package.json"], "json was not written by an export"),
        ("mine.gd", ["a.gd", "grunt.gd"], "holds another export"),
        ("deep.er", ["deep.er/c.gd", "a.gd", "b.gd"], "cannot write .*deep.er"),
    ],
)
def test_a_folder_that_would_lose_something_is_left_as_it_is(tmp_path, mine, new, message):
    write_folder(tmp_path, {"a.gd": "old", "b.gd": "old"})
    (tmp_path / mine).write_text("mine")
    before = texts(tmp_path)
    with pytest.raises(InputError, match=message):
        write_folder(tmp_path, dict.fromkeys(new, "new"))
    assert texts(tmp_path) == before


def test_a_file_is_no_place_for_an_add_on(tmp_path):
    (tmp_path / "aim.gd").write_text("mine")
    for out in (tmp_path / "aim.gd", Path("-")):
        with pytest.raises(InputError, match="needs a folder"):
            write_folder(out, {"a.gd": "new"})
