"""Running, jumping and collision, in the manner of Quake III. To the map a body is a box."""

import math

from aimy.aim.pipeline.sighting import HEIGHT, RADIUS
from aimy.arena.fighter import Fighter
from aimy.arena.level import OUTER_WALLS, Box, Level
from aimy.arena.stage import Stage
from aimy.kernel.jit import kernel
from aimy.kernel.vec import ZERO, along, clamp, get, put
from aimy.settings.arena import PhysicsSettings
from aimy.settings.clock import TICK_S

STOP_SPEED = 3.0
SHOVE_SPEED = 3.0
STEP_HEIGHT = 0.6
TOP_SPEED = 50.0
"""In a tick this is less than a body's width, so nothing can be jumped through."""
TOUCHING = RADIUS - 1e-6


@kernel
def move(fighter: Fighter, stage: Stage) -> None:
    """One tick of motion."""
    is_still = get(fighter.velocity) == get(fighter.wish) == ZERO
    if is_still and fighter.grounded and get(fighter.previous) == get(fighter.position):
        return
    fighter.previous = fighter.position
    if fighter.traits.floats:
        fighter.velocity = fighter.wish
    else:
        _accelerate(fighter, stage.physics)
    put(fighter.position, along(fighter.position, fighter.velocity, TICK_S))
    if not fighter.traits.floats:
        _collide(fighter, stage.level)


@kernel
def jostle(fighter: Fighter, other: Fighter) -> None:
    """Shove a fighter out of another's body. Only its velocity changes, so walls still hold."""
    x, y = fighter.position.x - other.position.x, fighter.position.y - other.position.y
    apart = math.sqrt(x * x + y * y)
    if 0.0 < apart < 2.0 * RADIUS and abs(fighter.position.z - other.position.z) < HEIGHT:
        x, y, velocity = x / apart, y / apart, fighter.velocity
        shove = max(0.0, SHOVE_SPEED - (velocity.x * x + velocity.y * y))
        velocity.x += shove * x
        velocity.y += shove * y


@kernel
def _accelerate(fighter: Fighter, physics: PhysicsSettings) -> None:
    velocity, wish = fighter.velocity, fighter.wish
    if fighter.grounded and wish.z > 0.0:
        velocity.z, fighter.grounded = physics.jump_speed, False
    speed = math.sqrt(velocity.x**2 + velocity.y**2)
    if fighter.grounded and speed > 0.0:
        # speed ← speed − friction·max(speed, 3)·dt
        kept = max(0.0, 1.0 - physics.friction * max(speed, STOP_SPEED) * TICK_S / speed)
        velocity.x *= kept
        velocity.y *= kept
    effort = math.sqrt(wish.x**2 + wish.y**2)
    if effort > 0.0:
        # Add up to acceleration·run·dt along the wish, never past run speed in that direction.
        x, y = wish.x / effort, wish.y / effort
        grip = physics.acceleration * (1.0 if fighter.grounded else physics.air_control)
        short = min(effort, 1.0) * physics.run_speed - (velocity.x * x + velocity.y * y)
        gain = max(0.0, min(short, grip * physics.run_speed * TICK_S))
        velocity.x += gain * x
        velocity.y += gain * y
    velocity.x, velocity.y = clamp(velocity.x, TOP_SPEED), clamp(velocity.y, TOP_SPEED)
    velocity.z = clamp(velocity.z - physics.gravity * TICK_S, TOP_SPEED)


@kernel
def _collide(fighter: Fighter, level: Level) -> None:
    """Take back the part of this tick's step that went into the map: x, then y, then z."""
    was, now, velocity = fighter.previous, fighter.position, fighter.velocity
    x, y = clamp(now.x, level.half_width - RADIUS), clamp(now.y, level.half_depth - RADIUS)
    first, last = level.box_count, OUTER_WALLS
    for index in range(OUTER_WALLS, level.box_count):
        if _covers(level.boxes[index], was.x, was.y, RADIUS + TOP_SPEED * TICK_S):
            first, last = min(first, index), index + 1
    for index in range(first, last):
        box = level.boxes[index]
        if _blocks(box, fighter) and _covers(box, x, was.y, TOUCHING):
            x = box.low.x - RADIUS if was.x < box.low.x else box.high.x + RADIUS
    for index in range(first, last):
        box = level.boxes[index]
        if _blocks(box, fighter) and _covers(box, x, y, TOUCHING):
            y = box.low.y - RADIUS if was.y < box.low.y else box.high.y + RADIUS
    floor, ceiling = 0.0, math.inf
    for index in range(first, last):
        box = level.boxes[index]
        if _covers(box, x, y, TOUCHING):
            if box.high.z <= was.z + STEP_HEIGHT:
                floor = max(floor, box.high.z)
            else:
                ceiling = min(ceiling, box.low.z)
    z = max(floor, min(now.z, ceiling - HEIGHT))
    fighter.grounded = z == floor
    velocity.x *= x == now.x
    velocity.y *= y == now.y
    velocity.z *= z == now.z
    now.x, now.y, now.z = x, y, z


@kernel
def _covers(box: Box, x: float, y: float, margin: float) -> bool:
    across = (box.low.x - margin < x) & (x < box.high.x + margin)
    return across & (box.low.y - margin < y) & (y < box.high.y + margin)


@kernel
def _blocks(box: Box, fighter: Fighter) -> bool:
    """Whether the box is beside the body, too high to step onto and too low to pass under."""
    was = fighter.previous
    level_with = box.high.z > was.z + STEP_HEIGHT and box.low.z < was.z + HEIGHT - 1e-6
    return level_with and not _covers(box, was.x, was.y, TOUCHING)
