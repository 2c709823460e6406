"""One shot: what it is worth, given the futures and the world, and what stands in its way."""

import math

from aimy.aim.pipeline.ballistics import Launcher, flown, heading_after
from aimy.aim.pipeline.futures import Futures, expected_damage
from aimy.aim.pipeline.rays import NO_RAY, Purpose, Rays, list_ray, metres_past, nearest_ray
from aimy.aim.pipeline.sighting import CHEST, EYE, FAR, RADIUS
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, along, distance, get, length, lifted
from aimy.settings.base import Choice

ARC_RAYS, VIEW_RAYS = 3, 8
"""A falling shot's path is looked along in so many straight pieces: more, if it is to leave."""
SPOILED = 0.25
"""A shot that is worth less than this share of what it would be in the open is not fired."""


class Holding(Choice):
    """Why a bot is not firing."""

    NOTHING = 0
    NO_TARGET = 1
    REACTING = 2
    OUT_OF_REACH = 3
    BEYOND_STOPS = 4
    BLOCKED = 5
    MATE = 6
    TOO_NEAR = 7
    OFF_TARGET = 8
    RESTING = 9


class Shot:
    spot: int
    mark: Purpose
    """BODY or FEET."""
    point: Point
    """What it is aimed at."""
    yaw: float
    """The view that it takes, as near as the stops allow."""
    pitch: float
    holding: Holding
    start: Point
    way: Point
    """The unit vector along which it leaves."""
    seconds: float
    """Until it passes its target."""
    floor: float
    """The height of the floor there."""
    wall: float
    """How many metres past its target it meets something."""
    is_mate: bool
    """Whether that is a team-mate."""
    harm: float
    """To the shooter, as it weighs that."""
    worth: float
    """The damage to expect, less the harm, as a share of a direct hit's."""


@kernel
def damage_along(
    shot: Shot, futures: Futures, launcher: Launcher, start: Vec, way: Vec, wall: float
) -> float:
    """What to expect of a shot like this one, from that start and along that way."""
    offset, heading = flown(launcher, way, shot.seconds), heading_after(launcher, way, shot.seconds)
    point, flight = along(start, offset, 1.0), length(offset)
    stop = min(wall, launcher.reach - flight)
    if heading.z < 0.0 and launcher.splash > 0.0:
        stop = min(stop, (shot.floor - point.z) / heading.z)
    # Pellets fall evenly on a disc, whose standard deviation is half its radius.
    blur = 0.5 * math.radians(launcher.spread) * flight
    return expected_damage(futures, point, heading, stop, launcher.splash, blur)


@kernel
def weigh(shot: Shot, futures: Futures, launcher: Launcher) -> None:
    """Work out its harm and its worth."""
    start, way = get(shot.start), get(shot.way)
    damage, shot.harm = damage_along(shot, futures, launcher, start, way, shot.wall), 0.0
    if launcher.splash > 0.0:
        # It bursts on its target, or on whatever comes first. The shooter moves meanwhile.
        offset = flown(launcher, way, shot.seconds)
        share = max(0.0, 1.0 + min(shot.wall, -futures.radius) / (length(offset) + 1e-9))
        own = lifted(along(start, get(launcher.velocity), share * shot.seconds), CHEST - EYE)
        apart = distance(own, along(start, offset, share)) - RADIUS
        shot.harm = launcher.self_harm * max(0.0, 1.0 - apart / launcher.splash)
    # A mate takes whatever the target does not.
    shot.worth = damage - shot.harm - (1.0 - damage if shot.is_mate else 0.0)


@kernel
def obstacle_to(shot: Shot, futures: Futures, launcher: Launcher) -> Holding:
    """What spoils a shot that has been weighed."""
    if shot.wall == FAR and shot.harm == 0.0:
        return Holding.NOTHING
    in_the_open = damage_along(shot, futures, launcher, get(shot.start), get(shot.way), FAR)
    if shot.worth >= SPOILED * in_the_open:
        return Holding.NOTHING
    if shot.is_mate:
        return Holding.MATE
    return Holding.TOO_NEAR if shot.harm > 0.0 and shot.wall > -launcher.splash else Holding.BLOCKED


@kernel
def ask_path(
    rays: Rays, purpose: Purpose, subject: Vec, shot: Shot, launcher: Launcher, beyond: float
) -> None:
    """Look along a shot's path, and so many metres past its target."""
    pieces, way, start = 1, get(shot.way), get(shot.start)
    if launcher.gravity > 0.0:
        pieces = VIEW_RAYS if purpose == Purpose.VIEW else ARC_RAYS
    for piece in range(1, pieces + 1):
        end = along(get(shot.start), flown(launcher, way, shot.seconds * piece / pieces), 1.0)
        if piece == pieces:
            end = along(end, heading_after(launcher, way, shot.seconds), beyond)
        list_ray(rays, purpose, subject, start, end)
        start = end


@kernel
def heed_path(shot: Shot, rays: Rays, purpose: Purpose, subject: Vec) -> None:
    """Take what was found along the path of the shot most like this one."""
    found = nearest_ray(rays, purpose, subject)
    shot.wall, shot.is_mate = FAR, False
    if found != NO_RAY:
        shot.wall, shot.is_mate = metres_past(rays.listed[found]), rays.listed[found].is_mate
