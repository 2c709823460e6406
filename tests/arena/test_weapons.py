"""Each figure of a weapon against its closed form."""

import math

import numpy as np
import pytest

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.level import cast_ray
from aimy.arena.spawn import respawn
from aimy.arena.world import EventKind
from aimy.bots.bot import Bot
from aimy.kernel.vec import between, direction, get, lifted
from aimy.match.match import EventReader, Match
from aimy.settings.arena import ArenaSettings


@pytest.fixture
def armed(arena, puppet):
    """A match, and a fighter in it with its Command, who holds the trigger of such a weapon."""

    def make(**figures):
        match = arena(weapons={"own": {"damage": 10, **figures}})
        fighter, command = puppet(match, weapon="own")
        command.fire = True
        return match, fighter, command

    return make


def events(match, ticks, what):
    """The tick, start and end of each."""
    reader, found = EventReader(match), []
    for _ in range(ticks):
        match.advance(1)
        found += [(int(e.tick), get(e.start), get(e.end)) for e in reader if e.what == what]
    return found


def angles(shots):
    x, y, z = np.array([between(start, end) for _, start, end in shots]).T
    return np.degrees(np.arctan2(np.hypot(y, z), x))


def test_spread_fills_its_cone_evenly(armed):
    match, *_ = armed(spread=2, pellets=8, reload_s=0.1)
    off = angles(events(match, 1200, EventKind.LANDED))
    assert off.max() == pytest.approx(2, abs=0.01)
    assert np.mean(off < 1) == pytest.approx(1 / 4, abs=0.04)
    assert len(off) == 8 * 200


def test_spread_grows_through_a_spray_up_to_its_limit(armed):
    match, *_ = armed(spread_growth=0.5, widest_spread=2, reload_s=0.1, magazine=8, refill_s=0.5)
    widest = angles(events(match, 72 * 100, EventKind.FIRED)).reshape(-1, 8).max(axis=0)
    assert widest == pytest.approx([0, 0.5, 1, 1.5, 2, 2, 2, 2], abs=0.06)


def test_recoil_adds_up_its_pattern_and_the_last_kick_repeats(armed):
    match, fighter, _ = armed(
        reload_s=0.1, magazine=4, refill_s=9, recoil_pitch=[1, 2], recoil_yaw=[0, -1]
    )
    match.advance(120)
    assert (fighter.gaze.yaw.angle, fighter.gaze.pitch.angle) == pytest.approx((-3, 7))


def test_a_magazine_is_refilled_when_empty_or_when_asked(armed):
    match, _, command = armed(reload_s=0.1, magazine=3, refill_s=1)
    ticks = [tick for tick, *_ in events(match, 75, EventKind.FIRED)]
    assert np.diff(ticks).tolist() == [6, 6, 60]
    command.fire, command.refill = False, True
    match.advance(1)
    command.fire, command.refill = True, False
    assert np.diff([75] + [tick for tick, *_ in events(match, 90, EventKind.FIRED)]).tolist() == [
        60,
        6,
        6,
    ]


def test_one_pull_fires_a_whole_burst(armed):
    match, fighter, command = armed(reload_s=0.1, burst=3, burst_pause_s=0.4)
    ticks = [tick for tick, *_ in events(match, 43, EventKind.FIRED)]
    command.fire = False
    match.advance(120)
    assert (np.diff(ticks).tolist(), fighter.score.shots) == ([6, 6, 30], 6)


def test_a_missile_falls_in_a_parabola_and_takes_on_its_shooters_velocity(armed):
    match, fighter, command = armed(speed=20, gravity=10, inherit=0.5, reload_s=9)
    command.fire, command.left = False, 1
    match.advance(60)
    command.fire, (_, y, _), sideways = True, get(fighter.position), fighter.velocity.y
    ((_, _, end),) = events(match, 60, EventKind.LANDED)
    seconds = math.sqrt(2 * EYE / 10)
    assert end == pytest.approx((20 * seconds, y + 0.5 * sideways * seconds, 0), abs=0.02)


@pytest.mark.parametrize(("pitch", "damage"), [(0, 30), (-3, 10)])
def test_a_hit_on_the_head_is_multiplied(armed, puppet, pitch, damage):
    match, fighter, _ = armed(head_multiplier=3)
    fighter.gaze.pitch.angle = pitch
    puppet(match, at=(10, 0, 0))
    match.advance(5)
    assert fighter.score.damage == damage


@pytest.mark.parametrize("name", ["field", "courtyard", "terraces"])
def test_nobody_comes_to_life_facing_a_wall(name):
    match = Match(ArenaSettings(map=name), 0)
    fighter = match.join(Bot("anyone"))
    for _ in range(200):
        fighter.health = 0
        respawn(match.world, fighter)
        eye, ahead = lifted(fighter.position, EYE), direction(fighter.gaze.yaw.angle, 0.0)
        assert cast_ray(match.world.stage.level, eye, ahead, 99.0) > 12
