"""What a bot remembers of one enemy's motion. An enemy out of sight is assumed to run on."""

import math
from typing import Annotated

from aimy.aim.pipeline.sighting import Pose, Sighting
from aimy.arena.movement import TOP_SPEED
from aimy.arena.senses import Senses
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats
from aimy.kernel.vec import Point, Vec, along, between, clamp, distance, flat, get, length, put
from aimy.settings.clock import TURN_S

TURNS_KEPT = 64
LOST_TURNS = 10
"""An enemy that was hidden for longer starts a new stretch of trail."""
TRUSTED_TURNS = 2
"""For so long a hidden enemy is near enough to its assumed place to be learned from."""
SLOWEST_STRAFE = 0.5
LONGEST_LEG_S = 3.0


class Trail:
    stretch: int
    """Counts the times that the enemy has been found afresh."""
    turns: int
    """The length of this stretch."""
    hidden_turns: int
    position: Point
    before: Point
    """Its position a turn ago."""
    velocity: Point
    turn_rate: float
    """Of its heading, in radians a second, anticlockwise."""
    acceleration: float
    side: float
    """1 while it crosses to the bot's left, and −1 to the right."""
    leg_s: float
    """Time since it last changed side."""
    last_leg_s: float
    usual_leg_s: float
    leg_scatter_s: float
    """The usual difference between one leg and the usual leg."""
    past_x: Annotated[Floats, TURNS_KEPT]
    """Its velocities. That of turn n of the stretch is kept at n % TURNS_KEPT."""
    past_y: Annotated[Floats, TURNS_KEPT]
    facing_x: Annotated[Floats, TURNS_KEPT]
    """The ways that it faced, kept alike."""
    facing_y: Annotated[Floats, TURNS_KEPT]


@kernel
def follow(trail: Trail, enemy: Sighting, own: Pose) -> None:
    """Let one turn pass."""
    put(trail.before, trail.position)
    facing = get(enemy.facing) if enemy.visible else past_facing(trail, 0)
    if enemy.visible:
        jumped = distance(trail.before, enemy.position) > 4.0 * TOP_SPEED * TURN_S
        if jumped or trail.hidden_turns > LOST_TURNS:
            # The enemy's rhythm is kept: it is a habit, and outlasts a life.
            trail.stretch, trail.turns, trail.leg_s, trail.side = trail.stretch + 1, 0, 0.0, 0.0
            put(trail.before, enemy.position)
            put(trail.velocity, enemy.velocity)
        _measure(trail, enemy, between(own.position, enemy.position))
        put(trail.position, enemy.position)
        put(trail.velocity, enemy.velocity)
        trail.hidden_turns = 0
    else:
        trail.hidden_turns += 1
        put(trail.position, along(trail.position, flat(trail.velocity), TURN_S))
    trail.turns += 1
    trail.leg_s = min(trail.leg_s + TURN_S, LONGEST_LEG_S)
    slot = trail.turns % TURNS_KEPT
    trail.past_x[slot], trail.past_y[slot] = trail.velocity.x, trail.velocity.y
    trail.facing_x[slot], trail.facing_y[slot] = facing.x, facing.y


@kernel
def lose(trail: Trail) -> None:
    """Have the next sighting start a new stretch."""
    trail.hidden_turns = LOST_TURNS + 1


@kernel
def past_velocity(trail: Trail, turns_ago: int) -> Vec:
    slot = _slot(trail, turns_ago)
    return Vec(trail.past_x[slot], trail.past_y[slot], 0.0)


@kernel
def past_facing(trail: Trail, turns_ago: int) -> Vec:
    slot = _slot(trail, turns_ago)
    return Vec(trail.facing_x[slot], trail.facing_y[slot], 0.0)


@kernel
def _slot(trail: Trail, turns_ago: int) -> int:
    """Before the stretch began, the enemy is assumed to have moved as it then did."""
    return max(1, trail.turns - turns_ago) % TURNS_KEPT


@kernel
def _measure(trail: Trail, enemy: Sighting, offset: Vec) -> None:
    was, now = get(trail.velocity), get(enemy.velocity)
    turned = math.atan2(was.x * now.y - was.y * now.x, was.x * now.x + was.y * now.y + 1e-9)
    trail.turn_rate = turned / TURN_S
    trail.acceleration = (math.hypot(now.x, now.y) - math.hypot(was.x, was.y)) / TURN_S
    leftward = (offset.x * now.y - offset.y * now.x) / (length(offset) + 1e-9)
    if trail.side == 0.0:
        trail.side = math.copysign(1.0, leftward)
    elif leftward * trail.side < -SLOWEST_STRAFE:
        difference = trail.leg_s - trail.usual_leg_s
        trail.usual_leg_s += 0.25 * difference
        trail.leg_scatter_s += 0.25 * (abs(clamp(difference, 1.0)) - trail.leg_scatter_s)
        trail.side, trail.last_leg_s, trail.leg_s = -trail.side, trail.leg_s, 0.0


@kernel
def follow_all(trails: list[Trail], senses: Senses) -> None:
    for seat in range(senses.fighter_count):
        if senses.newborn:
            lose(trails[seat])
        follow(trails[seat], senses.enemies[seat], senses)
