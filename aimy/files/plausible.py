"""Whether a recording looks like a person moving. If not, the flag that would settle it is named.

Each check is made only while its flag is not given, so a file that is merely odd can be read.
"""

import numpy as np
import polars as pl

from aimy.files.clips import Scales, recording_of
from aimy.files.recording import Recording, run_speed
from aimy.kernel.records import Floats
from aimy.settings.base import InputError
from aimy.settings.trace import TraceSettings, UpAxis

SLOWEST_RUN, FASTEST_RUN = 0.7, 30.0
"""In metres a second, of the speed that a player passes in a tenth of the time on the move."""
HIGHEST_JUMP = 2.5
MOST_SLOW_ROWS = 300
"""A longer trace with a row a second is far likelier to count ticks than seconds."""
TELLING_S = 60.0
MOST_ROWS, SAMPLE = 500_000, 20_000
AGREEMENT = 0.3
"""The mean cosine between two directions, above which one is taken to follow the other."""


def check(clips: list[pl.DataFrame], scales: Scales, settings: TraceSettings, is_all: bool) -> None:
    """A short clip may show anything, so one file of several is judged only if it is telling."""
    if not clips:
        return
    share = min(1.0, MOST_ROWS / sum(map(len, clips)))
    middles = (c.slice(int(len(c) * (1 - share) / 2), 2 + int(len(c) * share)) for c in clips)
    rows = pl.concat(middles, how="diagonal_relaxed")
    sample = recording_of("", rows, settings)
    t, position = sample.t, sample.position
    speed = max(run_speed(t, position), run_speed(t, position[:, ::2]))
    if not (is_all or sample.seconds >= TELLING_S or speed > FASTEST_RUN):
        return
    waits = np.diff(t)
    wait, crawls = float(np.median(waits)), 0 < speed < SLOWEST_RUN
    if scales.t is None and wait >= 1.0 and (wait > 5.0 or crawls or len(waits) > MOST_SLOW_ROWS):
        raise InputError(
            f"its rows are {wait:g} apart in time, which is unlikely to be in seconds; give "
            "--tick-rate: 1000 for milliseconds, the ticks in a second, or 1 for seconds"
        )
    if scales.x is None and (crawls or speed > FASTEST_RUN):
        raise InputError(
            f"it runs at {speed:.3g} units a second, which are unlikely to be metres; give "
            "--units-a-metre: 100 for centimetres, 39.37 for Source, 32 for Quake, or 1 for "
            "metres; or, if it holds several players, give --column player=NAME"
        )
    if settings.up is None and sample.stretches:
        check_z_is_up(np.concatenate([np.diff(position[s], axis=0) for s in sample.stretches]))
    check_degrees(rows, scales)
    if settings.yaw_axes is None:
        check_yaw_axes(sample, settings.up)
    if settings.pitch_down is None:
        check_pitch_is_upward(sample)


def check_z_is_up(moves: Floats) -> None:
    """`moves` has no teleports. One who keeps to a line may rise further than they stray."""
    x, y, z = (np.abs(axis).sum() for axis in moves.T)
    if z > y and (z > x or np.ptp(np.cumsum(moves[:, 2])) > HIGHEST_JUMP):
        raise InputError(
            "it moves further along z than along y; give --up y if y points up, or else --up z"
        )


def check_degrees(rows: pl.DataFrame, scales: Scales) -> None:
    """A small angle may be in radians if it is a yaw that turns far, or if the other angle is."""
    has_radians = bool({scales.yaw, scales.pitch} - {None, 1.0})
    for role, least_range in (("yaw", 2.5), ("pitch", np.inf)):
        if getattr(scales, role) is None and role in rows.columns and rows[role].count():
            angles = rows[role].drop_nulls().to_numpy()
            if np.ptp(angles) > (0 if has_radians else least_range) and abs(angles).max() < 6.3:
                raise InputError(f"its {role} stays within ±2π; give --angles radians or degrees")


def check_yaw_axes(recording: Recording, up: UpAxis | None) -> None:
    """People mostly look at their enemy, and the way that they are going."""
    if recording.yaw is None:
        return
    rows = slice(None, None, 1 + len(recording.t) // SAMPLE)
    yaw, place = np.exp(1j * np.radians(recording.yaw[rows])), recording.position[rows]
    ways = np.gradient(place, axis=0) if recording.enemy is None else recording.enemy[rows] - place
    way = np.nan_to_num(ways[:, 0] + 1j * ways[:, 1])
    if abs(yaw.mean()) > 0.8 or np.count_nonzero(way) < 100:
        return
    yaw, way = yaw[way != 0], way[way != 0] / np.abs(way[way != 0])
    side = "z" if up == UpAxis.Y else "y"
    axes = {"+x": 1, "-x": -1, f"+{side}": 1j, f"-{side}": -1j}
    agreement = {
        first + second: np.mean((yaw.real * ahead + yaw.imag * left) / way).real
        for first, ahead in axes.items()
        for second, left in axes.items()
        if first[1] != second[1]
    }
    best = max(agreement, key=lambda name: agreement[name])
    if agreement[best] > max(agreement[f"+x+{side}"], 0.0) + AGREEMENT:
        raise InputError(
            f"its yaw seems to look along {best[:2]} at 0° and {best[2:]} at 90°; give "
            f"--yaw-axes={best} if so, or else --yaw-axes=+x+{side}"
        )


def check_pitch_is_upward(recording: Recording) -> None:
    if recording.pitch is None or recording.enemy is None:
        return
    rows = slice(None, None, 1 + len(recording.t) // SAMPLE)
    x, y, z = (recording.enemy[rows] - recording.position[rows]).T
    rise = np.degrees(np.arctan2(z, np.hypot(x, y)))
    steep = np.abs(rise) > 5.0
    mirrored = np.abs(recording.pitch[rows] + rise) < 0.5 * np.abs(rise)
    if steep.sum() > 500 and mirrored[steep].mean() > 0.5:
        raise InputError("it looks down at enemies above it; give --pitch-down or --no-pitch-down")
