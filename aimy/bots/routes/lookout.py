"""Where an enemy that has gone out of sight is likely to come out.

It follows the neighbours of the moment at which the enemy was lost, a little faster than they
walked, and casts a ray to each. The likeliest that is in view, and not yet due, is the place.
"""

from typing import Annotated

from aimy.aim.pipeline.rays import Purpose, Rays, clear_rays, list_ray
from aimy.aim.pipeline.sighting import Placement
from aimy.bots.routes.following import Follower, from_map, nearness
from aimy.bots.routes.memory import MOMENT_S, Routes, is_kept, place_of, slot_of
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints
from aimy.kernel.vec import Point, Vec, distance, get, lifted, put

PATHS = 8
FORESIGHT_S = 4.0
"""How far ahead a bot that gives the whole of its lead will think."""
EARLY_S = 0.3
"""An enemy may be so much slower than a neighbour."""
SAME_PLACE = 3.0


class Lookout:
    count: int
    moments: Annotated[Ints, PATHS]
    """How far each path has been followed."""
    seconds: Annotated[Floats, PATHS]
    """From the loss to that moment."""
    weights: Annotated[Floats, PATHS]
    """Of each path that is in view there, and otherwise 0."""
    place: Point


@kernel
def begin_lookout(lookout: Lookout, follower: Follower, rays: Rays) -> None:
    lookout.count = min(follower.count, PATHS)
    for i in range(lookout.count):
        lookout.moments[i], lookout.seconds[i] = follower.neighbours[i], 0.0
    clear_rays(rays)


@kernel
def keep_lookout(
    lookout: Lookout, follower: Follower, routes: Routes, rays: Rays, hidden_s: float, lead: float
) -> bool:
    """Let one turn pass, and say whether there is a place to watch."""
    for i in range(lookout.count):
        is_in_view = rays.is_answered and i < rays.count and rays.listed[i].share == 1.0
        is_awaited = is_in_view and lookout.seconds[i] + EARLY_S > hidden_s
        is_followed = (
            is_kept(routes, lookout.moments[i]) and lookout.seconds[i] < lead * FORESIGHT_S
        )
        lookout.weights[i] = nearness(follower.remoteness[i]) if is_awaited and is_followed else 0.0
        if is_followed and not is_awaited:
            lookout.moments[i] = routes.later[slot_of(lookout.moments[i])]
            lookout.seconds[i] += MOMENT_S
    most = 0.0
    for i in range(lookout.count):
        total = 0.0
        for other in range(lookout.count if lookout.weights[i] > 0.0 else 0):
            if distance(get(rays.listed[i].end), get(rays.listed[other].end)) < SAME_PLACE:
                total += lookout.weights[other]
        if total > most:
            most = total
            put(lookout.place, get(rays.listed[i].end))
    return most > 0.0


@kernel
def look_along_routes(
    lookout: Lookout, routes: Routes, rays: Rays, eye: Vec, placement: Placement, height: float
) -> None:
    """List the rays that the next turn will read, while any path goes on."""
    clear_rays(rays)
    goes_on = False
    for i in range(lookout.count):
        goes_on = goes_on or (
            is_kept(routes, lookout.moments[i]) and lookout.seconds[i] < FORESIGHT_S
        )
    if not goes_on:
        lookout.count = 0
    for i in range(lookout.count):
        feet = from_map(placement, place_of(routes, slot_of(lookout.moments[i])))
        list_ray(rays, Purpose.SIGHT, feet, eye, lifted(feet, 0.5 * height))
