import random

import pytest

from aimy.bots.table import maker
from aimy.kernel.records import to_plain
from aimy.match.classroom import Classroom
from aimy.match.drill import new_drill
from aimy.match.game import Game
from aimy.settings.aim import BodyKind
from aimy.settings.play import PlaySettings
from aimy.settings.watch import Change, WatchSettings
from aimy.ui.pace import Pace


def test_neither_chunk_size_nor_a_diary_changes_a_match():
    settings, dice = WatchSettings(seed=3), random.Random(0)
    whole, room = new_drill(settings, 3), Classroom(settings)
    whole.advance(4000)
    while (left := 4000 - room.match.world.tick) > 0:
        room.advance(min(left, dice.randint(0, 50)))
    assert to_plain(room.match.world) == to_plain(whole.world)
    assert whole.fighters[0].score.hits > 50


def test_the_replay_settings_repeat_a_lesson_and_its_changes():
    room = Classroom(WatchSettings(cue=["30:body"]))
    for change in Change:
        room.advance(101)
        room.change(change)
    replay = Classroom(room.replay_settings())
    room.advance(2000)
    replay.advance(room.match.world.tick)
    assert to_plain(replay.match.world) == to_plain(room.match.world)


def test_the_same_commands_give_the_same_match_at_any_frame_rate():
    def play(frame_rate):
        game, pace, dice = Game(PlaySettings(bots=7), maker("aimy")), Pace(), random.Random(0)
        for _ in range(20 * frame_rate):
            for _ in range(pace.ticks(1 / frame_rate)):
                player = game.player
                player.yaw, player.forward, player.fire = dice.gauss(0, 3), 1, dice.random() < 0.1
                game.tick()
        return to_plain(game.match.world)

    slow = play(30)
    assert slow["tick"] == 1200
    assert slow == play(240)


@pytest.mark.parametrize("body", BodyKind)
def test_a_felt_body_lags_the_mouse_and_the_correction_undoes_that(body):
    def turns(is_corrected):
        game = Game(PlaySettings(bots=1, notice_s=10), maker("aimy"))
        player, made = game.player, []
        game.tick()
        player.feel(body)
        player.is_corrected = is_corrected
        for moved in (20, 0):
            player.yaw = moved
            for _ in range(3):
                game.tick()
            made.append(player.fighter.gaze.yaw.turn)
        return made

    first, second = turns(False)
    assert (first < 9, second) == (True, pytest.approx(0.6 * first))
    assert turns(True) == pytest.approx([20, 0], abs=2.5)


def test_a_match_ends_at_the_kill_limit_and_a_rematch_keeps_what_was_learned():
    game = Game(PlaySettings(kills=3), maker("aimy"))
    while not game.is_over:
        game.tick()
    assert (game.standings()[0][1], game.seconds_left > 0) == (3, True)
    game.rematch()
    assert not game.is_over
    assert game.match.bots[1].mind.shooter.aimer.lesson.yaw.learner.unit.weights[0] > 2
