"""A match as one fighter sees it."""

import math

import numpy as np
from numpy.typing import ArrayLike

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.fighter import look
from aimy.arena.weapon import reload_left_s
from aimy.arena.world import MOST_FIGHTERS
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, new_rows
from aimy.kernel.vec import Vec, along, direction, get, put
from aimy.match.match import Match, MatchState
from aimy.settings.clock import TICK_S
from aimy.ui.render.actors import GUNS, add_fighters, add_parts, feet_between_ticks, kind_of
from aimy.ui.render.bake import bake
from aimy.ui.render.effects import add_effects
from aimy.ui.render.fill import OVERHANG, fill_runs
from aimy.ui.render.materials import FIGHTER_PAINT
from aimy.ui.render.raster import Run, Scratch, find_runs
from aimy.ui.render.scene import Scene, project
from aimy.ui.render.shade import MOST_SAMPLES, Pixels, Samples, blend_sprites

JOLT_TICKS, NEAREST = 20, 0.05


class Renderer:
    """`field_of_view` is from side to side of a 16:9 picture; other shapes keep its height."""

    def __init__(self, match: Match, field_of_view: float = 90.0) -> None:
        self.match, self.field_of_view = match, field_of_view
        self._scenes, self._scratches = new_rows(Scene, 1), new_rows(Scratch, 1)
        self._samples, self.scene = new_rows(Samples, 1), self._scenes[0]
        self._samples[0].columns[:] = np.arange(MOST_SAMPLES)
        self.camera, self.viewpoint = self.scene.camera, self.scene.viewpoint
        self.camera.nearest, self.viewpoint.colours[:] = NEAREST, range(MOST_FIGHTERS)
        self._lightmap = bake(self.scene, match.world.stage.level)
        self._pixels, self._runs = np.empty(0, np.uint32), new_rows(Run, 0)

    def render(self, width: int, height: int) -> Pixels:
        """Rows of 0xAARRGGBB pixels, which the next call overwrites."""
        if len(self._runs) != width * height:  # Few runs are ever used, and so few take memory.
            self._pixels = np.empty(width * height + OVERHANG, np.uint32)
            self._runs = new_rows(Run, width * height)
        self.camera.middle_x, self.camera.middle_y = (width - 1) / 2, (height - 1) / 2
        self.camera.focal_px = height * 8 / 9 / math.tan(math.radians(self.field_of_view / 2))
        _set_scene(self._scenes, self.match.states)
        runs = self._runs[: find_runs(self._scenes, self._scratches, self._runs, width, height)]
        fill_runs(self._scenes, runs, self._lightmap, self._samples, self._pixels)
        picture = self._pixels[: width * height].reshape(height, width)
        blend_sprites(self._scenes, runs, picture, np.empty(width, np.float32))
        return picture

    def locate(self, points: ArrayLike) -> Floats:
        """For rows of points in the world, their x and y in the last picture and their depth."""
        rows = np.array(points, float, order="C").reshape(-1, 3)
        _locate(self._scenes, rows)
        return rows


@kernel
def _locate(scenes: list[Scene], rows: Floats) -> None:
    for row in range(len(rows)):
        seen = project(scenes[0].camera, Vec(rows[row, 0], rows[row, 1], rows[row, 2]))
        rows[row, 0], rows[row, 1], rows[row, 2] = seen


@kernel
def _set_scene(scenes: list[Scene], matches: list[MatchState]) -> None:
    scene, world, viewpoint = scenes[0], matches[0].world, scenes[0].viewpoint
    me, ticks_ago = world.fighters[viewpoint.seat], viewpoint.ticks_ago
    is_alive = me.health > 0.0
    feet = feet_between_ticks(me, ticks_ago if is_alive else 0.0)
    yaw, pitch = look(me, ticks_ago if is_alive and me.traits.turn_ticks > 1 else 0.0)
    yaw, pitch = yaw + viewpoint.extra_yaw, pitch + viewpoint.extra_pitch
    viewpoint.yaw, viewpoint.pitch = yaw, pitch
    eye = Vec(feet.x, feet.y, feet.z + (EYE if is_alive else 0.4))
    put(scene.camera.eye, eye)
    put(scene.camera.ahead, direction(yaw, pitch))
    put(scene.camera.right, direction(yaw - 90.0, 0.0))
    put(scene.camera.down, direction(yaw, pitch - 90.0))
    scene.quad_count, scene.sprite_count = scene.fixed_quads, 0
    if is_alive:
        weapon = world.stage.weapons[me.weapon]
        reloading = reload_left_s(me.hold) / max(me.hold.reload_s, TICK_S)
        jolt = max(0.0, 1.0 - (me.hold.since_shot_ticks - ticks_ago) / JOLT_TICKS)
        kick = 0.07 * min(1.0, weapon.reload_s + 0.3) * jolt**2 * (me.hold.spray > 0)
        is_refilling = me.hold.reload_s > weapon.reload_s + weapon.burst_pause_s
        lowered = math.sin(math.pi * reloading) if is_refilling else 0.0
        grip = along(eye, get(scene.camera.ahead), -kick)
        paint = FIGHTER_PAINT + viewpoint.colours[viewpoint.seat]
        add_parts(scene, GUNS[kind_of(weapon)], grip, yaw, pitch - 14.0 * lowered, paint)
    add_fighters(scene, world, viewpoint)
    add_effects(scene, world, ticks_ago)
