"""Getting to a goal on the navigation mesh.

The cost of reaching the goal is flooded outward from it, so a bot that is pushed off its way
already has the way from wherever it lands.
"""

import math
from typing import Annotated

from aimy.arena.movement import STEP_HEIGHT
from aimy.arena.senses import Senses
from aimy.bots.fighting.navmesh import MOST_AREAS, Area, Link, NavMesh
from aimy.bots.fighting.situation import Step
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import Floats, Ints
from aimy.kernel.vec import Point, Vec, along, between, dot, get, length, put, yaw_of

NO_WAY = variable(-1)
LOOK_AHEAD = 6
"""Edges of the way that it tries to cut straight across."""
CLEARANCE = 0.5
"""How far it keeps from the ends of an edge."""


class Route:
    goal: Point
    goal_area: int
    is_planned: bool
    area: int
    """That in which the bot last was."""
    cost: Annotated[Floats, MOST_AREAS]
    link: Annotated[Ints, MOST_AREAS]
    """The way out of each area."""
    queue: Annotated[Ints, MOST_AREAS]
    queued: Annotated[Ints, MOST_AREAS]


@kernel
def middle_of(area: Area) -> Vec:
    return along(area.low, between(area.low, area.high), 0.5)


@kernel
def locate(mesh: NavMesh, feet: Vec, guess: int) -> int:
    """The area under the feet, or else the nearest."""
    best, nearest = guess, _distance(mesh.areas[guess], feet)
    for index in range(0 if nearest < 1e-3 else mesh.area_count):
        distance = _distance(mesh.areas[index], feet)
        if distance < nearest:
            best, nearest = index, distance
    return best


@kernel
def _distance(area: Area, feet: Vec) -> float:
    x = max(area.low.x - feet.x, feet.x - area.high.x, 0.0)
    y = max(area.low.y - feet.y, feet.y - area.high.y, 0.0)
    above = feet.z - area.low.z
    return x + y + (0.02 * above if above > -1e-3 else -above)


@kernel
def head_for(route: Route, mesh: NavMesh, goal: Vec) -> None:
    put(route.goal, goal)
    area = locate(mesh, goal, route.goal_area)
    if route.is_planned and area == route.goal_area:
        return
    # Bellman and Ford's search, with a queue of the areas whose cost has just fallen.
    count = mesh.area_count
    for index in range(count):
        route.cost[index], route.link[index], route.queued[index] = math.inf, NO_WAY, 0
    route.goal_area, route.is_planned, route.cost[area], route.queue[0] = area, True, 0.0, area
    done, added = 0, 1
    while done < added:
        area, done = route.queue[done % count], done + 1
        route.queued[area] = 0
        for number in range(mesh.areas[area].first_link, mesh.areas[area + 1].first_link):
            source, cost = mesh.links[number].source, route.cost[area] + mesh.links[number].cost
            if cost < route.cost[source]:
                route.cost[source], route.link[source] = cost, number
                if not route.queued[source]:
                    route.queue[added % count], route.queued[source], added = source, 1, added + 1


@kernel
def follow_route(route: Route, mesh: NavMesh, senses: Senses, step: Step) -> bool:
    """Step along the way, and say whether there is one."""
    here = get(senses.position)
    route.area = locate(mesh, here, route.area)
    if route.cost[route.area] == math.inf:
        return False
    towards, area = get(route.goal), route.area
    for passed in range(LOOK_AHEAD):
        if area == route.goal_area:
            if _crosses_edges(route, mesh, here, get(route.goal), passed):
                towards = get(route.goal)
            break
        link = mesh.links[route.link[area]]
        beyond = _crossing(link, mesh.areas[area], here)
        if not _crosses_edges(route, mesh, here, beyond, passed):
            break
        towards, area = beyond, link.target
        if link.start.z > here.z + STEP_HEIGHT:
            reach = 0.9 + 0.15 * length(senses.velocity)
            step.jump = math.hypot(beyond.x - here.x, beyond.y - here.y) < reach
            break
    step.heading, step.pace = yaw_of(between(here, towards)), 1.0
    return True


@kernel
def _crossing(link: Link, area: Area, here: Vec) -> Vec:
    """The nearest point of the link's edge, clear of its ends and a little way over it."""
    start, edge = get(link.start), between(link.start, link.end)
    margin = min(0.5, CLEARANCE / length(edge))
    share = min(max(dot(between(start, here), edge) / dot(edge, edge), margin), 1.0 - margin)
    point, middle = along(start, edge, share), middle_of(area)
    over = min(0.25, 0.25 * length(edge))
    if edge.x == 0.0:
        return Vec(point.x + math.copysign(over, point.x - middle.x), point.y, point.z)
    return Vec(point.x, point.y + math.copysign(over, point.y - middle.y), point.z)


@kernel
def _crosses_edges(route: Route, mesh: NavMesh, here: Vec, there: Vec, count: int) -> bool:
    """Whether a straight line passes between the ends of the way's first so many edges."""
    way, area = between(here, there), route.area
    for _ in range(count):
        link = mesh.links[route.link[area]]
        start, end = between(here, link.start), between(here, link.end)
        if (way.x * start.y - way.y * start.x) * (way.x * end.y - way.y * end.x) > 0.0:
            return False
        area = link.target
    return True
