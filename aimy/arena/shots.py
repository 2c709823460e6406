"""Shots from trigger to damage. Each tick a missile sweeps its whole path, so none can tunnel."""

import math

from aimy.aim.pipeline.ballistics import carried_s, fall_s2
from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.fighter import NECK, Fighter, look
from aimy.arena.hitbox import nearest_on_body, ray_meets_body
from aimy.arena.level import Level, cast_ray, in_sight
from aimy.arena.weapon import Weapon, cycle, spread_of, strayed
from aimy.arena.world import MOST_MISSILES, NOBODY, EventKind, Missile, World, log_event
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Vec, along, between, distance, get, length, lifted, put, scaled, yaw_of
from aimy.settings.clock import TICK_S, TICKS_A_SECOND

RANGE = 750.0
"""Further than across the largest map."""
LONGEST_FLIGHT_TICKS = 600.0
PUSH = 0.07
"""Speed gained for each point of damage."""
EARSHOT, HEARD_TO = 60.0, 4.0
"""A shot is heard from so many metres, and placed to the nearest so many."""


@kernel
def shot_speed(weapon: Weapon) -> float:
    """An instant shot crosses any map within a tick."""
    return weapon.speed if weapon.speed > 0.0 else RANGE * TICKS_A_SECOND


@kernel
def _reach(weapon: Weapon) -> float:
    return weapon.range if weapon.range > 0.0 else RANGE


@kernel
def fire(world: World, owner: int) -> None:
    """Shoot along the fighter's view. An instant shot is a missile that lands within the tick."""
    fighter = world.fighters[owner]
    weapon = world.stage.weapons[fighter.weapon]
    if world.missile_count + weapon.pellets > MOST_MISSILES:
        world.is_overfull = True
        return
    yaw, pitch = look(fighter, 0.0)
    eye, speed = lifted(fighter.position, EYE), shot_speed(weapon)
    for pellet in range(weapon.pellets):
        ahead = strayed(world.rng, yaw, pitch, spread_of(fighter.hold, weapon))
        velocity = along(scaled(ahead, speed), fighter.velocity, weapon.inherit)
        shot = world.missiles[world.missile_count]
        world.missile_count += 1
        shot.owner, shot.weapon, shot.ticks_flown = owner, fighter.weapon, 0
        flight_s = cast_ray(world.stage.level, eye, velocity, _reach(weapon) / length(velocity))
        shot.ticks_to_wall = min(flight_s * TICKS_A_SECOND, LONGEST_FLIGHT_TICKS)
        put(shot.start, eye)
        put(shot.position, eye)
        put(shot.velocity, velocity)
        if pellet == 0:
            log_event(world, EventKind.FIRED, shot, owner, along(eye, ahead, 1.0))
    cycle(fighter.hold, weapon, fighter.weapon, fighter.traits.turn_ticks)
    _be_heard(world, fighter)


@kernel
def _be_heard(world: World, shooter: Fighter) -> None:
    at = shooter.position
    for index in range(world.fighter_count):
        other = world.fighters[index]
        is_near = distance(other.position, at) < EARSHOT
        if is_near and other.traits.team != shooter.traits.team:
            x, y = HEARD_TO * round(at.x / HEARD_TO), HEARD_TO * round(at.y / HEARD_TO)
            other.heard = True
            put(other.heard_at, Vec(x, y, at.z))


@kernel
def fly(world: World) -> None:
    """Move every missile through the tick that the fighters have just moved through."""
    for slot in range(world.missile_count - 1, -1, -1):
        shot = world.missiles[slot]
        weapon, start = world.stage.weapons[shot.weapon], get(shot.position)
        velocity = get(shot.velocity)
        if weapon.gravity > 0.0 or weapon.drag > 0.0:
            velocity = _curve(shot, weapon)
            left_m = _reach(weapon) - distance(shot.start, start)
            left_s = min(max(left_m, 0.0) / (length(velocity) + 1e-9), 2.0 * TICK_S)
            ticks = cast_ray(world.stage.level, start, velocity, left_s) * TICKS_A_SECOND
            shot.ticks_to_wall = min(shot.ticks_flown + ticks, LONGEST_FLIGHT_TICKS)
        end = along(start, velocity, TICK_S)
        when, victim = shot.ticks_to_wall - shot.ticks_flown, NOBODY
        for index in range(world.fighter_count):
            fighter = world.fighters[index]
            if index != shot.owner and fighter.health > 0.0:
                before = between(fighter.previous, start)
                met = ray_meets_body(before, between(before, between(fighter.position, end)))
                if met < when:
                    when, victim = met, index
        if when > 1.0:
            put(shot.position, end)
            shot.ticks_flown += 1
        else:
            # A centimetre short, so that the surface it struck does not shield the blast.
            point = along(start, velocity, when * TICK_S - 0.01 / (length(velocity) + 1e-9))
            _land(world, shot, victim, point)
            world.missile_count -= 1
            world.missiles[slot] = world.missiles[world.missile_count]


@kernel
def _curve(shot: Missile, weapon: Weapon) -> Vec:
    """Let a tick of gravity and drag act. Gives the mean velocity, by the exact solution."""
    carried, fallen = carried_s(weapon.drag, TICK_S), fall_s2(weapon.drag, TICK_S)
    mean = lifted(scaled(shot.velocity, carried / TICK_S), -weapon.gravity * fallen / TICK_S)
    kept = scaled(shot.velocity, 1.0 - weapon.drag * carried)
    put(shot.velocity, lifted(kept, -weapon.gravity * carried))
    return mean


@kernel
def blast_damage(level: Level, weapon: Weapon, blast: Vec, feet: Vec) -> float:
    """What a blast does to a body that it did not strike."""
    nearest = along(feet, nearest_on_body(between(feet, blast)), 1.0)
    apart = distance(blast, nearest)
    if apart >= weapon.splash or not in_sight(level, blast, nearest):
        return 0.0
    # damage·(1 − d / splash)
    return weapon.damage * (1.0 - apart / weapon.splash)


@kernel
def _land(world: World, shot: Missile, struck: int, point: Vec) -> None:
    weapon, score = world.stage.weapons[shot.weapon], world.fighters[shot.owner].score
    log_event(world, EventKind.LANDED, shot, struck, point)
    before = score.damage
    for index in range(world.fighter_count):
        fighter = world.fighters[index]
        damage = weapon.damage if index == struck else 0.0
        if index == struck and point.z - fighter.position.z > NECK:
            damage *= weapon.head_multiplier
        if index != struck and weapon.splash > 0.0 and fighter.health > 0.0:
            damage = blast_damage(world.stage.level, weapon, point, get(fighter.position))
        if damage > 0.0:
            _hurt(world, shot, index, damage, point)
    score.shots += 1
    score.hits += score.damage > before


@kernel
def _hurt(world: World, shot: Missile, victim: int, damage: float, point: Vec) -> None:
    attacker, fighter = world.fighters[shot.owner], world.fighters[victim]
    is_enemy = attacker.traits.team != fighter.traits.team
    if fighter.shield_ticks > 0 or (not is_enemy and victim != shot.owner):
        return
    chest = lifted(fighter.position, CHEST)
    if not fighter.traits.immortal:
        away = between(point, chest)
        push = PUSH * damage / (length(away) + 0.1)
        put(fighter.velocity, along(fighter.velocity, away, push))
        damage = min(damage, fighter.health)
        fighter.health -= damage
    if is_enemy:
        attacker.score.damage += damage
        fighter.hurt, fighter.hurt_yaw = True, yaw_of(shot.velocity) + 180.0
    else:
        attacker.score.self_damage += damage
    log_event(world, EventKind.HURT, shot, victim, chest)
    if fighter.health <= 0.0:
        fighter.respawn_ticks = math.ceil(world.stage.physics.respawn_s * TICKS_A_SECOND)
        fighter.score.deaths += 1
        attacker.score.kills += is_enemy
        log_event(world, EventKind.KILLED, shot, victim, chest)
