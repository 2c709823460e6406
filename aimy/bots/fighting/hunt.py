"""With nobody in sight: go to where an enemy was last seen or heard, and then search the map.

The search heads for whichever area has gone unseen the longest for its distance. An enemy on a
perch that cannot be reached is left alone.
"""

import math
from typing import Annotated

from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.level import in_sight
from aimy.arena.senses import Senses
from aimy.bots.fighting.navmesh import MOST_AREAS
from aimy.bots.fighting.route import Route, follow_route, head_for, middle_of
from aimy.bots.fighting.situation import Situation, Step, by_skill
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats
from aimy.kernel.rng import uniform
from aimy.kernel.vec import between, get, length, lifted, wrap, yaw_of

ARRIVED = 1.5
LOOKS_A_TURN = 3
LONGEST_TRIP_S = 8.0


class Hunt:
    followed_s: float
    """The time of the last clue that it has given up or run down."""
    until_s: float
    looks: int
    seen_s: Annotated[Floats, MOST_AREAS]


@kernel
def look_about(hunt: Hunt, situation: Situation, senses: Senses) -> None:
    """Note which of a few areas are in plain view."""
    mesh, eye = situation.mesh, lifted(senses.position, EYE)
    for _ in range(LOOKS_A_TURN):
        hunt.looks = (hunt.looks + 1) % mesh.area_count
        chest = lifted(middle_of(mesh.areas[hunt.looks]), CHEST)
        is_ahead = abs(wrap(yaw_of(between(eye, chest)) - senses.yaw.angle)) < 45.0
        if is_ahead and in_sight(situation.stage.level, eye, chest):
            hunt.seen_s[hunt.looks] = senses.time_s


@kernel
def pursue(hunt: Hunt, route: Route, situation: Situation, senses: Senses, step: Step) -> bool:
    is_fresh = senses.time_s < situation.enemy_s + by_skill(situation, 3.0, 10.0)
    if not is_fresh or situation.enemy_s <= hunt.followed_s:
        return False
    head_for(route, situation.mesh, get(situation.enemy))
    hunt.until_s = 0.0
    if _has_arrived(route, senses) or not follow_route(route, situation.mesh, senses, step):
        hunt.followed_s = situation.enemy_s
        return False
    return True


@kernel
def search(hunt: Hunt, route: Route, situation: Situation, senses: Senses, step: Step) -> None:
    mesh, now = situation.mesh, senses.time_s
    if now >= hunt.until_s or _has_arrived(route, senses):
        hunt.seen_s[route.goal_area], best, most = now, 0, -math.inf
        for index in range(mesh.area_count):
            distance = length(between(senses.position, middle_of(mesh.areas[index])))
            whim = uniform(situation.rng, by_skill(situation, 0.0, 0.8), 1.0)
            appeal = whim * (now - hunt.seen_s[index]) * min(distance, 8.0) / (distance + 30.0)
            if appeal > most:
                best, most = index, appeal
        head_for(route, mesh, middle_of(mesh.areas[best]))
        hunt.until_s = now + LONGEST_TRIP_S
    if not follow_route(route, mesh, senses, step):
        hunt.until_s = 0.0


@kernel
def _has_arrived(route: Route, senses: Senses) -> bool:
    way = between(senses.position, route.goal)
    return route.area == route.goal_area and math.hypot(way.x, way.y) < ARRIVED
