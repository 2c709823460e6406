"""Recorded play, cut into fights and then into episodes in which a bot takes a player's place.

Tracking is a second of fire at an enemy near the crosshair. A flick begins 5° or more to one side
of the enemy, within the second before a first shot, and runs from the first movement to that shot.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from aimy.arena.stage import armoury
from aimy.files.recording import Recording, summary
from aimy.files.trace import read_recordings
from aimy.fit.settings import RecordingSettings
from aimy.kernel.records import Floats
from aimy.settings.arena import ArenaSettings
from aimy.settings.base import InputError

TRACKING_S, TRACKING_EVERY_S = 1.0, 0.25
LEAD_IN_S = 0.75
"""For how long the bot aims before a second of tracking is measured."""
LONGEST_PAUSE_S = 0.3
"""Shots that are closer together than this are one spell of fire."""
NEAR = 10.0
"""A player whose view is mostly further than this from the enemy is aiming at something else."""
SMALLEST_FLICK, FLICK_ENDS_WITHIN = 5.0, 5.0
SHORTEST_FLICK_S, LOOK_BACK_S = 0.1, 1.0
QUIET_S = 0.7
"""A first shot is one with no other for so long before it."""
PATIENCE_S = 1.6
"""A bot that has not fired by then is taken to fire then."""
MOVING = 25.0
"""A view that turns toward the enemy at this many degrees a second has begun its flick."""
FASTEST_ENEMY = 40.0
"""In metres a second. A faster move is a change of enemy."""
NEAREST_ENEMY = 1.0
LONGEST_FRAME_S = 0.11
"""Strokes cannot be seen in longer frames."""
FINEST_STEP, COARSEST_STEP = 1e-3, 0.5
LEAST_HANDLE = 1 << 14
"""Source numbers its entities below this, and puts a serial number above it."""


@dataclass(frozen=True)
class Fight:
    """A row for each frame of an unbroken spell with one enemy. Angles do not wrap."""

    player: int
    resolution: float
    """The step to which the recording rounds its angles."""
    times: Floats
    position: Floats
    enemy: Floats
    yaw: Floats
    pitch: Floats
    fire: NDArray[np.bool_]
    missile_speed: Floats
    """NaN for a weapon whose aim cannot be judged."""

    @cached_property
    def error(self) -> Floats:
        """Degrees of yaw from the view to the enemy."""
        x, y, _ = (self.enemy - self.position).T
        error = np.unwrap(np.degrees(np.arctan2(y, x)), period=360) - self.yaw
        return np.asarray((error + 180.0) % 360.0 - 180.0)


class Episode(NamedTuple):
    """Frames of a fight. A bot takes over at `first`; the player is measured from `start`."""

    fight: Fight
    first: int
    start: int
    end: int
    last: int
    """The last frame that a bot may need."""


def tracking_in(fight: Fight) -> Iterator[Episode]:
    """Seconds of tracking. They overlap, so that short spells of fire are used in full."""
    times, error = fight.times, np.abs(fight.error)
    shots = np.flatnonzero(fight.fire & np.isfinite(fight.missile_speed))
    for spell in np.split(shots, np.flatnonzero(np.diff(times[shots]) > LONGEST_PAUSE_S) + 1):
        if len(spell) == 0:
            continue
        for begins in np.arange(times[spell[0]], times[spell[-1]] - TRACKING_S, TRACKING_EVERY_S):
            first, start = times.searchsorted([begins - LEAD_IN_S, begins])
            end = times.searchsorted(times[start] + TRACKING_S)
            if end < len(times) and np.median(error[start:end]) < NEAR:
                # The bot starts where the player last came near the enemy, not in mid-turn.
                far = np.flatnonzero(error[first:start] > 2.0 * NEAR)
                first += far[-1] + 1 if len(far) else 0
                yield Episode(fight, int(first), int(start), int(end), int(end))


def flicks_in(fight: Fight) -> Iterator[Episode]:
    """A movement that is already under way begins none, since a bot is put there at rest."""
    times, error = fight.times, np.abs(fight.error)
    moving = np.sign(fight.error[:-1]) * np.diff(fight.yaw) > MOVING * np.diff(times)
    onsets = np.flatnonzero(moving[1:] & ~moving[:-1] & (error[1:-1] >= SMALLEST_FLICK)) + 1
    shots = np.flatnonzero(fight.fire)
    for shot, quiet_s in zip(shots, np.diff(times[shots], prepend=-np.inf), strict=True):
        if quiet_s < QUIET_S or error[shot] > FLICK_ENDS_WITHIN:
            continue
        seconds = times[shot] - times[onsets]
        starts = onsets[(seconds > SHORTEST_FLICK_S) & (seconds < min(LOOK_BACK_S, quiet_s))]
        if len(starts) and np.isfinite(fight.missile_speed[shot]):
            last = min(times.searchsorted(times[starts[0]] + PATIENCE_S), len(times) - 1)
            yield Episode(fight, int(starts[0]), int(starts[0]), int(shot), int(last))


def count_separate(episodes: Sequence[Episode]) -> int:
    """How many are left, of episodes in their order, once those that overlap are dropped."""
    count, fight, free_from = 0, None, 0
    for episode in episodes:
        if episode.fight is not fight or episode.start >= free_from:
            count, fight, free_from = count + 1, episode.fight, episode.end - 1
    return count


def read_fights(settings: RecordingSettings, quietly: bool = False) -> list[Fight]:
    """A line on standard error says what was read."""
    if not settings.recording:
        raise InputError("give a recording or a folder of them; `aimy play --record` makes one")
    recordings = read_recordings(settings.recording, settings)
    fights = [f for n, each in enumerate(recordings) for f in _fights_in(each, n, settings)]
    if not quietly:
        print(summary(recordings), file=sys.stderr)
    return fights


def _fights_in(recording: Recording, player: int, settings: RecordingSettings) -> Iterator[Fight]:
    times, position, enemy = recording.t, recording.position, recording.enemy
    if recording.yaw is None or recording.fire is None or enemy is None:
        needs = {"yaw": recording.yaw, "fire": recording.fire, "enemy_x and enemy_y": enemy}
        lacks = ", ".join(name for name, column in needs.items() if column is None)
        raise InputError(f"{recording.name} records no {lacks}, so it cannot show how anyone aims")
    if (frame_s := np.median(np.diff(times))) > LONGEST_FRAME_S:
        raise InputError(f"{recording.name} has {1 / frame_s:.2g} rows a second, and aim needs 10")
    yaw, enemy = np.unwrap(recording.yaw.astype(float), period=360), enemy.astype(float)
    pitch = np.zeros_like(yaw) if recording.pitch is None else recording.pitch.astype(float)
    if recording.pitch is None:
        enemy[:, 2] = position[:, 2]
    speeds = _speeds(recording, settings)
    columns: list[Any] = [times, position, enemy, yaw, pitch, recording.fire, speeds]
    resolution = _resolution(yaw)
    known = np.linalg.norm((enemy - position)[:, :2], axis=1) > NEAREST_ENEMY
    waits, moves = np.diff(times), np.linalg.norm(np.diff(enemy, axis=0), axis=1)
    unbroken = known[1:] & known[:-1] & (moves < FASTEST_ENEMY * waits + 0.2)
    unbroken &= waits < 2.0 * LONGEST_FRAME_S
    for stretch in recording.stretches:
        breaks = stretch.start + 1 + np.flatnonzero(~unbroken[stretch.start : stretch.stop - 1])
        for start, stop in pairwise([stretch.start, *breaks, stretch.stop]):
            if stop - start > 3 and recording.fire[start:stop].any():
                yield Fight(player, resolution, *(column[start:stop] for column in columns))


def _speeds(recording: Recording, settings: RecordingSettings) -> Floats:
    """Of the weapon at each row. One that has the name of a weapon of Aimy's has its speed."""
    if recording.weapon is None:
        return np.zeros(len(recording.t))
    names, rows = np.unique(np.char.lower(recording.weapon.astype(str)), return_inverse=True)
    if any(name.isdecimal() and int(name) > LEAST_HANDLE for name in names):
        raise InputError(
            f"{recording.name}: its weapons are entities' handles, so a knife cannot be told from "
            "a gun; record active_weapon_name too, or give --column weapon= to count them all"
        )
    own = {name: weapon["speed"] for name, weapon in armoury(ArenaSettings()).items()}
    skipped = [any(word.lower() in name for word in settings.skip_weapon) for name in names]
    return np.asarray(np.where(skipped, np.nan, [own.get(name, 0.0) for name in names])[rows])


def _resolution(yaw: Floats) -> float:
    """Rounding shows as a smallest turn of which all the small turns are multiples."""
    turns = np.abs(np.diff(yaw))
    turns = turns[(turns > FINEST_STEP) & (turns < 5.0 * COARSEST_STEP)]
    step = float(np.quantile(turns, 0.001)) if len(turns) else FINEST_STEP
    is_rounded = len(turns) and np.median(np.abs((turns / step + 0.5) % 1.0 - 0.5)) < 0.1
    return min(step, COARSEST_STEP) if is_rounded else FINEST_STEP
