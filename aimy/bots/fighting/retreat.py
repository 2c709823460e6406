"""Break off when badly hurt: run for cover nearby. Nobody heals, so it soon comes out again."""

import math

from aimy.aim.pipeline.sighting import EYE, HEIGHT
from aimy.arena.level import in_sight
from aimy.arena.senses import Senses
from aimy.bots.fighting.route import Route, follow_route, head_for, locate
from aimy.bots.fighting.situation import Situation, Step, skill_roll
from aimy.kernel.jit import kernel
from aimy.kernel.rng import uniform
from aimy.kernel.vec import Point, Vec, along, direction, distance, dot, get, lifted, put, unit

BADLY_HURT = 50.0
RETREAT_S, BETWEEN_S = 2.5, 8.0
FURTHEST_COVER = 18.0
TRIES = 40


class Retreat:
    until_s: float
    next_s: float
    cover: Point


@kernel
def retreat(
    retreating: Retreat, route: Route, situation: Situation, senses: Senses, step: Step
) -> bool:
    now, here = senses.time_s, get(senses.position)
    if senses.newborn:
        retreating.until_s = retreating.next_s = 0.0
    is_pressed = senses.hurt and situation.in_sight and senses.health < BADLY_HURT
    if is_pressed and now >= retreating.next_s:
        retreating.next_s = now + BETWEEN_S
        if skill_roll(situation, 0.1, 1.0):
            put(retreating.cover, _cover(route, situation, here))
            retreating.until_s = now + RETREAT_S
    if now >= retreating.until_s:
        return False
    head_for(route, situation.mesh, get(retreating.cover))
    is_on_its_way = follow_route(route, situation.mesh, senses, step)
    if distance(here, retreating.cover) < 1.0:
        retreating.until_s, step.pace = min(retreating.until_s, now + 1.0), 0.0
    return is_on_its_way


@kernel
def _cover(route: Route, situation: Situation, here: Vec) -> Vec:
    """The nearest of some places that the enemy cannot see, or failing that, straight away."""
    enemy, level = get(situation.enemy), situation.stage.level
    away = unit(Vec(here.x - enemy.x, here.y - enemy.y, 0.0))
    best, nearest = along(here, away, FURTHEST_COVER), math.inf
    for _ in range(TRIES):
        way = direction(uniform(situation.rng, -180.0, 180.0), 0.0)
        spot = along(here, way, uniform(situation.rng, 2.0, FURTHEST_COVER))
        area = situation.mesh.areas[locate(situation.mesh, spot, route.area)]
        x, y = min(max(spot.x, area.low.x), area.high.x), min(max(spot.y, area.low.y), area.high.y)
        spot = Vec(x, y, area.low.z)
        cost = distance(here, spot) * (2.0 - dot(way, away))
        if cost < nearest and not in_sight(level, lifted(enemy, EYE), lifted(spot, HEIGHT)):
            best, nearest = spot, cost
    return best
