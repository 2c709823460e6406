"""What the view is mounted on: a parent that may turn, such as a vehicle."""

from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, along, between, dot, get, length, put, scaled, unit

SHARPEST_BEND = 0.5
"""A parent that turns by more radians than this in a turn has been put somewhere new."""


class Mount:
    has_parent: bool
    forward: Point
    """The parent's own directions, in the world."""
    up: Point
    last_forward: Point
    """The same a turn ago."""
    last_up: Point
    next_forward: Point
    """The same a turn from now, if it keeps turning."""
    next_up: Point
    overdue: float


@kernel
def follow_parent(mount: Mount, overdue: float) -> None:
    """Let one turn pass, that fell due so many turns before the parent was last reported."""
    forward, up = get(mount.forward), get(mount.up)
    bend, roll = between(mount.last_forward, forward), between(mount.last_up, up)
    ahead = (1.0 - overdue) / max(1.0 + overdue - mount.overdue, 0.1)
    if length(bend) + length(roll) > SHARPEST_BEND:
        ahead = 0.0
    put(mount.next_forward, along(forward, bend, ahead))
    put(mount.next_up, along(up, roll, ahead))
    put(mount.last_forward, forward)
    put(mount.last_up, up)
    mount.overdue = overdue


@kernel
def to_mount(mount: Mount, way: Vec) -> Vec:
    """A direction in the world, as it will lie in the parent's axes on the next turn."""
    if not mount.has_parent:
        return way
    up = unit(mount.next_up)
    forward = _square_to(up, get(mount.next_forward))
    return Vec(dot(way, forward), dot(way, _cross(up, forward)), dot(way, up))


@kernel
def from_mount(mount: Mount, way: Vec, is_next_turn: bool) -> Vec:
    """The reverse: on the next turn, or as the parent was last reported."""
    if not mount.has_parent:
        return way
    up = unit(get(mount.next_up) if is_next_turn else get(mount.up))
    forward = _square_to(up, get(mount.next_forward) if is_next_turn else get(mount.forward))
    return along(along(scaled(forward, way.x), _cross(up, forward), way.y), up, way.z)


@kernel
def _square_to(up: Vec, way: Vec) -> Vec:
    return unit(along(way, up, -dot(way, up)))


@kernel
def _cross(a: Vec, b: Vec) -> Vec:
    return Vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
