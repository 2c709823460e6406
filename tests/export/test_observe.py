"""With `observe` a game is the body, and the aim learns it."""

import math
from collections import deque

import numpy as np
import pytest

from aimy import Aim


def wrap(angles):
    return (angles + 180) % 360 - 180


class Lerp:
    """Each frame closes a share of the way to the angle that it is given."""

    def __init__(self):
        self.view, self.speed, self.sent = np.zeros(2), np.zeros(2), deque()

    def turn(self, wanted, request, seconds):
        self.view += wrap(wanted - self.view) * (1 - math.exp(-8 * seconds))


class Spring(Lerp):
    def turn(self, wanted, request, seconds):
        self.speed += (280 * wrap(wanted - self.view) - 33 * self.speed) * seconds
        self.view += self.speed * seconds


class Shaky(Spring):
    def __init__(self):
        super().__init__()
        self.random = np.random.default_rng(0)

    def turn(self, wanted, request, seconds):
        super().turn(wanted, request, seconds)
        self.view += self.random.normal(0, 0.02, 2)


class Turret(Lerp):
    def turn(self, wanted, request, seconds):
        self.view += np.clip(wrap(wanted - self.view), -120 * seconds, 120 * seconds)


class Network(Lerp):
    def turn(self, wanted, request, seconds):
        self.sent.append(wanted)
        if len(self.sent) * seconds > 0.1:
            super().turn(self.sent.popleft(), request, seconds)


class Mouse(Lerp):
    def turn(self, wanted, request, seconds):
        self.speed += (0.7 * request / seconds - self.speed) * (1 - math.exp(-12 * seconds))
        self.view += self.speed * seconds


def fight(body, rate=60, seconds=24, recoil=0.0):
    """A new runner every 3 s. Gives the errors once each has been followed for 1.5 s, in the
    second half, and the calls that were made."""
    aim, random, errors, calls = Aim(skill=None), np.random.default_rng(1), [], [("new", 0)]
    for frame in range(seconds * rate):
        if frame % (3 * rate) == 0:
            goal = np.array([body.view[0] + random.uniform(-90, 90), random.uniform(-10, 15)])
            sweep = random.choice([-20, 20])
        goal[0] += sweep / rate
        yaw, pitch = np.radians(goal)
        offset = 20 * np.array([math.cos(yaw), math.sin(yaw), math.tan(pitch)])
        now = [("observe", *wrap(body.view))]
        if recoil and frame % (3 * rate) == rate // 2:
            body.view[1] += recoil
            now = [("kick", 0, recoil), ("observe", *wrap(body.view))]
        now += [("update", 1 / rate, offset, math.radians(sweep) * np.cross((0, 0, 1), offset))]
        for name, *values in now:
            getattr(aim, name)(*values)
        calls += now
        if frame > seconds * rate / 2 and frame % (3 * rate) > 1.5 * rate:
            errors.append(np.hypot(*wrap(body.view - goal)))
        wanted, request = [aim.view_yaw, aim.view_pitch], [aim.request_yaw, aim.request_pitch]
        body.turn(np.array(wanted), np.array(request), 1 / rate)
    return np.array(errors), calls


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize("body", [Lerp, Spring, Turret, Network, Mouse])
def test_it_learns_to_keep_a_games_view_on_a_runner(body, rate):
    # Sent straight at the runner, the smoothed views would trail it by more than 2°.
    assert np.quantile(fight(body(), rate)[0], 0.9) < 0.5


def test_recoil_that_is_reported_is_not_taken_for_the_body():
    assert fight(Spring(), recoil=8.0)[0].max() < 0.2


@pytest.mark.slow
@pytest.mark.parametrize("language", ["c", "csharp", "gdscript", "javascript"])
def test_an_export_makes_the_requests_that_aim_does(play, language):
    # Several models fit a flawless body exactly, and Godot's rounding would choose among them.
    calls = fight(Shaky(), seconds=4, recoil=3.0)[1]
    found, expected = (
        play(toolchain, {"skill": None}, calls) for toolchain in (language, "python")
    )
    assert np.abs(expected[:, 3]).max() > 5
    assert np.abs(wrap(found - expected)).max() < 0.01
