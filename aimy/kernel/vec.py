"""Points and directions in space. A `Vec` is a value; a `Point` is where a record keeps one.

The arithmetic here takes either. Any other kernel that takes a Vec is given `get(point)`.
"""

import math
from typing import NamedTuple

from aimy.kernel.jit import kernel


class Vec(NamedTuple):
    x: float
    y: float
    z: float


class Point:
    x: float
    y: float
    z: float


Vector = Vec | Point
ZERO = Vec(0.0, 0.0, 0.0)
LARGEST = 1e15


@kernel
def get(point: Point) -> Vec:
    return Vec(point.x, point.y, point.z)


@kernel
def put(point: Point, value: Vector) -> None:
    point.x, point.y, point.z = value.x, value.y, value.z


@kernel
def between(start: Vector, end: Vector) -> Vec:
    """end − start"""
    return Vec(end.x - start.x, end.y - start.y, end.z - start.z)


@kernel
def along(start: Vector, step: Vector, times: float) -> Vec:
    """start + times·step"""
    return Vec(start.x + times * step.x, start.y + times * step.y, start.z + times * step.z)


@kernel
def scaled(vec: Vector, times: float) -> Vec:
    return Vec(times * vec.x, times * vec.y, times * vec.z)


@kernel
def unit(vec: Vector) -> Vec:
    """The same direction, with a length of 1. Zero stays zero."""
    return scaled(vec, 1.0 / (length(vec) + 1e-30))


@kernel
def lifted(vec: Vector, height: float) -> Vec:
    return Vec(vec.x, vec.y, vec.z + height)


@kernel
def flat(vec: Vector) -> Vec:
    """Its level part."""
    return Vec(vec.x, vec.y, 0.0)


@kernel
def dot(a: Vector, b: Vector) -> float:
    return a.x * b.x + a.y * b.y + a.z * b.z


@kernel
def length(vec: Vector) -> float:
    return math.sqrt(vec.x * vec.x + vec.y * vec.y + vec.z * vec.z)


@kernel
def distance(start: Vector, end: Vector) -> float:
    return length(between(start, end))


@kernel
def direction(yaw: float, pitch: float) -> Vec:
    """The unit vector for view angles in degrees."""
    yaw, pitch = math.radians(yaw), math.radians(pitch)
    return Vec(math.cos(yaw) * math.cos(pitch), math.sin(yaw) * math.cos(pitch), math.sin(pitch))


@kernel
def yaw_of(vec: Vector) -> float:
    """The yaw that looks along a vector."""
    return math.degrees(math.atan2(vec.y, vec.x))


@kernel
def pitch_of(vec: Vector) -> float:
    return math.degrees(math.atan2(vec.z, math.sqrt(vec.x * vec.x + vec.y * vec.y)))


@kernel
def wrap(angle: float) -> float:
    """The same direction, from −180° up to 180°."""
    return angle - 360.0 * math.floor((angle + 180.0) / 360.0)


@kernel
def clamp(value: float, limit: float) -> float:
    return limit if value > limit else -limit if value < -limit else value


@kernel
def within(value: float, low: float, high: float) -> float:
    return high if value > high else low if value < low else value


@kernel
def is_usable(number: float) -> bool:
    """Whether arithmetic can bear a number that comes from outside."""
    return math.isfinite(number) and abs(number) < LARGEST
