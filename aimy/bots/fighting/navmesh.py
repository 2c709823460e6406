"""A navigation mesh: the level rectangles that feet can stand on, and the ways between them.

Each box is widened by a body's radius, so that a body is a point and the mesh is exact. A way is a
step, a jump or a drop across a shared edge. It knows no leap across a gap.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import Annotated, Any

import numpy as np

from aimy.aim.pipeline.sighting import HEIGHT, RADIUS
from aimy.arena.level import OUTER_WALLS
from aimy.arena.movement import STEP_HEIGHT
from aimy.arena.stage import Stage
from aimy.kernel.records import Floats, columns, new_rows
from aimy.kernel.vec import Point, get

MOST_AREAS, MOST_LINKS = 4096, 24_576
"""A map that has more keeps its largest areas and its widest links."""
SIDE = 8.0
"""Open ground is cut into areas of about this size, so that a search can tell them apart."""
MOST_CUTS = 24
NUDGE = 1e-3
JUMP_COST = 3.0
"""In metres of running."""


class Area:
    low: Point
    high: Point
    first_link: int
    """The links into it are those from here up to the next area's first."""


class Link:
    source: int
    target: int
    start: Point
    """The ends of the edge that it crosses, at the target's height."""
    end: Point
    cost: float


class NavMesh:
    area_count: int
    areas: Annotated[list[Area], MOST_AREAS + 1]
    links: Annotated[list[Link], MOST_LINKS]


def build_navmesh(mesh: NavMesh, stage: Stage) -> None:
    level, physics = stage.level, stage.physics
    boxes = tuple((*get(b.low), *get(b.high)) for b in level.boxes[OUTER_WALLS : level.box_count])
    climb = max(STEP_HEIGHT, 0.8 * physics.jump_speed**2 / (2 * physics.gravity) + 0.45)
    areas, links = _mesh(boxes, float(level.half_width), float(level.half_depth), float(climb))
    mesh.area_count = len(areas) - 1
    mesh.areas[: len(areas)], mesh.links[: len(links)] = areas, links


@lru_cache(maxsize=8)
def _mesh(
    corners: tuple[tuple[float, ...], ...], half_width: float, half_depth: float, climb: float
) -> tuple[list[Area], list[Link]]:
    boxes = np.reshape(corners, (-1, 2, 3)) + np.outer((-1, 1), (RADIUS, RADIUS, 0))
    boxes = boxes.round(6)  # Sides that are meant to meet must be equal.
    plans = _rectangles(boxes, half_width - RADIUS, half_depth - RADIUS)
    sizes = (plans[:, 1, :2] - plans[:, 0, :2]).prod(axis=1)
    plans = plans[np.sort(np.argsort(-sizes, kind="stable")[:MOST_AREAS])]
    ways = sorted(_ways(plans, boxes, climb), key=lambda way: -math.dist(way[2], way[3]))
    ways = sorted(ways[:MOST_LINKS], key=lambda way: way[1])
    firsts = np.searchsorted([way[1] for way in ways], range(len(plans) + 1))
    areas, links = new_rows(Area, len(plans) + 1), new_rows(Link, len(ways))
    columns(areas)[:-1] = [(tuple(low), tuple(high), 0) for low, high in plans]
    columns(areas)["first_link"], columns(links)[:] = firsts, ways
    return areas, links


def _rectangles(boxes: Floats, half_width: float, half_depth: float) -> Floats:
    """The low and the high corner of each, on a grid whose lines are the sides of the boxes."""
    cuts = [
        np.linspace(-half, half, 1 + min(MOST_CUTS, math.ceil(2 * half / SIDE))).round(6)
        for half in (half_width, half_depth)
    ]
    xs, ys = (np.union1d(c, boxes[:, :, n].clip(c[0], c[-1])) for n, c in enumerate(cuts))
    spans = [c.searchsorted(boxes[:, :, n].clip(c[0], c[-1])) for n, c in enumerate((xs, ys))]
    cells = [(slice(*x), slice(*y)) for x, y in zip(*spans, strict=True)]
    ends_x, ends_y = np.isin(xs, cuts[0]), np.isin(ys, cuts[1])
    found = []
    for z in np.union1d([0.0], boxes[:, 1, 2]):
        free = np.full((len(xs) - 1, len(ys) - 1), z == 0.0)
        for index in np.flatnonzero(boxes[:, 1, 2] == z):
            free[cells[index]] = True
        for index in np.flatnonzero((boxes[:, 1, 2] > z) & (boxes[:, 0, 2] < z + HEIGHT - 1e-6)):
            free[cells[index]] = False
        # Runs of free cells along y, each stretched along x for as long as it stays the same.
        growing: dict[tuple[int, int], list[float]] = {}
        for i in np.flatnonzero(free.any(axis=1)):
            edged = np.concatenate([[False], free[i], [False]])
            breaks = np.flatnonzero((edged[1:] != edged[:-1]) | ends_y).tolist()
            for run in (run for run in pairwise(breaks) if free[i, run[0]]):
                if ends_x[i] or run not in growing or growing[run][3] != xs[i]:
                    growing[run] = [xs[i], ys[run[0]], z, xs[i], ys[run[1]], z]
                    found.append(growing[run])
                growing[run][3] = xs[i + 1]
    return np.reshape(found, (-1, 2, 3))


def _ways(plans: Floats, boxes: Floats, climb: float) -> Iterator[tuple[Any, ...]]:
    """The fields of each `Link`."""
    lows, highs, middles = plans[:, 0], plans[:, 1], plans.mean(axis=1)
    for source, across, side in product(range(len(plans)), (0, 1), (0, 1)):
        edge, outward, lengthwise = plans[source, side, across], 2 * side - 1, 1 - across
        beyond, rises = edge + NUDGE * outward, lows[:, 2] - lows[source, 2]
        starts = np.maximum(lows[:, lengthwise], lows[source, lengthwise])
        ends = np.minimum(highs[:, lengthwise], highs[source, lengthwise])
        adjoins = (lows[:, across] < beyond) & (beyond < highs[:, across]) & (starts < ends)
        for target in np.flatnonzero(adjoins & (rises <= climb)):
            ends_of_edge = np.tile(lows[target], (2, 1))
            ends_of_edge[:, across] = edge
            ends_of_edge[:, lengthwise] = starts[target], ends[target]
            # A body rises on this side of the edge, or falls on that one.
            rise, middle = rises[target], ends_of_edge.mean(axis=0)
            column = middle.copy()
            column[across] += NUDGE * outward * (-1 if rise > 0 else 1)
            low, high = sorted((lows[source, 2], lows[target, 2]))
            over = ((boxes[:, 0, :2] < column[:2]) & (column[:2] < boxes[:, 1, :2])).all(axis=1)
            if not (over & (boxes[:, 1, 2] > low) & (boxes[:, 0, 2] < high + HEIGHT - 1e-6)).any():
                cost = math.dist(middles[source], middle) + math.dist(middle, middles[target])
                cost += JUMP_COST * (rise > STEP_HEIGHT)
                yield source, target, *map(tuple, ends_of_edge), cost
