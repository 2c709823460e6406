"""What an aim is told: how it stands, and what it sees of an enemy. In metres, with z up."""

from aimy.aim.gaze import Axis
from aimy.aim.pipeline.mount import Mount
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, along, lifted
from aimy.settings.clock import TURN_S

RADIUS = 0.45
HEIGHT = 1.75
EYE = 1.55
CHEST = HEIGHT / 2
KNEE = 1.1
"""What is lower than this can be stepped or jumped onto."""
FAR = 1e9
"""Stands for a distance that there is no limit to."""


class Placement:
    """Where the world lies on its map. Only a replay, which turns and levels a path, moves it."""

    is_replay: bool
    origin: Point
    """On the map."""
    turned: float
    """By how many radians the map's axes have been turned."""


class Pose:
    position: Point
    """Of the shooter's feet."""
    velocity: Point
    yaw: Axis
    pitch: Axis
    mount: Mount
    placement: Placement


class Sighting:
    visible: bool
    """When it is not, the rest stays as it was last seen."""
    position: Point
    """Of the enemy's feet."""
    velocity: Point
    facing: Point
    """The level unit vector that it looks along; all 0 if that cannot be told."""
    radius: float
    """Of its body, which is taken for an upright cylinder."""
    height: float
    gravity: float
    """How fast it seems to fall. Perception works this out, and the next."""
    ground: float
    """The height of the floor beneath it, or −FAR if it seems to fly."""


@kernel
def next_eye(own: Pose) -> Vec:
    """Where the next turn's shot will start."""
    return along(lifted(own.position, EYE), own.velocity, TURN_S)
