"""Every screen, worked through events as the window would."""

import os
import random
import shlex

import numpy as np
import pygame
import pytest

from aimy import load, save
from aimy.aim.pipeline.dial import dial
from aimy.bots.table import new_bot
from aimy.cli.main import app
from aimy.files.trace import read_recordings
from aimy.kernel.rng import new_rng
from aimy.play.lobby import Lobby, Preferences
from aimy.play.settings import PlaySettings
from aimy.settings.trace import TraceSettings
from aimy.ui.menu import Menu
from aimy.ui.modes import opening_screen, watch_screen
from aimy.ui.play.drill import CloneScreen, DrillScreen
from aimy.ui.play.match import MatchScreen
from aimy.watch.setup import Setup

FRAMES = int(os.environ.get("AIMY_STRAIN_FRAMES", "250"))
KEYS = [*"nczaklubprstmwgvfdhy123-=", "space", "left", "up", "return", "escape", "backspace"]
MODES = {
    "lesson": lambda: watch_screen(Setup.of()),
    "opening": lambda: opening_screen(Setup.of()),
    "recoil": lambda: watch_screen(Setup.of(scene="recoil")),
    "onno": lambda: watch_screen(Setup.of(bot="onno")),
    "onno-split": lambda: watch_screen(Setup.of(bot="onno-split")),
    "match": lambda: MatchScreen(Lobby(seed=0, bots=7, kills=2, countdown_s=1)),
    "drill": lambda: DrillScreen(Lobby(seed=0)),
    "clone": lambda: CloneScreen(Lobby(seed=0)),
    "menu": lambda: Menu(Lobby(seed=0)),
}


pytestmark = pytest.mark.usefixtures("user_of")


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_random_keys_clicks_and_sizes_leave_a_screen_drawing(user_of, mode):
    user, dice = user_of(MODES[mode]()), random.Random(0)
    for _ in range(FRAMES):
        screen, roll = user.screen, dice.random()
        at = tuple(dice.uniform(0, side) for side in user.surface.size)
        if roll < 0.03:
            user.surface = pygame.Surface((dice.randint(640, 1100), dice.randint(360, 800)))
        elif roll < 0.3:
            user.key(dice.choice(KEYS), dice.choice((pygame.KEYDOWN, pygame.KEYUP)))
        elif roll < 0.4:
            user.send(dice.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=at, button=1)
        else:
            user.send(pygame.MOUSEMOTION, pos=at, rel=(dice.gauss(0, 200), dice.gauss(0, 200)))
        user.frame(dice.choice((0, 0.004, 0.02, 0.1)))
        if (screen.next or screen.wants_menu) and dice.random() < 0.1:
            screen.close()
            user.screen = screen.next() if screen.next and mode != "menu" else MODES[mode]()
    assert len(set(pygame.image.tobytes(user.surface, "RGB"))) > 100


def test_the_mouse_turns_the_picture_before_any_tick_and_the_first_jump_is_dropped(user_of):
    user = user_of(MatchScreen(Lobby(seed=0)))
    view, start = user.screen.viewport.viewpoint, user.screen.viewport.viewpoint.yaw
    user.mouse(5000)
    user.mouse(100, -50)
    user.frame(0)
    assert (view.yaw - start, view.pitch) == pytest.approx((-8, 4))
    user.frame()
    assert (view.yaw - start, view.pitch) == pytest.approx((-8, 4))


def test_losing_focus_pauses_frees_the_mouse_and_lets_go_of_the_keys(user_of):
    user = user_of(MatchScreen(Lobby(seed=0)))
    user.key("w")
    user.send(pygame.WINDOWFOCUSLOST)
    user.frame(0.5)
    assert (user.screen.match.world.tick, user.screen.captures_mouse) == (0, False)
    user.screen.pace.toggle()
    user.frame()
    assert (user.screen.player.forward, user.screen.captures_mouse) == (0, True)


def test_a_recording_is_a_trace_of_the_players_running(user_of, tmp_path):
    user = user_of(
        MatchScreen(Lobby(seed=0, countdown_s=0, record="me.csv", map="field", notice_s=10, bots=1))
    )
    user.key("w")
    user.key("left")
    for _ in range(100):
        user.frame(0.1)
    user.screen.close()
    (me,) = read_recordings([tmp_path / "me.csv"], TraceSettings())
    x, y, _ = np.diff(me.position, axis=0).T
    assert 60 * np.hypot(x, y).mean() == pytest.approx(10, rel=0.1)
    assert np.median(np.cos(np.arctan2(y, x) - np.radians(me.yaw[1:]))) > 0.9
    assert (set(me.weapon), me.fire.any(), me.pitch.any()) == ({"rail"}, False, False)
    assert 0 < np.isnan(me.enemy[:, 0]).mean() < 1


def test_tuning_changes_the_bots_and_a_saved_bot_keeps_it(user_of, tmp_path):
    user = user_of(MatchScreen(Lobby(seed=0)))
    user.key("t")
    user.screen.tuning.set_one("notice_s", 0.9)
    user.frame()
    user.screen.widgets.press(
        max(user.screen.widgets.handles, key=lambda h: -h.area.top).area.center
    )
    assert load(tmp_path / "aimy-1.json").shooter.pipeline.skill.notice_s == 0.9


def test_a_saved_bot_keeps_its_skill_through_a_match_and_through_tuning_one_setting(tmp_path):
    save(new_bot("aimy", PlaySettings(skill=1), new_rng(0)), tmp_path / "expert.json")
    lobby = Lobby(seed=0, bot="expert.json")
    MatchScreen(lobby).close()
    screen = MatchScreen(lobby)
    screen.tuning.set_one("lead", 0.5)
    screen.close()
    skill = MatchScreen(lobby).match.bots[1].shooter.pipeline.skill
    assert (skill.turn_speed, skill.lead) == (dial(1).turn_speed, 0.5)


def test_a_bot_that_was_saved_with_no_skill_plays_at_the_usual_one(tmp_path):
    watch_screen(Setup.of(save="mine.json")).close()
    skill = MatchScreen(Lobby(seed=0, bot="mine.json")).match.bots[1].shooter.pipeline.skill
    assert skill.notice_s == pytest.approx(dial(0.5).notice_s)


def test_a_bot_saved_with_its_correction_switched_off_keeps_its_own_share(user_of):
    user = user_of(watch_screen(Setup.of(skill="novice")))
    for key in "cs":
        user.key(key)
    assert user.screen.lesson.corrector.bypassed
    pipeline = load("aimy-1.json").shooter.pipeline
    assert (pipeline.skill.correction, pipeline.corrector.bypassed) == (dial(0).correction, False)


def test_a_restart_leaves_the_first_run_in_its_files_and_numbers_the_next(
    user_of, tmp_path, capsys
):
    user = user_of(watch_screen(Setup.of(save="mine.json", log="mine.csv")))
    for seconds in (10, 1):
        user.frame(seconds)
        user.key("r")
        user.screen.close()
        user.screen = user.screen.next()
    turns = [len((tmp_path / name).read_text().splitlines()) for name in ("mine.csv", "mine-2.csv")]
    assert turns == [202, 22]
    assert load("mine.json").shooter.pipeline.corrector.yaw.learner.age > 150
    assert "mine-2.json and mine-2.csv" in capsys.readouterr().err


def test_no_match_overwrites_the_recording_of_another(user_of, tmp_path):
    for matches in (2, 1):
        lobby = Lobby(seed=0, countdown_s=0, record="me.csv", notice_s=10, bots=1)
        for _ in range(matches):
            user = user_of(MatchScreen(lobby))
            user.frame(3)
            user.screen.close()
    rows = [len((tmp_path / name).read_text().splitlines()) for name in ("me.csv", "me-2.csv")]
    assert rows == [361, 181]


def test_the_printed_command_gives_the_settings_on_screen(user_of, capsys, monkeypatch):
    values = {"rule": "nlms", "wake": False, "weapons": {"rail": {"reload_s": 0.3}}}
    user = user_of(watch_screen(Setup.of(**values)))
    for name in "ap":
        user.frame(0.5)
        user.key(name)
    again = []
    monkeypatch.setattr("aimy.ui.display.has_display", lambda _: False)
    monkeypatch.setattr("aimy.watch.terminal.run_lesson", again.append)
    app.meta(shlex.split(capsys.readouterr().out)[1:], exit_on_error=False)
    assert dict(again[0].settings) == dict(Setup.of(**values, cue=["0.517:alpha-up"]).settings)


def test_controls_are_remembered_and_a_broken_file_is_survived(capsys):
    preferences = Preferences()
    preferences.change(cm_per_360=2.54, dpi=720)
    preferences.save()
    assert Preferences().controls.degrees_a_count == pytest.approx(0.5)
    preferences.path.write_text("{")
    assert Preferences().controls.cm_per_360 is None
    assert "ignoring" in capsys.readouterr().err
