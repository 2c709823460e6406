"""The network panel: a picture in every unit, and every weight a link that can be dragged."""

from itertools import pairwise

import numpy as np
from pygame import FRect

from aimy.kernel.records import Floats, Ints
from aimy.lab.lab import Lab
from aimy.lab.settings import Stage
from aimy.lab.working import BIAS, Working, figure, formula, scaling_note, unit_names, weight_names
from aimy.nn.history import Step
from aimy.nn.layers import matrices
from aimy.nn.mlp import MLP
from aimy.ui.chart import draw_network, legend, signed_colour
from aimy.ui.lab.units import draw_unit, levels_shown
from aimy.ui.pace import Pace
from aimy.ui.paint import BODY, SMALL, Painter, Rows, Spot
from aimy.ui.palette import CHANGE, DELTA, FAINT, MUTED, RAISED, RGB, TEXT, TRAINERS, VALUE
from aimy.ui.panels import TITLE_Y, Panel
from aimy.ui.widgets import Widgets

MOST_LABELLED = 9
"""A network with more weights shows the value of only the one under the mouse."""
MOST_LINKS, LEAST_PITCH, LARGEST_PICTURE, REACH = 130, 24, 58, 14
POINTS_A_UNIT = 60
"""How far to drag to change a weight by 1."""
PILL = 19
SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.7)
"""Places along a link for its label, the best first."""


class Wiring:
    def __init__(self, lab: Lab, widgets: Widgets, pace: Pace) -> None:
        self.lab, self.widgets, self.pace = lab, widgets, pace
        self.panel = Panel("Network", self.draw, press=self.grab, least_zoom=1.3)
        self._gripped: int | None = None
        self._links = np.zeros(0, int)
        """The place among the weights of each link on show."""
        self._ends = np.zeros((0, 2, 2))
        self._hidden: dict[tuple[int, int], FRect] = {}

    @property
    def unit_pointed_at(self) -> tuple[int, int] | None:
        """A hidden layer, and a unit of it."""
        at, widths = self.panel.local(self.widgets.mouse), self.lab.racer.net.shape.sizes[1:-1]
        for (layer, unit), area in self._hidden.items():
            if area.collidepoint(at) and layer < len(widths) and unit < widths[layer]:
                return layer, unit
        return None

    def grab(self, start: Spot) -> None:
        """Take hold of the nearest link, which rises as it is dragged up or right."""
        link, weights = self._link_near(start), self.lab.racer.net.weights.astype(float)

        def pull(at: Spot) -> None:
            if len(weights) == len(self.lab.racer.net.weights):
                rise = (at[0] - start[0] + start[1] - at[1]) / POINTS_A_UNIT
                self.lab.set_weights((weights + rise * (np.arange(len(weights)) == link)).tolist())

        if link is not None:
            self.widgets.held, self._gripped, self.pace.paused = pull, link, True

    def draw(self, paint: Painter, area: FRect) -> None:
        racer = self.lab.racer
        net, every = racer.net, unit_names(racer)
        self._draw_notes(paint, area)
        most = max(2, int(area.height / LEAST_PITCH))
        names = [layer[:most] for layer in every]
        ends = ([*names[0], BIAS], names[-1])
        left, right = (max(paint.measure(name, SMALL + 1)[0] for name in end) for end in ends)
        inner = FRect(area.left + left + 8, area.top, area.width - left - right - 16, area.height)
        inner.height -= 16 * (names != every)
        counts = [len(layer) + 1 for layer in names[:-1]] + [len(names[-1])]
        widest = (0.3 if len(net.weights) <= MOST_LABELLED else 0.5) * inner.width / len(names)
        sides = [min(LARGEST_PICTURE, widest, 0.86 * inner.height / count) for count in counts]
        links = _links_shown(net, most)
        weights = [np.where(layer < 0, 0.0, net.weights[layer]) for layer in links]
        boldness = 10 if max(layer.size for layer in links) < MOST_LINKS / 2 else 4
        outermost = 3 * PILL if racer.last_step else max(sides[0], sides[-1])
        spine = inner.inflate(min(0, 2 * boldness - outermost), 0)
        places = draw_network(paint, spine, weights, None, MOST_LINKS, most + 1, boldness)
        self._draw_units(paint, inner, places, names, sides)
        for units, shown, whole in zip(places, names, every, strict=True):
            if more := len(whole) - len(shown):
                paint.text(f"and {more} more", (units[0, 0], inner.bottom), SMALL, FAINT, "midtop")
        self._links = np.concatenate([layer[layer >= 0] for layer in links])
        layers = zip((np.nonzero(layer >= 0) for layer in links), pairwise(places), strict=True)
        self._ends = np.vstack([np.stack([a[of], b[to]], 1) for (to, of), (a, b) in layers])
        self._label_links(paint, area)

    def _draw_notes(self, paint: Painter, area: FRect) -> None:
        """In the title bar and along the foot. The area shrinks to what is left."""
        racer = self.lab.racer
        net, is_race = racer.net, len(self.lab.race.racers) > 1
        shape = f"{'-'.join(map(str, net.shape.sizes))}, {len(net.weights):,} weights"
        whose = [(str(racer.trainer), TRAINERS[racer.trainer])] * is_race
        hint = [("drag a link", FAINT)] * (len(shape) + 12 * is_race < area.width / 7 - 24)
        legend(paint, area.right, TITLE_Y, [*hint, (shape, MUTED), *whose])
        written = "" if racer.last_step else formula(racer)
        table = racer.examples.taught
        curves = f"Curves: mean output by {'class' if table.classes else 'target, low to high'}"
        has_curves = table.plotted.x.shape[1] > 2 and not racer.last_step
        note = ". ".join(filter(None, (scaling_note(racer), curves * has_curves)))
        for text, size, ink in ((note, SMALL, FAINT), (written, BODY + 1, TEXT)):
            if text:
                used = paint.text(text, area.bottomleft, size, ink, "bottomleft", wrap=area.width)
                area.height = max(60, area.height - used.height - 3)

    def _draw_units(
        self, paint: Painter, inner: FRect, places: list[Floats], names: Rows, sides: list[float]
    ) -> None:
        racer, pointed_at = self.lab.racer, self.unit_pointed_at
        for name, (_, y) in zip([*names[0], BIAS], places[0].tolist(), strict=True):
            paint.text(name, (inner.left - 6, y), SMALL + 1, MUTED, "midright")
        for name, (_, y) in zip(names[-1], places[-1].tolist(), strict=True):
            paint.text(name, (inner.right + 6, y), SMALL + 1, MUTED, "midleft")
        for units, side in zip(places[:-1], sides, strict=False):
            paint.disc(tuple(units[-1]), radius := min(12, 0.55 * side), MUTED)
            paint.text("1", tuple(units[-1]), 1.2 * radius, RAISED, "center", bold=True)
        self._hidden = {}
        if step := racer.last_step:
            has_deltas = self.lab.race.stage > Stage.FORWARD and racer.follows_the_gradient
            draw_values(paint, step, places, names, Working(racer, step).delta * has_deltas)
            return
        for layer, (levels, side) in enumerate(zip(levels_shown(racer), sides, strict=True)):
            for unit, name in enumerate(names[layer]):
                frame = FRect(0, 0, side, side).move_to(center=tuple(places[layer][unit]))
                draw_unit(paint, frame, levels[unit])
                rim = CHANGE if pointed_at == (layer - 1, unit) else FAINT
                paint.box(frame.inflate(2, 2), rim, radius=3, outline=1.2)
                if 0 < layer < len(names) - 1:
                    self._hidden[layer - 1, unit] = frame
                    if inner.height / len(places[layer]) - side > 18:
                        paint.text(name, frame.move(0, -1).midtop, SMALL, MUTED, "midbottom")

    def _label_links(self, paint: Painter, area: FRect) -> None:
        racer, weights = self.lab.racer, self.lab.racer.net.weights
        picked = self._gripped if self.widgets.held else self._link_near(self.widgets.mouse)
        if len(weights) <= MOST_LABELLED:
            is_kept = (weights[self._links] != 0) | (not racer.training.settings.l1)
            links, ends = self._links[is_kept].tolist(), self._ends[is_kept]
            labels = [self._label(link) for link in links]
            pills = clear_places([pill_for(paint, text, (0, 0)) for text, _ in labels], ends)
            for link, (text, ink), pill in zip(links, labels, pills, strict=True):
                rim = CHANGE if link == picked else signed_colour(weights[link], 1)
                draw_pill(paint, text, pill, rim, ink)
        elif picked is not None and picked in self._links:
            start, end = self._ends[self._links == picked][0]
            text = f"{weight_names(racer)[picked]}  {figure(weights[picked], signed=True)}"
            paint.line(start, end, CHANGE, 2)
            draw_pill(paint, text, pill_for(paint, text, (start + end) / 2).clamp(area), CHANGE)

    def _label(self, link: int) -> tuple[str, RGB]:
        """The weight; or, once a step is made, what became of it."""
        racer = self.lab.racer
        step, weight = racer.last_step, float(racer.net.weights[link])
        if not step or self.lab.race.stage != Stage.CHANGE:
            return figure(weight if step else round(weight, 2), signed=True), TEXT
        change = step.change[link]
        if len(racer.net.layers) > 1:
            return f"Δ {figure(change, signed=True)}", CHANGE if change else MUTED
        before = f"{figure(weight - change)} → " * bool(change)
        return before + figure(weight), CHANGE if change else TEXT

    def _link_near(self, at: Spot) -> int | None:
        if not len(self._links) or not self.panel.area.collidepoint(at) or self.unit_pointed_at:
            return None
        distances = nearest(self.panel.local(at), self._ends)
        return int(self._links[distances.argmin()]) if distances.min() < REACH else None


def _links_shown(net: MLP, most: int) -> list[Ints]:
    """Each layer's matrix of places among the weights, cut to the units that there is room for.

    The bias is drawn as a last unit of the layer before. Nothing feeds it, so its row is all −1.
    """
    layers = []
    for places in matrices(net.layers, np.arange(len(net.weights), dtype=np.float32)):
        units = places[:most].astype(int)
        layers.append(np.hstack([units[:, :-1][:, :most], units[:, -1:]]))
    *hidden, output = layers
    return [*(np.pad(layer, ((0, 1), (0, 0)), constant_values=-1) for layer in hidden), output]


def pill_for(paint: Painter, text: str, centre: Spot) -> FRect:
    return FRect(0, 0, paint.measure(text, BODY - 1)[0] + 12, PILL).move_to(center=centre)


def draw_pill(paint: Painter, text: str, pill: FRect, rim: RGB, ink: RGB = TEXT) -> None:
    paint.box(pill, RAISED, radius=PILL / 2)
    paint.box(pill, rim, radius=PILL / 2, outline=1.2)
    paint.text(text, pill.center, BODY - 1, ink, "center")


def nearest(at: Spot, ends: Floats) -> Floats:
    """The distance from a spot to each link."""
    offsets, along = at - ends[:, 0], ends[:, 1] - ends[:, 0]
    shares = np.clip(np.vecdot(offsets, along) / np.vecdot(along, along), 0, 1)
    return np.asarray(np.linalg.norm(offsets - shares[:, None] * along, axis=1))


def clear_places(pills: list[FRect], ends: Floats) -> list[FRect]:
    """Each pill on its own link: off the other pills, and as clear of other links as may be."""
    placed: list[FRect] = []

    def merit(place: FRect) -> tuple[bool, float]:
        others = np.delete(ends, len(placed), axis=0)
        gaps = [nearest(spot, others) for spot in (place.midleft, place.center, place.midright)]
        return place.inflate(2, 2).collidelist(placed) < 0, np.min(gaps, initial=0.7 * PILL)

    for pill, (start, end) in zip(pills, ends, strict=True):
        places = [pill.move_to(center=tuple(start + share * (end - start))) for share in SHARES]
        placed.append(max(places, key=merit))
    return placed


def draw_values(paint: Painter, step: Step, places: list[Floats], names: Rows, delta: str) -> None:
    """Each unit's output for the step's row, and its δ if that is given a name."""
    for layer, values in enumerate([step.inputs, *step.activations]):
        spots = places[layer]
        pitch = spots[1, 1] - spots[0, 1] if len(spots) > 1 else np.inf
        for unit, name in enumerate(names[layer]):
            pill = pill_for(paint, text := figure(values[unit]), tuple(spots[unit]))
            pill.inflate_ip(max(0, 40 - pill.width), 4 * (pitch > 2.5 * PILL))
            draw_pill(paint, text, pill, VALUE, VALUE)
            if 0 < layer < len(places) - 1 and pitch > 3.2 * PILL:
                paint.text(name, pill.midtop, SMALL + 1, MUTED, "midbottom")
            if layer and delta:
                text = f"{delta} {figure(step.deltas[layer - 1][unit])}"
                beside = pill_for(paint, text, pill.center).move_to(right=pill.left - 2)
                beneath = beside.move_to(midtop=pill.move(0, 2).midbottom)
                draw_pill(paint, text, beneath if pitch > 2.5 * PILL else beside, DELTA, DELTA)
