"""The Godot project of the manual, with the add-on that it holds and with a new export."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest

from aimy.cli.main import app
from aimy.files.lookup import find_walks
from aimy.settings.files import ASSETS
from aimy.settings.trace import TraceSettings

PROJECT = Path(__file__).parents[3] / "docs" / "godot"
REMAKE = "aimy export onno-split --to godot --skill hard --out docs/godot/addons/aimy"
RECORD = """extends SceneTree
func _init():
    var main = load("main.tscn").instantiate()
    root.add_child(main)
    main.get_node("Recorder").toggle()
    for key in [KEY_W, KEY_2, KEY_A, KEY_1, KEY_S]:
        var event = InputEventKey.new()
        event.physical_keycode = key
        event.pressed = true
        Input.parse_input_event(event)
        await create_timer(1.2).timeout
    print(main.get_node("Score").text)
    quit()
"""


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(PROJECT, tmp_path / "project", ignore=shutil.ignore_patterns("logs"))


def test_the_add_on_that_it_holds_is_up_to_date(tmp_path):
    """But for what the bot learned in its lesson, which differs a little between systems."""
    app.meta([*REMAKE.split()[1:-1], str(tmp_path / "new")], exit_on_error=False)
    for new in (tmp_path / "new").glob("aimy*"):
        texts = (path.read_text("utf-8") for path in (new, PROJECT / "addons" / "aimy" / new.name))
        if len({re.sub(r"(?s)\nfunc _load\(.*?\n\n\n", "", text) for text in texts}) > 1:
            pytest.fail(f"{new.name} is out of date; delete docs/godot/addons, and run: {REMAKE}")


def test_its_walls_are_those_of_the_map_whose_players_it_is_scored_on():
    boxes = tomllib.loads((ASSETS / "maps" / "courtyard.toml").read_text("utf-8"))["boxes"]
    pattern = r"position = Vector3(.*)\nuse_collision = true\nsize = Vector3(.*)"
    walls = re.findall(pattern, (PROJECT / "yard.tscn").read_text("utf-8"))
    for (x, y), (deep, wide, high) in ((box["at"], box["size"]) for box in boxes):
        assert (f"({-y:g}, {high / 2:g}, {-x:g})", f"({wide:g}, {high:g}, {deep:g})") in walls


def test_the_game_shells_its_player_and_writes_a_log_that_aimy_reads(project, run_godot):
    (project / "record.gd").write_text(RECORD)
    assert re.search(
        r"Hits: \d of [1-9]", run_godot(project, "--fixed-fps", "60", "-s", "record.gd")
    )
    settings = TraceSettings.of(up="y", yaw_axes="-z-x")
    [[walk]] = find_walks([str(project / "logs")], settings).values()
    assert walk.seconds == pytest.approx(6, abs=0.2)


@pytest.mark.slow
def test_each_aim_shells_a_runner(project, run_godot):
    # It circles at 3 m/s and 10 m. A hit with every shell would be 125 a second.
    t = np.arange(1200) / 60
    rows = np.c_[t, 10 * np.sin(0.3 * t), 0 * t, -10 * np.cos(0.3 * t), -90 - np.degrees(0.3 * t)]
    np.savetxt(project / "runner.csv", rows, delimiter=",", header="t,x,y,z,yaw")
    app.meta(["export", "--skill", "none", "--out", str(project / "new.gd")], exit_on_error=False)
    scripts = "new.gd", "hand_written.gd", "addons/aimy/aimy_aim.gd"
    aims = (json.dumps({"script": script, "lead_share": 1}) for script in scripts)
    words = "--fixed-fps", "60", "-s", "duel.gd", "--", ".", *aims
    new, written, held = map(float, run_godot(project, *words).split())
    assert min(new, written) > 95
    assert held > 50
