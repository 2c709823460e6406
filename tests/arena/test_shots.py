import math

import numpy as np
import pytest

from aimy import InputError
from aimy.aim.pipeline.sighting import EYE, HEIGHT, RADIUS
from aimy.arena.hitbox import ray_meets_body
from aimy.arena.level import cast_ray
from aimy.arena.senses import sense
from aimy.kernel.vec import Vec

THIN_WALL = "{at = [10, 0], size = [0.1, 8, 4]}"


def shoot_once(match, command, ticks=120):
    command.fire = True
    match.advance(1)
    command.fire = False
    match.advance(ticks)


def first_inside(start, step, is_inside):
    """The first point of a fine march along a ray that is inside something."""
    times = np.linspace(0, 1, 4001)
    inside = is_inside(*(start + times[:, None] * step).T)
    return times[inside.argmax()] if inside.any() else 1


def test_rays_stop_where_a_fine_march_first_enters_a_box_or_a_body(arena):
    level = arena("{at = [1, 0], size = [2, 4, 1], lift = 1}").world.stage.level
    dice = np.random.default_rng(0)
    for _ in range(200):
        start, end = dice.uniform((-3, -3, 0.1), (3, 3, 3)), dice.uniform((-1, -1, 0.1), (1, 1, 2))
        step = end - start
        box = first_inside(
            start, step, lambda x, y, z: (abs(x - 1) < 1) & (abs(y) < 2) & (abs(z - 1.5) < 0.5)
        )
        body = first_inside(start, step, lambda x, y, z: (np.hypot(x, y) < RADIUS) & (z < HEIGHT))
        assert cast_ray(level, Vec(*start), Vec(*step), 1.0) == pytest.approx(box, abs=1e-3)
        assert min(1, ray_meets_body(Vec(*start), Vec(*step))) == pytest.approx(body, abs=1e-3)


@pytest.mark.parametrize(
    ("weapon", "damage"), [("rail", 100), ("plasma", 20), ("rocket", 100), ("fast", 7)]
)
@pytest.mark.parametrize("wall", ["", THIN_WALL])
def test_a_shot_hits_the_first_thing_in_its_way_and_nothing_behind(
    arena, puppet, weapon, damage, wall
):
    match = arena(wall, weapons={"fast": {"speed": 9000, "damage": 7}})
    shooter, command = puppet(match, weapon=weapon)
    puppet(match, at=(11.3, 0, 0), immortal=True)
    behind, _ = puppet(match, at=(20, 0, 0))
    shoot_once(match, command)
    assert (shooter.score.shots, shooter.score.damage, behind.health) == (
        1,
        0 if wall else damage,
        100,
    )


@pytest.mark.parametrize("gap", [0.5, 2, 3.7, 4])
def test_splash_falls_off_with_the_distance_to_the_body(arena, puppet, gap):
    match = arena()
    shooter, command = puppet(match, weapon="rocket")
    puppet(match, at=(15, gap + RADIUS, 0), immortal=True)
    shooter.gaze.pitch.angle = -math.degrees(math.atan2(EYE, 15))
    shoot_once(match, command)
    assert shooter.score.damage == pytest.approx(max(0, 100 * (1 - gap / 3.75)), abs=0.1)


def test_a_blast_hurts_its_owner_but_not_a_team_mate(arena, puppet):
    match = arena()
    (shooter, command) = puppet(match, weapon="rocket", team=0)
    (mate, _) = puppet(match, (3, 2, 0), team=0)
    shooter.gaze.pitch.angle = -30
    shoot_once(match, command)
    assert (shooter.health < 100, mate.health, shooter.score.hits) == (True, 100, 0)


@pytest.mark.parametrize(("weapon", "shots"), [("rail", 8), ("plasma", 120), ("rocket", 15)])
def test_shots_in_twelve_seconds(arena, puppet, weapon, shots):
    match = arena()
    shooter, command = puppet(match, weapon=weapon, immortal=True)
    shooter.gaze.pitch.angle, command.fire = -89, True
    match.advance(720)
    assert shooter.score.shots == shots


def test_the_dead_return_whole_at_a_spawn_after_two_seconds(arena, puppet):
    match = arena()
    (shooter, command), (victim, _) = puppet(match), puppet(match, at=(10, 0, 0))
    shoot_once(match, command, ticks=118)
    assert (victim.health, victim.score.deaths, shooter.score.kills) == (0, 1, 1)
    match.advance(3)
    assert (victim.health, victim.position.x) == (100, 40)


@pytest.mark.parametrize(
    ("at", "seen"), [((9, 8, 0), True), ((20, 0, 0), False), ((3, 9, 0), False)]
)
def test_senses_hold_only_what_is_in_view_and_in_line_of_sight(arena, puppet, at, seen):
    match = arena(THIN_WALL)
    puppet(match, field_of_view=90)
    puppet(match, at=at)
    senses = match.seats[0].senses
    sense(match.world, 0, senses)
    assert (senses.enemies[1].visible, senses.enemies[1].position.x) == (seen, at[0] * seen)


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        ("{at = [0, 0], size = [1, 0, 1]}", "boxes.0.size.1"),
        ("{at = [0, 0], size = [1, 1, 1], look = 'jelly'}", "jelly"),
        ("{at = [0, 0], size = [1, 1, 1]}," * 251, "at most 250"),
        ("{at = [0, 0", "not valid TOML"),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(arena, boxes, cause):
    with pytest.raises(ValueError, match=cause):
        arena(boxes)


@pytest.mark.parametrize("turn_ticks", [1, 3])
@pytest.mark.parametrize("reload_s", [0.05, 0.06, 0.11, 0.333, 0.8])
def test_a_held_trigger_fires_at_the_stated_rate(arena, puppet, reload_s, turn_ticks):
    match = arena(weapons={"rail": {"reload_s": reload_s}})
    shooter, command = puppet(match)
    shooter.traits.turn_ticks, command.fire = turn_ticks, True
    match.advance(3600)
    assert shooter.score.shots == pytest.approx(60 / reload_s, abs=1)


def test_waiting_stores_up_no_quicker_shots(arena, puppet):
    match = arena()
    shooter, command = puppet(match)
    match.advance(600)
    command.fire = True
    assert [match.advance(ticks) or shooter.score.shots for ticks in (90, 1)] == [1, 2]


@pytest.mark.parametrize("pellets", [1, 4, 8, 16])
def test_every_pellet_is_fired_however_many_are_in_flight(arena, puppet, pellets):
    hose = {"damage": 1, "speed": 4, "reload_s": 0.05, "pellets": pellets}
    match = arena(weapons={"hose": hose})
    shooter, command = puppet(match, weapon="hose")
    puppet(match, at=(39, 0, 0), immortal=True)
    command.fire = True
    match.advance(900)
    command.fire = False
    match.advance(600)
    assert shooter.score.damage == 300 * pellets


def test_a_crowd_with_more_missiles_than_there_is_room_for_is_refused(arena, puppet):
    match = arena(weapons={"hose": {"damage": 1, "speed": 1, "reload_s": 0.05, "pellets": 16}})
    for y in (0, 5):
        puppet(match, at=(0, y, 0), weapon="hose")[1].fire = True
    with pytest.raises(InputError, match="4,096 missiles"):
        match.advance(600)
