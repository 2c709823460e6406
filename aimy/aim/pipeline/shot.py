"""One shot: what stands in its way, and the one measure by which it is both chosen and fired, which
is the damage to expect of it.
"""

import math

from aimy.aim.pipeline.ballistics import Launcher, flown, heading_after
from aimy.aim.pipeline.predictor import Futures
from aimy.aim.pipeline.rays import NO_RAY, Purpose, Rays, list_ray, metres_past, nearest_ray
from aimy.aim.pipeline.sighting import CHEST, EYE, FAR, RADIUS
from aimy.kernel.jit import kernel, vector_kernel
from aimy.kernel.vec import Point, Vec, along, distance, get, length, lifted, within
from aimy.settings.base import Choice

HALF_WIDTH = 1.44
"""The square of the half-width of a normal curve, in variances."""
CONE_VARIANCE = 0.3
"""A blast's mean square distance from its middle, in squares of its reach."""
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


@vector_kernel
def expected_damage(
    futures: Futures, point: Vec, heading: Vec, stop: float, splash: float, blur: float
) -> float:
    """As a share of a direct hit's, for a shot that passes a point along a unit vector.

    It bursts `stop` metres further on, and strays by a standard deviation of `blur` metres.
    """
    level = math.sqrt(heading.x * heading.x + heading.y * heading.y) + 1e-9
    x, y, climb = heading.x / level, heading.y / level, heading.z
    radius, half, burst = futures.radius, 0.5 * futures.height, along(point, heading, stop)
    tall = half * level + radius * abs(climb)
    total = 0.0
    for i in range(futures.count):
        dx, dy, dz = futures.x[i] - point.x, futures.y[i] - point.y, futures.z[i] + half - point.z
        ahead, aside = dx * x + dy * y, dy * x - dx * y
        above, beyond = dz * level - ahead * climb, ahead * level + dz * climb
        away, across = futures.away[i], futures.across[i]
        # The body as the shot sees it, widened by doubt: P = (area / widened area) / (1 + miss⁴)
        width = radius * radius + HALF_WIDTH * (blur * blur + across * across)
        height = tall * tall + HALF_WIDTH * (blur * blur + away * away * climb * climb)
        miss = aside * aside / width + above * above / height
        struck = radius * tall / (math.sqrt(width * height) * (1.0 + miss * miss))
        struck *= within(0.5 + 0.5 * (stop - beyond + radius) / (radius + away), 0.0, 1.0)
        splashed = 0.0
        if splash > 0.0:
            # A blast is a cone, damage = 1 − distance / splash. Doubt widens and lowers it.
            gap = abs(futures.z[i] + half - burst.z) - half
            gap = gap if gap > 0.0 else 0.0
            dx, dy = futures.x[i] - burst.x, futures.y[i] - burst.y
            apart = math.sqrt(dx * dx + dy * dy + gap * (gap + 2.0 * radius))
            base = (splash + radius) * (splash + radius)
            widened = base + (away * away + across * across) / CONE_VARIANCE
            reach = math.sqrt(widened)
            splashed = base / widened * within((reach - apart) / (reach - radius), 0.0, 1.0)
        total += futures.weight[i] * (struck + (1.0 - struck) * splashed)
    return total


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
def weigh(shot: Shot, futures: Futures, launcher: Launcher) -> Holding:
    """Work out its harm and its worth, and say what spoils it."""
    start, way = get(shot.start), get(shot.way)
    damage, shot.harm = damage_along(shot, futures, launcher, start, way, shot.wall), 0.0
    if launcher.splash > 0.0:
        # It bursts on its target, or on whatever comes first. The shooter moves meanwhile.
        offset = flown(launcher, way, shot.seconds)
        share = max(0.0, 1.0 + min(shot.wall, -futures.radius) / (length(offset) + 1e-9))
        own = lifted(along(start, launcher.velocity, share * shot.seconds), CHEST - EYE)
        apart = distance(own, along(start, offset, share)) - RADIUS
        shot.harm = launcher.self_harm * max(0.0, 1.0 - apart / launcher.splash)
    # A mate takes whatever the target does not.
    shot.worth = damage - shot.harm - (1.0 - damage if shot.is_mate else 0.0)
    if (shot.wall == FAR and shot.harm == 0.0) or not is_spoiled(shot, futures, launcher, way):
        return Holding.NOTHING
    if shot.is_mate:
        return Holding.MATE
    return Holding.TOO_NEAR if shot.harm > 0.0 and shot.wall > -launcher.splash else Holding.BLOCKED


@kernel
def is_spoiled(shot: Shot, futures: Futures, launcher: Launcher, way: Vec) -> bool:
    """Whether a shot that has been weighed is worth far less than one along a way in the open."""
    return shot.worth < SPOILED * damage_along(shot, futures, launcher, get(shot.start), way, FAR)


@kernel
def ask_path(
    rays: Rays, purpose: Purpose, subject: Vec, shot: Shot, launcher: Launcher, beyond: float
) -> None:
    """Look along a shot's path, and so many metres past its target."""
    pieces, way, start = 1, get(shot.way), get(shot.start)
    if launcher.gravity > 0.0:
        pieces = VIEW_RAYS if purpose == Purpose.VIEW else ARC_RAYS
    for piece in range(1, pieces + 1):
        end = along(shot.start, flown(launcher, way, shot.seconds * piece / pieces), 1.0)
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
