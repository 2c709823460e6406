"""The buttons and sliders that pick the data, the network and the trainers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from aimy.lab.examples import FORMULAS, POSSIBLE_FEATURES
from aimy.lab.lab import OF_THE_DATA, Lab
from aimy.lab.own import OwnTable
from aimy.lab.settings import MOST_LAYERS, MOST_UNITS, Feature, listed
from aimy.lab.working import shortened
from aimy.settings.base import InputError, Values
from aimy.settings.nn import Activation, Problem, Trainer
from aimy.ui.paint import BODY, SMALL, Painter, split, take
from aimy.ui.palette import FAINT, MUTED, PANEL, RAISED, TEXT
from aimy.ui.widgets import Button, Slider, Widgets, after

WIDTH, HEIGHT_ACROSS = 288, 246
"""As one column, and as three side by side."""
ROW, GAP, HEADING, SLIDER = 22, 3, 19, 33
WIDTHS = (1, 2, 3, 4, 5, 6, 8, 12, 16, 24, MOST_UNITS)
RATES = (*(n / 10**power for power in range(4, -2, -1) for n in (1, 2, 3, 5)), 100)
PRICES = (0, *(n / 10**power for power in range(5, 0, -1) for n in (1, 3)))
BATCH_SIZES = (1, 2, 4, 8, 16, 32, 64, 128, 256)
SHARES = tuple(n / 20 for n in range(15))
TOYS = "AND XOR blobs circle quadrants spirals pinwheel encoder curve hills"
OF_THE_INPUTS: Values = {"point": (), "feature": ()}


class Controls:
    def __init__(self, lab: Lab, widgets: Widgets) -> None:
        self.lab, self.widgets, self.racing = lab, widgets, False
        self._table = {name: getattr(lab.settings, name) for name in OF_THE_DATA}

    def draw(self, paint: Painter, area: FRect) -> None:
        shown = self.lab.settings, self.lab.racer, self.racing
        self.widgets.still(paint, area, shown, self._draw)

    def _draw(self, paint: Painter, area: FRect) -> None:
        paint.box(area, PANEL, radius=7)
        inner, is_across = area.inflate(-20, -4), area.width > area.height
        self.paint = paint
        columns = split(inner, [1] * 3, gap=16) if is_across else [inner] * 3
        for column, part in zip(columns, (self._data, self._network, self._training), strict=True):
            self._free = column
            part()

    def _data(self) -> None:
        settings, own = self.lab.settings, self.lab.own

        def problem(label: str, name: str) -> Button:
            kind = Problem.named(name)
            return self._button(label, kind == settings.problem and not settings.data, problem=kind)

        yours = self._button("your table", settings.data, **self._table)
        self._heading("Data", *[yours] * bool(own))
        self._grid([problem(name, name) for name in TOYS.split()])
        for body in ("lecture", "ballistic"):
            name, _, *places = split(self._take(), [1] * 4, gap=GAP)
            self.paint.text(f"{body} body", name.midleft, SMALL, MUTED, "midleft")
            ways = [problem(way, f"{body}-{way}") for way in ("forward", "inverse")]
            self.widgets.buttons(self.paint, places, ways, SMALL)
        sets = self.lab.race.examples
        tested, rows = len(sets.test.x), sum(len(table.x) for table in sets.sets.values())
        share = tested / rows if settings.test is None else settings.test
        test = Slider("test rows", f"{tested:,}", SHARES, share, partial(self._set, "test"))
        self._sliders(test, *[self._slider("noise", SHARES)] * (not settings.data))
        scale = self._button("scale", settings.scale, scale=not settings.scale)
        if own and settings.data:
            self._columns(own, scale)
        else:
            self._heading("Inputs", scale)
        self._features()

    def _columns(self, own: OwnTable, scale: Button) -> None:
        """The table's target, and all its inputs or two. A click moves each to the next column."""
        settings = self.lab.settings
        target, names = own.target(settings).name, own.possible_axes(settings)
        anew: Values = {"target": after(target, own.possible_targets), "classes": None, "input": ()}
        anew = self._table | anew | {"output": None} | OF_THE_INPUTS
        other = self._button(f"target: {shortened(target, 13)} ›", False, **anew)
        self._heading("Inputs", other, scale)
        if len(names) < 2:
            return
        given = [name.strip().lower() for name in settings.input]
        now = [name for wanted in given for name in names if name.lower() == wanted]
        is_pair = len(now) == len(given) == 2
        x, y = now if is_pair else names[:2]
        next_x, next_y = (after(a, [n for n in names if n != b]) for a, b in ((x, y), (y, x)))
        buttons = [self._button("all", not given, input=(), **OF_THE_INPUTS)]
        for name, moved in ((x, (next_x, y)), (y, (x, next_y))):
            label, inputs = f"{shortened(name, 14)} ›", moved if is_pair else (x, y)
            buttons.append(self._button(label, is_pair, input=inputs, **OF_THE_INPUTS))
        self.widgets.row(self.paint, self._take(), buttons)

    def _features(self) -> None:
        count, row = self.lab.race.examples.taught.plotted.x.shape[1], self._take()
        plain = set(list(Feature)[:count])
        chosen, buttons = set(self.lab.settings.feature) or plain, []

        def use(features: set[Feature]) -> None:
            if not features:
                raise InputError("A network needs at least one input.")
            self.lab.change(feature=() if features == plain else sorted(features))

        for each in POSSIBLE_FEATURES.get(count, ()):
            label = FORMULAS[each][0].format("x₁", "x₂")
            buttons.append(Button(label, partial(use, chosen ^ {each}), each in chosen))
        if buttons:
            self.widgets.row(self.paint, row, buttons)
        else:
            self.paint.text(f"All {count} that the data has", row.center, SMALL, FAINT, "center")

    def _network(self) -> None:
        settings, widths = self.lab.settings, self.lab.settings.widths
        padded = widths + (widths[-1:] or [4]) * MOST_LAYERS
        counter = split(self._heading("Hidden layers, units"), [1] * 3, gap=GAP)[-1]
        self._stepper(counter, len(widths), {n: padded[:n] for n in range(MOST_LAYERS + 1)})
        rows = [self._take() for _ in range(1 + (len(widths) > 3))]
        if not widths:
            self.paint.text("A single-layer perceptron", rows[0].center, SMALL, FAINT, "center")
        places = [place for row in rows for place in split(row, [1] * 3, gap=GAP)]
        for layer, width in enumerate(widths):
            stops = {n: [*widths[:layer], n, *widths[layer + 1 :]] for n in WIDTHS}
            self._stepper(places[layer], width, stops)
        hidden, output = widths and settings.activation, self.lab.racer.net.shape.output
        kinds = [kind for kind in Activation if kind != Activation.SOFTMAX]
        self._heading("Hidden activation")
        self._grid([self._button(str(kind), kind == hidden, activation=kind) for kind in kinds])
        self._heading("Output activation")
        self._grid([self._button(str(kind), kind == output, output=kind) for kind in Activation])

    def _training(self) -> None:
        settings, method = self.lab.settings, self.lab.racer.training.method
        self.racing |= len(chosen := settings.trainer) > 1
        self._heading("Trainer", Button("race", self._toggle_race, self.racing))
        self._grid([Button(str(t), partial(self._pick, t), t in chosen) for t in Trainer], 3)
        rate, rows = settings.rate or method.first_rate, method.stride
        batch, rows = ("all", BATCH_SIZES[-1]) if rows >= len(method.order) else (str(rows), rows)
        self._sliders(
            Slider("rate", f"{rate:.3g}", RATES, rate, partial(self._set, "rate")),
            Slider("batch size", batch, BATCH_SIZES, rows, partial(self._set, "batch_size")),
        )
        self._sliders(self._slider("L1", PRICES), self._slider("L2", PRICES))
        usual = self._button("usual rate", settings.rate is None, rate=None)
        stop = partial(self._set, "early_stop", not settings.early_stop)
        self._grid([usual, Button("early stopping", stop, settings.early_stop)], 2)

    def _set(self, name: str, value: float) -> None:
        """Dragging within one stop of a slider must not start the race again and again."""
        if value != getattr(self.lab.settings, name):
            if value and (reason := self.lab.settings.unused().get(name)):
                raise InputError(f"That would have no effect: {reason}.")
            self.lab.change(**{name: value})

    def _toggle_race(self) -> None:
        self.racing = not self.racing
        if len(self.lab.settings.trainer) > 1:
            self.lab.change(trainer=(self.lab.racer.trainer,))

    def _pick(self, trainer: Trainer) -> None:
        others = set(self.lab.settings.trainer) if self.racing else set()
        self.lab.change(trainer=tuple(sorted(others ^ {trainer})) or (trainer,))

    def _button(self, label: str, is_on: object, /, **changes: Any) -> Button:
        return Button(label, partial(self.lab.change, **changes), bool(is_on))

    def _slider(self, label: str, stops: Sequence[float]) -> Slider:
        value = getattr(self.lab.settings, name := label.lower())
        return Slider(label, f"{value:g}", stops, value, partial(self._set, name))

    def _take(self, height: float = ROW) -> FRect:
        return take(self._free, height, GAP - 1)

    def _heading(self, title: str, *switches: Button) -> FRect:
        row = self._take(HEADING + 4).inflate(0, -4).move(0, 2)
        self.paint.text(title, row.midleft, BODY - 1, TEXT, "midleft", bold=True)
        if width := sum(self.paint.measure(each.label, SMALL)[0] + 16 for each in switches):
            self.widgets.row(self.paint, row.move(row.width - width, 0).clip(row), switches)
        return row

    def _grid(self, buttons: Sequence[Button], columns: int = 4) -> None:
        for first in range(0, len(buttons), columns):
            places = split(self._take(), [1] * columns, gap=GAP)
            self.widgets.buttons(self.paint, places, buttons[first:], SMALL)

    def _sliders(self, *sliders: Slider) -> None:
        for slider, place in zip(sliders, split(self._take(SLIDER), (1, 1), gap=14), strict=False):
            self.widgets.slider(self.paint, place, slider)

    def _stepper(self, place: FRect, now: int, stops: dict[int, list[int]]) -> None:
        """Each stop has the widths of the layers that it leads to."""
        self.paint.box(place, RAISED, radius=5)
        self.paint.text(str(now), place.center, BODY - 1, TEXT, "center", bold=True)
        fewer = max((stop for stop in stops if stop < now), default=min(stops))
        more = min((stop for stop in stops if stop > now), default=max(stops))
        ways = ("−", stops[fewer]), ("+", stops[more])
        steps = [self._button(sign, False, layers=listed(widths or [0])) for sign, widths in ways]
        self.widgets.buttons(self.paint, split(place, (1, 1, 1), gap=0)[::2], steps, SMALL)
