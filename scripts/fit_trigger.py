"""The trigger beside recorded players', weapon by weapon, for several values of a part of skill.

python scripts/fit_trigger.py leeway 0.4,0.7,1 RECORDINGS...

The trigger is given each player's own view, during each spell of their fire and just round it.
The figures are the median and the 90th percentile of the error at which shots leave, in radii of
the target, and the bot's shots as a share of the players'. The misfit is the mean size of the
logarithm of the bot's errors over the players'.
"""

import sys
from collections import defaultdict

import numpy as np

from aimy import Aim
from aimy.aim.pipeline.sighting import RADIUS
from aimy.files.trace import read_recordings
from aimy.settings.trace import TraceSettings

WEAPONS = {
    "lightning": {"reload_s": 0.1},
    "shotgun": {"reload_s": 0.5, "spread": 2.3},
    "super_shotgun": {"reload_s": 0.7, "spread": 8},
    "rocket": {"reload_s": 0.8, "missile_speed": 31, "splash": 5, "self_harm": 0},
    "ak47": {"reload_s": 0.1},
    "m4a1_silencer": {"reload_s": 0.1},
    "awp": {"reload_s": 1.46},
}
ROUND_S = 0.4


def spells(player, weapon):
    """The rows of each, while it has one enemy."""
    shots = player.t[player.fire & (player.weapon == weapon)]
    is_near = shots.searchsorted(player.t + ROUND_S) > shots.searchsorted(player.t - ROUND_S)
    moves = np.linalg.norm(np.diff(player.enemy, axis=0, prepend=np.nan), axis=1)
    rows = np.flatnonzero(is_near & (moves < 2))
    return [each for each in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(each) > 9]


def shots_of(times, is_held, reload_s):
    loaded_at = -np.inf
    for row in np.flatnonzero(is_held):
        if times[row] >= loaded_at:
            loaded_at = times[row] + 0.95 * reload_s
            yield row


def errors(player, rows, aims, reload_s):
    """At each shot of the player's, and of each aim's."""
    t, yaw = player.t[rows], player.yaw[rows].astype(float)
    offset = (player.enemy - player.position)[rows]
    bearing = np.degrees(np.arctan2(offset[:, 1], offset[:, 0]))
    level = np.hypot(*offset[:, :2].T)
    error = np.abs(np.radians((bearing - yaw + 180) % 360 - 180)) * level / RADIUS
    own, course = (np.gradient(each[rows], t, axis=0) for each in (player.position, player.enemy))
    yield error[list(shots_of(t, player.fire[rows], reload_s))]
    for aim in aims:
        aim.face(yaw[0], 0)
        is_held = []
        for row, seconds in enumerate(np.diff(t, prepend=t[0])):
            aim.own_velocity = own[row]
            # Pitch is taken to be right, as a recording does not tell crouching or recoil.
            aim.observe(yaw[row], aim._aims[0].pipeline.plan.pitch)
            aim.update(seconds, offset[row] - (0, 0, 0.675), course[row].astype(float))
            is_held.append(aim.fire)
        yield error[list(shots_of(t, is_held, reload_s))]


def main(field, listed, *recordings):
    values = [float(value) for value in listed.split(",")]
    players, misfits = read_recordings(recordings, TraceSettings()), []
    print(f"{'':14}{'shots':>6}{'players':>11}", *(f"{value:>17}" for value in values))
    for weapon, figures in WEAPONS.items():
        quick = {"notice_s": 0, "fire_delay_s": 0, "perception_error": 0, "body": "none"}
        aims, found = [Aim(**quick, **figures) for _ in values], defaultdict(list)
        for aim, value in zip(aims, values, strict=True):
            aim._aims[0].pipeline.skill[field] = value
        for player in players:
            for rows in spells(player, weapon):
                for who, each in enumerate(errors(player, rows, aims, figures["reload_s"])):
                    found[who] += list(each)
        if found:
            (people, *bots) = (np.quantile(each, (0.5, 0.9)) for each in found.values())
            shares = [len(each) / len(found[0]) for each in list(found.values())[1:]]
            cells = (f"{a:5.1f}{b:5.1f} {s:4.0%}" for (a, b), s in zip(bots, shares, strict=True))
            print(
                f"{weapon:14}{len(found[0]):6}{people[0]:6.1f}{people[1]:5.1f} ", *cells, sep="  "
            )
            misfits.append(np.abs(np.log(bots / people)).mean(axis=1))
    print(f"{'misfit':31}", *(f"{each:16.2f}" for each in np.mean(misfits, axis=0)))


if __name__ == "__main__":
    main(*sys.argv[1:])
