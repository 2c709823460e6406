import numpy as np
import pytest

from aimy import Aim, InputError
from aimy.bots.table import new_bot
from aimy.files.trace import write_trace
from aimy.fit.episodes import count_separate, read_fights
from aimy.fit.kinds import FLICKS, TRACKING
from aimy.fit.scenes import replay
from aimy.fit.settings import RecordingSettings
from aimy.kernel.rng import new_rng
from aimy.settings.match import BotSettings

TIMES = np.arange(0, 4, 1 / 60)


@pytest.fixture
def fights(tmp_path):
    """Of a player who stands still, with an enemy 20 m off at these bearings."""

    def read(yaw, bearing, fire, weapon="rifle", **settings):
        angle = np.radians(bearing) + 0 * TIMES
        columns = zip(TIMES, yaw, fire, 20 * np.cos(angle), 20 * np.sin(angle), strict=True)
        rows = [
            (t, 0, 0, 0, (view + 180) % 360 - 180, 0, int(shot), x, y, 0, weapon, 0)
            for t, view, shot, x, y in columns
        ]
        write_trace(tmp_path / "me.csv", rows)
        return read_fights(RecordingSettings(recording=[tmp_path / "me.csv"], **settings))

    return read


def flick(start=150, end=194):
    """At an even speed from 1 s to 1.2 s."""
    return np.interp(TIMES, [1, 1.2], [start, end])


def test_a_flick_runs_from_the_first_movement_to_the_first_shot(fights):
    (episode,) = FLICKS.episodes(fights(flick(), 190, TIMES > 1.59))
    found = {n: v[0] for n, v in FLICKS.judged(FLICKS.scenes([episode]).people).items()}
    assert found["duration"] == pytest.approx(0.6, abs=0.02)
    assert found["amplitude"] == pytest.approx(40, abs=0.5)
    assert found["peak speed"] == pytest.approx(220, rel=0.02)
    assert found["peak over mean speed"] == pytest.approx(3, rel=0.05)
    assert found["overshoot"] == pytest.approx(0.1, abs=0.01)
    assert found["error at the shot"] == pytest.approx(4, abs=0.3)


@pytest.mark.parametrize(
    ("yaw", "weapon"),
    [(flick(start=187), "rifle"), (flick(end=170), "rifle"), (flick(), "Rocket launcher")],
    ids=["too small", "at something else", "not aimed straight"],
)
def test_some_turns_are_no_flick(fights, yaw, weapon):
    assert FLICKS.episodes(fights(yaw, 190, TIMES > 1.59, weapon)) == []


def test_the_weapons_to_skip_can_be_named(fights):
    assert FLICKS.episodes(fights(flick(), 190, TIMES > 1.59, "rocket", skip_weapon=["bow"]))


def test_tracking_tells_the_lag_and_the_gain(fights):
    bearing, late = (10 * np.sin(2 * np.pi * (TIMES - lag_s)) for lag_s in (0, 0.05))
    episodes = TRACKING.episodes(fights(late, bearing, (TIMES > 1) & (TIMES < 3.2)))
    found = TRACKING.judged(TRACKING.scenes(episodes).people)
    assert (len(episodes), count_separate(episodes)) == (5, 2)
    assert found["lag"] == pytest.approx(0.05, abs=0.005)
    assert found["gain"] == pytest.approx(np.cos(0.1 * np.pi), abs=0.02)


def test_tracking_stops_at_a_change_of_enemy(fights):
    bearing = np.where(TIMES < 1.8, -4, 4)
    assert TRACKING.episodes(fights(0 * TIMES, bearing, (TIMES > 1) & (TIMES < 2.7))) == []


@pytest.mark.parametrize("step", [0.1, 0.022])
def test_the_rounding_of_a_recording_is_found(fights, step):
    yaw = 90 + step * np.round(3 * np.sin(3 * TIMES) / step)
    assert fights(yaw, 90, TIMES > 1)[0].resolution == pytest.approx(step, rel=0.01)


def test_a_replay_aims_as_the_public_aim_does(fights):
    bearing = 10 * np.sin(4 * TIMES)
    episodes = TRACKING.episodes(fights(bearing, bearing, TIMES > 1))
    scenes = TRACKING.scenes(episodes * 20)
    played = replay(new_bot("aimy", BotSettings(skill=0.5, rule="mpc"), new_rng(0, 1)), scenes, 0)
    aim, errors = Aim(notice_s=0), []
    for episode in episodes * 20:
        aim.face(bearing[episode.first], 0)
        for frame in range(episode.first + 1, episode.end):
            angle, sweep = np.radians([bearing[frame], 40 * np.cos(4 * TIMES[frame])])
            x, y = 20 * np.cos(angle), 20 * np.sin(angle)
            aim.update(1 / 60, (x, y, 0), (-sweep * y, sweep * x, 0))
            errors += [abs(bearing[frame] - aim.view_yaw)] * (frame >= episode.start)
    assert np.abs(played.enemy - played.yaw).mean() == pytest.approx(np.mean(errors), rel=0.1)


def test_a_trace_of_movement_alone_is_refused(tmp_path):
    write_trace(tmp_path / "walk.csv", [(t, t, 0, 0) for t in TIMES])
    with pytest.raises(InputError, match="walk records no yaw, fire, enemy_x"):
        read_fights(RecordingSettings(recording=[tmp_path / "walk.csv"]))


@pytest.mark.parametrize(
    "weapon",
    ["knife_t", "Karambit", "M9 Bayonet", "Shadow Daggers", "Flashbang", "Molotov", "C4 Explosive"],
)
def test_counter_strikes_knives_and_grenades_are_not_aim(fights, weapon):
    assert not FLICKS.episodes(fights(flick(), 190, TIMES > 1.59, weapon))
    assert FLICKS.episodes(fights(flick(), 190, TIMES > 1.59, "M4A4"))


def test_a_weapons_handle_is_not_taken_for_its_name(fights):
    with pytest.raises(InputError, match="--column weapon="):
        fights(flick(), 190, TIMES > 1.59, 13_402_214)
    assert fights(flick(), 190, TIMES > 1.59, 13_402_214, column=["weapon="])
    assert fights(flick(), 190, TIMES > 1.59, 7)
