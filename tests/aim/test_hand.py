import math

import numpy as np
import pytest

from aimy import Aim
from aimy.aim.gaze import Axis, partway
from aimy.aim.pipeline.dial import NORMAL, dial
from aimy.kernel.records import new

FRAME_S = 1 / 144


def watch(aim, places, velocities=None):
    """Yaw, pitch and the trigger at each frame."""
    velocities = np.gradient(places, FRAME_S, axis=0) if velocities is None else velocities
    seen = []
    for place, velocity in zip(places, velocities, strict=True):
        aim.update(FRAME_S, place, velocity)
        seen.append((aim.view_yaw, aim.view_pitch, aim.fire))
    return np.array(seen).T


def flicks(count, degrees=40, seconds=2, **flags):
    aim, angle = Aim(**flags), math.radians(degrees)
    places = np.tile([20 * math.cos(angle), 20 * math.sin(angle), 0], (144 * seconds, 1))
    for _ in range(count):
        aim.face(0, 0)
        yield watch(aim, places)


def strafing(seconds):
    across = 3 * np.sin(4 * np.arange(0, seconds, FRAME_S))
    return np.column_stack([np.full_like(across, 15), across, 0 * across])


@pytest.mark.parametrize("skill", ["novice", "normal", "expert"])
def test_the_views_speed_changes_smoothly_through_a_flick(skill):
    for yaw, _, _ in flicks(30, skill=skill):
        speed = np.diff(yaw)
        assert np.abs(np.diff(speed)).max() < 0.3 * np.abs(speed).max()


def test_an_eased_view_joins_its_turns_and_comes_to_rest_at_their_sum():
    axis, path, turns = new(Axis), [], [3.0, 11.0, -2.0, 0.0]
    axis.eased = True
    for turn in turns:
        axis.turn_before, axis.turn, axis.angle = axis.turn, turn, axis.angle + turn
        path += [partway(axis, 1 - step / 500) for step in range(500)]
    speed = 500 * np.diff(path)
    assert np.abs(np.diff(speed)).max() < 0.06
    assert speed[[499, 999, 1499]] == pytest.approx(turns[:3], abs=0.02)
    assert (path[0], path[-1]) == pytest.approx((0, sum(turns)), abs=1e-4)


def test_reactions_vary_and_never_beat_their_delays():
    runs = list(flicks(60, skill="expert", notice_s=0.4, fire_delay_s=0.5))
    turned = [FRAME_S * np.argmax(np.abs(yaw) > 0.5) for yaw, _, _ in runs]
    assert min(turned) >= 0.4
    assert np.std(turned) > 0.03
    assert min(FRAME_S * fire.argmax() for _, _, fire in runs) >= 0.9


def test_a_flick_is_made_of_strokes_and_ends_on_the_target():
    runs = [yaw for yaw, _, _ in flicks(40, skill="normal")]
    speeds = np.diff(runs) / FRAME_S
    bursts = ((speeds[:, :-1] < 30) & (speeds[:, 1:] >= 30)).sum(axis=1)
    assert (bursts > 1).mean() > 0.4
    assert np.median([abs(yaw[-1] - 40) for yaw in runs]) < 1.5


def test_a_hand_trails_its_target_and_less_so_with_skill():
    places = strafing(30)
    bearing = np.degrees(np.arctan2(places[:, 1], places[:, 0]))

    def lag_s(**flags):
        yaw = watch(Aim(**flags), places)[0]
        return FRAME_S * np.argmax([yaw[n:] @ bearing[: len(yaw) - n] for n in range(60)])

    assert lag_s(skill=None) < 0.01
    assert lag_s(skill="expert") < 0.03 < lag_s(skill="normal") < lag_s(skill="novice")


def test_the_hand_follows_in_pitch_as_in_yaw():
    places = strafing(10)[:, [0, 2, 1]] * [1, 1, 0.5]
    pitch = watch(Aim(skill="hard"), places)[1]
    assert np.corrcoef(pitch, places[:, 2])[0, 1] > 0.9


def test_facing_elsewhere_drops_the_strokes_under_way():
    aim = Aim(skill="novice")
    while aim.view_yaw < 10:
        aim.update(FRAME_S, (0, 20, 0))
    aim.face(-30, 0)
    aim.update(0.3)
    assert aim.view_yaw == pytest.approx(-30, abs=0.5)


def test_an_idle_hand_turns_to_where_it_is_told_to_look():
    aim = Aim(skill="normal")
    aim.look(-170, 20)
    for _ in range(4):
        aim.update(1)
    assert (aim.view_yaw, aim.view_pitch) == pytest.approx((-170, 20), abs=1)


def test_looking_round_is_one_smooth_sweep():
    aim, yaw = Aim(skill="normal"), []
    aim.look(120, 0)
    for _ in range(30):
        aim.update(0.05)
        yaw.append(aim.view_yaw)
    speed = np.diff(yaw) / 0.05
    assert np.count_nonzero(np.diff(speed > 40)) <= 2
    assert 150 < speed.max() < 600


def test_the_dial_turns_about_whatever_stands_at_its_middle():
    fitted = NORMAL.replace(perception_error=3, pause_s=0.2)
    assert dict(dial(0.5, fitted)) == dict(fitted)
    errors = [dial(level / 4, fitted).perception_error for level in range(5)]
    assert errors == sorted(errors, reverse=True)
    assert dial(1, fitted).pause_s / dial(1).pause_s == pytest.approx(0.2 / NORMAL.pause_s)
