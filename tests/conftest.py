import os
from functools import cache

import numpy as np
import pytest

from aimy import Aim
from aimy.arena.stage import weapon_number
from aimy.bots.bot import Bot, new_traits
from aimy.files.trace import write_trace
from aimy.kernel.vec import Vec
from aimy.match.match import Match
from aimy.settings.arena import ArenaSettings

os.environ.setdefault("OMP_NUM_THREADS", "1")  # As the command does.


@pytest.fixture(autouse=True)
def _own_preferences(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr("aimy.play.lobby.user_config_path", lambda _: tmp_path / "config" / "aimy")
    monkeypatch.setattr("aimy.bench.journal.user_cache_path", lambda _: tmp_path / "cache")


@pytest.fixture
def arena(tmp_path):
    """Makes a match on a 100 m floor with these boxes, written as in a map file."""

    def make(boxes="", **settings):
        path = tmp_path / "map.toml"
        path.write_text(f"size = [100, 100]\nspawns = [[40, 40]]\nboxes = [{boxes}]")
        return Match(ArenaSettings(map=str(path), **settings), seed=0)

    return make


@pytest.fixture
def puppet():
    """Seats a fighter that obeys the Command which is returned with it, on every tick."""

    def seat(match, at=(0, 0, 0), yaw=0, weapon="rail", team=None, **traits):
        bot = Bot("puppet", traits=new_traits(turn_ticks=1, **traits))
        number = weapon_number(match.settings, weapon)
        fighter = match.join(bot, at=Vec(*at), yaw=yaw, weapon=number, team=team)
        return fighter, match.seats[len(match.bots) - 1].command

    return seat


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    """Makes a folder of recordings, in which bots with these flags stand in for the players."""

    @cache
    def folder(players=4, fights=12, apart=0.0, **flags):
        path = tmp_path_factory.mktemp("recordings")
        for player in range(players):
            aim, dice = Aim(number=player, **flags), np.random.default_rng(player)
            rows = [row for life in range(fights) for row in _fight(aim, dice, life, apart * life)]
            write_trace(path / f"player{player}.csv", rows)
        return path

    return folder


def _fight(aim, dice, life, x):
    """Three seconds at 60 Hz, against an enemy that strafes to one side of the view."""
    away, swing, pace, phase = dice.uniform((8, 1, 2, 0), (20, 2, 4, 6))
    aim.face(dice.choice([-1, 1]) * dice.uniform(20, 50), 0)
    for t in np.arange(0, 3, 1 / 60):
        enemy = away, swing * np.sin(pace * t + phase), 0.0
        aim.update(1 / 60, enemy, (0, swing * pace * np.cos(pace * t + phase), 0))
        view = aim.view_yaw, aim.view_pitch
        yield 10 * life + t, x, 0.0, 0.0, *view, int(aim.fire), x + away, *enemy[1:], "rifle", life
