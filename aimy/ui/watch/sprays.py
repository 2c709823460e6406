"""The screen on which Aimy learns a weapon's recoil."""

import math
from functools import partial

import numpy as np
from pygame import FRect

from aimy.aim.pipeline.sighting import RADIUS
from aimy.bots.recoil import TURNS_A_KICK
from aimy.match.turn_log import TurnLog
from aimy.ui.chart import Chart, Scale, legend
from aimy.ui.paint import Painter, split
from aimy.ui.palette import MUTED, PINK, RGB, TARGET, YELLOW
from aimy.ui.panels import TITLE_Y, Panel
from aimy.ui.watch.spectator import Spectator
from aimy.watch.sprays import RANGE, Range, Sprays

SPRAYS_SHOWN = 60


class SprayScreen(Spectator):
    field_of_view = 20.0
    caption = "Spray 1. Aimy can only chase each kick once it has come."

    def start(self) -> TurnLog:
        self.sprays = sprays = Sprays(self.setup)
        self.panels = [
            Panel("Width of each spray's group", self.draw_widths),
            Panel("Where the recoil alone takes the view", self.draw_pattern),
            Panel("No learning", partial(self.draw_group, sprays.twin, PINK)),
            Panel("Learning", partial(self.draw_group, sprays.learning, YELLOW)),
        ]
        sprays.advance(1)
        return sprays.learning.log

    def update(self, seconds: float) -> None:
        self.sprays.advance(self.pace.ticks(seconds))
        if (own := self.sprays.learning.widths) and (twin := self.sprays.twin.widths):
            without = f"Without learning it was {twin[-1]:.1f}°."
            self.caption = f"Spray {len(own)} was {own[-1]:.1f}° wide. {without}"

    def compose(self, paint: Painter) -> None:
        whole = self.draw_frame(paint, "Aimy learns a recoil", self.status(self.settings.weapon))
        tall = self.is_portrait
        left, right = split(whole, (2 if tall else 1.55, 1), down=tall)
        groups, pattern = split(right, (1, 1 if tall else 1.35), down=not tall)
        places = [*split(left, (2.4, 1), down=True), pattern, *split(groups, (1, 1))]
        self.board.draw(paint, [self.view, *self.panels], places, whole)

    def draw_group(self, shooter: Range, colour: RGB, paint: Painter, area: FRect) -> None:
        reach = max([2.0, *self.sprays.twin.widths[:1]])
        chart = Chart(paint, area, Scale(-reach, reach), Scale(-reach, reach), equal=True)
        radius = math.degrees(RADIUS / RANGE) / reach * min(chart.area.size) / 2
        paint.disc(chart.area.center, radius, TARGET, outline=1.5)
        chart.dots(-shooter.group[:, 0], shooter.group[:, 1], colour, 3)
        if shooter.widths:
            legend(paint, area.right, TITLE_Y, [(f"{shooter.widths[-1]:.1f}° wide", colour)])

    def draw_widths(self, paint: Painter, area: FRect) -> None:
        own, twin = self.sprays.learning.widths, self.sprays.twin.widths
        across = Scale(1, min(max(12, len(own)), SPRAYS_SHOWN), 7, "spray {:g}")
        chart = Chart(paint, area, across, Scale(0, 1.1 * max([1.0, *own, *twin]), 4, "{:g}°"))
        for widths, colour in ((twin[:SPRAYS_SHOWN], PINK), (own[:SPRAYS_SHOWN], YELLOW)):
            chart.beads(np.arange(len(widths)) + 1, widths, colour)
        legend(paint, area.right, TITLE_Y, [("no learning", PINK), ("learning", YELLOW)])

    def draw_pattern(self, paint: Painter, area: FRect) -> None:
        weapon, recoil = self.sprays.learning.weapon, self.log.bot.shooter.recoil
        held = self.match.fighters[0].weapon
        learned = np.reshape([-recoil.yaw[held], recoil.pitch[held]], (2, -1, TURNS_A_KICK)).sum(2)
        true, learned = (
            np.pad(kicks[:, : weapon.kicks], ((0, 0), (1, 0))).cumsum(axis=1)
            for kicks in (np.array([-weapon.recoil_yaw, weapon.recoil_pitch]), learned)
        )
        x, y = (Scale(axis.min() - 0.5, axis.max() + 0.5, 6, "{:g}°") for axis in true)
        chart = Chart(paint, area, x, y, equal=True)
        chart.beads(true[0], true[1], MUTED)
        chart.beads(learned[0], learned[1], YELLOW)
        legend(paint, area.right, TITLE_Y, [("true", MUTED), ("learned", YELLOW)])
