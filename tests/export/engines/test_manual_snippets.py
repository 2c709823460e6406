"""The lines of docs/engines.md, in the smallest games that can run them."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest

from aimy.cli.main import app

PAGE = (Path(__file__).parents[3] / "docs" / "engines.md").read_text("utf-8")
THREE = Path("/usr/share/javascript/three/three.module.js")
"""Where Debian's libjs-three puts it."""
C_GAME = """#include <stdio.h>
#include "aimy.h"
typedef struct { Aimy aim; int number, shots; double yaw, pitch, x, y, z; } Bot;
typedef struct { double x, y, z, vx, vy, vz; } Enemy;
#define can_see(bot, enemy) true
#define is_loaded(bot) true
#define shoot(bot) bot->shots++
#define clear_share(bot, start, end) 1.0
SNIPPET
int main(void) {
    static Bot bot;
    Enemy enemy = {20, 20, 0, 0, 0, 0};
    spawn(&bot);
    for (int frame = 0; frame < 180; frame++) think(&bot, &enemy, 1 / 60.0);
    printf("%f %f %d", bot.yaw, bot.pitch, bot.shots);
}
"""
UNREAL_GAME = """#include <stdio.h>
#include "aimy.h"
struct FVector { double X, Y, Z; FVector(double x, double y, double z) : X(x), Y(y), Z(z) {} };
struct FRotator {
    double Pitch, Yaw, Roll;
    FRotator(double p, double y, double r) : Pitch(p), Yaw(y), Roll(r) {}
};
SNIPPET
int main() {
    static Aimy aim;
    aimy_init(&aim, 0);
    aim.units_a_metre = 100;
    AimyVec offset = ToAimy(FVector(0, 1000, 1000)), still = ToAimy(FVector(0, 0, 0));
    for (int frame = 0; frame < 180; frame++) aimy_update(&aim, 1 / 60.0, &offset, still);
    printf("%f %f %f", ViewOf(aim).Yaw, ViewOf(aim).Pitch, ToUnreal(offset).Y);
}
"""
THREE_GAME = """import * as THREE from "./three.mjs";
const head = new THREE.Object3D(), walls = [], shots = [];
const enemy = { position: new THREE.Vector3(20, 5, 20), velocity: new THREE.Vector3() };
const gun = { isLoaded: true, shoot: (start, way) => shots.push(way) };
SNIPPET
const play = () => { for (let frame = 0; frame < 180; frame++) think(1 / 60); };
play();
const miss = shots.at(-1).angleTo(enemy.position), count = shots.length;
walls.push(new THREE.Mesh(new THREE.SphereGeometry(5), new THREE.MeshBasicMaterial()));
walls[0].position.set(10, 2, 10);
walls[0].updateMatrixWorld();
play();
console.log(miss * 180 / Math.PI, count, shots.length - count);
"""
GODOT_SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://bot.gd" id="bot"]
[ext_resource type="Script" path="res://addons/aimy/aimy_shooter_3d.gd" id="shooter"]
[sub_resource type="CapsuleShape3D" id="capsule"]
[node name="Game" type="Node3D"]
[node name="Bot" type="Node3D" parent="."]
script = ExtResource("bot")
[node name="Shooter" type="Node" parent="Bot" node_paths=PackedStringArray("target")]
script = ExtResource("shooter")
target = NodePath("../../Player")
[node name="Player" type="CharacterBody3D" parent="."]
position = Vector3(7, 0, 3)
[node name="Shape" type="CollisionShape3D" parent="Player"]
shape = SubResource("capsule")
[connection signal="fired" from="Bot/Shooter" to="Bot" method="_on_aimy_shooter_3d_fired"]
"""
UNITY_GAME = """using UnityEngine;
public class Gun : MonoBehaviour {
    SNIPPET
    static void Main() {
        var shooter = new GameObject().AddComponent<AimyShooter>();
        shooter.target = new GameObject { name = "Player" }.transform;
        shooter.target.localPosition = new Vector3(7, 0, -3);
        shooter.target.gameObject.AddComponent<Collider>().radius = 0.5f;
        shooter.onShoot.AddListener(new Gun().Shoot);
        Engine.Send("OnEnable");
        for (int frame = 0; frame < 240; frame++) Engine.Frame(1 / 60f, () => {}, () => {});
    }
}
"""


def snippet(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.S)[1]


def export(out):
    """Run the page's own command for a file or a folder, and give the file's text."""
    line = re.search(rf"(?m)^aimy (export .* --out {out})$", PAGE)[1]
    app.meta(shlex.split(line), exit_on_error=False)
    return {out: Path(out).read_text("utf-8")} if Path(out).is_file() else {}


@pytest.fixture(autouse=True)
def _readers_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_godot_bot_hits_with_no_other_lines(tmp_path, run_godot):
    export("addons/aimy")
    Path("project.godot").touch()
    Path("game.tscn").write_text(GODOT_SCENE)
    Path("bot.gd").write_text(f"extends Node3D\n{snippet('gdscript')}")
    shots = run_godot(tmp_path, "--fixed-fps", "60", "--quit-after", "240", "game.tscn")
    assert shots.count("Hit Player") >= 3


@pytest.mark.slow
def test_a_unity_bot_hits_with_no_other_lines(tmp_path, run_dotnet):
    export("Packages/aimy")
    shutil.copy(Path(__file__).with_name("UnityStandIns.cs"), tmp_path)
    Path("Gun.cs").write_text(UNITY_GAME.replace("SNIPPET", snippet("csharp")))
    assert run_dotnet(tmp_path, DefineConstants="UNITY_5_3_OR_NEWER").count("Hit Player") >= 3


def test_a_c_bot_turns_to_its_enemy_and_fires(run_program):
    files = export("aimy.h") | {"main.c": C_GAME.replace("SNIPPET", snippet("c"))}
    yaw, pitch, shots = np.loadtxt([run_program("c", files)])
    assert (yaw, pitch) == pytest.approx((45, 0), abs=2)
    assert shots > 30


@pytest.mark.slow
def test_a_target_above_and_to_the_right_is_so_in_unreals_angles(run_program):
    files = export("aimy.h") | {"main.c": UNREAL_GAME.replace("SNIPPET", snippet("cpp"))}
    assert np.loadtxt([run_program("c++", files)]) == pytest.approx((90, 45, 1000), abs=3)


@pytest.mark.skipif(not THREE.exists(), reason="libjs-three is not installed")
def test_a_three_js_bot_fires_at_its_enemy_until_a_wall_hides_it(run_program):
    lines = snippet("javascript").replace('"three"', '"./three.mjs"')
    files = {"three.mjs": THREE.read_bytes(), "main.mjs": THREE_GAME.replace("SNIPPET", lines)}
    miss, shots, hidden = np.loadtxt([run_program("javascript", export("aimy.mjs") | files)])
    assert miss < 2
    assert hidden < 4 < 30 < shots
