"""All that a bot is told: its own state, the enemies that show in its view, and what it hears."""

import math
from typing import Annotated

from aimy.aim.pipeline.rays import Purpose, Rays
from aimy.aim.pipeline.sighting import CHEST, EYE, HEIGHT, RADIUS, Pose, Sighting
from aimy.arena.fighter import News, facing
from aimy.arena.hitbox import ray_meets_body, shows
from aimy.arena.level import cast_ray, in_sight
from aimy.arena.stage import Stage
from aimy.arena.weapon import reload_left_s
from aimy.arena.world import MOST_FIGHTERS, World
from aimy.kernel.jit import kernel
from aimy.kernel.records import Ints
from aimy.kernel.vec import Point, Vec, along, between, distance, dot, get, length, lifted, put
from aimy.settings.clock import TICK_S, TICKS_A_TURN

MISSILES_SEEN = 4
HELD_TICKS = 2.0 * TICKS_A_TURN
"""A shooter that has been moved needs a turn to aim again, and may not waste a shot meanwhile."""


class Senses(News, Pose):
    time_s: float
    facing: Point
    """Unit vectors: along its yaw, and along its view."""
    ahead: Point
    grounded: bool
    health: float
    weapon: int
    reload_s: float
    fired: int
    """Shots from this weapon's present magazine."""
    spray: int
    """Shots in a row, and the turns since the last."""
    since_shot_turns: int
    fighter_count: int
    missile_count: int
    enemies: Annotated[list[Sighting], MOST_FIGHTERS]
    """One for each fighter, by seat. The bot itself and its team are never visible."""
    exposed: Annotated[list[Point], MOST_FIGHTERS]
    """From each one's chest to the middle of what shows of it, if the chest does not."""
    missiles: Annotated[list[Sighting], MISSILES_SEEN]
    """The nearest of those that will burst."""
    dead: Annotated[Ints, MOST_FIGHTERS]
    """By seat, 1 for each that is, as a kill feed tells."""
    mate_count: int
    mates: Annotated[list[Point], MOST_FIGHTERS]
    """The feet of its living team-mates."""


@kernel
def sense(world: World, seat: int, senses: Senses) -> None:
    me, level = world.fighters[seat], world.stage.level
    senses.time_s, senses.fighter_count = world.tick * TICK_S, world.fighter_count
    senses.position, senses.velocity, senses.grounded = me.position, me.velocity, me.grounded
    senses.yaw, senses.pitch, senses.health = me.gaze.yaw, me.gaze.pitch, me.health
    senses.weapon, senses.reload_s = me.weapon, reload_left_s(me.hold)
    senses.fired, senses.spray = me.hold.fired[me.weapon], me.hold.spray
    senses.since_shot_turns = me.hold.since_shot_ticks // TICKS_A_TURN
    senses.kicked_yaw, senses.kicked_pitch = me.kicked_yaw, me.kicked_pitch
    me.kicked_yaw = me.kicked_pitch = 0.0
    senses.heard, senses.heard_at, me.heard = me.heard, me.heard_at, False
    senses.hurt, senses.hurt_yaw, me.hurt = me.hurt, me.hurt_yaw, False
    senses.newborn, me.newborn = me.newborn, False
    way, pitch = facing(me, me.gaze.yaw.angle), math.radians(me.gaze.pitch.angle)
    eye = lifted(me.position, EYE)
    ahead = along(Vec(0.0, 0.0, math.sin(pitch)), way, math.cos(pitch))
    put(senses.facing, way)
    put(senses.ahead, ahead)
    width = me.traits.field_of_view
    if width == 0.0:
        return
    edge = math.cos(math.radians(width / 2.0)) if width < 360.0 else -1.0
    senses.mate_count, senses.placement = 0, world.placement
    for index in range(world.fighter_count):
        other, sighting = world.fighters[index], senses.enemies[index]
        senses.dead[index] = other.health <= 0.0
        if other.traits.team == me.traits.team and index != seat and other.health > 0.0:
            senses.mates[senses.mate_count] = other.position
            senses.mate_count += 1
        sighting.visible = (
            other.traits.team != me.traits.team
            and other.health > 0.0
            and other.shield_ticks == 0
            and _is_in_view(between(eye, lifted(other.position, CHEST)), ahead, edge)
            and shows(level, eye, other.position, senses.exposed[index])
        )
        if sighting.visible:
            sighting.position, sighting.velocity = other.position, other.velocity
            sighting.radius, sighting.height = RADIUS, HEIGHT
            if not other.traits.faceless:
                put(sighting.facing, facing(other, other.gaze.yaw.angle))
    senses.missile_count = 0
    for index in range(world.missile_count if me.traits.sees_missiles else 0):
        shot = world.missiles[index]
        weapon, at = world.stage.weapons[shot.weapon], get(shot.position)
        is_threat = shot.owner != seat and weapon.splash > 0.0
        slot = _slot_for(senses, eye, at) if is_threat else MISSILES_SEEN
        wanted = slot < MISSILES_SEEN and _is_in_view(between(eye, at), ahead, edge)
        if wanted and in_sight(level, eye, at):
            sighting = senses.missiles[slot]
            senses.missile_count = max(senses.missile_count, slot + 1)
            sighting.visible, sighting.position = True, shot.position
            sighting.velocity, sighting.gravity = shot.velocity, weapon.gravity


@kernel
def _slot_for(senses: Senses, eye: Vec, missile: Vec) -> int:
    """A free one, or that of the furthest missile if this is nearer, or else MISSILES_SEEN."""
    slot, furthest = senses.missile_count, distance(eye, missile)
    for other in range(MISSILES_SEEN if slot == MISSILES_SEEN else 0):
        apart = distance(eye, senses.missiles[other].position)
        if apart > furthest:
            slot, furthest = other, apart
    return slot


@kernel
def _is_in_view(offset: Vec, ahead: Vec, edge: float) -> bool:
    return dot(offset, ahead) >= edge * length(offset) - 1e-9


@kernel
def restage(world: World, seat: int, senses: Senses) -> None:
    """Put a fighter that `stages`, and the enemies in its sight, where its senses have them. So a
    recorded path can be replayed in range of a shooter."""
    world.fighters[seat].position, world.placement = senses.position, senses.placement
    for index in range(world.fighter_count):
        other, sighting = world.fighters[index], senses.enemies[index]
        if sighting.visible and get(sighting.position) != get(other.position):
            other.position = sighting.position
            other.hold.reload_ticks = max(other.hold.reload_ticks, HELD_TICKS)


@kernel
def answer_rays(rays: Rays, first: int, senses: Senses, stage: Stage, target: int) -> None:
    """From the first on. A shot is stopped by the map, by mates, and by other enemies in sight."""
    rays.is_answered = True
    for index in range(first, rays.count):
        ray = rays.listed[index]
        start, step = get(ray.start), between(ray.start, ray.end)
        ray.share = max(cast_ray(stage.level, start, step, 1.0), 0.0)
        is_shot = ray.purpose in (Purpose.BODY.value, Purpose.FEET.value, Purpose.VIEW.value)
        for seat in range(senses.fighter_count if is_shot else 0):
            other = senses.enemies[seat]
            if other.visible and seat != target:
                met = ray_meets_body(between(other.position, start), step)
                ray.share = min(ray.share, met)
        for mate in range(senses.mate_count if is_shot else 0):
            met = ray_meets_body(between(senses.mates[mate], start), step)
            if met < ray.share:
                ray.share, ray.is_mate = met, True
