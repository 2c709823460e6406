"""Builds and runs a program in each language, with every warning an error."""

import os
import re
import shutil
import subprocess
from functools import cache

import numpy as np
import pytest

from aimy import Aim
from aimy.export.settings import AimSettings, Format
from aimy.export.source import FILES, source, standalone_of
from aimy.files.lookup import find_gun

STRICT = "-pedantic -Wall -Wextra -Wshadow -Werror"
COMMANDS = {
    "c": [f"gcc -std=c99 {STRICT} main.c -o main -lm", "./main"],
    "c++": [f"g++ -std=c++11 -x c++ {STRICT} -O2 -ffast-math main.c -o main", "./main"],
    "clang": [f"clang -std=c99 {STRICT} -O1 main.c -o main -lm", "./main"],
    "javascript": ["node main.mjs"],
    "csharp": ["mcs -warnaserror -checked -recurse:*.cs -out:main.exe", "mono main.exe"],
    "gdscript": ["godot --headless --no-header -s main.gd"],
}
GODOT_WARNINGS = """confusable_local_declaration confusable_local_usage incompatible_ternary
int_as_enum_without_cast integer_division narrowing_conversion shadowed_global_identifier
shadowed_variable shadowed_variable_base_class standalone_expression static_called_on_instance
unassigned_variable unreachable_code unsafe_method_access unsafe_property_access
untyped_declaration unused_parameter unused_private_class_variable unused_variable"""


@pytest.fixture(scope="session")
def run_program(tmp_path_factory):
    """Given a toolchain and the text of each file, returns what the program prints."""

    def run(toolchain, files):
        if not shutil.which(program := COMMANDS[toolchain][0].split()[0]):
            pytest.skip(f"{program} is not installed")
        folder = tmp_path_factory.mktemp("program")
        warnings = "".join(f"gdscript/warnings/{name}=2\n" for name in GODOT_WARNINGS.split())
        for name, text in ({"project.godot": f"[debug]\n{warnings}"} | files).items():
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        away = os.environ | {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        for command in COMMANDS[toolchain]:
            done = subprocess.run(
                command.split(), cwd=folder, env=away, capture_output=True, text=True, timeout=120
            )
            assert done.returncode == 0, done.stdout + done.stderr
            assert "ERROR" not in done.stderr, done.stderr
        return done.stdout

    return run


C_GAME = """#include <stdio.h>
#include "aimy.h"
static FILE *in;
static double number(void) { double v; return fread(&v, sizeof v, 1, in) ? v : -1; }
static AimyVec vector(void) { AimyVec v; v.x = number(); v.y = number(); v.z = number(); return v; }
static double share(AimyVec s, AimyVec e, AimyVec n, double at) {
    double from = s.x * n.x + s.y * n.y + s.z * n.z, to = e.x * n.x + e.y * n.y + e.z * n.z;
    return from > at ? 0 : to > at ? (at - from) / (to - from) : 1;
}
int main(void) {
    static Aimy aim, saved;
    in = fopen("in", "rb");
    for (int call; (call = (int)number()) >= 0;) {
        double a = number(), b = number();
        AimyVec u = vector(), v = vector();
        CALLS
        printf("OUTPUTS\\n");
    }
    return 0;
}
"""
CSHARP_GAME = """using System; using System.IO;
static class Game {
    static BinaryReader input = new BinaryReader(File.OpenRead("in"));
    static double Number() => input.ReadDouble();
    static AimyAim.Vec Vector() => new AimyAim.Vec(Number(), Number(), Number());
    static double share(AimyAim.Vec s, AimyAim.Vec e, AimyAim.Vec n, double at) {
        double from = s.X * n.X + s.Y * n.Y + s.Z * n.Z, to = e.X * n.X + e.Y * n.Y + e.Z * n.Z;
        return from > at ? 0 : to > at ? (at - from) / (to - from) : 1;
    }
    static void Main() {
        AimyAim aim = null;
        byte[] saved = null;
        while (input.BaseStream.Position < input.BaseStream.Length) {
            double call = Number(), a = Number(), b = Number();
            AimyAim.Vec u = Vector(), v = Vector();
            CALLS
            foreach (object value in new object[] { OUTPUTS })
                Console.Write("{0:R} ", Convert.ToDouble(value));
            Console.WriteLine();
        }
    }
}
"""
GDSCRIPT_GAME = """extends SceneTree
const Aim = preload("aimy_aim.gd")
var input := FileAccess.open("in", FileAccess.READ)
func vector() -> Vector3:
    return Vector3(input.get_double(), input.get_double(), input.get_double())
func share(start: float, end: float, at: float) -> float:
    return 0.0 if start > at else (at - start) / (end - start) if end > at else 1.0
func answer(aim: Aim, u: Vector3, a: float, v: Vector3, b: float) -> void:
    for i in aim.ray_count:
        var s := aim.ray_start(i)
        var e := aim.ray_end(i)
        aim.answer_ray(i, minf(share(s.dot(u), e.dot(u), a), share(s.dot(v), e.dot(v), b)), false)
func _init() -> void:
    quit()
    var aim: Aim
    aim = null
    var saved := []
    while input.get_position() < input.get_length():
        var number := input.get_double()
        var a := input.get_double()
        var b := input.get_double()
        var u := vector()
        var v := vector()
        CALLS
        prints(OUTPUTS)
"""
JAVASCRIPT_GAME = """import { readFileSync } from "node:fs";
import { AimyAim } from "./aimy.mjs";
const numbers = new Float64Array(new Uint8Array(readFileSync("in")).buffer), lines = [];
function share(s, e, n, at) {
    const [from, to] = [s, e].map((p) => p.x * n.x + p.y * n.y + p.z * n.z);
    return from > at ? 0 : to > at ? (at - from) / (to - from) : 1;
}
let aim, saved;
for (let at = 0; at < numbers.length; at += 9) {
    const [call, a, b] = numbers.subarray(at);
    const vector = ([x, y, z]) => ({ x, y, z });
    const u = vector(numbers.subarray(at + 3)), v = vector(numbers.subarray(at + 6));
    CALLS
    lines.push([OUTPUTS].map(Number).join(" "));
}
console.log(lines.join("\\n"));
"""
OUTPUTS = ("view_yaw", "view_pitch", "fire", "request_yaw", "request_pitch", "skill", "holding")
FIELDS = ("missile_speed", "splash", "lead", "perception_error", "yaw.alpha", "units_a_metre")
FIELDS += ("gravity", "inherit", "latency_s", "most_up", "hit_rate", "max_skill", "reload_s")
FIELDS += ("target_altitude", "range", "spread", "drag", "most_left", "target_radius", "self_harm")
VECTORS = ("own_velocity", "own_position", "muzzle", "target_facing")
CALLS = {
    "new": ("aimy_init(&aim, a)", "aim = new AimyAim((long)a)", "aim = Aim.new(int(a))"),
    "update": ("aimy_update(&aim, a, &u, v)", "aim.Update(a, u, v)", "aim.update(a, u, v)"),
    "unseen": ("aimy_update(&aim, a, NULL, v)", "aim.Update(a)", "aim.update(a)"),
    "new_target": ("aimy_new_target(&aim)", "aim.NewTarget()", "aim.new_target()"),
    "set_parent": ("aimy_set_parent(&aim, u, v)", "aim.SetParent(u, v)", "aim.set_parent(u, v)"),
    "set_skill": ("aimy_set_skill(&aim, a)", "aim.SetSkill(a)", "aim.set_skill(a)"),
    "report": ("aimy_report(&aim, a > 0)", "aim.Report(a > 0)", "aim.report(a > 0)"),
    "save": ("saved = aim", "saved = aim.Save(saved)", "saved = aim.save()"),
    "restore": ("aim = saved", "aim.Restore(saved)", "aim.restore(saved)"),
    "planes": (
        """for (int i = 0; i < aim.ray_count; i++) {
            AimyVec s = aimy_ray_start(&aim, i), e = aimy_ray_end(&aim, i);
            aimy_answer_ray(&aim, i, fmin(share(s, e, u, a), share(s, e, v, b)), false);
        }""",
        """for (int i = 0; i < aim.RayCount; i++) aim.AnswerRay(i, Math.Min(
            share(aim.RayStart(i), aim.RayEnd(i), u, a),
            share(aim.RayStart(i), aim.RayEnd(i), v, b)), false)""",
        "answer(aim, u, a, v, b)",
    ),
    "can_reach": (
        "aim.fire = aimy_can_reach(&aim, u, v)",
        "aim.Fire = aim.CanReach(u, v)",
        "aim.fire = aim.can_reach(u, v)",
    ),
}
"""The answer of `can_reach` is given in place of `fire`. `planes` answers the rays for a world that
ends where the product with a vector reaches a number."""
ANGLES = ("face", "look", "observe", "kick")
AXES = {
    "c": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "csharp": [[0, 0, 1], [-1, 0, 0], [0, 1, 0]],
    "gdscript": [[0, 0, -1], [-1, 0, 0], [0, 1, 0]],
    "javascript": [[0, 0, -1], [-1, 0, 0], [0, 1, 0]],
}
"""Each engine's own vectors for ahead, left and up."""


def pascal(name):
    return name.title().replace("_", "")


CALLS |= {n: (f"aimy_{n}(&aim, a, b)", f"aim.{pascal(n)}(a, b)", f"aim.{n}(a, b)") for n in ANGLES}
CALLS |= {n: (f"aim.{n} = a", f"aim.{pascal(n)} = a", f"aim.{n} = a") for n in FIELDS}
CALLS |= {n: (f"aim.{n} = u", f"aim.{pascal(n)} = u", f"aim.{n} = u") for n in VECTORS}


def in_javascript(csharp):
    return re.sub(
        r"\.[A-Z]",
        lambda dot: dot[0].lower(),
        csharp.replace("(long)", "").replace("int i", "let i"),
    )


def game_in(language):
    """A program that makes the calls in a file, and prints the outputs after each."""
    calls = list(enumerate(CALLS.values()))
    if language == "c":
        text = C_GAME.replace(
            "CALLS", "\n        ".join(f"if (call == {n}) {c[0]};" for n, c in calls)
        )
        values = "".join(f", (double)aim.{name}" for name in OUTPUTS)
        return {"main.c": text.replace('OUTPUTS\\n"', "%.17g " * len(OUTPUTS) + f'\\n"{values}')}
    if language == "csharp":
        text = CSHARP_GAME.replace("CALLS", " ".join(f"if (call == {n}) {c[1]};" for n, c in calls))
        return {"main.cs": text.replace("OUTPUTS", ", ".join(f"aim.{pascal(n)}" for n in OUTPUTS))}
    if language == "javascript":
        lines = " ".join(f"if (call === {n}) {in_javascript(c[1])};" for n, c in calls)
        values = ", ".join(in_javascript(f"aim.{pascal(name)}") for name in OUTPUTS)
        return {"main.mjs": JAVASCRIPT_GAME.replace("CALLS", lines).replace("OUTPUTS", values)}
    lines = "\n        ".join(f"if number == {n}: {c[2]}" for n, c in calls)
    values = ", ".join(f"float(aim.{name})" for name in OUTPUTS)
    return {"main.gd": GDSCRIPT_GAME.replace("CALLS", lines).replace("OUTPUTS", values)}


@cache
def exported(language, bot="aimy", **flags):
    gun, chosen = find_gun(bot), Format.named(language)
    return {FILES[chosen]: source(standalone_of(gun, gun.resolve(AimSettings, flags))[0], chosen)}


def play_in_python(flags, calls):
    saved = None
    for name, *values in calls:
        if name == "new":
            aim = Aim(number=values[0], **flags)
        elif name == "planes":
            for ray in range(aim.ray_count):
                start, end = np.array([aim.ray_start(ray), aim.ray_end(ray)]) @ np.transpose(
                    values[2:]
                )
                crossings = (values[:2] - start) / np.where(end > start, end - start, 1e-30)
                aim.answer_ray(ray, np.where(start > values[:2], 0, crossings).min().clip(0, 1))
        elif name in FIELDS + VECTORS:
            setattr(aim.yaw if "." in name else aim, name.split(".")[-1], *values)
        else:
            call = getattr(aim, name.replace("unseen", "update"))
            answer = call(saved) if name == "restore" else call(*values)
            saved = answer if name == "save" else saved
        yield [answer if (name, n) == ("can_reach", "fire") else getattr(aim, n) for n in OUTPUTS]


@pytest.fixture(scope="session")
def play(run_program):
    """Exports a bot and makes calls, each a name and its arguments, in Aimy's axes.

    Gives a row of the outputs after each call. The toolchain "python" is `aimy.Aim`. The source is
    made once for each set of flags.
    """

    def play(toolchain, flags, calls):
        if toolchain == "python":
            return np.array(list(play_in_python(flags, calls)), float)
        language, rows = (
            toolchain.removesuffix("++").removesuffix("lang"),
            np.zeros((len(calls), 9)),
        )
        sign = -1 if language == "csharp" else 1
        for row, (name, *values) in zip(rows, calls, strict=True):
            numbers = [v * (sign if name in ANGLES else 1) for v in values if np.ndim(v) == 0]
            vectors = np.array([v for v in values if np.ndim(v)]).reshape(-1, 3)
            vectors = vectors[:, np.abs(AXES[language]).argmax(0)] * np.sum(AXES[language], 0)
            row[: 1 + len(numbers)] = list(CALLS).index(name), *numbers
            row[3 : 3 + vectors.size] = vectors.ravel()
        files = {"in": rows.tobytes()} | exported(language, **flags)
        outputs = np.loadtxt(run_program(toolchain, files | game_in(language)).splitlines())
        return outputs * [sign if "yaw" in name or "pitch" in name else 1 for name in OUTPUTS]

    return play
