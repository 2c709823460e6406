"""Builds each export into a program that is fed frames, and gives back its state after each."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from aimy.export.source import FILES, source
from aimy.settings.export import Language

# Each field of an export, and the field of the original that it stands for.
LEARNER = {
    **{f"weights[{i}]": f"unit.weights[{i}]" for i in range(3)},
    **{f"covariance[{i}][{j}]": f"unit.covariance[{i}][{j}]" for i in range(3) for j in range(3)},
    **{name: name for name in ("age", "frozen", "diverged", "error_power", "target_power")},
    **{f"alarm_{name}": f"alarm.{name}" for name in ("turns", "level")},
    **{name: f"alarm.{name}" for name in ("calmest", "largest_request")},
}
AXIS = {
    **{name: f"gaze.AXIS_body.{name}" for name in ("alpha", "strength")},
    **{name: f"gaze.AXIS.{name}" for name in ("angle", "turn")},
    **{name: f"aimer.lesson.AXIS.memory.{name}" for name in ("desired", "repeats", "limited")},
    **{f"learner.{name}": f"aimer.lesson.AXIS.learner.{own}" for name, own in LEARNER.items()},
    "planned": "aimer.planned_AXIS",
}
STATE = {
    **{
        f"{a}.{name}": own.replace("AXIS", a)
        for a in ("yaw", "pitch")
        for name, own in AXIS.items()
    },
    **{f"rng[{i}]": f"aimer.lesson.rng.{word}" for i, word in enumerate("abcd")},
    **{name: f"aimer.lesson.{name}" for name in ("satisfactory_turns", "unlocked")},
    **{name: f"track.{name}" for name in ("seen_s", "hidden_s", "drift_across", "drift_up")},
    "tolerance": "aimer.tolerance",
    "left_s": "left_s",
    "fire": "fire",
}
READ_STATE = compile(f"[{', '.join(f'aim.{own}' for own in STATE.values())}]", "state", "eval")
TYPES = {
    "frozen|diverged|limited|unlocked|fire": "bool",
    "age|repeats|ory_turns": "int",
    "rng": "uint",
}

# A frame is: whether a state follows, [the state], seconds, seen, offset, velocity, own velocity,
# and an order (1 face, 2 look, 3 new target) with its two angles.
C_MAIN = """#include <stdio.h>
#include "aimy.h"
static FILE *in, *out;
static double take(void) { double v; return fread(&v, sizeof v, 1, in) ? v : -1; }
static AimyVec vec(void) { AimyVec v; v.x = take(); v.y = take(); v.z = take(); return v; }
static void give(double v) { fwrite(&v, sizeof v, 1, out); }
int main(void) {
    Aimy aim;
    aimy_init(&aim, NUMBER);
    in = fopen("in", "rb"); out = fopen("out", "wb");
    for (double set; (set = take()) >= 0;) {
        if (set) { TAKE }
        double seconds = take(), seen = take();
        AimyVec offset = vec(), velocity = vec();
        aim.own_velocity = vec();
        double order = take(), yaw = take(), pitch = take();
        if (order == 1) aimy_face(&aim, yaw, pitch);
        if (order == 2) aimy_look(&aim, yaw, pitch);
        if (order == 3) aimy_new_target(&aim);
        aimy_update(&aim, seconds, seen ? &offset : NULL, velocity);
        GIVE
    }
    return fclose(out);
}
"""
CSHARP_MAIN = """using System; using System.IO;
static class Program {
    static BinaryReader input = new BinaryReader(File.OpenRead("in"));
    static double Take() { return input.ReadDouble(); }
    static AimyAim.Vec Vec() { return new AimyAim.Vec(Take(), Take(), Take()); }
    static void Main() {
        var aim = new AimyAim(NUMBER);
        using (var output = new BinaryWriter(File.Create("out")))
        while (input.BaseStream.Position < input.BaseStream.Length) {
            if (Take() > 0) { TAKE }
            double seconds = Take(), seen = Take();
            AimyAim.Vec offset = Vec(), velocity = Vec();
            aim.OwnVelocity = Vec();
            double order = Take(), yaw = Take(), pitch = Take();
            if (order == 1) aim.Face(yaw, pitch);
            if (order == 2) aim.Look(yaw, pitch);
            if (order == 3) aim.NewTarget();
            if (seen > 0) aim.Update(seconds, offset, velocity); else aim.Update(seconds);
            GIVE
        }
    }
}
"""
GDSCRIPT_MAIN = """extends SceneTree
var input = File.new()
func take():
    return input.get_double()
func vec():
    return Vector3(take(), take(), take())
func _init():
    quit()
    var aim = load("aimy_aim.gd").new(NUMBER)
    var output = File.new()
    input.open("in", File.READ)
    output.open("out", File.WRITE)
    while input.get_position() < input.get_len():
        if take() > 0:
            TAKE
        var seconds = take()
        var seen = take()
        var offset = vec()
        var velocity = vec()
        aim.own_velocity = vec()
        var order = [int(take()), take(), take()]
        match order[0]:
            1: aim.face(order[1], order[2])
            2: aim.look(order[1], order[2])
            3: aim.new_target()
        if seen > 0:
            aim.update(seconds, offset, velocity)
        else:
            aim.update(seconds)
        GIVE
    output.close()
"""


def type_of(field):
    return next((kind for pattern, kind in TYPES.items() if re.search(pattern, field)), "double")


def in_c(field):
    return f"aim.{field} = take()", f"give(aim.{field})"


def in_csharp(field):
    name = "aim." + field.title().replace("_", "").replace("][", ", ")
    take = "Take() > 0" if type_of(field) == "bool" else f"({type_of(field)})Take()"
    return f"{name} = {take}", f"output.Write(Convert.ToDouble({name}))"


def in_gdscript(field):
    cast = {"uint": "int", "double": ""}.get(type_of(field), type_of(field))
    value = f"int(aim.{field})" if cast else f"aim.{field}"
    return f"aim.{field} = {cast}(take())", f"output.store_double({value})"


@pytest.fixture(scope="session")
def state_of():
    """Reads the original's value for each of an engine's `fields`."""
    return lambda aim: [*eval(READ_STATE, {"aim": aim}), aim.yaw, aim.pitch]


@dataclass
class Engine:
    language: Language
    main: tuple[str, str]
    statements: object
    commands: list[str]
    axes: list[list[int]]
    """The engine's own vectors for ahead, left and up."""
    angle_sign: int
    folder: Path = None

    fields = (*STATE, "view_yaw", "view_pitch")

    def frame(self, seconds, offset, velocity, own, order=(0, 0, 0), state=None):
        """One frame's input, from Aimy's axes."""
        vectors = np.array([(0, 0, 0) if offset is None else offset, velocity, own]) @ self.axes
        start = [0] if state is None else [1, *state[: len(STATE)]]
        angles = [self.angle_sign * angle for angle in order[1:]]
        return [*start, seconds, offset is not None, *vectors.ravel(), order[0], *angles]

    def build(self, aim, number=0):
        (self.folder / FILES[self.language]).write_text(source(aim, self.language))
        takes, gives = zip(*map(self.statements, self.fields), strict=True)
        name, text = self.main
        text = text.replace("TAKE", "; ".join(takes[: len(STATE)]) + ";")
        text = text.replace("GIVE", "; ".join(gives) + ";").replace("NUMBER", str(number))
        (self.folder / name).write_text(text)
        for command in self.commands[:-1]:
            self._call(command)

    def run(self, frames):
        """A row of `fields` for each frame, with the view in Aimy's angles."""
        np.concatenate(frames).astype(float).tofile(self.folder / "in")
        self._call(self.commands[-1])
        states = np.fromfile(self.folder / "out").reshape(len(frames), len(self.fields))
        states[:, -2:] *= self.angle_sign
        return states

    def _call(self, command):
        done = subprocess.run(
            command.split(), cwd=self.folder, capture_output=True, text=True, timeout=60
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert "SCRIPT ERROR" not in done.stderr


ENGINES = {
    "c": (
        ("main.c", C_MAIN),
        in_c,
        ["gcc -std=c99 -pedantic -Wall -Wextra -Werror main.c -o main -lm", "./main"],
        [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
        1,
    ),
    "csharp": (
        ("Main.cs", CSHARP_MAIN),
        in_csharp,
        ["mcs -warnaserror -checked Main.cs AimyAim.cs", "mono Main.exe"],
        [[0, 0, 1], [-1, 0, 0], [0, 1, 0]],
        -1,
    ),
    "gdscript": (
        ("main.gd", GDSCRIPT_MAIN),
        in_gdscript,
        ["godot3-server -s main.gd"],
        [[0, 0, -1], [-1, 0, 0], [0, 1, 0]],
        1,
    ),
}


@pytest.fixture(params=ENGINES)
def engine(request, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    engine = Engine(Language.named(request.param), *ENGINES[request.param], tmp_path)
    if not shutil.which(program := engine.commands[0].split()[0]):
        pytest.skip(f"{program} is not installed")
    return engine
