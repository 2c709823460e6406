import numpy as np
import pytest

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.level import MOST_BOXES, cast_ray
from aimy.kernel.records import new_rows, to_plain
from aimy.kernel.vec import Vec, get
from aimy.ui.render.renderer import Renderer
from aimy.ui.render.shade import Samples, shade
from aimy.watch.lesson import Lesson
from aimy.watch.setup import Setup

WIDTH, HEIGHT = 320, 180


@pytest.mark.parametrize(("yaw", "pitch"), [(0, 0), (25, 20), (-30, -25), (170, 60)])
def test_a_pixel_shows_a_box_just_when_its_ray_meets_it(arena, puppet, yaw, pitch):
    boxes = "{at = [6, 1], size = [2, 3, 4], look = 'crate'}"
    boxes += ", {at = [0, 0], size = [9, 2, 1], lift = 4, look = 'crate'}"
    match, empty = arena(boxes), arena()
    fighter, _ = puppet(match, yaw=yaw)
    fighter.gaze.pitch.angle = pitch
    renderer = Renderer(match)
    scene = renderer.scene
    for colour in (scene.materials[3].shaded, scene.materials[3].sunlit, scene.materials[3].trim):
        colour[:] = 0, 255, 0
    picture, camera = renderer.render(WIDTH, HEIGHT), renderer.camera
    shown = (picture >> 16 & 255 < 12) & (picture >> 8 & 255 > 70)
    ahead, right, down = (np.array(get(axis)) for axis in (camera.ahead, camera.right, camera.down))
    eye, met = Vec(0.0, 0.0, EYE), 0
    for y, x in np.random.default_rng(0).integers(0, (HEIGHT // 2 + 20, WIDTH), (400, 2)):
        ray = Vec(*(ahead + (right * (x - 159.5) + down * (y - 89.5)) / 160))
        near, far = (cast_ray(each.world.stage.level, eye, ray, 99.0) for each in (match, empty))
        assert shown[y, x] == (near < far)
        met += near < far
    assert met > 10


def test_interpolated_pixels_are_near_what_shading_each_would_give(arena, puppet):
    match = arena("{at = [6, 1], size = [2, 3, 4], look = 'crate'}")
    fighter, _ = puppet(match)
    renderer, samples, errors = Renderer(match), new_rows(Samples, 1)[0], []
    samples.x[:1280] = range(1280)
    for yaw, pitch in np.random.default_rng(0).uniform((-90, -50), (90, 10), (20, 2)):
        fighter.gaze.yaw.angle, fighter.gaze.pitch.angle = yaw, pitch
        picture = renderer.render(1280, 720)
        for run in renderer._runs[:720:7]:
            shade(renderer.scene, int(run.quad), renderer._lightmap, samples, 1280, int(run.y))
            drawn, due = (row[run.start : run.end] for row in (picture[run.y], samples.colour))
            errors.append(drawn.view(np.uint8).astype(int) - due.view(np.uint8))
    error = np.abs(np.concatenate(errors))
    assert 0 < error.mean() < 0.3
    assert error.max() <= 12


def test_drawing_changes_nothing_in_the_match():
    drawn, blind = (Lesson(Setup.of()).match for _ in range(2))
    renderer = Renderer(drawn)
    for _ in range(50):
        drawn.advance(7)
        renderer.render(WIDTH, HEIGHT)
    blind.advance(350)
    assert to_plain(drawn.world) == to_plain(blind.world)


def test_the_fullest_map_with_eight_fighters_has_room_for_its_quads(arena, puppet):
    match = arena("{at = [9, 9], size = [0.2, 0.2, 0.2]}," * MOST_BOXES)
    for seat in range(8):
        puppet(match, at=(2 * seat, 0, 0))
    renderer = Renderer(match)
    renderer.render(WIDTH, HEIGHT)
    scene = renderer.scene
    assert 6 * MOST_BOXES < scene.quad_count <= len(scene.quads)
