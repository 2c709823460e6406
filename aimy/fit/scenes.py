"""Episodes of one kind as arrays: what a bot is shown at each frame, and how a view is sampled.

A bot runs at the recording's own frames, and its view is rounded and resampled just as the
player's is, so that nothing about the recording tells the two apart.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from aimy.fit.episodes import Episode
from aimy.kernel.records import Floats, Ints, columns, new_rows
from aimy.kernel.vec import Point


class Frame:
    seconds: float
    offset: Point
    velocity: Point
    own_velocity: Point


class Opening:
    yaw: float
    pitch: float
    missile_speed: float


class Traces(NamedTuple):
    """A row for each episode, evenly sampled, in degrees."""

    yaw: Floats
    enemy: Floats
    """The yaw that would look at the enemy."""
    distance: Floats
    """At the start, in metres."""
    shot: Ints
    """The sample at which the first shot left, or the last if none did."""
    pitch: Floats
    enemy_pitch: Floats


class Scenes:
    """When a recording ends before its episode does, both fighters stand where they last were."""

    def __init__(self, episodes: Sequence[Episode], rate: int, seconds: float, stops: bool) -> None:
        self.rate, self.ends_at_shot = rate, stops
        clocks = [_clock(episode, seconds) for episode in episodes]
        count, longest = len(episodes), max(map(len, clocks))
        self.openings = new_rows(Opening, count)
        self.frames = columns(new_rows(Frame, count * longest)).reshape(count, longest)
        self._times = np.array([np.pad(c, (0, longest - len(c)), "edge") for c in clocks])
        self.frames["seconds"] = np.diff(self._times, prepend=self._times[:, :1])
        yaw, enemy, pitch = np.zeros((3, count, longest))
        for row, episode in enumerate(episodes):
            yaw[row], enemy[row], pitch[row] = self._stage(row, episode)
        grid = np.arange(round(seconds * rate) + 1) / rate
        places = np.array([np.interp(grid, clock, np.arange(len(clock))) for clock in clocks])
        before = np.minimum(places.astype(np.int64), longest - 2)
        self._before, self._share = before + longest * np.arange(count)[:, None], places - before
        self._steps = np.array([[episode.fight.resolution] for episode in episodes])
        x, y, z = (self.frames["offset"][axis] for axis in "xyz")
        self._enemy = self._sample(enemy)
        self._enemy_pitch = self._sample(np.degrees(np.arctan2(z, np.hypot(x, y))))
        self._distance = np.array(
            [np.linalg.norm(e.fight.enemy[e.start] - e.fight.position[e.start]) for e in episodes]
        )
        self.people = self.traces(yaw, np.array([e.end - e.first for e in episodes]), pitch)

    def __len__(self) -> int:
        return len(self.openings)

    def traces(self, yaw: Floats, shots: Ints, pitch: Floats | None = None) -> Traces:
        """From the view at each frame, and the frame of each episode's first shot."""
        sampled, up = (
            self._sample(self._steps * np.round(angles / self._steps))
            for angles in (yaw, 0.0 * yaw if pitch is None else pitch)
        )
        shot = np.round(self.rate * self._times[np.arange(len(self)), shots]).astype(np.int64)
        shot = shot.clip(0, sampled.shape[1] - 1)
        return Traces(sampled, self._enemy, self._distance, shot, up, self._enemy_pitch)

    def _sample(self, at_frames: Floats) -> Floats:
        before, after = at_frames.take(self._before), at_frames.take(self._before + 1)
        return np.asarray(before + self._share * (after - before))

    def _stage(self, row: int, episode: Episode) -> tuple[Floats, Floats, Floats]:
        """Fill in what the bot is shown, and return the yaw, the enemy's bearing and the pitch."""
        fight, opening = episode.fight, self.openings[row]
        opening.yaw, opening.pitch = fight.yaw[episode.first], fight.pitch[episode.first]
        opening.missile_speed = np.nan_to_num(fight.missile_speed[episode.end])
        wanted = episode.first + np.arange(self.frames.shape[1])
        frames, playing = np.minimum(wanted, episode.last), (wanted <= episode.last)[:, None]
        shown = {
            "offset": (fight.enemy - fight.position)[frames],
            "velocity": playing * np.gradient(fight.enemy, fight.times, axis=0)[frames],
            "own_velocity": playing * np.gradient(fight.position, fight.times, axis=0)[frames],
        }
        for name, vectors in shown.items():
            for axis, values in zip("xyz", vectors.T, strict=True):
                self.frames[name][axis][row] = values
        error = np.unwrap(fight.error[frames], period=360)
        return fight.yaw[frames], fight.yaw[frames] + error, fight.pitch[frames]


def _clock(episode: Episode, seconds: float) -> Floats:
    """The times of its frames from the start, carried on at the same pace to the given length."""
    times = episode.fight.times
    clock = times[episode.first : episode.last + 1] - times[episode.start]
    frame_s = np.diff(clock).mean()
    return np.append(clock, np.arange(clock[-1], seconds, frame_s) + frame_s)
