"""The screen on which Aimy learns a weapon's recoil."""

import math
from functools import partial

import numpy as np
from pygame import FRect

from aimy.aim.pipeline.sighting import RADIUS
from aimy.bots.recoil import TURNS_A_KICK
from aimy.match.turn_log import TurnLog
from aimy.ui.chart import Chart, Scale, legend, round_ticks
from aimy.ui.paint import Painter, split
from aimy.ui.palette import MUTED, PINK, RGB, TARGET, YELLOW
from aimy.ui.panels import TITLE_Y, Panel
from aimy.ui.screen import Binding
from aimy.ui.watch.spectator import Spectator
from aimy.watch.sprays import RANGE, Range, Sprays

SPRAYS_SHOWN = 60


class SprayScreen(Spectator):
    has_portrait_layout = True
    field_of_view = 20.0

    def start(self) -> TurnLog:
        self.sprays = sprays = Sprays(self.setup)
        self.groups = [
            Panel("No learning", partial(self.draw_group, sprays.twin, PINK)),
            Panel("Learning", partial(self.draw_group, sprays.learning, YELLOW)),
        ]
        self.widths = Panel("Width of each spray's group", self.draw_widths)
        self.pattern = Panel("Where the recoil alone takes the view", self.draw_pattern)
        sprays.advance(1)
        return sprays.learning.log

    def own_bindings(self) -> list[Binding]:
        return []

    def update(self, seconds: float) -> None:
        self.sprays.advance(self.pace.ticks(seconds))

    def compose(self, paint: Painter) -> None:
        facts = [f"{self.match.time_s:,.0f} s", str(self.pace), self.settings.weapon]
        whole = self.draw_frame(paint, "Aimy learns a recoil", "  ·  ".join(facts))
        tall = self.is_portrait
        left, right = split(whole, (2 if tall else 1.55, 1), down=tall)
        view, under = split(left, (2.4, 1), down=True)
        groups, pattern = split(right, (1, 1 if tall else 1.35), down=not tall)
        places = [(self.view, view), (self.widths, under), (self.pattern, pattern)]
        self.board.draw(
            paint, [*places, *zip(self.groups, split(groups, (1, 1)), strict=True)], whole
        )

    def caption(self) -> str:
        own, twin = self.sprays.learning.widths, self.sprays.twin.widths
        if not (own and twin):
            return "Spray 1. Aimy can only chase each kick once it has come."
        return f"Spray {len(own)} was {own[-1]:.1f}° wide. Without learning it was {twin[-1]:.1f}°."

    def draw_marks(self, paint: Painter) -> None:
        for shooter, colour in ((self.sprays.twin, PINK), (self.sprays.learning, YELLOW)):
            for spot in filter(None, self.viewport.locate_angles(*shooter.group.T)):
                paint.disc(spot, 3, colour)

    def draw_group(self, shooter: Range, colour: RGB, paint: Painter, area: FRect) -> None:
        reach = max([2.0, *self.sprays.twin.widths[:1]])
        square = FRect(0, 0, *[min(area.size)] * 2).move_to(center=area.center)
        chart = Chart(paint, square, Scale(-reach, reach), Scale(-reach, reach))
        radius = math.degrees(RADIUS / RANGE) / reach * chart.area.width / 2
        paint.disc(chart.area.center, radius, TARGET, outline=1.5)
        chart.dots(-shooter.group[:, 0], shooter.group[:, 1], colour, 3)
        if shooter.widths:
            legend(paint, area.right, TITLE_Y, [(f"{shooter.widths[-1]:.1f}° wide", colour)])

    def draw_widths(self, paint: Painter, area: FRect) -> None:
        own, twin = (
            self.sprays.learning.widths[:SPRAYS_SHOWN],
            self.sprays.twin.widths[:SPRAYS_SHOWN],
        )
        count, top = max(12, len(own)), 1.1 * max([1.0, *own, *twin])
        across = Scale(1, count, round_ticks(1, count, 7), "spray {:g}")
        chart = Chart(paint, area, across, Scale(0, top, round_ticks(0, top), "{:g}°"))
        for widths, colour in ((twin, PINK), (own, YELLOW)):
            chart.line(np.arange(len(widths)) + 1, widths, colour)
            chart.dots(np.arange(len(widths)) + 1, widths, colour, 3)
        legend(paint, area.right, TITLE_Y, [("no learning", PINK), ("learning", YELLOW)])

    def draw_pattern(self, paint: Painter, area: FRect) -> None:
        shooter = self.sprays.learning
        weapon, recoil, held = (
            shooter.weapon,
            shooter.bot.shooter.recoil,
            self.match.fighters[0].weapon,
        )
        kicks = weapon.kicks
        true = np.array([-weapon.recoil_yaw[:kicks], weapon.recoil_pitch[:kicks]])
        learned = np.array([-recoil.yaw[held], recoil.pitch[held]]).reshape(2, -1, TURNS_A_KICK)
        paths = [
            np.pad(k, ((0, 0), (1, 0))).cumsum(axis=1) for k in (true, learned.sum(2)[:, :kicks])
        ]
        (x, y), reach = (
            (paths[0].max(1) + paths[0].min(1)) / 2,
            0.55 * np.ptp(paths[0], axis=1).max(),
        )
        wide, reach = max(reach, 1) * area.width / area.height, max(reach, 1)
        upward = Scale(y - reach, y + reach, round_ticks(y - reach, y + reach, 6), "{:g}°")
        chart = Chart(
            paint,
            area,
            Scale(x - wide, x + wide, round_ticks(x - wide, x + wide, 7), "{:g}°"),
            upward,
        )
        for path, colour in zip(paths, (MUTED, YELLOW), strict=True):
            chart.line(path[0], path[1], colour)
            chart.dots(path[0], path[1], colour, 3)
        legend(paint, area.right, TITLE_Y, [("true", MUTED), ("learned", YELLOW)])
