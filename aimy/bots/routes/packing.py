"""Routes as a list of whole numbers, for a file or an export.

A path is its count of moments, its first x, y and z in grains, and a number for each moment. The
digits of that, from the lowest, are its steps in x and y, its bearing, its step in z, and its
height above the floor.
"""

from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

import numpy as np

from aimy.bots.routes.memory import BEARINGS, GRAIN, HEADER, MOST_MOMENTS, STEPS, Routes, unpack
from aimy.kernel.records import Floats, Ints
from aimy.settings.base import InputError

LARGEST_FIGURE = 2**30
MAPS_APART, MAP_PLACES = 2048.0, 200


def kept_slots(routes: Routes) -> Ints:
    """Oldest first."""
    return np.arange(max(routes.first, routes.count - MOST_MOMENTS), routes.count) % MOST_MOMENTS


def paths_of(routes: Routes, *more: Any) -> list[Floats]:
    """Oldest first. A path has a row for each moment: x, y, z, the floor, the bearing, and more."""
    slots = kept_slots(routes)
    later = routes.later[slots] - 1 - (routes.count - len(slots))
    # Each moment's path is named by its last, found by following links twice as far each time.
    last = np.where(later < 0, np.arange(len(slots)), later)
    for _ in range(MOST_MOMENTS.bit_length()):
        last = last[last]
    order = np.argsort(last, kind="stable")
    figures = (routes.x, routes.y, routes.z, routes.floor, routes.bearing, *more)
    rows = np.column_stack([each[slots[order]] for each in figures]).astype(float)
    paths = np.split(rows, np.flatnonzero(np.diff(last[order])) + 1)
    return [path for path in paths if len(path) > 1]


def pack(paths: Iterable[Floats]) -> Ints:
    pieces = [np.zeros(0)]
    for whole in paths:
        grains = np.c_[np.floor(whole[:, :4] / GRAIN + 0.5), whole[:, 4]]
        leaps = np.abs(np.diff(grains[:, :3], axis=0)).max(axis=1, initial=0) >= STEPS // 2
        for path in np.split(grains, np.flatnonzero(leaps) + 1):
            steps = np.diff(path[:, :3], axis=0, prepend=path[:1, :3])
            x, y, z = np.where(steps < 0, -1 - 2 * steps, 2 * steps).T
            upright = z + STEPS * (path[:, 2] - path[:, 3]).clip(0, STEPS)
            moments = x + STEPS * (y + STEPS * (path[:, 4] + (BEARINGS + 1) * upright))
            pieces += [np.array([len(path)]), path[0, :3], moments]
    return np.concatenate(pieces).astype(np.int64)


def checked(packed: object, place: str) -> Ints:
    """`unpack` checks nothing, so what a file gives comes this way."""
    is_whole = isinstance(packed, list) and set(map(type, packed)) <= {int}
    figures = packed if isinstance(packed, list) and is_whole else [-1]
    at = 0
    while at < len(figures) and figures[at] > 0:
        at += HEADER + figures[at]
    if at != len(figures) or max(map(abs, figures), default=0) > LARGEST_FIGURE:
        raise InputError(f"{place}: it must be whole paths of whole numbers")
    return np.array(figures, np.int64)


def east_of(name: str) -> float:
    """A replay may go from map to map, so each named one lies at a place of its own along x."""
    return MAPS_APART * (1 + crc32(name.encode()) % MAP_PLACES) if name else 0.0


def give_routes(routes: Routes, by_map: Mapping[str, Ints], here: str | None) -> None:
    """Those of the map that is being played, or else an equal share of each map's, for replays."""
    if here is not None and here in by_map:
        unpack(routes, by_map[here], 0.0)
        return
    for name, packed in by_map.items():
        end = 0
        while end < min(len(packed), MOST_MOMENTS // len(by_map)):
            end += HEADER + packed[end]
        unpack(routes, packed[:end], east_of(name))
