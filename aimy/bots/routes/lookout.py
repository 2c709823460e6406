"""Where an enemy that has gone out of sight is likely to come out.

It follows the neighbours of the moment at which the enemy was lost, a little faster than they
walked, and casts a ray to each. The likeliest that is in view, and not yet due, is the place.
"""

from typing import Annotated

from aimy.aim.pipeline.choice import Target
from aimy.aim.pipeline.rays import Purpose, Rays, clear_rays, list_ray
from aimy.aim.pipeline.sighting import Pose, next_eye
from aimy.aim.pipeline.whole import Pipeline
from aimy.bots.routes.following import Follower, from_map, nearness
from aimy.bots.routes.memory import MOMENT_S, Routes, is_kept, place_of, slot_of
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints
from aimy.kernel.vec import distance, lifted, put
from aimy.settings.clock import TURN_S

PATHS = 8
FORESIGHT_S = 4.0
"""How far ahead a bot that gives the whole of its lead will think."""
EARLY_S = 0.3
"""An enemy may be so much slower than a neighbour."""
SAME_PLACE = 3.0


class Lookout(Follower):
    path_count: int
    moments: Annotated[Ints, PATHS]
    """How far each path has been followed."""
    seconds: Annotated[Floats, PATHS]
    """From the loss to that moment."""
    weights: Annotated[Floats, PATHS]
    """Of each path that is in view there, and otherwise 0."""


@kernel
def await_enemy(aim: Pipeline, lookout: Lookout, routes: Routes, target: Target, own: Pose) -> None:
    """Let one turn pass: have the aim watch the place, and list the rays for the next turn."""
    rays, hidden_s, goes_on = target.rays, target.track.hidden_s, False
    if hidden_s == TURN_S:
        lookout.path_count, rays.is_answered = min(lookout.count, PATHS), False
        for i in range(lookout.path_count):
            lookout.moments[i], lookout.seconds[i] = lookout.neighbours[i], 0.0
    for i in range(lookout.path_count):
        is_in_view = rays.is_answered and i < rays.count and rays.listed[i].share == 1.0
        is_awaited = is_in_view and lookout.seconds[i] + EARLY_S > hidden_s
        is_followed = _goes_on(lookout, i, routes, aim.skill.lead * FORESIGHT_S)
        lookout.weights[i] = nearness(lookout.remoteness[i]) if is_awaited and is_followed else 0.0
        if is_followed and not is_awaited:
            lookout.moments[i] = routes.later[slot_of(lookout.moments[i])]
            lookout.seconds[i] += MOMENT_S
        goes_on = goes_on or _goes_on(lookout, i, routes, FORESIGHT_S)
    _watch_likeliest(aim, lookout, rays)
    clear_rays(rays)
    if not goes_on:
        lookout.path_count = 0
    for i in range(lookout.path_count):
        feet = from_map(own.placement, place_of(routes, slot_of(lookout.moments[i])))
        middle = lifted(feet, 0.5 * target.futures.height)
        list_ray(rays, Purpose.SIGHT, feet, next_eye(own), middle)


@kernel
def _goes_on(lookout: Lookout, path: int, routes: Routes, longest_s: float) -> bool:
    return is_kept(routes, lookout.moments[path]) and lookout.seconds[path] < longest_s


@kernel
def _watch_likeliest(aim: Pipeline, lookout: Lookout, rays: Rays) -> None:
    most = 0.0
    for i in range(lookout.path_count):
        total = 0.0
        for other in range(lookout.path_count if lookout.weights[i] > 0.0 else 0):
            if distance(rays.listed[i].end, rays.listed[other].end) < SAME_PLACE:
                total += lookout.weights[other]
        if total > most:
            most = total
            put(aim.lost_at, rays.listed[i].end)
