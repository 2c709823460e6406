"""Episodes of one kind as arrays: what a bot is shown at each frame, and how a view is sampled.

A bot runs at the recording's own frames, and its view is rounded and resampled just as the
player's is, so that nothing about the recording tells the two apart.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from aimy.aim.game.calls import build_standalone, face, set_number
from aimy.aim.game.standalone import Standalone, update
from aimy.bots.shooter import ShooterBot
from aimy.fit.episodes import Episode
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints, columns, new_rows
from aimy.kernel.rng import uniform
from aimy.kernel.vec import Point, get, wrap
from aimy.settings.clock import TURN_S
from aimy.settings.game import GameSettings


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


def replay(bot: ShooterBot[Any], scenes: Scenes, seed: int) -> Traces:
    """It notices each enemy at once, since a recording cannot tell when one came into sight."""
    aims = new_rows(Standalone, 2)
    build_standalone(aims[0], bot.shooter.pipeline, bot.gaze, GameSettings())
    aims[0].notice_s = 0.0
    numbers = np.random.default_rng(seed).integers(2**32, size=len(scenes))
    view, frames = np.zeros((2, *scenes.frames.shape)), scenes.frames
    shots = np.full(len(scenes), frames.shape[1] - 1)
    _play(aims, numbers, scenes.openings, frames, scenes.ends_at_shot, view, shots)
    return scenes.traces(view[0], shots, view[1])


@kernel
def _play(
    aims: Any, numbers: Ints, openings: Any, frames: Any, stops: bool, view: Floats, ends: Ints
) -> None:
    """Fill in the yaw, unwrapped, and the pitch. If it `stops`, an episode `ends` at its shot.

    Each is played by a fresh copy of the first aim.
    """
    for row in range(len(openings)):
        aims[1] = aims[0]
        aim, opening, angle = aims[1], openings[row], openings[row].yaw
        set_number(aim, numbers[row])
        face(aim, opening.yaw, opening.pitch)
        aim.missile_speed, aim.left_s = opening.missile_speed, uniform(aim.pipeline.rng, 0, TURN_S)
        for number, frame in enumerate(frames[row]):
            if number <= ends[row]:
                aim.own_velocity = frame.own_velocity
                update(aim, frame.seconds, True, get(frame.offset), get(frame.velocity))
                angle += wrap(aim.view_yaw - angle)
                if aim.fire and stops:
                    ends[row] = number
            view[0, row, number], view[1, row, number] = angle, aim.view_pitch
