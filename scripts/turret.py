"""The Godot project's turret: an Onno that is trained on its logs, against a hand-written aim.

python scripts/turret.py FOLDER

It needs Godot 4 as `godot`. The logs and the trained Onno are kept in the folder, and used again.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

from aimy.aim.pipeline.sighting import RADIUS
from aimy.bots.bot import Bot
from aimy.bots.table import maker
from aimy.cli.main import app
from aimy.match.duel import new_duel, widen
from aimy.match.match import Match
from aimy.settings.clock import TICK_S, TICKS_A_SECOND
from aimy.settings.match import DuelSettings, MatchSettings

PROJECT = Path(__file__).parents[1] / "docs" / "godot"
YARD = MatchSettings.of(map="courtyard", skill="hard")
"""The project has the walls of this map."""
LOG_S, FIGHTERS = 120, 4
TRAINED_ON, TUNED_ON, SCORED_ON = range(10, 24), range(5, 7), range(30, 33)
"""The seeds of the matches."""
GRID = {
    "proportional": (2, 4, 8, 16),
    "derivative": (0, 0.1, 0.2, 0.4),
    "tolerance": (0.25, 0.5, 1, 2),
    "lead_share": (0.3, 0.45, 0.6, 0.7, 0.8, 1),
}


def fighters(seed):
    """Each bot's t, x, y, z, yaw and life, as they hunt and fight one another."""
    match, logs = Match(YARD, seed), [[] for _ in range(FIGHTERS)]
    for seat in range(FIGHTERS):
        match.join(maker("aimy")(YARD, match.next_rng()), weapon=seat)
    for tick in range(LOG_S * TICKS_A_SECOND):
        match.advance(1)
        for rows, one in zip(logs, match.fighters, strict=True):
            if one.health > 0:
                place, life = one.position.item(), one.score.deaths
                rows.append((tick * TICK_S, *place, one.gaze.yaw.angle, life))
    return logs


def strafers(seed):
    """The same of the `player` mover, which knows no map. It slides along the walls."""
    return [strafer(FIGHTERS * seed + seat) for seat in range(FIGHTERS)]


def strafer(seed):
    level, random = Match(YARD, seed).world.stage.level, np.random.default_rng(seed)
    boxes = [(box.low.item()[:2], box.high.item()[:2]) for box in level.boxes[: level.box_count]]
    low, high = np.swapaxes(boxes, 0, 1)
    edge = np.array((level.half_width, level.half_depth)) - RADIUS

    def is_free(place):
        is_in_box = ((low - RADIUS < place) & (place < high + RADIUS)).all(axis=1).any()
        return not is_in_box and (abs(place) < edge).all()

    match = widen(new_duel(DuelSettings(), seed, lambda *_: Bot("turret"), maker("player"), "rail"))
    player, rows, life, last = match.fighters[1], [], 0, np.full(2, np.inf)
    for tick in range(LOG_S * TICKS_A_SECOND):
        match.advance(1)
        *here, height = player.position.item()
        step, last = here - last, np.array(here)
        if np.hypot(*step) > 1:  # The mover has cut its path.
            life, step = life + 1, np.zeros(2)
            place = next(filter(is_free, random.uniform(-edge, edge, (99, 2))))
        for part in np.diag(step):
            place = place + part * is_free(place + part)
        rows.append((tick * TICK_S, *place, height, player.gaze.yaw.angle, life))
    return rows


def logs_of(players, seeds, folder):
    """Files such as the project's recorder writes, in Godot's axes."""
    if not folder.exists():
        folder.mkdir(parents=True)
        for number, rows in enumerate(rows for seed in seeds for rows in players(seed)):
            t, x, y, z, yaw, life = np.transpose(rows)
            table, path = np.c_[t, -y, z, -x, yaw, life], folder / f"{number}.csv"
            np.savetxt(path, table, "%.4f", ",", header="t,x,y,z,yaw,life", comments="")
    return folder


def aimy(*words):
    app.meta(list(map(str, words)), exit_on_error=False)


def damages(project, logs, aims):
    """A row for each log, and a column for each aim."""
    godot = ["godot", "--headless", "--no-header", "--fixed-fps", "60", "-s", "duel.gd", "--"]
    lines = subprocess.check_output([*godot, logs, *map(json.dumps, aims)], cwd=project)
    return np.loadtxt(lines.splitlines(), ndmin=2).T


def tuned(project, logs):
    """The hand-written aim, with its four figures tuned one at a time."""
    best = {"script": "hand_written.gd"}
    for figure, values in GRID.items():
        tried = [best | {figure: value} for value in values]
        best = tried[damages(project, logs, tried).mean(axis=0).argmax()]
    return best


def train(folder):
    logs = logs_of(fighters, TRAINED_ON, folder / "logs")
    if not (out := folder / "trained.json").exists():
        axes = "--up", "y", "--yaw-axes=-z-x"
        aimy("train", "onno-split", "--mover", logs, *axes, "--out", out)
    return out


def main(folder):
    bots = {"aimy": "aimy", "onno": train(folder)}
    project = shutil.copytree(PROJECT, folder / "project", dirs_exist_ok=True)
    for name, bot in bots.items():
        aimy("export", bot, "--skill", "none", "--out", project / f"{name}.gd")
    for players in (fighters, strafers):
        kind = players.__name__
        written = tuned(project, logs_of(players, TUNED_ON, folder / f"{kind}-tuned"))
        aims = [written, *({"script": f"{name}.gd"} for name in bots)]
        found = damages(project, logs_of(players, SCORED_ON, folder / f"{kind}-scored"), aims)
        draws = np.random.default_rng(0).choice(found, (2000, len(found))).mean(axis=1)
        low, high = np.quantile(draws / draws[:, :1], (0.025, 0.975), axis=0)
        means = found.mean(axis=0)
        for aim, *figures in zip(aims, means, means / means[0], low, high, strict=True):
            print(kind, "{:.1f} a second, {:.2f} ({:.2f} to {:.2f})".format(*figures), aim)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
