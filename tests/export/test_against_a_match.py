"""Each export, and `Aim`, aims as the same bot does in a real match."""

from functools import cache

import numpy as np
import pytest

from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.fighter import look
from aimy.arena.level import MapPlan
from aimy.arena.stage import build_level, weapon_number
from aimy.bots.shooter import SELF_HARM
from aimy.bots.table import new_bot
from aimy.export.onno import WEIGHT_UNIT
from aimy.kernel.rng import new_rng
from aimy.match.match import Match
from aimy.settings.clock import TICKS_A_TURN, TURN_S
from aimy.settings.match import MatchSettings

TOOLCHAINS = ["python", "c", "c++", "clang", "csharp", "gdscript", "javascript"]
BOT = {"skill": "expert", "noise": 0}
"""Friction amplifies rounding, so only a body without it can be compared over a whole fight."""
TURNS, WALL = 400, 22.0


@cache
def fight(name, weapon, mover):
    """The calls that a game would make, and the bot's view and trigger after each turn's.

    There is a floor, and one wall within reach."""
    settings = MatchSettings.of(BOT, map="field", roam=False, sight=360)
    match = Match(settings, seed=3)
    plan = MapPlan.of(size=(2 * WALL, 400), wall_height=50, spawns=[(0, 0)])
    build_level(match.world.stage.level, plan)
    match.world.stage.level.boxes[0] = match.world.stage.level.boxes[1]
    bot, other = new_bot(name, settings, new_rng(0, 1)), new_bot(mover, settings, new_rng(5))
    for network in bot.networks().values():
        network.weights[:] = np.rint(network.weights / WEIGHT_UNIT) * WEIGHT_UNIT
    bot.traits.immortal = other.traits.immortal = True
    number = weapon_number(settings, weapon)
    me, enemy = match.join(bot, at=(0, 0, 0), weapon=number), match.join(other, at=(18, 6, 0))
    figures = match.world.stage.weapons[number]
    calls = [("new", 0), ("missile_speed", figures.speed), ("own_position", (0, 0, EYE))]
    calls += [(field, getattr(figures, field)) for field in ("splash", "gravity", "reload_s")]
    calls, seen, heights = [*calls, ("self_harm", SELF_HARM), ("face", 0, 0)], [], []
    for turn in range(TURNS):
        offset, velocity = np.add(enemy.position.item(), (0, 0, CHEST - EYE)), enemy.velocity.item()
        view, loaded = look(me, 0.0), me.hold.reload_ticks <= 1e-9
        match.advance(TICKS_A_TURN)
        calls += [("target_facing", match.seats[0].senses.enemies[1].facing.item())]
        calls += [("update", TURN_S if turn else 0, offset, velocity)]
        calls += [("planes", EYE, WALL, (0, 0, -1), (1, 0, 0))]
        seen.append((*view, match.seats[0].command.fire, loaded))
        heights.append(enemy.position.z)
    assert mover != "hopper" or max(heights) > 1
    return calls, np.array(seen, float)


def compare(play, toolchain, name, weapon, mover):
    calls, seen = fight(name, weapon, mover)
    found = play(toolchain, BOT | {"bot": name}, calls)[-3 * TURNS :][2::3]
    fired, loaded = seen[:, 2:].T > 0
    assert np.abs((found[:, :2] - seen[:, :2] + 180) % 360 - 180).max() < 0.01
    assert fired.sum() > 5
    assert list(found[loaded, 2]) == list(fired[loaded])


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
@pytest.mark.parametrize(
    ("weapon", "mover"), [("rail", "zigzag"), ("rocket", "hopper"), ("plasma", "hopper")]
)
def test_it_looks_and_fires_as_the_bot_does(play, toolchain, weapon, mover):
    compare(play, toolchain, "aimy", weapon, mover)


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", TOOLCHAINS)
def test_onno_does_so_on_every_turn_while_it_learns_routes(play, toolchain):
    compare(play, toolchain, "onno-split", "rocket", "circler")
