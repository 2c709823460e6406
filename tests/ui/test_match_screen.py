"""The course of a match, worked through events as the window would."""

from pathlib import Path

import numpy as np
import pygame
import pytest

from aimy import InputError
from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.cli.main import app
from aimy.kernel.vec import between, get, lifted, pitch_of, wrap, yaw_of
from aimy.play.keys import KEY_NAMES
from aimy.play.lobby import Lobby, Preferences, saved_bots
from aimy.ui.menu import Menu
from aimy.ui.play.drill import CloneScreen, DrillScreen
from aimy.ui.play.match import MatchScreen
from aimy.ui.play.sound import effects_for


@pytest.fixture
def playing(user_of):
    return lambda **settings: user_of(
        MatchScreen(Lobby(**{"countdown_s": 0, "seed": 0} | settings))
    )


def test_nothing_happens_until_the_countdown_ends_but_the_player_may_look(playing):
    user = playing(countdown_s=3)
    me = user.screen.player.fighter
    place, yaw = get(me.position), me.gaze.yaw.angle
    user.key("w")
    user.key("lctrl")
    user.mouse(0)
    user.mouse(-100)
    user.frame(3)
    assert (user.screen.match.world.tick, get(me.position)) == (0, place)
    user.frame(0.1)
    assert (me.score.shots, me.gaze.yaw.angle) == (1, pytest.approx(yaw + 8))


def test_a_match_lasts_three_minutes_and_one_key_begins_it_again(playing):
    user = playing()
    game = user.screen.game
    while not user.screen.is_over:
        user.frame(5)
    assert game.match.time_s == 180
    assert game.standings()[0][1] > 0
    user.key("backspace")
    assert not user.screen.hud.feed
    user.frame(20)
    user.key("backspace")
    assert (game.seconds_left, {row[1:] for row in game.standings()}) == (180, {(0, 0)})


def test_a_team_wins_by_the_kills_of_all_its_members(playing):
    user = playing(bots=5, teams=2, kills=6, skill=1)
    while not user.screen.is_over:
        user.frame(1)
    kills = [fighter.score.kills for fighter in user.screen.match.fighters]
    assert max(sum(kills[::2]), sum(kills[1::2])) >= 6 > max(kills)


def test_tuning_stops_the_fight(playing):
    user = playing()
    user.key("t")
    user.frame(1)
    assert user.screen.match.world.tick == 0
    user.key("t")
    user.frame(1)
    assert user.screen.match.world.tick == 60


@pytest.mark.parametrize(
    ("keys", "leaves"),
    [
        ("escape escape", False),
        ("escape m", False),
        ("escape m escape y", False),
        ("escape m y", True),
    ],
)
def test_leaving_asks_first(playing, keys, leaves):
    user = playing()
    for key in keys.split():
        user.key(key)
    assert user.screen.wants_menu == leaves


def test_a_key_is_rebound_taken_from_its_old_action_and_remembered(playing):
    user = playing()
    user.key("escape")
    user.key("k")
    user.screen.pause.waiting = "forward"
    for key in ("t", "escape", "escape"):
        user.key(key)
    user.frame()
    user.key("t")
    user.frame()
    assert (user.screen.player.forward, user.screen.is_tuning) == (1, False)
    user.screen.lobby.preferences.save()
    assert Preferences().controls.keys_of["forward"] == ("t",)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"jump": "esc"}, "not a free key"),
        ({"jumb": "e"}, "jump"),
        ({"jump": "e", "fire": "E"}, "twice"),
    ],
)
def test_keys_that_cannot_work_are_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        Preferences().change(keys=keys)


def test_the_names_of_keys_agree_with_sdls():
    names = ("z", "0", "space", "f12", "capslock", "pagedown", "up", "lctrl", "ralt")
    assert [KEY_NAMES[getattr(pygame, f"KSCAN_{name.upper()}")] for name in names] == list(names)
    assert KEY_NAMES[pygame.KSCAN_KP_PERIOD] == "pad."


def test_each_weapon_looks_and_sounds_its_own(playing):
    user, pictures = playing(weapons={"pistol": {"damage": 20, "reload_s": 0.3}}), set()
    for number in range(5):
        user.screen.player.fighter.weapon = number
        pictures.add(user.screen.viewport.renderer.render(320, 180).tobytes())
    sounds = effects_for(user.screen.match.world.stage)
    assert (len(pictures), len({sounds[number].tobytes() for number in range(6)})) == (5, 6)


def test_in_the_drill_a_trained_aimy_hits_far_sooner_than_an_uncorrected_one(user_of):
    user = user_of(DrillScreen(Lobby(seed=0)))
    while not user.screen.is_over:
        user.frame(5)
    you, uncorrected, trained = (drill.time_to_hit_s for drill in user.screen.drills.values())
    assert (you, trained < 0.7 * uncorrected) == (3, True)


def flick_through(user, pace=0.25):
    """Wait 0.2 s, cover a share of what is left at each tick, and fire once near."""
    screen, shown = user.screen, 0
    me, target = screen.match.fighters
    while not screen.is_over:
        shown = shown + 1 if target.health > 0 else 0
        if shown > 12:
            way = between(lifted(me.position, EYE), lifted(target.position, CHEST))
            left = wrap(yaw_of(way) - me.gaze.yaw.angle), pitch_of(way) - me.gaze.pitch.angle
            screen.player.yaw, screen.player.pitch = pace * np.array(left)
            screen.player.clicked = np.hypot(*left) < 0.5
        screen.update(1 / 60)


def test_a_recorded_drill_gives_fit_its_flicks(user_of, capsys):
    user = user_of(DrillScreen(Lobby(seed=0, record="me.csv")))
    flick_through(user)
    user.screen.close()
    app.meta(["fit", "me.csv", "--out", "me.json", "--rounds", "1"], exit_on_error=False)
    told = capsys.readouterr().err
    assert " 12 flicks" in told
    assert "swing past the enemy in 0% of flicks" in told


@pytest.mark.slow
def test_a_player_is_told_their_habits_and_the_clone_is_fought_and_listed(user_of):
    user = user_of(CloneScreen(Lobby(seed=0)))
    flick_through(user, pace=0.1)
    (habit, _), *_ = user.screen.fitting.result()
    # 0.9ⁿ of a 25° flick is 0.5° after 37 ticks.
    assert float(habit.split()[1]) == pytest.approx(37 / 60, abs=0.05)
    user.frame()
    user.key("return")
    assert user.screen.next().game.names == ["You", "Clone-1"]
    Path("other.json").write_text('{"format": "notes"}')
    assert saved_bots() == Menu(Lobby()).saved == [Path("clone-1.json")]


@pytest.mark.slow
def test_a_player_who_never_fires_is_told_that_there_is_no_clone(user_of):
    user = user_of(CloneScreen(Lobby(seed=0)))
    while not user.screen.is_over:
        user.frame(5)
    assert (user.screen.fitting.result(), saved_bots()) == ([], [])
    user.frame()


def test_each_game_has_a_new_seed_that_is_printed_and_repeats_it(user_of, capsys):
    def places(lobby):
        user = user_of(MatchScreen(lobby))
        user.frame(5)
        return [get(fighter.position) for fighter in user.screen.match.fighters]

    first, second = places(Lobby()), places(Lobby())
    seed = int(capsys.readouterr().err.split()[-1])
    assert first != second == places(Lobby(seed=seed))


def test_a_death_is_shown_again_through_the_killers_eyes(playing):
    user, views = playing(bots=1, skill=1), []
    screen, (me, bot) = user.screen, user.screen.match.fighters
    while me.health > 0:
        screen.update(1 / 60)
        views.append(get(bot.position))
    user.frame(0)
    shown = screen.viewport.renderer.match.world.fighters
    assert (screen.viewport.viewpoint.seat, get(shown[1].position)) == (1, views[-151])
    assert shown[0].health > 0
    user.frame(2.6)
    assert shown[0].health == 0
    user.frame(0.5)
    assert (screen.viewport.viewpoint.seat, screen.viewport.renderer.match) == (0, screen.match)


def test_a_spectator_follows_each_bot_in_turn_and_sits_out(playing):
    user, seats = playing(bots=2), []
    for _ in range(3):
        user.key("v")
        user.frame(4)
        seats.append((user.screen.viewport.viewpoint.seat, user.screen.player.fighter.health))
    assert seats == [(1, 0), (2, 0), (0, 110)]


def test_the_bots_learn_over_the_whole_of_a_first_match(playing):
    user = playing()
    user.frame(50)
    user.frame(50)
    user.frame(50)
    first, early, late = np.mean(user.screen.game.progress.figures, axis=1)[[0, 10, 150]]
    assert early > 0.85 * first > 2 * late
