import os
import random
import shlex
import subprocess
import sys

import numpy as np
import pygame
import pytest

from aimy.lab.settings import LabSettings
from aimy.settings.nn import Problem, Trainer
from aimy.settings.scenes import scenes
from aimy.ui.lab.screen import LabScreen
from aimy.ui.window import painter_for


class User:
    """Works a lab screen through events, in points, as the window would."""

    def __init__(self, **settings):
        self.screen = LabScreen(LabSettings.staged(**settings))
        self.lab, self.surface = self.screen.lab, pygame.Surface((1280, 720))
        self.frame()

    def frame(self, seconds=1 / 60):
        self.screen.update(seconds)
        self.screen.draw(painter_for(self.surface))

    def send(self, kind, **fields):
        self.screen.handle(pygame.Event(kind, fields), painter_for(self.surface).scale)

    def press(self, key):
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(key))
        self.frame()

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.frame()


ACTIONS = int(os.environ.get("AIMY_STRAIN_FRAMES", "400"))


@pytest.fixture(autouse=True)
def _no_display(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("aimy.lab.lab.LONGEST_WAIT_S", None)
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    pygame.font.init()


def test_a_click_adds_a_point_where_the_mouse_is_and_z_takes_it_back():
    user = User(scene="bias")
    data = user.screen.data
    for button, x, y in ((pygame.BUTTON_LEFT, 0.25, 0.75), (pygame.BUTTON_RIGHT, 1.2, -0.1)):
        at = tuple(data._charts[0].spots(x, y)[0] + data.panel.area.topleft)
        user.drag(at, at, button)
    taught = user.lab.race.examples.taught
    assert np.hstack([taught.x, taught.y])[4:].tolist() == [[0.25, 0.75, 1], [1.2, -0.1, 0]]
    user.press("z")
    assert len(user.lab.race.examples.taught.x) == 5


def test_dragging_the_bias_changes_it_alone_and_moves_the_line_on_the_screen():
    user = User(scene="bias")
    data, wiring = user.screen.data, user.screen.wiring
    probe = tuple(data._charts[0].spots(0.5, 0.5)[0] + data.panel.area.topleft)
    assert user.surface.get_at(probe).b > user.surface.get_at(probe).r
    x, y = wiring._ends[2].mean(axis=0) + wiring.panel.area.topleft
    user.drag((x, y), (x, y + 60))
    assert user.lab.racer.net.weights == pytest.approx([1, 1, -1.5])
    assert user.surface.get_at(probe).b < user.surface.get_at(probe).r
    assert user.lab.racer.wrong(user.lab.race.examples.taught) == 0


def test_a_step_shows_its_arithmetic_and_every_panel_enlarges():
    user = User(scene="xor-two-units")
    screen = user.screen
    for key, more in (("n", [screen.arithmetic]), ("space", [])):
        user.press(key)
        user.frame(0.1)
        assert screen.board.shown == [screen.data.panel, screen.wiring.panel, screen.errors, *more]
        for panel in list(screen.board.shown):
            title = panel.area.move(20, 10).topleft
            user.drag(title, title)
            assert screen.board.shown == [panel]
            assert panel.area.width > 1200
            assert panel.zoom > 1.25
            user.press("escape")
    assert not screen.wants_menu


def test_pointing_at_a_hidden_unit_draws_its_output_over_the_data():
    user = User(problem="xor", layers="2", weights="-9,0,4.5,0,9,-4.5,0,0,0", pause_at=0)
    data, wiring = user.screen.data, user.screen.wiring
    probes = data._charts[0].spots([0.2, 0.8], [0.8, 0.8]) + data.panel.area.topleft
    for unit, is_blue in ((0, [True, False]), (1, [True, True])):
        user.send(
            pygame.MOUSEMOTION, pos=wiring._hidden[0, unit].move(wiring.panel.area.topleft).center
        )
        user.screen.board.refresh()
        user.frame()
        assert [(c := user.surface.get_at(tuple(at))).b > c.r for at in probes] == is_blue


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (720, 1280)], ids=str)
def test_spirals_are_drawn_round_and_every_control_is_within_the_window(size):
    user = User(problem="spirals", layers="2,2,2,2,2,2")
    user.surface = pygame.Surface(size)
    user.frame()
    origin, corner = user.screen.data._charts[0].spots([0, 1], [0, -1])
    assert (corner - origin)[0] == pytest.approx((corner - origin)[1], rel=0.01)
    scale = painter_for(user.surface).scale * user.screen.zoom
    window = pygame.FRect(0, 0, size[0] / scale, size[1] / scale)
    assert scale >= 0.8
    assert all(window.contains(handle.area) for handle in user.screen.widgets.handles)


def test_the_log_has_the_errors_of_every_epoch_and_trainer():
    user = User(problem="blobs", trainer=["batch", "rprop"], pause_at=3, log="errors.csv")
    user.screen.close()
    pandas = pytest.importorskip("pandas", reason="needs the dev extra")
    log, racer = pandas.read_csv("errors.csv"), user.lab.race.racers[1]
    assert log[["trainer", "epoch"]].to_numpy().tolist() == [
        [trainer, epoch] for trainer in ("batch", "rprop") for epoch in (1, 2, 3)
    ]
    for name, table in racer.examples.sets.items():
        error = 0.5 * np.mean((racer.net.predict(table.x) - table.y) ** 2)
        assert log[f"{name}_error"].iloc[-1] == pytest.approx(error, rel=1e-4)


def test_the_arrow_keys_go_through_every_scene():
    user, seen = User(), []
    for _ in scenes("lab"):
        user.press("right")
        seen.append(user.lab.race.settings.scene)
    assert seen == list(scenes("lab"))


@pytest.mark.parametrize("problem", Problem)
def test_every_trainer_races_on_every_problem(problem):
    user = User(problem=problem, trainer=list(Trainer), layers="16,3", pause_at=2, steps=1)
    assert all(racer.last_step or racer.done for racer in user.lab.race.racers)


def test_the_printed_command_draws_the_same_picture(capsys):
    user = User(scene="xor-two-units")
    user.frame(1)
    user.press("n")
    shown = pygame.surfarray.array3d(user.surface)
    user.press("p")
    words = [*shlex.split(capsys.readouterr().out), "--frames=2", "--screenshot=again.png"]
    folders = {"XDG_CONFIG_HOME": os.curdir}
    subprocess.run(
        [sys.executable, "-m", *words], check=True, timeout=120, env=os.environ | folders
    )
    assert np.array_equal(pygame.surfarray.array3d(pygame.image.load("again.png")), shown)


@pytest.mark.slow
def test_random_keys_clicks_and_sizes_leave_it_working(tmp_path):
    (tmp_path / "t.csv").write_text("a,b,same,c,y\n1,2,0,x,1e9\n2,,0,y,-3\n3,5,0,x,4\n")
    user, dice = User(data="t.csv"), random.Random(0)
    keys = "space n - = r s left right v tab z w p b t d c escape".split()  # noqa: SIM905
    tried = set()
    for _ in range(ACTIONS):
        width, height = user.surface.size
        here, there = ((dice.uniform(0, width), dice.uniform(0, height)) for _ in range(2))
        roll = dice.random()
        if roll < 0.04:
            user.surface = pygame.Surface((dice.randint(640, 1400), dice.randint(360, 1400)))
        elif roll < 0.3:
            user.press(dice.choice(keys))
        elif roll < 0.7:
            handle = dice.choice(user.screen.widgets.handles)
            scale = painter_for(user.surface).scale * user.screen.zoom
            user.drag(np.multiply(handle.area.center, scale), there)
        else:
            user.drag(here, there, dice.choice((1, 1, 2, 3)))
        tried.add(user.lab.race.settings)
    assert len(tried) > 50
    user.screen.stage(LabSettings.staged(scene="and"))
    for _ in range(3):
        user.frame(20)
    assert user.lab.verdicts[Trainer.INCREMENTAL].brief.startswith("learned")
