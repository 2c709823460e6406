"""A second process that fills the cache of kernels, so that a first run uses two cores.

The window's own process begins with its bot, while this one takes the arena, the 3D view and the
log of turns. It then goes on to the other modes, at a low priority, while the window is open.
"""

import gc
import os
import sys
from pathlib import Path
from threading import Thread

import pygame

from aimy.bots.aimy import new_drill_bot
from aimy.lab.settings import LabSettings
from aimy.match.match import Match
from aimy.match.turn_log import TurnLog
from aimy.play.lobby import Lobby
from aimy.settings.arena import ArenaSettings
from aimy.settings.match import BotSettings
from aimy.ui.lab.screen import LabScreen
from aimy.ui.modes import watch_screen
from aimy.ui.play.match import MatchScreen
from aimy.ui.render.renderer import Renderer
from aimy.watch.setup import Setup


def compile_view() -> None:
    match = Match(ArenaSettings(), 0)
    match.world.fighters[0].traits.turn_ticks = 1
    match.advance(1)
    renderer = Renderer(match)
    renderer.render(16, 9)
    renderer.locate([0, 0, 0])
    # To join the match, the bot would compile all that the window's process is at work on.
    bot = new_drill_bot(BotSettings(), match.next_rng())
    match.bots, match.fighters = [bot], match.world.fighters
    TurnLog(match, bot, advance=lambda _: None).advance(1)


def compile_modes() -> None:
    pygame.display.init()
    pygame.font.init()
    MatchScreen(Lobby(countdown_s=0)).warmed_up().update(0.1)
    LabScreen(LabSettings()).warmed_up().update(0.1)
    for values in ({}, {"body": "delayed"}, {"bot": "onno-split"}, {"bot": "onno"}):
        watch_screen(Setup.of(**values)).warmed_up().update(0.1)


def _end_with_the_window() -> None:
    os.read(sys.stdin.fileno(), 1)  # The pipe closes however the other process ends.
    os._exit(0)


if __name__ == "__main__":
    gc.set_threshold(50_000)
    Thread(target=_end_with_the_window, daemon=True).start()
    for step, receipt in zip((compile_view, compile_modes), sys.argv[1:], strict=False):
        step()
        Path(receipt).touch()
        if sys.platform != "win32":
            os.nice(19)
