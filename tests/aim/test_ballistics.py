import numpy as np
import pytest

from aimy.aim.pipeline import ballistics
from aimy.aim.pipeline.ballistics import OUT_OF_REACH, Launcher
from aimy.kernel.records import new
from aimy.kernel.vec import Vec, put

STILL = Vec(0.0, 0.0, 0.0)


def launcher_of(speed, gravity, drift=STILL, high_arc=False):
    launcher = new(Launcher)
    launcher.speed, launcher.gravity, launcher.high_arc = speed, gravity, high_arc
    put(launcher.drift, drift)
    return launcher


def flight_time(offset, course, speed, gravity, high_arc=False):
    return ballistics.flight_time(launcher_of(speed, gravity, high_arc=high_arc), offset, course)


def launch_along(offset, seconds, drift, gravity):
    return ballistics.launch_along(launcher_of(1, gravity, drift), offset, seconds)


def shots(count=1000):
    random = np.random.default_rng(0)
    for _ in range(count):
        offset, course = random.normal(size=(2, 3)) * [(25, 25, 8), (5, 5, 1)]
        yield offset, course, random.uniform(12, 60), random.choice([0, 9.8, 25])


def test_the_flight_time_is_the_first_root_of_the_quartic_or_for_the_high_arc_its_last():
    reached = []
    for offset, course, speed, gravity in shots():
        rising = np.array([(0, 0, gravity / 2), course, offset]).T
        quartic = sum(np.convolve(axis, axis) for axis in rising) - [0, 0, speed**2, 0, 0]
        roots = [root.real for root in np.roots(quartic) if root.imag == 0 and root.real > 0]
        found = flight_time(Vec(*offset), Vec(*course), speed, gravity)
        assert found == pytest.approx(min(roots, default=OUT_OF_REACH), abs=0.002)
        if gravity:
            found = flight_time(Vec(*offset), Vec(*course), speed, gravity, high_arc=True)
            assert found == pytest.approx(max(roots, default=OUT_OF_REACH), abs=0.002)
        reached.append(bool(roots))
    assert 0.6 < np.mean(reached) < 0.95


def test_a_shot_that_falls_and_drifts_passes_through_its_point():
    for offset, drift, speed, gravity in shots(200):
        if (seconds := flight_time(Vec(*offset), Vec(*-drift), speed, gravity)) != OUT_OF_REACH:
            way = np.array(launch_along(Vec(*offset), seconds, Vec(*drift), gravity))
            t = np.linspace(0, 8, 40_000)[:, None]
            path = (speed * way / np.linalg.norm(way) + drift) * t - (0, 0, gravity / 2) * t**2
            assert np.linalg.norm(path - offset, axis=1).min() < 0.02


def test_level_reach_is_speed_squared_over_gravity_and_is_thrown_for_at_45_degrees():
    assert flight_time(Vec(39.9, 0.0, 0.0), STILL, 20.0, 10.0) > 0
    assert flight_time(Vec(40.1, 0.0, 0.0), STILL, 20.0, 10.0) == OUT_OF_REACH
    assert launch_along(Vec(50.0, 0.0, 0.0), OUT_OF_REACH, STILL, 10.0) == pytest.approx(
        (0.5**0.5, 0, 0.5**0.5)
    )


def test_a_target_faster_than_the_shot_can_be_met_only_head_on():
    assert flight_time(Vec(30.0, 0.0, 0.0), Vec(-20.0, 0.0, 0.0), 10.0, 0.0) == pytest.approx(1)
    assert flight_time(Vec(30.0, 0.0, 0.0), Vec(20.0, 0.0, 0.0), 10.0, 0.0) == OUT_OF_REACH
