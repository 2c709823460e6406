"""The two kinds of episode, and the numbers that describe a trace of the view in each.

A fit matches the features from `tracking_features` and `flick_features`. The judge sees those and
the `further_` ones, so that a fit cannot pass by matching only what it was shown.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aimy.fit.episodes import (
    MOVING,
    PATIENCE_S,
    TRACKING_S,
    Episode,
    Fight,
    count_separate,
    flicks_in,
    tracking_in,
)
from aimy.fit.scenes import Scenes, Traces
from aimy.kernel.records import Floats
from aimy.settings.base import InputError

Features = dict[str, Floats]

TRACKING_RATE, FLICK_RATE = 20, 60
STILL = 5.0
"""A view that turns more slowly, in degrees a second, is at rest."""
TINY = 1e-3
MOST_EPISODES = 4000


class Kind(NamedTuple):
    name: str
    cut: Callable[[Fight], Iterator[Episode]]
    rate: int
    """Samples a second."""
    seconds: float
    fitted: Callable[[Traces], Features]
    further: Callable[[Traces], Features]

    def episodes(self, fights: Sequence[Fight]) -> list[Episode]:
        """Of very many, an even sample."""
        found = [episode for fight in fights for episode in self.cut(fight)]
        return found[:: 1 + len(found) // MOST_EPISODES]

    def scenes(self, episodes: Sequence[Episode]) -> Scenes:
        return Scenes(episodes, self.rate, self.seconds, stops=self == FLICKS)

    def judged(self, traces: Traces) -> Features:
        return self.fitted(traces) | self.further(traces)


def found_in(fights: Sequence[Fight], fewest: int, refusal: str) -> dict[Kind, list[Episode]]:
    """The episodes of each kind, if there are so many separate ones of either."""
    found = {kind: kind.episodes(fights) for kind in KINDS}
    if max(map(count_separate, found.values())) < fewest:
        raise InputError(
            f"{refusal}: {tally(found)}, and one must reach {fewest}. What counts is a second of "
            "fire near an enemy, and a turn of 5° or more onto one before a first shot, with a "
            "weapon that --skip-weapon does not name."
        )
    return found


def tally(found: dict[Kind, list[Episode]]) -> str:
    seconds, flicks = (count_separate(found[kind]) for kind in KINDS)
    return f"{seconds:,} seconds of tracking and {flicks:,} flicks"


def tracking_features(traces: Traces) -> Features:
    error, speed, sweep = _tracked(traces)
    pace, change = np.abs(speed).mean(1) + TINY, np.diff(speed)
    slip = sweep - speed
    return {
        "enemy's speed": np.abs(sweep).mean(1),
        "RMS error": _rms(error),
        "mean error": np.abs(error.mean(1)),
        "spread of error": error.std(1),
        "slip": _rms(slip),
        "mean speed": pace,
        "peak over mean speed": np.abs(speed).max(1) / pace,
        "change of speed": np.abs(change).mean(1) / pace,
        "peak over mean acceleration": np.abs(change).max(1) / (np.abs(change).mean(1) + TINY),
        "time at rest": _resting(speed).mean(1),
        "lag": _slope((error[:, 1:] + error[:, :-1]) / 2.0, sweep),
        "gain": _slope(speed, sweep),
        "reversals": _crossings(speed).sum(1),
        "crossings of the enemy": _crossings(error).sum(1),
        "persistence of acceleration": _persistence(change, 1),
        "persistence of slip": _persistence(slip, 2),
        "response to error": _slope(-slip[:, 1:], error[:, :-2]),
    }


def further_tracking_features(traces: Traces) -> Features:
    error, speed, sweep = _tracked(traces)
    pace = np.abs(speed).mean(1) + TINY
    power = np.abs(np.fft.rfft(speed)[:, 1:]) ** 2 + TINY
    power /= power.sum(1, keepdims=True)
    return {
        "range": traces.distance,
        "median error": np.median(np.abs(error), axis=1),
        "largest error": np.abs(error).max(1),
        "time on target": (np.abs(error) < np.degrees(0.5 / traces.distance)[:, None]).mean(1),
        "peak speed": np.abs(speed).max(1),
        "median over mean speed": np.median(np.abs(speed), axis=1) / pace,
        "kurtosis of speed": _rms(speed**2) / (_rms(speed) ** 2 + TINY),
        "jerk": _rms(np.diff(speed, 2)) / pace,
        "path over the enemy's": pace / (np.abs(sweep).mean(1) + TINY),
        "time turning away": (speed * error[:, :-1] < 0).mean(1),
        "peaks of speed": _crossings(np.diff(np.abs(speed))).sum(1) / 2,
        "persistence of error": _persistence(error - error.mean(1, keepdims=True), 1),
        "persistence of speed": _persistence(speed, 1),
        "likeness to the enemy's speed": _likeness(speed, sweep),
        "likeness to its speed 0.15 s before": _likeness(speed[:, 3:], sweep[:, :-3]),
        "power below 3 Hz": power[:, :2].sum(1),
        "power above 6 Hz": power[:, 6:].sum(1),
    }


def _tracked(traces: Traces) -> tuple[Floats, Floats, Floats]:
    """The error, the view's speed and the enemy's angular speed."""
    speed, sweep = TRACKING_RATE * np.diff(traces.yaw), TRACKING_RATE * np.diff(traces.enemy)
    return traces.enemy - traces.yaw, speed, sweep


class Flicks:
    """Each flick from its first movement, mirrored to turn upward, and zero after its shot."""

    def __init__(self, traces: Traces) -> None:
        error = traces.enemy - traces.yaw
        side = np.where(error[:, :1] < 0, -1.0, 1.0)
        speed, steps = side * FLICK_RATE * np.diff(traces.yaw), np.arange(error.shape[1] - 1)
        onset = ((speed > MOVING) & (steps < traces.shot[:, None])).argmax(1)
        self.count = np.maximum(traces.shot - onset, 1)
        self.during = steps < self.count[:, None]
        self.rows = np.arange(len(error))
        places = np.minimum(onset[:, None] + steps, steps[-1]) + len(steps) * self.rows[:, None]
        self.speed = self.during * speed.take(places)
        self.error = self.during * (side * error[:, 1:]).take(places)
        self.sweep = self.during * (side * FLICK_RATE * np.diff(traces.enemy)).take(places)
        self.amplitude = np.abs(error[self.rows, onset]) + TINY
        padded = np.pad(self.speed, ((0, 0), (1, 1)))
        self.smooth = self.during * (padded[:, :-2] + self.speed + padded[:, 2:]) / 3.0
        """Speed over a twentieth of a second."""

    def mean(self, values: Floats | NDArray[np.bool_]) -> Floats:
        """Over the flick. A difference counts if its last sample does."""
        return np.asarray((values * self.during[:, -values.shape[1] :]).sum(1) / self.count)

    def at(self, values: Floats, share: float) -> Floats:
        """The value when this share of the flick's time has passed."""
        return np.asarray(values[self.rows, np.round(share * (self.count - 1)).astype(np.int64)])

    def time_within(self, share: float) -> Floats:
        """Seconds until only this share of the way is left."""
        return np.asarray((self.error <= share * self.amplitude[:, None]).argmax(1) / FLICK_RATE)


def flick_features(traces: Traces) -> Features:
    flicks = Flicks(traces)
    size, amplitude, seconds = np.abs(flicks.smooth), flicks.amplitude, flicks.count / FLICK_RATE
    peak, pace = size.max(1) + TINY, flicks.mean(size) + TINY
    rises = (size[:, 1:] > 0.25 * peak[:, None]) & (size[:, :-1] <= 0.25 * peak[:, None])
    return {
        "amplitude": amplitude,
        "enemy's speed": flicks.mean(np.abs(flicks.sweep)),
        "duration": seconds,
        "peak speed over amplitude": peak / amplitude,
        "peak over mean speed": peak / pace,
        "time of the peak": (size.argmax(1) + 0.5) / flicks.count,
        "bursts of speed": rises.sum(1) + (size[:, 0] > 0.25 * peak),
        "time to half way": flicks.time_within(0.5),
        "wait near the enemy": seconds - flicks.time_within(0.15),
        "overshoot": -np.where(flicks.during, flicks.error, np.inf).min(1) / amplitude,
        "path over amplitude": pace * seconds / amplitude,
        "error at the shot": np.abs(flicks.at(flicks.error, 1.0)),
        "speed at the shot": np.abs(flicks.at(flicks.speed, 1.0)),
        "time at rest": flicks.mean(_resting(flicks.smooth)),
        "change of speed": flicks.mean(np.abs(np.diff(flicks.smooth))) / pace,
        "peak acceleration": (np.abs(np.diff(flicks.speed)) * flicks.during[:, 1:]).max(1) / peak,
        "left at the peak": flicks.error[flicks.rows, size.argmax(1)] / amplitude,
        "jerk": flicks.mean(np.abs(np.diff(flicks.speed, 2))) / pace,
        "time turning back": flicks.mean(flicks.smooth < -STILL),
    }


def further_flick_features(traces: Traces) -> Features:
    flicks = Flicks(traces)
    size, amplitude = np.abs(flicks.smooth), flicks.amplitude
    peak, pace = size.max(1) + TINY, flicks.mean(size) + TINY
    middle = size[:, 1:-1]
    tops = (middle > size[:, :-2]) & (middle >= size[:, 2:]) & (middle > 0.15 * peak[:, None])
    return {
        "range": traces.distance,
        "peak speed": np.abs(flicks.speed).max(1),
        "mean speed": pace,
        "peaks of speed": tops.sum(1),
        "seconds to the peak": size.argmax(1) / FLICK_RATE,
        "time above half speed": (size > 0.5 * peak[:, None]).sum(1) / FLICK_RATE,
        "left after a quarter of the time": flicks.at(flicks.error, 0.25) / amplitude,
        "left after half the time": flicks.at(flicks.error, 0.5) / amplitude,
        "left after three quarters": flicks.at(flicks.error, 0.75) / amplitude,
        "short at the shot": flicks.at(flicks.error, 1.0),
        "slip at the shot": np.abs(flicks.at(flicks.sweep - flicks.speed, 1.0)),
        "crossings of the enemy": _crossings(flicks.error).sum(1),
        "first speed": flicks.speed[:, :3].mean(1) / peak,
        "kurtosis of speed": np.sqrt(flicks.mean(size**4)) / (flicks.mean(size**2) + TINY),
    }


def pitch_features(traces: Traces, rate: int) -> Features:
    """Up to the end of an episode. A recording tells only how the error changes, not its size."""
    during = np.arange(traces.pitch.shape[1] - 1) < np.maximum(traces.shot, 2)[:, None]
    speed, across, sweep = (
        during * rate * np.diff(each) for each in (traces.pitch, traces.yaw, traces.enemy_pitch)
    )
    count, path = during.sum(1), np.abs(speed).sum(1) + TINY
    return {
        "mean speed of pitch": path / count,
        "peak speed of pitch": np.abs(speed).max(1),
        "pitch's path over yaw's": path / (np.abs(across).sum(1) + TINY),
        "pitch's net turn over its path": np.abs(speed.sum(1)) / path,
        "change of pitch's speed": (during[:, 1:] * np.abs(np.diff(speed))).sum(1) / path,
        "reversals of pitch": _crossings(speed).sum(1) / count,
        "pitch's time at rest": (during * _resting(speed)).sum(1) / count,
        "pitch's gain": _slope(speed, sweep),
        "likeness of pitch's speed to yaw's": _likeness(np.abs(speed), np.abs(across)),
    }


def _rms(values: Floats) -> Floats:
    return np.asarray(np.sqrt((values**2).mean(1)))


def _resting(speed: Floats) -> Floats:
    """1 at rest, falling to 0 at twice `STILL`."""
    return np.maximum(0.0, 1.0 - np.abs(speed) / (2.0 * STILL))


def _crossings(values: Floats) -> NDArray[np.bool_]:
    return values[:, 1:] * values[:, :-1] < 0


def _slope(effect: Floats, cause: Floats) -> Floats:
    """Of the least-squares line through the origin."""
    return np.asarray((effect * cause).sum(1) / ((cause**2).sum(1) + TINY))


def _likeness(first: Floats, second: Floats) -> Floats:
    """The cosine between two traces."""
    return np.asarray((first * second).mean(1) / (_rms(first) * _rms(second) + TINY))


def _persistence(values: Floats, samples: int) -> Floats:
    return _likeness(values[:, samples:], values[:, :-samples])


TRACKING = Kind(
    "tracking", tracking_in, TRACKING_RATE, TRACKING_S, tracking_features, further_tracking_features
)
FLICKS = Kind("flicks", flicks_in, FLICK_RATE, PATIENCE_S, flick_features, further_flick_features)
KINDS = (TRACKING, FLICKS)
