"""Scenes that players of shipped games have reported, and what a game is told of its bot."""

import numpy as np
import pytest

from aimy import Aim, InputError
from aimy.aim.pipeline.shot import Holding

STILL = np.zeros(3)
FRAME_S = 1 / 60
EXACT = {"skill": "none", "noise": 0}
BODIES = [EXACT, {"skill": "none", "body": "none"}]


def way(yaw, pitch):
    yaw, pitch = np.radians([yaw, pitch])
    return np.array([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)])


def view(aim):
    return way(aim.view_yaw, aim.view_pitch)


def box_share(start, end, low, high):
    """Of the way from start to end that is free of a box, by trying a thousand places."""
    points = np.linspace(start, end, 1001)
    inside = ((low < points) & (points < high)).all(axis=1)
    return inside.argmax() / 1000 if inside.any() else 1.0


def stare(aim, offset, seconds=3.0, velocity=STILL, boxes=(), mates=(), before=None):
    """The yaw, pitch and trigger of each frame. The boxes are two corners each, from the eye."""
    rows = []
    for _ in range(round(seconds / FRAME_S)):
        if before:
            before(aim)
        aim.update(FRAME_S, offset, velocity)
        for ray in range(aim.ray_count if boxes or mates else 0):
            ends = aim.ray_start(ray), aim.ray_end(ray)
            wall, mate = (
                min([1.0, *(box_share(*ends, *box) for box in each)]) for each in (boxes, mates)
            )
            aim.answer_ray(ray, min(wall, mate), mate < wall)
        rows.append((aim.view_yaw, aim.view_pitch, aim.fire))
    return np.array(rows)


def flight(aim, speed, gravity=0.0, drag=0.0):
    """A shot's places, by small steps."""
    place, velocity, places = np.zeros(3), speed * view(aim), []
    for _ in range(12_000):
        pull = -drag * velocity - (0, 0, gravity)
        place, velocity = place + 1e-3 * velocity + 5e-7 * pull, velocity + 1e-3 * pull
        places.append(place)
    return np.array(places)


FLOOR = ((-99, -99, -9), (99, 99, -1.55))


@pytest.mark.parametrize("climbing", [1.2, -1.2])
def test_a_drone_is_not_taken_to_be_falling(climbing):
    aim = Aim(**EXACT, missile_speed=30)

    def drone(t):
        return np.array([40, 0, 5 + 0.5 * climbing * t * t])

    for t in np.arange(0, 2, FRAME_S):
        aim.update(FRAME_S, drone(t), (0, 0, climbing * t))
    times = np.linspace(0, 3, 3000)
    miss = min(np.linalg.norm(30 * s * view(aim) - drone(t + s)) for s in times)
    assert miss < 0.5 * 1.2 * (42 / 30) ** 2 + 0.1


@pytest.mark.slow
def test_the_error_of_a_skill_is_about_the_same_angle_at_any_range():
    near, far = (
        np.mean([np.abs(stare(Aim(number=n), (d, 0, 0), 10)[120:, 0]).mean() for n in range(6)])
        for d in (20, 1000)
    )
    assert 0.6 * near < far < 1.5 * near


def test_a_long_barrel_leaves_the_view_steady_and_the_lead_right():
    aim = Aim(**EXACT, missile_speed=10)
    yaws = stare(aim, 7 * way(40, 0), 4, before=lambda a: setattr(a, "muzzle", 4 * view(a)))[:, 0]
    assert np.abs(np.diff(yaws[60:])).sum() < 0.1
    for t in np.arange(-60, 1) * FRAME_S:
        aim.muzzle = 4 * view(aim)
        aim.update(FRAME_S, 7 * way(40, 0) + 3 * t * way(130, 0), 3 * way(130, 0))
    # The barrel is a head start: (4 + 10·t)² = 7² + (3·t)²
    seconds = max(np.roots([91, 80, -33]))
    assert aim.view_yaw == pytest.approx(40 + np.degrees(np.arctan2(3 * seconds, 7)), abs=0.1)


@pytest.mark.parametrize("flags", [{}, EXACT, {"reload_s": 0.05}, {"splash": 4, "body": "none"}])
def test_it_holds_while_the_game_keeps_its_turret_off_the_target(flags):
    aim = Aim(**flags)
    assert not stare(aim, 9 * way(78, 0), 30, before=lambda a: a.observe(0, 0))[:, 2].any()
    assert aim.holding == Holding.OFF_TARGET


@pytest.mark.parametrize("flags", [{}, *BODIES, {"splash": 3, "missile_speed": 20}])
@pytest.mark.parametrize("height", [0, -0.6])
def test_with_pitch_locked_it_plays_a_top_down_game(flags, height):
    played = stare(Aim(**flags, most_up=0, most_down=0), (6, 9, height), 6)
    assert not played[:, 1].any()
    assert played[120:, 2].mean() > 0.5


@pytest.mark.parametrize("skill", ["novice", "normal", "none"])
def test_the_view_stays_within_its_stops(skill):
    aim = Aim(skill=skill, most_up=20, most_down=10, most_left=50, most_right=30)
    random = np.random.default_rng(0)
    played = np.vstack([stare(aim, random.normal(0, 10, 3), 1) for _ in range(30)])
    assert (played[:, :2].min(axis=0), played[:, :2].max(axis=0)) == (
        pytest.approx([-30, -10]),
        pytest.approx([50, 20]),
    )


@pytest.mark.parametrize("flags", [{"skill": "expert"}, *BODIES])
def test_between_stops_it_goes_the_long_way_round(flags):
    aim = Aim(**flags, most_left=170, most_right=170)
    aim.face(150, 0)
    played = stare(aim, 15 * way(-150, 0))
    assert np.abs(played[:, 0]).min() < 15
    assert played[-1, 0] == pytest.approx(-150, abs=2)
    assert not stare(aim, 15 * way(-179, 0))[60:, 2].any()
    assert aim.holding == Holding.BEYOND_STOPS


def test_a_mortar_whose_barrel_cannot_be_levelled_takes_the_high_arc():
    aim = Aim(**EXACT, missile_speed=20, gravity=10, high_arc=True, most_down=-45)
    played = stare(aim, (20, 0, 0))
    assert played[-1] == pytest.approx((0, 75, 1), abs=0.05)  # sin 2θ = range·g / v²


@pytest.mark.parametrize("high_arc", [False, True])
def test_a_shot_with_drag_meets_its_target(high_arc):
    aim = Aim(**EXACT, missile_speed=40, gravity=9.8, drag=0.4, high_arc=high_arc)
    assert stare(aim, (35, 10, 4))[-1, 2]
    assert np.linalg.norm(flight(aim, 40, 9.8, 0.4) - (35, 10, 4), axis=1).min() < 0.05
    assert (aim.view_pitch > 45) == high_arc
    assert not aim.can_reach((90, 0, 0))


def test_it_looks_up_at_a_target_overhead():
    assert stare(Aim(**EXACT), (0, 0, 10))[-1, 1:] == pytest.approx((89, 1), abs=0.01)


def test_a_blast_is_aimed_at_the_feet_of_a_small_target():
    aim = Aim(**EXACT, missile_speed=28, splash=3, target_height=0.6, target_radius=0.3)
    stare(aim, (15, 0, -1.25))
    assert aim.aim_point == pytest.approx((15, 0, -1.55), abs=0.01)
    assert aim.view_pitch == pytest.approx(np.degrees(np.arctan2(-1.55, 15)), abs=0.02)


@pytest.mark.parametrize("is_placed", [False, True])
def test_it_watches_the_place_where_it_lost_its_target(is_placed):
    aim = Aim(**EXACT)
    aim.own_position = (100 * is_placed, 0, 0)
    stare(aim, (10, 0, 0), 1)
    aim.own_velocity = (0, 5, 0)
    for frame in range(120):
        aim.own_position = np.array((100, (frame + 1) / 12, 0)) * is_placed
        aim.update(FRAME_S)
    assert (aim.view_yaw, aim.holding) == (pytest.approx(-45, abs=1.5), Holding.NO_TARGET)


@pytest.mark.parametrize("weapon", [{}, {"missile_speed": 28, "splash": 3.75}])
def test_it_holds_while_a_mate_is_in_the_way(weapon):
    aim, mate = Aim(**EXACT, **weapon), ((1.6, -0.45, -1.55), (2.4, 0.45, 0.2))
    assert not stare(aim, (15, 0, -0.675), 2, boxes=[FLOOR], mates=[mate])[:, 2].any()
    assert aim.holding == Holding.MATE
    assert stare(aim, (15, 0, -0.675), 1, boxes=[FLOOR])[-30:, 2].all()


def test_it_holds_a_grenade_that_a_beam_would_stop():
    aim, beam = Aim(**EXACT, missile_speed=18, gravity=10), ((10, -9, 3), (16, 9, 6))
    assert not stare(aim, (26, 0, 0), 2, boxes=[beam])[:, 2].any()
    assert aim.holding == Holding.BLOCKED
    assert stare(aim, (9, 0, 0), 2, boxes=[beam])[-30:, 2].all()


def test_a_game_can_have_it_lob_over_a_wall_that_blocks_the_lower_arc():
    aim, wall = Aim(**EXACT, missile_speed=18, gravity=10), ((10, -9, -9), (11, 9, 6))
    assert not stare(aim, (22, 0, 0), 1, boxes=[wall])[:, 2].any()
    aim.high_arc = aim.holding == Holding.BLOCKED
    assert stare(aim, (22, 0, 0), 2, boxes=[wall])[-30:, 2].all()
    assert np.linalg.norm(flight(aim, 18, 10) - (22, 0, 0), axis=1).min() < 0.1


def test_behind_a_low_wall_the_body_is_taken_and_not_the_feet():
    aim, wall = Aim(**EXACT, missile_speed=28, splash=3.75), ((8, -9, -2), (9, 9, -0.6))
    for boxes, height in (([FLOOR], -1.55), ([FLOOR, wall], -0.675)):
        assert stare(aim, (16, 0, -0.675), 1, boxes=boxes)[-1, 2]
        assert aim.aim_point[2] == pytest.approx(height, abs=0.02)


def test_a_lead_stops_at_a_wall():
    aim, wall = Aim(**EXACT, missile_speed=20), ((0, 3, -9), (99, 4, 9))
    stare(aim, (20, 0, 0), 1, (0, 8, 0), boxes=[wall])
    assert aim.aim_point[1] == pytest.approx(3 - 0.45, abs=0.05)


def test_it_holds_a_rocket_that_would_hurt_it_more_than_its_target():
    aim = Aim(**EXACT, missile_speed=28, splash=3.75)
    assert not stare(aim, (2, 0, -0.675))[:, 2].any()
    assert aim.holding == Holding.TOO_NEAR
    aim.self_harm = 0
    assert stare(aim, (2, 0, -0.675))[-1, 2]


def test_it_holds_beyond_its_range():
    aim = Aim(**EXACT, range=24)
    assert stare(aim, (24.2, 0, 0))[-1, 2]
    assert not stare(aim, (25, 0, 0))[3:, 2].any()
    assert (aim.holding, aim.can_reach((25, 0, 0))) == (Holding.OUT_OF_REACH, False)


def widest_error(**weapon):
    """At which it fires, in metres at 20 m."""
    aim = Aim(skill="none", body="none", **weapon)
    for error in np.arange(0, 6, 0.05):
        stare(aim, (20, 0, 0), 0.1, before=lambda a, e=error: a.observe(np.degrees(e / 20), 0))
        if error and not aim.fire:
            return error
    return np.inf


def test_a_quick_or_wide_weapon_fires_through_misses_that_a_rail_waits_out():
    rail, lightning = widest_error(reload_s=1.5), widest_error(reload_s=0.05)
    assert rail < 0.45 < lightning < 0.9
    assert widest_error(reload_s=1.5, spread=5) > 2 * rail
    assert widest_error(reload_s=1.5, target_radius=2) > 3 * rail


def test_with_no_body_it_is_on_a_target_in_the_frame_that_shows_it():
    aim = Aim(skill="none", body="none")
    aim.update(0.05, 20 * way(30, 10), (0, 9, 0))
    assert (aim.view_yaw, aim.view_pitch, aim.fire) == pytest.approx((30, 10, 1), abs=1e-3)
    assert aim.skill == -1


def test_it_says_that_it_is_still_reacting():
    aim = Aim(notice_s=0.5, fire_delay_s=0.5)
    for _ in range(3):
        stare(aim, (20, 0, 0), 0.3)
        assert aim.holding == Holding.REACTING


def test_stops_that_cross_and_rays_that_do_not_exist_are_refused():
    with pytest.raises(InputError, match="the stops cross"):
        Aim(most_up=10, most_down=-20)
    with pytest.raises(InputError, match="there are 0 rays"):
        Aim().answer_ray(0, 0.5)
