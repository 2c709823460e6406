"""A bot in the arena knows its weapon, its mount and its team."""

import numpy as np
import pytest

from aimy.aim.gaze import set_stops
from aimy.aim.pipeline.shot import Holding
from aimy.arena.stage import weapon_number
from aimy.bots.table import new_bot
from aimy.settings.match import MatchSettings

STANDING = MatchSettings(roam=False, tactics=False, sight=360)
BEAM = "{ at = [13, 0], size = [6, 30, 3], lift = 3.2 }"


def shooter(match, weapon, stops=None, **settings):
    bot = new_bot("aimy", STANDING.replace(**settings), match.next_rng())
    if stops:
        set_stops(bot.gaze.yaw, bot.gaze.pitch, *map(float, stops))
    fighter = match.join(bot, weapon=weapon_number(match.settings, weapon), at=(0, 0, 0), team=0)
    return fighter, bot.shooter.pipeline.trigger


@pytest.mark.parametrize("body", ["lecture", "none"])
@pytest.mark.parametrize("high_arc", [False, True])
def test_it_hits_with_a_shot_that_drag_slows(arena, puppet, high_arc, body):
    dart = {"damage": 10, "speed": 40, "gravity": 20, "drag": 0.6, "high_arc": high_arc}
    match = arena(weapons={"dart": dart})
    me, _ = shooter(match, "dart", body=body)
    puppet(match, at=(20, 5, 0), team=1, immortal=True)
    match.advance(900)
    assert me.score.hits == me.score.shots > 9
    assert (me.gaze.pitch.angle > 45) == high_arc


@pytest.mark.parametrize("speed", [0, 30])
def test_a_shot_ends_at_its_range_and_a_bot_holds_beyond_it(arena, puppet, speed):
    match = arena(weapons={"zap": {"damage": 10, "range": 15, "speed": speed}})
    me, trigger = shooter(match, "zap")
    other, command = puppet(match, at=(18, 0, 0), yaw=180, weapon="zap", team=1, immortal=True)
    command.fire = True
    match.advance(300)
    assert (me.score.shots, trigger.holding) == (0, Holding.OUT_OF_REACH)
    assert other.score.shots > 0 == other.score.hits
    other.position.x = 14
    match.advance(300)
    assert min(me.score.hits, other.score.hits) > 2


def test_it_holds_a_rocket_while_a_mate_stands_before_it(arena, puppet):
    match = arena()
    me, trigger = shooter(match, "rocket")
    mate, _ = puppet(match, at=(2, 0, 0), team=0)
    puppet(match, at=(15, 0, 0), team=1, immortal=True)
    match.advance(300)
    assert (me.score.shots, trigger.holding) == (0, Holding.MATE)
    mate.position.y = 6
    match.advance(300)
    assert me.score.hits > 3
    assert me.score.self_damage == 0


def test_it_wastes_no_grenade_on_a_beam(arena, puppet):
    match = arena(BEAM)
    me, trigger = shooter(match, "grenade")
    puppet(match, at=(34, 0, 0), team=1, immortal=True)
    match.advance(600)
    assert (me.score.shots, trigger.holding) == (0, Holding.BLOCKED)


def test_a_turret_keeps_within_its_stops(arena, puppet):
    match = arena()
    me, _ = shooter(match, "rail", stops=(40, 25, 10, 5))
    enemy, _ = puppet(match, at=(10, 0, 0), team=1, immortal=True)
    yaws = []
    for angle in np.linspace(-1.5, 1.5, 600):
        enemy.position.x, enemy.position.y = 10 * np.cos(angle), 10 * np.sin(angle)
        match.advance(3)
        yaws.append(me.gaze.yaw.angle)
    assert (min(yaws), max(yaws)) == pytest.approx((-25, 40), abs=0.1)
    assert -25 <= min(yaws) < max(yaws) <= 40
    assert me.score.hits >= 0.8 * me.score.shots > 5
