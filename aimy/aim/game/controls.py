"""The fields that a game reads and sets, in `aimy.Aim` and in every export."""

from aimy.aim.pipeline.shot import Holding
from aimy.kernel.vec import Point


class Controls:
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
    units_a_metre: float
    """Of every length, speed and gravity that you give: 32 for Quake."""
    missile_speed: float
    """0 hits at once."""
    gravity: float
    """How fast a missile falls."""
    drag: float
    """A missile's acceleration is -drag times its velocity."""
    inherit: float
    """The share of the bot's own velocity that a missile takes with it."""
    high_arc: bool
    """Take the steeper of the two arcs."""
    splash: float
    """The reach of the blast."""
    self_harm: float
    """How many times over the bot counts the harm that its own blast would do to it."""
    range: float
    """How far a shot reaches. 0 is no limit."""
    spread: float
    """The largest angle from the view at which a shot leaves."""
    reload_s: float
    """The time between shots. The shorter it is, the poorer a shot is worth firing."""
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
    latency_s: float
    """How old the target's position is when you give it."""
    most_up: float
    """The degrees of pitch at which the view stops."""
    most_down: float
    most_left: float
    """The same for yaw. With 180 each way there are no stops."""
    most_right: float
    skill: float
    """From 0 to 1, or -1 for none. Change it with set_skill, which sets the next six too."""
    notice_s: float
    """From sight of a target to reacting."""
    fire_delay_s: float
    """From then until it may fire."""
    turn_speed: float
    """The fastest that it tries, in degrees a second."""
    perception_error: float
    """In degrees, for a still target 20 m off."""
    lead: float
    """The share of the right lead that it gives a missile."""
    correction: float
    """The share of the learned correction that it uses."""
    hit_rate: float
    """The share of its shots that should hit, if you report them. 0 leaves its skill alone."""
    min_skill: float
    """The bounds within which it may move its skill to hold that rate."""
    max_skill: float
    noise: float
    """How far the friction of its own body strays from 1."""
    explore: float
    """The largest random turn of a lesson."""
