"""What the world does to futures: walls stop them, and floors bear them."""

from aimy.aim.pipeline.perception import USUAL_GRAVITY
from aimy.aim.pipeline.predictor import Futures, feet_of, move_future
from aimy.aim.pipeline.rays import NO_RAY, Purpose, Rays, hit_of, list_ray, nearest_ray
from aimy.aim.pipeline.sighting import FAR
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, along, between, dot, flat, length, lifted, scaled, unit

DEEPEST = 8.0
"""A floor that is more metres beneath an enemy is of no account."""
LOW = 0.5
"""Feet that are fewer metres above the floor go up and down with it."""


@kernel
def ask_floor(rays: Rays, purpose: Purpose, feet: Vec, height: float) -> None:
    """Look down from as high as the head."""
    list_ray(rays, purpose, feet, lifted(feet, height), lifted(feet, -DEEPEST))


@kernel
def floor_at(rays: Rays, purpose: Purpose, feet: Vec, otherwise: float) -> float:
    found = nearest_ray(rays, purpose, feet)
    if found == NO_RAY or rays.listed[found].share == 0.0:  # It began within a wall.
        return otherwise
    return hit_of(rays.listed[found]).z if rays.listed[found].share < 1.0 else -FAR


@kernel
def meet_floors(futures: Futures, rays: Rays, flight_s: float) -> None:
    """An enemy climbs a step at once. It is taken to walk off a ledge half way through a flight."""
    furthest_fall = 0.125 * USUAL_GRAVITY * flight_s * flight_s
    for i in range(futures.count):
        floor = floor_at(rays, Purpose.FLOOR, feet_of(futures, i), futures.floor[i])
        if futures.z[i] < futures.floor[i] + LOW:
            futures.z[i] += max(floor - futures.floor[i], -furthest_fall)
        elif futures.z[i] < floor:
            futures.z[i] = floor
        futures.floor[i] = floor


@kernel
def ask_course(rays: Rays, now: Vec, then: Vec, height: float) -> None:
    """Look along the level way from where an enemy is to where it is going, and a little on."""
    start, way = lifted(now, 0.5 * height), flat(between(now, then))
    list_ray(rays, Purpose.COURSE, then, start, along(along(start, way, 1.0), unit(way), height))


@kernel
def meet_wall(futures: Futures, rays: Rays, now: Vec) -> None:
    """Stop the first future short of a wall on its way."""
    then = feet_of(futures, 0)
    found = nearest_ray(rays, Purpose.COURSE, then)
    if found != NO_RAY and rays.listed[found].share < 1.0:
        ray, way = rays.listed[found], flat(between(now, then))
        ahead = unit(between(ray.start, ray.end))
        free = max(dot(between(now, hit_of(ray)), ahead) - futures.radius, 0.0)
        if length(way) > free and dot(way, ahead) > 0.0:
            move_future(futures, 0, along(then, scaled(way, 1.0 - free / length(way)), -1.0))
