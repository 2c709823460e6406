"""The world, as an aim knows it: a few rays that it lists on one turn and reads on the next.

Whoever runs the aim answers them in between. A ray with no answer has met nothing.
"""

from typing import Annotated

from aimy.aim.pipeline.sighting import FAR
from aimy.kernel.jit import kernel, variable
from aimy.kernel.vec import Point, Vec, along, between, distance, dot, get, put
from aimy.settings.base import Choice

MOST_RAYS = 34
"""Enough for all that an Onno with a falling blast asks."""
NO_RAY = variable(-1)
NEAR = 2.0
"""A ray that was cast for one place is taken to tell of any other within so many metres."""


class Purpose(Choice):
    GROUND = 0
    FLOOR = 1
    COURSE = 2
    BODY = 3
    FEET = 4
    VIEW = 5
    ROOM = 6
    SIGHT = 7


class Ray:
    purpose: Purpose
    subject: Point
    """The place that it was cast for."""
    start: Point
    end: Point
    share: float
    """Of the way from start to end that is free."""
    is_mate: bool
    """Whether what it met is a team-mate."""


class Rays:
    count: int
    is_answered: bool
    listed: Annotated[list[Ray], MOST_RAYS]


@kernel
def clear_rays(rays: Rays) -> None:
    rays.count, rays.is_answered = 0, False


@kernel
def list_ray(rays: Rays, purpose: Purpose, subject: Vec, start: Vec, end: Vec) -> None:
    ray = rays.listed[rays.count]
    rays.count += 1
    ray.purpose, ray.share, ray.is_mate = purpose, 1.0, False
    put(ray.subject, subject)
    put(ray.start, start)
    put(ray.end, end)


@kernel
def nearest_ray(rays: Rays, purpose: Purpose, place: Vec) -> int:
    """The one that tells most of a place, or NO_RAY. Of a path's, the first that met something."""
    found, least = NO_RAY, NEAR * NEAR
    for i in range(rays.count if rays.is_answered else 0):
        ray = rays.listed[i]
        if ray.purpose == purpose:
            way = between(ray.subject, place)
            apart = dot(way, way)
            if apart < least or (apart == least and found >= 0 and rays.listed[found].share == 1.0):
                found, least = i, apart
    return found


@kernel
def hit_of(ray: Ray) -> Vec:
    return along(ray.start, between(ray.start, ray.end), ray.share)


@kernel
def metres_past(ray: Ray) -> float:
    """How far past its subject it met something. That is negative if it fell short."""
    if ray.share == 1.0:
        return FAR
    start = get(ray.start)
    return ray.share * distance(start, ray.end) - distance(start, ray.subject)
