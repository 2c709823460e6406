"""What a bot makes of a sighting: it notices an enemy late, sees it change course late, and does
not place it quite where it is.
"""

import math

from aimy.aim.pipeline.sighting import FAR, Pose, Sighting
from aimy.kernel.jit import kernel
from aimy.kernel.rng import Rng, log_normal, normal
from aimy.kernel.vec import Point, Vec, along, between, dot, flat, get, length, put, scaled
from aimy.settings.clock import TURN_S
from aimy.settings.skill import Skill

DRIFT_MEMORY = math.exp(-TURN_S / 0.8)
"""The error drifts, forgetting itself in about 0.8 s, so that aim wanders and does not twitch."""
GLIMPSE_S = 0.5
"""An enemy hidden for less than this need not be noticed afresh."""
HEADING_S, HABIT_S = 0.7, 4.0
"""Over how long an enemy's heading is averaged, and how well it keeps to one."""
USUAL_GRAVITY = 25.0
"""What is assumed, in metres a second each second, until an enemy has been seen to fall."""
LEAST_GRAVITY = 4.0
"""An enemy that is pulled down more gently is not falling: it flies, or is on a slope."""
STILL_CLIMB = 0.2
"""In metres a second."""
STANDING_TURNS = 4
"""A smoothed velocity can seem steady at the top of a jump, but not for so long."""
HOP_SPEED = 2.0
"""An enemy whose climb grows by more in a turn, in metres a second, has landed or jumped."""
UNSEEN_DIP = 0.5
"""One that hops on has touched down between two sightings, perhaps so much lower than either."""


class Track:
    """What a bot remembers of one enemy."""

    seen_s: float
    hidden_s: float
    tardiness: float
    """The share by which its reactions to this sighting outlast their delays."""
    course: Point
    """The level velocity that it seems to have."""
    stray: Point
    """How far that has carried it, in the bot's mind, from where it is."""
    heading: Point
    """Its recent mean velocity."""
    speed_squared: float
    """The recent mean of velocity · velocity."""
    straying: float
    """That of velocity · (velocity − heading): 0 for an enemy that holds its course."""
    drift_across: float
    """In standard deviations."""
    drift_up: float
    climb: float
    """Its upward speed when it was last seen."""
    was_thrown: bool
    """Whether gravity or the ground had just changed that. A landing can blur a turn's climb."""
    height: float
    level_turns: int
    """For how many in a row it has stood."""
    extra_gravity: float
    """By how much its falls have passed the usual gravity."""
    ground: float
    """The height that it last stood at."""
    knows_ground: bool
    """Whether that is given, as by a game that casts a ray."""


@kernel
def perceive(track: Track, skill: Skill, own: Pose, enemy: Sighting, rng: Rng) -> None:
    """Let one turn pass, and rewrite the sighting as skill lets the bot have it."""
    if not enemy.visible:
        track.hidden_s += TURN_S
        if track.hidden_s > GLIMPSE_S:
            track.seen_s = 0.0
        return
    _follow_jumps(track, own, enemy)
    if track.seen_s == 0.0:
        track.tardiness = skill.reaction_spread * log_normal(rng, 0.5)
    if skill.late_s > 0.0:
        _see_late(track, skill, enemy)
    if skill.wariness > 0.0:
        _judge_steadiness(track, enemy)
    notice_s = skill.notice_s * (1.0 + track.tardiness)
    enemy.visible = track.seen_s >= notice_s - 1e-9
    track.seen_s, track.hidden_s = track.seen_s + TURN_S, 0.0
    if enemy.visible and skill.perception_error > 0.0:
        # An Ornstein–Uhlenbeck process: d ← m·d + √(1 − m²)·N(0, 1)
        first_look = track.seen_s < notice_s + 2.0 * TURN_S - 1e-9
        memory = 0.0 if first_look else DRIFT_MEMORY
        fresh = math.sqrt(1.0 - memory**2)
        track.drift_across = memory * track.drift_across + fresh * normal(rng)
        track.drift_up = memory * track.drift_up + fresh * normal(rng)
        error = _misplacement(track, skill, own, enemy)
        put(enemy.position, along(enemy.position, error, 1.0))


@kernel
def wary_share(track: Track, skill: Skill, flight_s: float) -> float:
    """The share of a straight lead that seems right. An enemy that soon turns gets less far."""
    if skill.wariness == 0.0:
        return 1.0
    # For a course that is forgotten in τ seconds, straying / (speed² − straying) = HEADING_S / τ.
    odds = max(0.0, track.straying) / max(track.speed_squared - track.straying, 0.01)
    turns_in_flight = odds * flight_s / HEADING_S
    return 1.0 / (1.0 + math.pow(skill.wariness * turns_in_flight, 3.0))


@kernel
def _judge_steadiness(track: Track, enemy: Sighting) -> None:
    velocity = flat(enemy.velocity)
    if track.seen_s == 0.0:
        put(track.heading, velocity)
        track.speed_squared, track.straying = 0.25 * dot(velocity, velocity), 0.0
    change = between(track.heading, velocity)
    put(track.heading, along(track.heading, change, TURN_S / HEADING_S))
    track.speed_squared += TURN_S / HABIT_S * (dot(velocity, velocity) - track.speed_squared)
    track.straying += TURN_S / HABIT_S * (dot(velocity, change) - track.straying)


@kernel
def _see_late(track: Track, skill: Skill, enemy: Sighting) -> None:
    """The enemy seems to keep its old course for a while, and then to come back to the truth."""
    is_new = track.seen_s == 0.0 or track.hidden_s > 0.0
    kept = 0.0 if is_new else math.exp(-TURN_S / skill.late_s)
    velocity = get(enemy.velocity)
    wrong = Vec(kept * (track.course.x - velocity.x), kept * (track.course.y - velocity.y), 0.0)
    put(track.stray, along(scaled(wrong, TURN_S), track.stray, kept))
    put(track.course, along(velocity, wrong, 1.0))
    put(enemy.velocity, track.course)
    put(enemy.position, along(enemy.position, track.stray, 1.0))


@kernel
def _follow_jumps(track: Track, own: Pose, enemy: Sighting) -> None:
    """Tell a jump from a flight, and judge how fast it will fall and where it will land."""
    climb, is_new = enemy.velocity.z, track.seen_s == 0.0 or track.hidden_s > 0.0
    pull = (track.climb - climb) / TURN_S
    is_pulled = pull >= LEAST_GRAVITY and not is_new
    if is_pulled and climb != 0.0 and track.climb != 0.0:
        measured = min(pull, 4.0 * USUAL_GRAVITY) - USUAL_GRAVITY
        track.extra_gravity += 0.5 * (measured - track.extra_gravity)
    is_thrown = is_pulled or (climb - track.climb > HOP_SPEED and not is_new)
    is_falling = climb != 0.0 and (is_new or is_thrown or track.was_thrown)
    track.was_thrown = is_thrown
    if not track.knows_ground:
        _judge_ground(track, own, enemy, is_new)
    track.climb, track.height = climb, enemy.position.z
    enemy.gravity = USUAL_GRAVITY + track.extra_gravity if is_falling else 0.0
    is_flying = not is_falling and abs(climb) > STILL_CLIMB
    enemy.ground = -FAR if is_flying and not track.knows_ground else track.ground


@kernel
def _judge_ground(track: Track, own: Pose, enemy: Sighting, is_new: bool) -> None:
    """A blast that is aimed a little above the real floor lands metres away, so it rises slowly."""
    height, climb = enemy.position.z, enemy.velocity.z
    track.level_turns = track.level_turns + 1 if abs(climb) <= STILL_CLIMB else 0
    lowest = min(height, track.height)
    if is_new or height < track.ground:
        track.ground = height if track.level_turns > 0 else min(height, own.position.z)
    elif track.level_turns >= STANDING_TURNS:
        track.ground = height
    elif min(climb, -track.climb) > HOP_SPEED and lowest > track.ground + UNSEEN_DIP:
        track.ground = lowest  # It has hopped on from something higher.


@kernel
def _misplacement(track: Track, skill: Skill, own: Pose, enemy: Sighting) -> Vec:
    """How far from the truth an enemy seems to be."""
    offset = between(own.position, enemy.position)
    motion = between(own.velocity, enemy.velocity)
    distance = length(offset) + 1e-9
    sideways = math.sqrt(max(0.0, dot(motion, motion) - (dot(motion, offset) / distance) ** 2))
    # σ = error·(0.75 + 0.5·range/(range + 20 m))·(1 + angular speed / 120°/s); half that in height
    growth = 0.75 + 0.5 * distance / (distance + 20.0)
    growth *= 1.0 + math.degrees(sideways / distance) / 120.0
    sigma = math.radians(skill.perception_error) * growth
    across = sigma * track.drift_across
    return Vec(-across * offset.y, across * offset.x, 0.5 * sigma * track.drift_up * distance)
