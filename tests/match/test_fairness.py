"""A match as a newcomer finds it."""

import numpy as np
import pytest

from aimy.aim.pipeline.sighting import EYE
from aimy.arena.level import in_sight
from aimy.kernel.vec import lifted
from aimy.play.game import Game
from aimy.play.lobby import Lobby


def game_of(seed, **settings):
    return Game(*Lobby(seed=seed, countdown_s=0, **settings).resolve())


@pytest.mark.parametrize("seed", range(8))
def test_a_still_player_starts_out_of_sight_and_is_unhurt_for_five_seconds(seed):
    match = game_of(seed).match
    me, *bots = (lifted(fighter.position, EYE) for fighter in match.fighters)
    assert not any(in_sight(match.world.stage.level, me, bot) for bot in bots)
    match.advance(299)
    assert match.fighters[0].health == 110


@pytest.mark.parametrize(("deed", "ticks"), [("jump", 300), ("forward", 60), ("fire", 1)])
def test_a_shield_ends_with_a_shot_or_soon_after_a_step(deed, ticks):
    game = game_of(0)
    setattr(game.player, deed, True)
    while game.player.fighter.shield_ticks:
        game.tick()
    assert game.match.world.tick == ticks


def test_in_the_default_match_no_weapon_gives_half_as_many_kills_again_as_another():
    kills = np.zeros(3)
    for seed in range(30):
        game = game_of(seed)
        game.follow_next()
        game.match.advance(180 * 60)
        kills += [fighter.score.kills for fighter in game.match.fighters[1:]]
    assert kills.max() < 1.5 * kills.min()
