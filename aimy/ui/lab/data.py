"""The data panel: what each trainer has made of the rows. A click on it adds one."""

from dataclasses import replace

import pygame
from pygame import FRect

from aimy.lab.lab import Lab
from aimy.lab.race import Racer
from aimy.lab.working import shortened, unit_names
from aimy.settings.base import InputError
from aimy.ui.chart import Chart, legend
from aimy.ui.lab.confusion import draw_confusion
from aimy.ui.lab.errors import STATES
from aimy.ui.lab.plot import MARKS, Look, Plot
from aimy.ui.paint import BODY, SMALL, Painter, Spot, grid, take
from aimy.ui.palette import BLUE, MUTED, ORANGE, RAISED, RGB, SETS, TRAINERS, YELLOW, class_colour
from aimy.ui.panels import TITLE_Y, Panel
from aimy.ui.widgets import Widgets

LABEL, KEY, MOST_IN_THE_KEY = 21, 18, 5


class DataView:
    def __init__(self, lab: Lab, widgets: Widgets) -> None:
        self.lab, self.widgets, self.look = lab, widgets, Look()
        self.panel = Panel("Data", self.draw, press=self.click, least_zoom=1.8)
        self._charts: list[Chart] = []
        self._labels: list[FRect] = []

    @property
    def dimensions(self) -> int:
        """How many inputs the plot runs along: none, if the data has too many for one."""
        table = self.lab.race.examples.taught.plotted
        inputs, outputs = table.x.shape[1], table.y.shape[1]
        return inputs if inputs == 2 or inputs == outputs == 1 else 0

    def turn(self, option: str) -> None:
        """Take an option of the look to its next value."""
        now = getattr(self.look, option)
        setattr(self.look, option, not now if isinstance(now, bool) else now + 1)

    def draw(self, paint: Painter, area: FRect) -> None:
        race, dimensions = self.lab.race, 0 if self.look.against_actual else self.dimensions
        if is_matrix := race.examples.taught.classes and not dimensions:
            legend(paint, area.right, TITLE_Y, [("confusion matrix", MUTED)])
        else:
            area.height -= KEY
            legend(paint, area.right, TITLE_Y, self._title_key(dimensions))
            legend(paint, area.right, area.bottom + KEY / 2 + 1, self._key(dimensions))
        self._charts, self._labels, count = [], [], len(race.racers)
        # As many columns as give the largest squares
        columns = max(range(1, count + 1), key=lambda n: min(area.w / n, area.h / -(-count // n)))
        for racer, tile in zip(race.racers, grid(area, count, columns, gap=6), strict=True):
            unit = self.look.unit if racer is self.lab.racer else None
            look = replace(self.look, axes=count == 1, unit=unit)
            if count > 1:
                self._draw_label(racer, paint, take(tile, LABEL, -2))
            if is_matrix:
                draw_confusion(racer, paint, tile, look)
            elif dimensions:
                plot = Plot(racer, paint, tile, look)
                self._charts.append(plot.surface() if dimensions == 2 else plot.curve())
            else:
                Plot(racer, paint, tile, look).against_actual()

    def click(self, at: Spot) -> None:
        """Show the trainer whose name is clicked, or add a point."""
        x, y = self.panel.local(at)
        table = self.lab.race.examples.taught
        other_class = self.widgets.is_right_click or bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        for place, label in enumerate(self._labels):
            if label.collidepoint(x, y):
                self.lab.place = place
        for chart in self._charts:
            if chart.area.collidepoint(x, y):
                across, up = chart.values_at((x, y))
                if self.dimensions == 1:
                    self.lab.add_point((across, int(up > 0.5) if table.classes else up))
                elif table.classes:
                    kind = (self.look.brush - other_class) % len(table.class_names)
                    self.lab.add_point((across, up, kind))
                else:
                    raise InputError("A click gives two numbers, and a row of this data has three.")

    def _title_key(self, dimensions: int) -> list[tuple[str, RGB]]:
        table = self.lab.race.examples.taught
        if self.look.unit and dimensions:
            layer, unit = self.look.unit
            return [(f"what {unit_names(self.lab.racer)[layer + 1][unit]} computes", BLUE)]
        if dimensions != 2:
            return []
        if not table.classes:
            return [(f"{shortened(table.names[-1])}:", MUTED), ("low", ORANGE), ("high", BLUE)]
        names = table.class_names
        kinds = [(self.look.brush - other) % len(names) for other in (0, 1)]
        return [
            (f"{button}: ● {shortened(names[kind], 10)}", class_colour(kind))
            for button, kind in zip(("click", "right-click"), kinds, strict=True)
        ]

    def _key(self, dimensions: int) -> list[tuple[str, RGB]]:
        examples, step = self.lab.race.examples, self.lab.racer.last_step
        if step and dimensions:
            has_moved = dimensions == 2 and examples.taught.classes and bool(step.change.any())
            return [("◯ this row", YELLOW), *[("— before the step", YELLOW)] * has_moved]
        key = [
            (f"{MARKS[name]} {name}", MUTED if dimensions == 2 else SETS[name])
            for name in reversed(self.look.sets(examples))
        ]
        labels = examples.taught.labels
        named = [(shortened(label, 10), class_colour(kind)) for kind, label in enumerate(labels)]
        return named * (2 < len(labels) <= MOST_IN_THE_KEY) + key

    def _draw_label(self, racer: Racer, paint: Painter, label: FRect) -> None:
        self._labels.append(label)
        if racer is self.lab.racer:
            paint.box(label, RAISED, radius=5)
        colour, inner = TRAINERS[racer.trainer], label.inflate(-12, 0)
        name = paint.text(str(racer.trainer), inner.midleft, BODY - 1, colour, "midleft", bold=True)
        verdict = self.lab.verdicts[racer.trainer]
        if name.right + paint.measure(verdict.brief, SMALL)[0] + 4 < inner.right:
            paint.text(verdict.brief, inner.midright, SMALL, STATES[verdict.state], "midright")
