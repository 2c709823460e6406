"""A whole visit, in a real window on a virtual display."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield
        server.terminate()


def xdotool(words):
    run = subprocess.run(
        ["xdotool", *words.split()], capture_output=True, text=True, timeout=120, check=True
    )
    return run.stdout.strip()


@pytest.mark.slow
def test_from_the_menu_through_a_match_to_quitting(display, tmp_path):
    flags = "--map field --bots 1 --notice-s 10 --size 800x500 --record me.csv --screenshot end.png"
    flags += " --countdown-s 0 --seed 0"
    command = [
        sys.executable,
        "-W",
        "error::DeprecationWarning:aimy.ui.window",
        "-m",
        "aimy",
        "play",
        *flags.split(),
    ]
    game = subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, env=os.environ
    )
    try:
        window = xdotool(f"search --sync --onlyvisible --pid {game.pid}")

        def reach(title):
            deadline = time.monotonic() + 300
            while xdotool(f"getwindowname {window}") != f"Aimy: {title}":
                assert time.monotonic() < deadline
                time.sleep(0.1)

        reach("menu")
        xdotool(f"windowfocus --sync {window} mousemove --window {window} 400 20 key Return")
        reach("playing")
        xdotool("keydown w sleep 1 keyup w sleep 0.5")
        # 1,125 counts are 90° to the right. The first movement after capture is dropped.
        xdotool("mousemove_relative 1 0 sleep 0.3" + " mousemove_relative 125 0 sleep 0.1" * 9)
        xdotool("keydown w sleep 1 keyup w sleep 0.5")
        # A rocket at its own feet throws the player into the air.
        xdotool(
            "key 3" + " mousemove_relative 0 100 sleep 0.05" * 7 + " click 1 sleep 1 key Escape"
        )
        reach("paused")
        xdotool(f"windowsize --sync {window} 1000 600 sleep 0.5 key m key y")
        reach("menu")
        xdotool("key q")
        assert game.communicate(timeout=60) == (None, "")
        assert game.returncode == 0
    finally:
        game.kill()
    trace = np.loadtxt(tmp_path / "me.csv", delimiter=",", skiprows=1, usecols=range(4))[::3]
    steps = np.diff(trace[:, 1:3], axis=0)
    running = steps[np.hypot(*steps.T) > 0.45]
    headings = np.degrees(np.arctan2(running[:, 1], running[:, 0]))
    turned = (headings[0] - headings + 180) % 360 - 180
    assert np.abs(turned - 90).min() < 12
    assert trace[:, 3].max() > 0.05
    assert pygame.image.load(tmp_path / "end.png").size == (1000, 600)
