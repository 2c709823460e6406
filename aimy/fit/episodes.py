"""Recorded play, cut into episodes in which a bot can take the player's place.

Tracking is a second of fire at an enemy near the crosshair. A flick begins 5° or more to one side
of the enemy, within the second before a first shot, and runs from the first movement to that shot.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aimy.kernel.records import Floats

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
