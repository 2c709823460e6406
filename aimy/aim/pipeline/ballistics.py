"""How a shot flies: how long it takes to meet a target, and which way it has to leave."""

import math

from aimy.aim.pipeline.sighting import FAR
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, along, between, dot, length, lifted, put, scaled, unit

INSTANT = 1e7
"""The speed of a shot that hits at once."""
OUT_OF_REACH = -1.0
"""The flight time of a shot that cannot get there."""
FAINT_DRAG = 1e-5
"""Less is lost in rounding."""
NEWTON_STEPS = 16
NEAR_ENOUGH = 0.001
"""Metres."""


class Launcher:
    """What a shot does, and where the next turn's comes from."""

    speed: float
    gravity: float
    drag: float
    """A shot's acceleration is −drag·velocity."""
    high_arc: bool
    splash: float
    reach: float
    """How far from its start a shot ends."""
    spread: float
    """The largest angle from the view at which it leaves, in degrees."""
    reload_s: float
    is_loaded: bool
    self_harm: float
    """How many times over the shooter counts the harm that its own blast would do to it."""
    start: Point
    """In the world."""
    barrel: float
    """How far along the view from there a shot really begins."""
    velocity: Point
    """The shooter's."""
    drift: Point
    """The part of that which a shot inherits."""
    latency_s: float
    """How old a sighting is."""


@kernel
def load(launcher: Launcher, speed: float, reach: float, inherit: float, velocity: Point) -> None:
    """Take the figures for which 0 means no limit, and the shooter's motion."""
    launcher.speed = speed if speed > 0.0 else INSTANT
    launcher.reach = reach if reach > 0.0 else FAR
    put(launcher.velocity, velocity)
    put(launcher.drift, scaled(velocity, inherit))


@kernel
def flight_time(launcher: Launcher, offset: Vec, course: Vec) -> float:
    """Seconds until a shot meets a target that holds its course, or OUT_OF_REACH."""
    speed, barrel, gravity = launcher.speed, launcher.barrel, launcher.gravity
    c = dot(offset, offset) - barrel * barrel
    if c <= 0.0:
        return 0.0
    if gravity == 0.0 and launcher.drag == 0.0:
        # |offset + course·t| = barrel + speed·t, or a·t² − 2b·t − c = 0
        motion = between(launcher.drift, course)
        a, b = speed * speed - dot(motion, motion), dot(offset, motion) - speed * barrel
        square = b * b + a * c
        closing = math.sqrt(square) - b if square >= 0.0 else 0.0
        return c / closing if closing > 0.0 else OUT_OF_REACH
    # The gap from the shot to the target is convex in time. Newton's method finds its first root
    # from 0, and its second from the time of the highest throw.
    seconds, side = 0.0, 1.0
    if launcher.high_arc and gravity > 0.0:
        seconds, side = 2.0 * speed / gravity + math.sqrt(2.0 * math.sqrt(c) / gravity), -1.0
    for _ in range(NEWTON_STEPS):
        carried = carried_s(launcher.drag, seconds)
        way = _to_cover(launcher, along(offset, course, seconds), seconds)
        size, kept = length(way) + 1e-9, 1.0 - launcher.drag * carried
        motion = lifted(along(course, launcher.drift, -kept), gravity * carried)
        gap, closing = size - barrel - speed * carried, speed * kept - dot(way, motion) / size
        if abs(gap) < NEAR_ENOUGH:
            return seconds
        if side * closing <= 0.0:
            break
        seconds += gap / closing
    return OUT_OF_REACH


@kernel
def launch_along(launcher: Launcher, offset: Vec, seconds: float) -> Vec:
    """The unit vector along which to shoot at a point. One out of reach gets a long throw."""
    if seconds == OUT_OF_REACH:
        return unit(lifted(offset, length(offset) if launcher.gravity > 0.0 else 0.0))
    return unit(_to_cover(launcher, offset, seconds))


@kernel
def flown(launcher: Launcher, way: Vec, seconds: float) -> Vec:
    """How far a shot that left along a unit vector has got."""
    # x = way·barrel + (way·speed + drift)·F − up·gravity·G
    carried = carried_s(launcher.drag, seconds)
    straight = scaled(way, launcher.barrel + launcher.speed * carried)
    fall = launcher.gravity * fall_s2(launcher.drag, seconds)
    return lifted(along(straight, launcher.drift, carried), -fall)


@kernel
def heading_after(launcher: Launcher, way: Vec, seconds: float) -> Vec:
    """The unit vector along which it is then going."""
    if launcher.gravity == 0.0 and dot(launcher.drift, launcher.drift) == 0.0:
        return way
    carried = carried_s(launcher.drag, seconds)
    kept = scaled(along(launcher.drift, way, launcher.speed), 1.0 - launcher.drag * carried)
    return unit(lifted(kept, -launcher.gravity * carried))


@kernel
def _to_cover(launcher: Launcher, offset: Vec, seconds: float) -> Vec:
    """What is left of an offset for the shot's own speed, once it has drifted and fallen."""
    left = along(offset, launcher.drift, -carried_s(launcher.drag, seconds))
    return lifted(left, launcher.gravity * fall_s2(launcher.drag, seconds))


@kernel
def carried_s(drag: float, seconds: float) -> float:
    """The time in which a shot's first velocity would take it as far with no drag."""
    # F = (1 − e^(−drag·t)) / drag
    return (1.0 - math.exp(-drag * seconds)) / drag if drag > FAINT_DRAG else seconds


@kernel
def fall_s2(drag: float, seconds: float) -> float:
    """How far it has fallen, for each unit of gravity."""
    # G = (t − F) / drag, which with no drag is t²/2
    if drag > FAINT_DRAG:
        return (seconds - carried_s(drag, seconds)) / drag
    return 0.5 * seconds * seconds
