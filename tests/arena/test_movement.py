import math
import random

import pytest

from aimy.aim.pipeline.sighting import HEIGHT, RADIUS
from aimy.kernel.vec import get
from aimy.match.match import Match
from aimy.settings.arena import ArenaSettings


@pytest.mark.parametrize("left", [0, 1])
def test_top_speed_is_run_speed_in_any_direction(arena, puppet, left):
    match = arena()
    fighter, command = puppet(match)
    command.forward, command.left = 1, left
    match.advance(120)
    assert math.hypot(*get(fighter.velocity)) == pytest.approx(10)


def test_a_jump_rises_by_speed_squared_over_twice_gravity(arena, puppet):
    match = arena()
    fighter, command = puppet(match)
    command.up, heights = 1, []
    for _ in range(35):
        match.advance(1)
        heights.append(fighter.position.z)
    assert max(heights) == pytest.approx(8.5**2 / 50, abs=8.5 / 60)


@pytest.mark.parametrize(
    ("box", "stops_at", "height"),
    [
        ("size = [20, 20, 0.5]", None, 0.5),
        ("size = [20, 20, 1]", 5 - RADIUS, 0),
        ("size = [20, 20, 1], lift = 2", None, 0),
        ("size = [20, 20, 1], lift = 1.5", 5 - RADIUS, 0),
    ],
)
def test_steps_are_climbed_bridges_passed_under_and_the_rest_block(
    arena, puppet, box, stops_at, height
):
    match = arena(f"{{at = [15, 0], {box}}}")
    fighter, command = puppet(match)
    command.forward = 1
    match.advance(90)
    assert fighter.position.z == height
    assert fighter.position.x == pytest.approx(stops_at) if stops_at else fighter.position.x > 12


def test_fighters_cannot_run_through_each_other(arena, puppet):
    match = arena()
    (runner, command), (other, _) = puppet(match), puppet(match, at=(3, 0, 0))
    command.forward = 1
    match.advance(90)
    assert runner.position.x < other.position.x


@pytest.mark.parametrize("name", ["courtyard", "terraces", "field"])
@pytest.mark.parametrize("run_speed", [10, 40])
def test_no_way_of_moving_gets_a_body_into_the_map(puppet, name, run_speed):
    match, dice = Match(ArenaSettings(map=name, run_speed=run_speed), 0), random.Random(0)
    level = match.world.stage.level
    boxes = [(get(box.low), get(box.high)) for box in level.boxes[: level.box_count]]
    fighter, command = puppet(match, at=get(level.spawns[0]))
    for _ in range(1000):
        command.forward, command.left, command.up = (dice.uniform(-1, 1) * 2 for _ in range(3))
        match.advance(dice.randint(1, 40))
        x, y, z = get(fighter.position)
        reach = RADIUS - 1e-5
        assert not [
            low
            for low, high in boxes
            if low.x - reach < x < high.x + reach
            and low.y - reach < y < high.y + reach
            and low.z - HEIGHT + 1e-5 < z < high.z
        ]
