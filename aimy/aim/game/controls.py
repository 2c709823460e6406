"""The fields that a game reads and sets, in `aimy.Aim` and in every export."""

from aimy.aim.pipeline.shot import Holding
from aimy.kernel.vec import Point
from aimy.settings.base import Settings
from aimy.settings.game import GameSettings
from aimy.settings.skill import Limits


class Controls(Settings):
    """Beside these it has `GameSettings`, and the `Limits` of its skill."""

    view_yaw: float
    """Where to look. Once you call observe, it is where your own smoothing should head for."""
    view_pitch: float
    request_yaw: float
    """Once you call observe: the same as a turn to make in this frame, as a mouse would ask."""
    request_pitch: float
    fire: bool
    """The trigger is held. Your weapon decides whether it is loaded."""
    holding: Holding
    """Why it is not firing, or 0."""
    aim_point: Point
    """From the eye to where it means to hit, or else to the place that it watches."""
    ray_count: int
    """How many rays wait for an answer. With no answers, the world is open ground."""
    muzzle: Point
    """From the eye to where a shot starts, in the world's axes."""
    own_velocity: Point
    """The bot's own, if it moves."""
    own_position: Point
    """The eye's place in the world. An Onno learns routes by it."""
    target_radius: float
    """The target's size. With 0 it is a person's."""
    target_height: float
    target_altitude: float
    """How far the target's feet are above the floor, if you know it. Below 0, it is judged."""
    target_facing: Point
    """The way that the target looks, if you know it. Only an Onno uses it."""
    skill: float
    """From 0 to 1, or -1 for none. Change it with set_skill, which sets each part of it."""
    noise: float
    """How far the friction of its own body strays from 1."""
    explore: float
    """The largest random turn of a lesson."""


FIELDS = (*Controls.model_fields, *GameSettings.model_fields, *Limits.model_fields)
