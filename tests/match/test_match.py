import random

import pytest

from aimy.aim.corrector.axes import exploration
from aimy.kernel.records import to_plain
from aimy.play.game import Game
from aimy.play.lobby import Lobby
from aimy.settings.aim import BodyKind
from aimy.ui.pace import Pace
from aimy.watch.lesson import Lesson
from aimy.watch.settings import Change
from aimy.watch.setup import Setup


def test_neither_chunk_size_nor_a_log_changes_a_match():
    setup, dice = Setup.of(seed=3), random.Random(0)
    whole, lesson = Lesson(setup).match, Lesson(setup)
    whole.advance(4000)
    while (left := 4000 - lesson.match.world.tick) > 0:
        lesson.advance(min(left, dice.randint(0, 50)))
    assert to_plain(lesson.match.world) == to_plain(whole.world)
    assert whole.fighters[0].score.hits > 50


def test_the_replay_settings_repeat_a_lesson_and_its_changes():
    lesson = Lesson(Setup.of(cue=["30:body"]))
    for change in Change:
        lesson.advance(101)
        lesson.change(change)
    replay = Lesson(Setup.of(cue=lesson.cues()))
    lesson.advance(2000)
    replay.advance(lesson.match.world.tick)
    assert to_plain(replay.match.world) == to_plain(lesson.match.world)


def test_the_same_commands_give_the_same_match_at_any_frame_rate():
    def play(frame_rate):
        game, pace, dice = Game(*Lobby(bots=7, countdown_s=0).resolve()), Pace(), random.Random(0)
        for _ in range(20 * frame_rate):
            for _ in range(pace.ticks(1 / frame_rate)):
                player = game.player
                player.yaw, player.forward, player.fire = dice.gauss(0, 3), 1, dice.random() < 0.1
                game.tick()
        return to_plain(game.match.world)

    slow = play(30)
    assert slow["tick"] == 1200
    assert slow == play(240)


@pytest.mark.parametrize("body", list(BodyKind)[2:])
def test_a_felt_body_of_a_game_ends_up_where_the_mouse_went_once_corrected(body):
    game = Game(*Lobby(bots=1, notice_s=10, noise=0, countdown_s=0).resolve())
    game.tick()
    game.player.feel(body)
    game.player.is_corrected, made = True, []
    for moved in [20] + [0] * 19:
        game.player.yaw = moved
        for _ in range(3):
            game.tick()
        made.append(game.player.fighter.gaze.yaw.turn)
    assert [sum(made[:5]), sum(made)] == pytest.approx([20, 20], abs=1)
    assert sum(map(abs, made[10:])) < 1


@pytest.mark.parametrize("body", list(BodyKind)[:2])
def test_a_felt_body_lags_the_mouse_and_the_correction_undoes_that(body):
    def turns(is_corrected):
        game = Game(*Lobby(bots=1, notice_s=10, countdown_s=0, alpha=0.4).resolve())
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
    game = Game(*Lobby(kills=3).resolve())
    while not game.is_over:
        game.tick()
    assert (game.standings()[0][1], game.seconds_left > 0) == (3, True)
    weights = game.match.bots[1].mind.shooter.pipeline.corrector.yaw.learner.unit.weights
    learned = weights.tolist()
    game.rematch()
    assert not game.is_over
    assert weights.tolist() == learned != [1, 0, 0]


def test_in_a_match_aimy_learns_its_body_with_no_random_turns():
    game = Game(*Lobby(bots=3, countdown_s=0).resolve())
    correctors = [bot.shooter.pipeline.corrector for bot in game.match.bots[1:]]
    assert [exploration(twins, twins.yaw.learner) for twins in correctors] == [0, 0, 0]
    game.match.advance(240 * 60)
    for twins in correctors:
        assert twins.yaw.learner.unit.weights[:2] == pytest.approx([5, -4], rel=0.06)
