"""The benchmarks of the exports. They need Linux, gcc, Mono, Node, and Godot 4 as `godot`.

python scripts/exports.py speed     the time of one update in each language
python scripts/exports.py hit-rate  how closely a bot holds one
"""

import math
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from aimy import Aim
from aimy.aim.pipeline.sighting import CHEST, RADIUS
from aimy.export.settings import ExportSettings
from aimy.export.source import export
from aimy.files.lookup import find_gun
from aimy.settings.clock import TURN_S

TIMERS = Path(__file__).with_name("timers")


def write(out, bot, **flags):
    export(find_gun(bot), ExportSettings.of(flags), out)


def output(command, folder):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def speed(folder):
    """timer.c says what the three figures are."""
    shutil.copytree(TIMERS, folder, dirs_exist_ok=True)
    commands = {
        "aimy.h": "gcc -O2 timer.c -o timer -lm && ./timer",
        "AimyAim.cs": "mcs -optimize timer.cs AimyAim.cs && mono timer.exe",
        "aimy_aim.gd": "godot --headless --no-header -s timer.gd",
        "aimy.mjs": "node timer.mjs",
    }
    for bot, body in (("aimy", "none"), ("aimy", "lecture"), ("onno-split", "none")):
        for file, command in commands.items():
            write(folder / file, bot, body=body, missile_speed=28, gravity=9.8)
            size = (folder / file).stat().st_size / 1000
            times = output(["sh", "-c", command], folder).strip()
            print(f"{bot}, body {body}, {file}, {size:.0f} kB: {times}")


def rifle_hits(aim, random):
    """Whether each shot hit a target that strafes 20 m off."""
    angle, speed, unloaded = 0.0, 0.2, 0
    while True:
        speed *= -1 if random.random() < 0.02 else 1
        angle, unloaded = angle + speed * TURN_S, unloaded - 1
        x, y = 20 * math.cos(angle), 20 * math.sin(angle)
        aim.update(TURN_S, (x, y, 0), (-speed * y, speed * x, 0))
        if aim.fire and unloaded <= 0:
            across = 20 * math.remainder(math.radians(aim.view_yaw) - angle, math.tau)
            hit = abs(across) < RADIUS and abs(20 * math.radians(aim.view_pitch)) < CHEST
            aim.report(hit)
            unloaded = 10
            yield hit


def hit_rate(_):
    """Over shots 31 to 130, for 50 bots with each goal."""
    random = np.random.default_rng(0)
    for goal in (0.3, 0.5, 0.7):
        bots = (Aim(hit_rate=goal, number=number) for number in range(50))
        rates = np.array([np.mean([*islice(rifle_hits(aim, random), 30, 130)]) for aim in bots])
        print(f"{goal}: {rates.mean():.3f}, {np.mean(abs(rates - goal) < 0.0501):.0%} within 0.05")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        {"speed": speed, "hit-rate": hit_rate}[sys.argv[1]](Path(temporary))
