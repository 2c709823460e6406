"""Remake every picture in docs/pictures. It needs no display.

python scripts/pictures.py
"""

import shutil
import subprocess
import sys
from pathlib import Path

import pygame
from PIL import Image

from aimy.kernel.vec import between, get, wrap, yaw_of
from aimy.play.lobby import Lobby
from aimy.settings.clock import TICK_S, TICKS_A_SECOND
from aimy.ui.modes import watch_screen
from aimy.ui.play.match import MatchScreen
from aimy.ui.screen import Screen
from aimy.ui.window import painter_for
from aimy.watch.setup import Setup

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE, ANIMATION_SIZE = (1280, 720), (1024, 576)
CLIPS_S = ((0.8, 3), (11.5, 13.2), (15, 16.4), (28, 29.6), (52, 53.2))
"""A stretch of each phase of the lesson, shown at its own speed."""
TICKS_A_FRAME = 3
COMMANDS = {
    "onno.jpg": "watch --bot onno-split --frames 2220 --screenshot",
    "lab.jpg": "lab --problem pinwheel --layers 6,5 --noise 0.12 --frames 250 --screenshot",
    "learn.png": "bench learn --plot",
    "bodies.png": "bench bodies --rule mpc --runs 5 --plot",
    "skill.png": "bench skill --plot",
    "duel.png": "bench duel --runs 20 --weapon rocket --experiment duels --experiment fight"
    " --experiment untrained --plot",
    "trainers.png": "bench trainers --plot",
}


def picture_of(screen: Screen) -> Image.Image:
    surface = pygame.Surface(SIZE)
    screen.board.refresh()
    screen.draw(painter_for(surface))
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


def animate_lesson() -> None:
    screen, frames = watch_screen(Setup.of()), []
    for tick in range(0, int(CLIPS_S[-1][1] * TICKS_A_SECOND), TICKS_A_FRAME):
        screen.update(TICKS_A_FRAME * TICK_S)
        if any(start <= tick * TICK_S < end for start, end in CLIPS_S):
            frames.append(picture_of(screen).resize(ANIMATION_SIZE, Image.Resampling.LANCZOS))
    duration_ms = round(1000 * TICKS_A_FRAME * TICK_S)
    frames[0].save(
        FOLDER / "lesson.webp", append_images=frames[1:], duration=duration_ms, quality=42, method=4
    )


def photograph_match() -> None:
    """The player keeps facing whichever bot is nearest, until one is close and the panel fills."""
    screen = MatchScreen(Lobby(bots=5, map="terraces", skill=0.3, seed=3, countdown_s=0))
    me, *bots = screen.match.fighters
    while not screen.is_over:
        me.shield_ticks = 2  # So that the player lives to see one come near.
        offsets = [between(get(me.position), get(bot.position)) for bot in bots if bot.health > 0]
        nearest = min(offsets, key=lambda way: way.x**2 + way.y**2)
        screen.player.yaw = turn = 0.2 * wrap(yaw_of(nearest) - 6 - me.gaze.yaw.angle)
        screen.update(TICK_S)
        is_close = 16 < nearest.x**2 + nearest.y**2 < 100 and abs(nearest.z) < 0.5
        is_shielded = any(bot.shield_ticks for bot in bots)
        if screen.match.time_s > 30 and is_close and abs(turn) < 1 and not is_shielded:
            break
    me.shield_ticks = 0
    screen.toggle_tuning()
    picture_of(screen).save(FOLDER / "play.jpg", quality=88)


def photograph_page() -> None:
    """It needs Chromium."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": SIZE[0], "height": SIZE[1]})
        tab.clock.install(time=0)
        tab.clock.pause_at(3600)
        tab.goto((FOLDER.parent / "index.html").as_uri() + "#part=2")
        tab.clock.run_for(30_250)
        tab.screenshot(path=FOLDER / "browser.png")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    pygame.font.init()
    animate_lesson()
    photograph_match()
    photograph_page()
    for name, words in COMMANDS.items():
        command = [sys.executable, "-m", "aimy", *words.split(), str(FOLDER / name)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
