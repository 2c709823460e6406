"""Beams, trails, sparks and blasts. They keep no state: each is drawn from an event and its age."""

import math

from aimy.arena.weapon import Weapon
from aimy.arena.world import EVENTS_KEPT, Event, EventKind, Missile, World
from aimy.kernel.jit import kernel, variable, vector_kernel
from aimy.kernel.vec import Vec, along, between, get, length, pitch_of, yaw_of
from aimy.settings.clock import TICK_S
from aimy.ui.palette import FIGHTERS, SHOTS, TARGET, packed
from aimy.ui.render.actors import Kind, kind_of
from aimy.ui.render.scene import Scene, add_sprite, axes_of

EMBER, CORE, SMOKE, TARGET_DUST = map(variable, (0xFFD860, 0xFFFBE8, 0x646472, packed(TARGET)))
SHOT_COLOURS = tuple(map(packed, SHOTS))
FIGHTER_DUST = tuple(map(packed, FIGHTERS))
BEAM_S, TRACER_S, BURST_S = 0.35, 0.07, 0.55


@kernel
def add_effects(scene: Scene, world: World, ticks_ago: float) -> None:
    """What matters most comes first, in case the scene runs out of room for sprites."""
    for index in range(world.missile_count):
        shot = world.missiles[index]
        _add_missile(scene, shot, world.stage.weapons[shot.weapon], ticks_ago)
    for number in range(max(0, world.event_count - EVENTS_KEPT), world.event_count):
        event = world.events[number % EVENTS_KEPT]
        age_s = (world.tick - ticks_ago - event.tick) * TICK_S
        if age_s < BURST_S:
            _add_event(scene, world, event, number, age_s)


@vector_kernel
def _add_event(scene: Scene, world: World, event: Event, number: int, age_s: float) -> None:
    weapon, end, progress = world.stage.weapons[event.weapon], get(event.end), age_s / BURST_S
    kind = kind_of(weapon)
    colour = SHOT_COLOURS[kind]
    if event.what == EventKind.KILLED:
        is_target = world.fighters[event.victim].traits.field_of_view == 0.0
        dust = TARGET_DUST if is_target else FIGHTER_DUST[scene.viewpoint.colours[event.victim]]
        _add_burst(scene, end, number, 2.6, 0.26, dust, progress)
        add_sprite(scene, end, 0.8 + 3.0 * progress, CORE, 1.5 - 5.0 * progress)
    elif event.what == EventKind.LANDED and weapon.splash > 0.0:
        reach = 0.5 * weapon.splash
        _add_burst(scene, end, number + 1, 1.1 * reach, 0.4 * reach, SMOKE, 0.6 + 0.4 * progress)
        _add_burst(scene, end, number, reach, 0.4 * reach, colour, 1.3 * progress)
        _add_burst(scene, end, number, 0.6 * reach, 0.28 * reach, EMBER, 1.8 * progress)
        add_sprite(scene, end, weapon.splash * (0.25 + 0.5 * progress), CORE, 2.0 - 5.0 * progress)
    elif event.what == EventKind.LANDED:
        is_bullet = kind == Kind.BULLET
        reach, size = (0.3, 0.04) if is_bullet else (0.7, 0.08)
        _add_burst(scene, end, number, reach, size, colour, 2.0 * progress)
        strength = 0.6 * (1.0 - age_s / TRACER_S) if is_bullet else 1.0 - age_s / BEAM_S
        if weapon.speed == 0.0 and strength > 0.0:
            _add_beam(scene, get(event.start), end, colour, strength, 0.3 if is_bullet else 1.0)


@vector_kernel
def _add_burst(
    scene: Scene, at: Vec, seed: int, reach: float, size: float, rgb: int, progress: float
) -> None:
    for piece in range(seed * 54, seed * 54 + 54, 3):
        way = Vec(_scatter(piece), _scatter(piece + 1), _scatter(piece + 2) + 0.3 - 0.6 * progress)
        add_sprite(scene, along(at, way, reach * math.sqrt(progress)), size, rgb, 2 - 2 * progress)


@vector_kernel
def _add_beam(scene: Scene, eye: Vec, end: Vec, rgb: int, strength: float, width: float) -> None:
    """Beads from the muzzle to the end, closest together where the shooter sees them largest."""
    muzzle = _from_muzzle(eye, between(eye, end), 1.0)
    way, distance = between(muzzle, end), length(between(muzzle, end))
    gone = 0.9
    while gone < distance:
        at, radius = along(muzzle, way, gone / distance), 0.012 + 0.004 * min(gone, 12.0)
        add_sprite(scene, at, width * radius * (2.0 - strength), rgb, strength)
        gone += min(0.04 * gone, max(0.12, distance / 300.0))


@vector_kernel
def _add_missile(scene: Scene, shot: Missile, weapon: Weapon, ticks_ago: float) -> None:
    velocity, flown_s = get(shot.velocity), (shot.ticks_flown - ticks_ago) * TICK_S
    kind = kind_of(weapon)
    is_rocket, colour = kind == Kind.ROCKET, SHOT_COLOURS[kind]
    puffs, spacing_s = (22, 0.012) if is_rocket else (4, 0.004) if kind == Kind.BOLT else (9, 0.03)
    for puff in range(puffs, -1, -1):
        since_s = flown_s - puff * spacing_s
        if since_s * weapon.speed < 1.0:
            continue
        ago_s = ticks_ago * TICK_S + puff * spacing_s
        at = along(get(shot.position), velocity, -ago_s)
        at = Vec(at.x, at.y, at.z - 0.5 * weapon.gravity * ago_s**2)
        at = _from_muzzle(at, velocity, max(0.0, 1.0 - since_s * weapon.speed / 10.0))
        fading = 1.0 - puff / (puffs + 1)
        if is_rocket and puff > 2:
            add_sprite(scene, at, 0.36 - 0.22 * fading, SMOKE, 0.4 * fading)
        elif kind == Kind.GRENADE:
            add_sprite(scene, at, 0.07 if puff else 0.3, colour, 1.5 * fading)
        else:
            add_sprite(scene, at, 0.26 if is_rocket else 0.16, colour, fading)
        if puff == 0:
            add_sprite(scene, at, 0.11, SMOKE if kind == Kind.GRENADE else CORE, 2.0)


@vector_kernel
def _from_muzzle(point: Vec, way: Vec, share: float) -> Vec:
    """Shots really leave from the eye. They are drawn as leaving from the gun."""
    _, left, up = axes_of(yaw_of(way), pitch_of(way))
    return along(along(point, left, -0.2 * share), up, -0.19 * share)


@kernel
def _scatter(seed: int) -> float:
    """A number from −1 to 1 that looks random and is always the same for one seed."""
    wild = math.sin(seed * 12.9898) * 43758.5453
    return 2.0 * (wild - math.floor(wild)) - 1.0
