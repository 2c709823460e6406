import math

import numpy as np
import pytest

from aimy.aim.pipeline.ballistics import Launcher
from aimy.aim.pipeline.predictor import time_to_meet
from aimy.aim.pipeline.sighting import Sighting
from aimy.arena.stage import armoury
from aimy.arena.world import place
from aimy.bench import run
from aimy.bots.names import MOVERS, SHOOTERS
from aimy.bots.table import maker, new_bot
from aimy.files.trace import write_trace
from aimy.kernel.records import new
from aimy.kernel.rng import new_rng
from aimy.kernel.vec import Vec, put
from aimy.match.duel import Tally, new_duel
from aimy.match.flicks import PAUSE_TICKS, STANDING, FlickDrill, FlickMeter, Marks
from aimy.play.player import new_human
from aimy.settings.match import DuelSettings, MatchSettings


def tally(weapon="rail", mover="zigzag", warm_up_s=0, **settings):
    match = new_duel(DuelSettings(**settings), 0, maker("aimy"), maker(mover), weapon)
    match.advance(60 * warm_up_s)
    return Tally.of_next(match, 1800)


def flicks(**settings):
    bot = new_bot("aimy", MatchSettings(**STANDING, **settings), new_rng(0))
    return FlickDrill(bot, 0, 100, 120).finish()


@pytest.mark.parametrize("learning", [{}, {"trained": False, "warm_up_s": 3600}])
def test_hit_rate_climbs_the_dial_in_even_steps(learning):
    rates = [tally(skill=step / 10, **learning).hit_rate for step in range(11)]
    assert rates[0] <= 0.15
    assert rates[-1] >= 0.85
    assert 0 < np.diff(rates).min() <= np.diff(rates).max() <= 0.15


def test_middle_skill_flicks_within_the_range_of_people():
    marks = flicks(skill="normal")
    assert 0.5 <= marks.time_to_target_s <= 1.1
    assert 0.03 <= marks.overshoot <= 0.1


def test_each_setting_has_its_effect():
    free = flicks()
    assert flicks(notice_s=0.4).time_to_target_s == pytest.approx(
        free.time_to_target_s + 0.4, abs=0.02
    )
    assert flicks(turn_speed=100).time_to_target_s == pytest.approx(66 / 100, rel=0.15)
    assert flicks(correction=0).overshoot > 0.2 > 0.03 > free.overshoot
    assert tally(perception_error=3).hit_rate < 0.4 < 0.9 < tally().hit_rate
    assert tally("plasma", "runner", lead=0).hit_rate < tally("plasma", "runner").hit_rate / 2


@pytest.mark.parametrize("name", SHOOTERS)
def test_no_bot_turns_or_fires_before_its_delays_are_over(arena, puppet, name):
    match = arena()
    settings = MatchSettings(**STANDING, notice_s=0.5, fire_delay_s=0.75)
    bot = match.join(new_bot(name, settings, match.next_rng()), weapon=2, at=Vec(0, 0, 0))
    enemy, _ = puppet(match, immortal=True, at=(15, 10, 0))
    enemy.health, enemy.respawn_ticks = 0, 999
    match.advance(60)
    place(enemy, Vec(15.0, 10.0, 0.0), 0.0)
    turned = fired = None
    for tick in range(240):
        match.advance(1)
        turned = turned or (abs(bot.gaze.yaw.angle) > 2 and tick)
        fired = fired or (bot.hold.reload_ticks > 0 and tick)
    assert 30 <= turned <= 36
    assert fired >= 75


def test_a_missile_and_its_target_meet_at_the_flight_time():
    dice = np.random.default_rng(0)
    for offset, velocity in zip(
        dice.normal(0, 20, (50, 3)), dice.uniform(-10, 10, (50, 3)), strict=True
    ):
        enemy, velocity[2] = new(Sighting), 0
        put(enemy.position, Vec(*offset))
        put(enemy.velocity, Vec(*velocity))
        launcher = new(Launcher)
        launcher.speed, enemy.ground = 28.0, offset[2]
        time = time_to_meet(enemy, launcher)
        assert math.hypot(*(offset + (0.05 + time) * velocity)) == pytest.approx(28 * time)


def test_a_scripted_flick_is_timed_and_its_overshoot_measured():
    drill = FlickDrill(new_human(), 0, 1, 40)
    drill.advance(PAUSE_TICKS)
    command = drill.match.seats[0].command
    for share, ticks in ((0, 10), (1 / 20, 24), (-1 / 20, 4), (0, 40)):
        command.yaw = share * drill.bearing
        drill.advance(ticks)
    marks = Marks.of(drill.meter, 0)
    assert marks.time_to_target_s == pytest.approx(30 / 60, abs=0.06)
    assert marks.overshoot == pytest.approx(0.2)


@pytest.mark.parametrize("side", [1, -1])
def test_a_deliberate_lead_is_no_overshoot(arena, puppet, side):
    match = arena()
    settings = MatchSettings(**STANDING, noise=0)
    match.join(new_bot("aimy", settings, match.next_rng()), weapon=2, at=(0, 0, 0))
    _, command = puppet(match, at=(18, 14, 0), immortal=True, floats=True)
    command.left, meter = 9 * side, FlickMeter(match, 1)
    meter.advance(60)
    marks = Marks.of(meter, 0)
    assert (marks.time_to_target_s < 0.2, marks.overshoot < 0.06) == (True, True)


@pytest.mark.slow
@pytest.mark.parametrize("weapon", armoury(MatchSettings()))
@pytest.mark.parametrize("mover", sorted(set(MOVERS) - {"dodger"}))
def test_each_half_of_the_dial_adds_a_tenth_to_the_damage(weapon, mover):
    low, middle, high = (tally(weapon, mover, skill=level).damage for level in (0, 0.5, 1))
    assert middle > 1.1 * low
    assert high > 1.1 * middle


def test_the_dial_is_measured_with_any_weapon_and_mover(tmp_path, monkeypatch):
    monkeypatch.setattr("aimy.bench.skill.suite.HOUR_S", 60)
    walk = str(tmp_path / "walk.csv")
    write_trace(tmp_path / "walk.csv", [(t, 5 * np.sin(t), 0, 0) for t in np.arange(0, 60, 0.1)])
    rows = run("skill", weapon=["rail", "plasma"], mover=["runner", walk], skill=1, runs=1)
    assert [row["mover"] for row in rows] == ["runner", walk] * 2
    assert rows[0]["damage_per_second"] == pytest.approx(100 / 1.5 * rows[0]["hit_rate"], rel=0.05)
    assert rows[2]["damage_per_second"] > 100 / 1.5
