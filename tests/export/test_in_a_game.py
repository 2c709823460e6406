"""Ballistics, recoil, a turning parent, difficulty and saved state, in each language."""

import math

import numpy as np
import pytest

from aimy import Aim

TOOLCHAINS = ["python", "c", "csharp", "gdscript", "javascript"]
STILL = (0, 0, 0)
EXACT = {"skill": None, "noise": 0}


def way(yaw, pitch):
    yaw, pitch = np.radians([yaw, pitch])
    return np.array([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)])


def follow(offset, velocity, own=STILL, frames=120):
    """Calls that end with the target at the offset."""
    motion = np.subtract(velocity, own)
    return [("update", 1 / 60, offset + motion * n / 60, velocity) for n in range(1 - frames, 1)]


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_a_falling_shot_from_a_moving_muzzle_meets_a_target_that_was_seen_late(play, toolchain):
    offset, velocity, own, muzzle = np.array([(25, 8, 3), (-2, 6, 0), (4, -3, 0), (0.5, -1, -0.6)])
    figures = {"missile_speed": 30, "gravity": 12, "inherit": 0.5, "latency_s": 0.15}
    calls = [("new", 0), *figures.items(), ("own_velocity", own), ("muzzle", muzzle)]
    yaw, pitch, fire = play(toolchain, EXACT, calls + follow(offset, velocity, own))[-1, :3]
    t = np.linspace(0, 2, 4000)[:, None]
    shot = muzzle + (30 * way(yaw, pitch) + 0.5 * own) * t - (0, 0, 6) * t**2
    assert np.linalg.norm(shot - offset - velocity * (t + 0.15), axis=1).min() < 0.05
    assert fire


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_it_knows_what_is_out_of_reach_and_holds_its_fire(play, toolchain):
    # A shot of 20 m/s under 10 m/s² carries 40 m, and with its pitch stopped at 15°, 20 m.
    asked = [("can_reach", (x, 0, 0), (v, 0, 0)) for x, v in ((39, 0), (41, 0), (41, -3), (19, 0))]
    calls = [("new", 0), ("missile_speed", 20), ("gravity", 10), *asked, ("most_up", 15), *asked]
    outputs = play(toolchain, EXACT, calls + follow(np.array([25, 0, 0]), STILL))
    assert list(outputs[3:12, 2]) == [1, 0, 1, 1, outputs[7, 2], 0, 0, 0, 1]
    assert outputs[-1, 1] == pytest.approx(15, abs=0.1)
    assert not outputs[-100:, 2].any()


def floor_aimed_at(pitch):
    """Its height above the bot's feet, 20 m off."""
    return 1.55 + 20 * np.tan(np.radians(pitch))


def test_a_blast_is_aimed_at_the_real_floor_under_a_target_that_never_stands(play):
    heights = [8.4 * (t % 0.672) - 12.5 * (t % 0.672) ** 2 for t in np.arange(0, 8, 0.05)]
    climbs = np.diff(heights, prepend=0) / 0.05  # As a game gives it that has only positions.
    hops = [
        ("update", 0.05, (20, 0, z - 0.675), (0, 0, climb))
        for z, climb in zip(heights, climbs, strict=True)
    ]
    calls = [("new", 0), ("missile_speed", 20), ("splash", 4), *hops]
    assert floor_aimed_at(play("python", EXACT, calls)[60:, 1]) == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_a_blast_is_aimed_at_the_floor_that_the_game_gives(play, toolchain):
    hovering = follow(np.array([20, 0, -2.675]), STILL, frames=60)
    rocket = [("new", 0), ("missile_speed", 20), ("splash", 4)]
    calls = [*rocket, *hovering, ("target_altitude", 0.4), *hovering]
    floors = floor_aimed_at(play(toolchain, EXACT, calls)[[62, -1], 1])
    assert floors == pytest.approx([-2, -2.4], abs=0.02)


@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_a_kick_moves_the_view_and_the_bot_brings_it_back(play, toolchain):
    stare = follow(np.array([20, 0, 0]), STILL, frames=60)
    outputs = play(toolchain, EXACT, [("new", 0), *stare, ("kick", -2, 5), *stare])
    assert outputs[61, :2] == pytest.approx((-2, 5), abs=0.05)
    assert outputs[80:, :2] == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_it_stays_on_target_from_a_parent_that_spins_on_a_slope(play, toolchain):
    target, up, calls, frames = np.array([20.0, 10.0, 2.0]), way(30, 70), [("new", 0)], []
    for frame in range(360):
        left = np.cross(up, way(0.6 * frame, 0))
        left /= np.linalg.norm(left)
        frames.append(np.array([np.cross(left, up), left, up]))
        calls += [("set_parent", frames[-1][0], up), ("update", 1 / 144, target, STILL)]
    outputs = play(toolchain, EXACT, calls)[2::2]
    for (yaw, pitch, fire, *_), axes in list(zip(outputs, frames, strict=True))[150:]:
        assert way(yaw, pitch) @ axes @ target / np.linalg.norm(target) > math.cos(
            math.radians(0.2)
        )
        assert fire


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_set_skill_gives_the_bot_that_would_have_been_exported(play, toolchain):
    chase = follow(np.array([15, 9, 1]), (0, 5, 0))
    turned = play(toolchain, {"noise": 0}, [("new", 0), ("set_skill", 0.9), *chase])
    born = play("python", {"noise": 0, "skill": 0.9}, [("new", 0), *chase])
    assert turned[2:] == pytest.approx(born[1:], abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_reports_move_skill_only_towards_a_goal_and_within_its_bounds(play, toolchain):
    misses, goal = [("report", 0)] * 20, [("hit_rate", 0.5), ("max_skill", 0.8)]
    skills = play(toolchain, {}, [("new", 0), *misses, *goal, *misses, ("report", 1)])[:, 5]
    assert set(skills[:23]) == {0.5}
    assert np.diff(skills[22:]).max() < 0.1
    assert skills[-2] == 0.8 > skills[-1]


def shots(aim, count, random):
    """Whether each shot of a rifle hit a target that strafes 20 m off."""
    hits, place, speed, reload = [], 0.0, 4.0, 0
    while len(hits) < count:
        speed *= -1 if random.random() < 0.02 else 1
        place, reload = place + speed / 20, reload - 1
        offset = 20 * way(math.degrees(place / 20), 0)
        aim.update(1 / 20, offset, speed * way(math.degrees(place / 20) + 90, 0))
        if aim.fire and reload <= 0:
            miss = 20 * way(aim.view_yaw, aim.view_pitch) - offset
            hits.append(bool(math.hypot(*miss[:2]) < 0.45 and abs(miss[2]) < 0.87))
            aim.report(hits[-1])
            reload = 10
    return hits


@pytest.mark.slow
@pytest.mark.parametrize("goal", [0.3, 0.7])
def test_it_holds_a_hit_rate_after_30_shots(goal):
    random = np.random.default_rng(0)
    rates = [np.mean(shots(Aim(hit_rate=goal, number=n), 180, random)[30:]) for n in range(4)]
    assert rates == pytest.approx([goal] * 4, abs=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_a_restored_bot_goes_on_as_the_saved_one_did(play, toolchain):
    first, then = follow(np.array([15, 9, 1]), (0, 5, 1)), follow(np.array([-5, 20, 4]), (6, 0, 0))
    calls = [("new", 4), ("missile_speed", 30), *first, ("save",), *then]
    again = [("new", 9), ("restore",), *then, ("restore",), *then]
    outputs = play(toolchain, {"trained": False}, calls + again)
    original = outputs[len(calls) - len(then) : len(calls)]
    assert np.array_equal(outputs[len(calls) + 2 :][: len(then)], original)
    assert np.array_equal(outputs[-len(then) :], original)
