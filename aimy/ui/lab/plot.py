"""What one trainer has made of the rows: a surface, a curve, or predicted against actual."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from contourpy import contour_generator
from pygame import FRect

from aimy.kernel.records import Floats, Singles
from aimy.lab.examples import Examples
from aimy.lab.problems import Table
from aimy.lab.race import Racer, class_of
from aimy.lab.working import shortened
from aimy.nn.passes import outputs_for
from aimy.settings.nn import Activation
from aimy.ui.chart import Chart, Scale
from aimy.ui.lab.units import levels_at, shaded
from aimy.ui.paint import DIAMOND, SMALL, Painter, Spot
from aimy.ui.palette import BLUE, CLASSES, FAINT, MUTED, ORANGE, PANEL, RED, RGB, SETS, TEXT, YELLOW

MARKS = {"training": "●", "validation": "○", "test": "◇"}
HEIGHTS = (ORANGE, MUTED, BLUE)
"""The colours of a low, a middling and a high target."""
FEW_ROWS, CROWD, MOST_DOTS = 20, 150, 600
"""A crowd of dots hides the lines under it."""
CELLS, TILE_CELLS, SAMPLES = 120**2, 90**2, 240
"""How finely a surface is sampled, alone and as one of a race; and a curve."""
CUT_ROWS, MOST_UNIT_LINES, DEPTH = 50, 4, 0.4


@dataclass
class Look:
    axes: bool = True
    """A tile of a race has none."""
    unseen: int = 0
    """Counts round the sets that may be drawn with the training rows: test, validation, none."""
    sharp: bool = False
    """Whether each class has one flat colour, however sure the network is."""
    against_actual: bool = False
    brush: int = 1
    """The class that a click adds."""
    unit: tuple[int, int] | None = None
    """A hidden layer, and its unit whose output is drawn in place of the network's."""

    def sets(self, examples: Examples) -> dict[str, Table]:
        """Those to draw, with the training rows last so that they lie on top."""
        sets = examples.sets
        return {name: sets[name] for name in (list(sets)[~(self.unseen % len(sets))], "training")}


class Plot:
    """Call one of `surface`, `curve` and `against_actual`, which each make its `chart`."""

    def __init__(self, racer: Racer, paint: Painter, area: FRect, look: Look) -> None:
        self.racer, self.paint, self.area, self.look = racer, paint, area, look
        self.net, self.examples, self.table = racer.net, racer.examples, racer.examples.taught

    def against_actual(self) -> None:
        """A dot for each row. On the diagonal, it is predicted exactly."""
        ends, target = self.examples.bounds(-1), self.table.names[-1]
        self._start(ends, ends)
        self.chart.line(ends, ends, MUTED, 1)
        for name, table in self._thinned(MOST_DOTS):
            self._mark(table.y.ravel(), self.net.predict(table.x).ravel(), name, SETS[name])
        self._name_axes(f"actual {target}", f"predicted {target}")

    def curve(self) -> Chart:
        across, up = self.examples.bounds(0, margin=0.05), self.examples.bounds(-1, margin=0.25)
        self._start(across, up)
        for name, table in self._thinned(MOST_DOTS):
            self._mark(table.plotted.x[:, 0], table.y[:, 0], name, SETS[name])
        xs = np.linspace(*across, SAMPLES)[:, None]
        self.chart.line(xs[:, 0], self.net.predict(self.examples.inputs_for(xs))[:, 0], TEXT, 2.2)
        if unit := self.look.unit:
            levels = levels_at(self.racer, xs)[unit[0] + 1][unit[1]]
            self.chart.line(xs[:, 0], np.interp(levels, (-1.1, 1.1), up), BLUE, 2.2)
        return self._finish()

    def surface(self) -> Chart:
        """The lab's own problems have one unit for both inputs, so a circle is drawn round."""
        examples, table, look = self.examples, self.table, self.look
        chart = self._start(examples.bounds(0), examples.bounds(1), equal=not examples.note)
        cell = np.sqrt(chart.area.width * chart.area.height / (CELLS if look.axes else TILE_CELLS))
        columns, rows = (max(2, int(side / cell)) for side in chart.area.size)
        xs = np.linspace(chart.x.low, chart.x.high, columns)
        grid = np.stack(np.meshgrid(xs, np.linspace(chart.y.high, chart.y.low, rows)), axis=-1)
        if look.unit:
            levels = levels_at(self.racer, grid.reshape(-1, 2))[look.unit[0] + 1][look.unit[1]]
            self.paint.picture(shaded(0.5 + 0.5 * levels.reshape(rows, -1, 1), DEPTH), chart.area)
        else:
            self._shade(grid)
        for name, some in self._thinned(MOST_DOTS if table.classes else CROWD):
            heights = np.rint((len(HEIGHTS) - 1) * self._heights(some.y[:, 0]).clip(0, 1))
            kinds, inks = (class_of(some.y), CLASSES) if table.classes else (heights, HEIGHTS)
            for kind in np.unique(kinds).astype(int):
                x, y = some.plotted.x[kinds == kind].T
                self._mark(x, y, name, inks[kind % len(inks)])
        if table.classes and len(table.x) <= FEW_ROWS and not look.unit:
            is_wrong = class_of(self.net.predict(table.x)) != class_of(table.y)
            for x, y in chart.spots(*table.plotted.x[is_wrong].T).tolist():
                self.paint.tag("wrong", (x, y + self.radius + 20), SMALL, RED)
        if look.axes and not table.classes and table.unit:
            self._cut(FRect(chart.area.move(6, 34).topleft, chart.area.scale_by(0.46, 0.34).size))
        return self._finish()

    def _start(self, across: Spot, up: Spot, equal: bool = False) -> Chart:
        x, y = (Scale(*ends, 6 if self.look.axes else (), "{:,.10g}") for ends in (across, up))
        self.chart = chart = Chart(self.paint, self.area, x, y, equal)
        crowd = min(MOST_DOTS, len(self.table.x))
        self.radius = float(np.clip(0.046 * min(chart.area.size) / crowd**0.28, 3.4, 11))
        return chart

    def _finish(self) -> Chart:
        """Ring the row whose arithmetic is on show, and name the axes."""
        table = self.table.plotted
        if step := self.racer.last_step:
            x, y = self.chart.spots(*np.append(table.x[step.row], table.y[step.row])[:2])[0]
            self.paint.disc((x, y), self.radius + 6, YELLOW, outline=2.5)
        self._name_axes(*table.names[:2])
        return self.chart

    def _name_axes(self, across: str, up: str) -> None:
        for name, corner in ((across, "bottomright"), (up, "topleft")) * self.look.axes:
            at = getattr(self.chart.area.inflate(-8, -8), corner)
            self.paint.tag(shortened(name, 30), at, SMALL + 1, TEXT, corner)

    def _thinned(self, most: int) -> Iterator[tuple[str, Table]]:
        """Each set to so many rows, counted from the end, where the added points are."""
        for name, table in self.look.sets(self.examples).items():
            every = 1 + len(table.x) // (most if name == "training" else most // 3)
            yield name, table.rows(np.arange(len(table.x))[::-every])

    def _mark(self, xs: Floats, ys: Floats, name: str, colour: RGB) -> None:
        """Rows of one set, with the mark that MARKS gives it."""
        spots, paint = self.chart.spots(xs, ys), self.paint
        if name == "test":
            for spot in spots:
                paint.curve(spot + 1.15 * self.radius * DIAMOND, colour, 1 / paint.scale)
        else:
            inks = (colour, PANEL) if name == "training" else (PANEL, colour)
            paint.discs(spots, self.radius, *inks)

    def _heights(self, outputs: Floats) -> Floats:
        """Outputs or targets, from 0 for the lowest target to 1 for the highest."""
        y = self.table.y
        return outputs if self.table.classes else (outputs - y.min()) / (np.ptp(y) or 1.0)

    def _shade(self, grid: Floats) -> None:
        net, table, look = self.net, self.table, self.look
        inputs = net.x_scaling.scaled(self.examples.inputs_for(grid.reshape(-1, 2)))
        inputs = inputs.reshape(*grid.shape[:2], -1)

        def outline(fields: Iterable[Floats], colour: RGB, width: float = 1) -> None:
            """Where each is zero."""
            for field in fields:
                contours = contour_generator(grid[0, :, 0], grid[:, 0, 1], np.nan_to_num(field))
                for line in contours.lines(0.0):
                    self.paint.curve(self.chart.spots(*np.asarray(line).T), colour, width)

        heights = self._heights(self._outputs(net.weights, inputs))
        is_sharp = look.sharp and table.classes
        flat = np.eye(len(table.class_names))[class_of(heights)] if is_sharp else heights
        self.paint.picture(shaded(flat, DEPTH), self.chart.area)
        if not table.classes:
            outline((heights[..., 0] - tenths / 10 for tenths in range(11)), FAINT)
            return
        if (step := self.racer.last_step) and step.change.any():
            outline(_margins(self._outputs(net.weights - step.change, inputs)), YELLOW)
        if look.axes or len(table.x) < CROWD:
            first, has_edges = net.matrices[0], net.shape.hidden != Activation.LINEAR
            if len(net.layers) > 1 and has_edges and len(first) <= MOST_UNIT_LINES:
                outline((inputs @ unit[:-1] + unit[-1] for unit in first), MUTED)
            outline(_margins(heights), TEXT, 2 if look.axes else 1)

    def _outputs(self, weights: Singles, inputs: Singles) -> Floats:
        """A step's edge is spread over a cell or two, or its line would be drawn as stairs."""
        net, layers = self.net, self.net.layers.copy()
        if is_step := net.shape.output == Activation.STEP:
            layers[-1].activation = Activation.LINEAR
        outputs = outputs_for(layers, weights, inputs.reshape(-1, net.inputs))
        outputs = outputs.reshape(*inputs.shape[:2], -1)
        if is_step:
            rise = np.hypot(*np.gradient(outputs, axis=(0, 1)))
            outputs = np.clip(0.5 + (outputs - 1e-9) / (2 * rise + 1e-12), 0, 1)
        return net.y_scaling.raw(outputs)

    def _cut(self, area: FRect) -> None:
        """The surface from the side, where the second input is 0, with the rows near there."""
        paint, table = self.paint, self.table.plotted
        near, (x, y, z) = table.rows(np.argsort(np.abs(table.x[:, 1]))[:CUT_ROWS]), table.names
        paint.glass(area, 0.9)
        paint.text(f"{z}, when {y} = 0", area.move(6, 4).topleft, SMALL - 1, MUTED)
        across, up = (Scale(values.min(), values.max() + 1e-9) for values in (near.x[:, 0], near.y))
        chart = Chart(paint, area.inflate(-20, -30).move(0, 7), across, up)
        chart.dots(near.x[:, 0], near.y[:, 0], SETS["training"])
        points = np.linspace((across.low, 0), (across.high, 0), SAMPLES)
        outputs = self.net.predict(self.examples.inputs_for(points))[:, 0]
        is_inside = (up.low <= outputs) & (outputs <= up.high)
        chart.line(points[is_inside, 0], outputs[is_inside], TEXT)
        paint.text(x, chart.area.bottomright, SMALL - 1, MUTED, "bottomright")


def _margins(outputs: Floats) -> list[Floats]:
    """For each output, by how much it wins. The boundary is where that is zero."""
    if outputs.shape[-1] == 1:
        return [outputs[..., 0] - 0.5]
    units = range(outputs.shape[-1])
    return [outputs[..., n] - np.delete(outputs, n, axis=-1).max(axis=-1) for n in units]
