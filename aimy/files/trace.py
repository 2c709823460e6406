"""Traces: someone's movement as a CSV of t, x, y and optionally z, at any rate."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from aimy.arena.movement import TOP_SPEED
from aimy.files.output import write_csv
from aimy.files.sheet import csv_lines, number_in
from aimy.kernel.records import Floats
from aimy.settings.base import InputError
from aimy.settings.clock import TURN_S, TURNS_A_SECOND
from aimy.settings.files import read_text
from aimy.settings.trace import TraceSettings, UpAxis

COLUMNS = ("t", "x", "y", "z")
LARGEST_TRACE = 64 << 20
FEWEST_ROWS, SHORTEST_S, LONGEST_S = 10, 2.0, 24 * 3600.0
LONGEST_GAP_S = 5.0
HIGHEST_JUMP = 5.0
LONGEST_JUMP_TURNS = 3 * TURNS_A_SECOND // 2 + 1


def write_trace(path: Path, rows: Iterable[tuple[float, float, float, float]]) -> None:
    """Rows of t, x, y and z, in seconds and metres with z up."""
    rounded = ([round(float(value), 4) for value in row] for row in rows)
    write_csv(path, COLUMNS, (dict(zip(COLUMNS, row, strict=True)) for row in rounded))


def read_trace(path: Path, settings: TraceSettings) -> Floats:
    """A row for each turn: metres moved in x and in y, and the height above the ground reached.

    Pauses in the recording, and jumps of place such as a respawn, are cut out.
    """
    text = read_text(path, LARGEST_TRACE)
    try:
        table: Any = np.fromiter(_rows(text, settings.up), np.dtype((float, len(COLUMNS))))
        return _steps(table[:, 0], table[:, 1:] / settings.units_a_metre)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _rows(text: str, up: UpAxis) -> Iterator[tuple[float, ...]]:
    """Time, two level coordinates and height. Any fault is reported with its line."""
    last_time, count = -math.inf, 0
    with csv_lines(text) as lines:
        places = _places(next(lines, []), up)
        for cells in lines:
            row = [number_in(cells, name, place) for name, place in places.items()]
            if row[0] < last_time:
                raise InputError(f"time runs backwards, from {last_time!r} to {row[0]!r}")
            if row[0] > last_time:  # Of two rows for one moment, the first is kept.
                last_time, count = row[0], count + 1
                yield (*row, 0.0)[: len(COLUMNS)]
        if count < FEWEST_ROWS:
            raise InputError(f"the trace ends after {count} rows, and needs {FEWEST_ROWS}")


def _places(header: list[str], up: UpAxis) -> dict[str, int]:
    names = [name.strip().lower() for name in header]
    wanted = ["t", "x", "y"]
    if "z" in names:
        wanted = ["t", "x", "z", "y"] if up == UpAxis.Y else ["t", "x", "y", "z"]
    for name in wanted:
        if names.count(name) != 1:
            raise InputError(
                f"the header needs one column called {name}, but is {','.join(header)!r:.80}; "
                "expected t,x,y and optionally z"
            )
    return {name: names.index(name) for name in wanted}


def _steps(times: Floats, places: Floats) -> Floats:
    waits, moves = np.diff(times), np.diff(places, axis=0)
    paused = waits > LONGEST_GAP_S
    teleported = np.linalg.norm(moves, axis=1) > TOP_SPEED * np.maximum(waits, TURN_S)
    if paused.mean() > 0.5:
        raise InputError(f"most rows are over {LONGEST_GAP_S:g} s apart; t must be in seconds")
    if teleported.sum() > 0.2 * moves.any(axis=1).sum():
        raise InputError(f"it often moves at over {TOP_SPEED:g} m/s; set --units-a-metre")
    kept = ~(paused | teleported)
    clock = np.cumsum(np.append(0.0, waits[kept]))
    if not SHORTEST_S <= clock[-1] <= LONGEST_S:
        raise InputError(f"it lasts {clock[-1]:g} s, but must last from 2 s to 24 hours")
    path = np.cumsum(np.vstack([np.zeros(3), moves[kept]]), axis=0)
    turns = np.arange(0.0, clock[-1] + 1e-6, TURN_S)
    x, y, z = (np.interp(turns, clock, axis) for axis in path.T)
    if np.ptp(z) > HIGHEST_JUMP and min(np.ptp(x), np.ptp(y)) < 0.3 * np.ptp(z):
        raise InputError("it moves mostly up and down; set --up to the axis that points up")
    return np.column_stack([np.diff(x), np.diff(y), (z - _ground(z))[1:]])


def _ground(heights: Floats) -> Floats:
    """What is left of the heights once every bump as short as a jump is shaved off."""
    for extreme in (np.min, np.max):
        padded = np.pad(heights, LONGEST_JUMP_TURNS // 2, mode="edge")
        heights = extreme(sliding_window_view(padded, LONGEST_JUMP_TURNS), axis=1)
    return heights
