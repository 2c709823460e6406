"""The data panel: what each trainer has made of the rows. A click on it adds one."""

import math
from functools import partial

from pygame import FRect

from aimy.lab.lab import Lab
from aimy.lab.race import Racer
from aimy.settings.base import InputError
from aimy.ui.chart import Chart, legend
from aimy.ui.lab.plots import draw_against_actual, draw_curve, draw_surface
from aimy.ui.lab.style import STATE_COLOURS, TRAINER_COLOURS
from aimy.ui.paint import BODY, SMALL, Painter, Spot, split
from aimy.ui.palette import BACKGROUND, BLUE, FAINT, GREEN, MUTED, ORANGE, PINK, RAISED, RGB
from aimy.ui.panels import TITLE_Y, Panel

LABEL = 21


class DataView:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.panel = Panel("Data", self.draw, interactive=True, least_zoom=1.8)
        self.against_actual = False
        self._charts: list[Chart] = []
        self._labels: list[FRect] = []

    def toggle(self) -> None:
        self.against_actual = not self.against_actual

    def draw(self, paint: Painter, area: FRect) -> None:
        race = self.lab.race
        table = race.examples.taught
        plots = {} if self.against_actual else {1: draw_curve, 2: draw_surface}
        plot = plots.get(table.x.shape[1], draw_against_actual)
        legend(paint, area.right, TITLE_Y, self._key(plot is draw_surface))
        charts, self._labels = [], []
        if len(race.racers) == 1:
            charts.append(plot(race.racers[0], paint, area, axes=True))
        else:
            for racer, tile in zip(race.racers, _tiles(area, len(race.racers)), strict=False):
                self._labels.append(label := FRect(tile.topleft, (tile.width, LABEL)))
                self._draw_label(racer, paint, label)
                rest = FRect(label.bottomleft, (tile.width, tile.height - LABEL)).inflate(0, 4)
                paint.box(rest.inflate(0, -8), BACKGROUND)
                charts.append(plot(racer, paint, rest, axes=False))
        self._charts = [] if plot is draw_against_actual else charts

    def click(self, at: Spot, *, other_class: bool) -> None:
        """Show the trainer whose name is clicked, or add a point."""
        x, y = self.panel.local(at)
        table = self.lab.race.examples.taught
        for place, label in enumerate(self._labels):
            if label.collidepoint(x, y):
                self.lab.place = place
        for chart in self._charts:
            if chart.area.collidepoint(x, y):
                across, up = chart.values_at((x, y))
                if table.x.shape[1] == 1:
                    self.lab.add_point((across, int(up > 0.5) if table.classes else up))
                elif table.classes:
                    self.lab.add_point((across, up, not other_class))
                else:
                    raise InputError("A click gives two numbers, and a row of this data has three.")

    def _key(self, is_surface: bool) -> list[tuple[str, RGB]]:
        examples = self.lab.race.examples
        has_validation = len(examples.kept_back.x) > 0
        if not is_surface:
            return [("● training", GREEN), *[("○ validation", PINK)] * has_validation]
        names = (
            ("click: ● 1", "right-click: ● 0") if examples.taught.classes else ("● high", "● low")
        )
        return [*[("○ validation", MUTED)] * has_validation, (names[0], BLUE), (names[1], ORANGE)]

    def _draw_label(self, racer: Racer, paint: Painter, label: FRect) -> None:
        if racer is self.lab.racer:
            paint.box(label, RAISED, radius=5)
        colour, inner = TRAINER_COLOURS[racer.trainer], label.inflate(-12, 0)
        name = paint.text(str(racer.trainer), inner.midleft, BODY - 1, colour, "midleft", bold=True)
        verdict = self.lab.verdicts[racer.trainer]
        if name.right + paint.measure(verdict.brief, SMALL)[0] + 4 < inner.right:
            ink = STATE_COLOURS.get(verdict.state, FAINT)
            paint.text(verdict.brief, inner.midright, SMALL, ink, "midright")


def _tiles(area: FRect, count: int) -> list[FRect]:
    """A grid with the number of columns that gives the largest squares."""

    def side(columns: int) -> float:
        return min(area.width / columns, area.height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=side)
    rows = split(area, [1] * math.ceil(count / columns), down=True, gap=4)
    return [tile for row in map(partial(split, shares=[1] * columns), rows) for tile in row]
