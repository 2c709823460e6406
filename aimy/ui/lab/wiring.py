"""The network panel: every weight is a link that can be dragged, a bias like any other."""

from dataclasses import dataclass

import numpy as np
from pygame import FRect

from aimy.kernel.records import Floats, Ints
from aimy.lab.lab import Lab
from aimy.nn.layers import matrices
from aimy.nn.mlp import MLP
from aimy.ui.chart import legend
from aimy.ui.lab.style import BIAS, TRAINER_COLOURS, signed, unit_names, weight_names
from aimy.ui.network import MOST_UNITS_SHOWN, draw_network
from aimy.ui.paint import BODY, SMALL, Painter, Spot
from aimy.ui.palette import BACKGROUND, BLUE, FAINT, MUTED, ORANGE, RAISED, TEXT, YELLOW
from aimy.ui.panels import TITLE_Y, Panel

MOST_LABELLED = 9
"""A network with more weights shows the value of only the one under the mouse."""
REACH = 14
POINTS_A_UNIT = 60
"""How far to drag to change a weight by 1."""


@dataclass(frozen=True)
class Grip:
    link: int
    at: Spot
    weights: Floats


class Wiring:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.panel = Panel("Network", self.draw, interactive=True, least_zoom=1.8)
        self.mouse: Spot = (-1, -1)
        self.grip: Grip | None = None
        self._links = np.zeros(0, int)
        """The place among the weights of each link on show."""
        self._ends = np.zeros((0, 2, 2))

    def drag(self, at: Spot) -> None:
        """Take hold of the nearest link, and from then on raise it by dragging up or right."""
        if self.grip is None:
            if (link := self._link_near(at)) is not None:
                self.grip = Grip(link, at, self.lab.racer.net.weights.astype(float))
        elif self.grip.link < len(self.grip.weights) == len(self.lab.racer.net.weights):
            weights, (x, y) = self.grip.weights.copy(), self.grip.at
            weights[self.grip.link] += (at[0] - x + y - at[1]) / POINTS_A_UNIT
            self.lab.set_weights(weights.tolist())

    def draw(self, paint: Painter, area: FRect) -> None:
        racer = self.lab.racer
        net, columns = racer.net, racer.examples.taught.names
        shape = f"{'-'.join(map(str, net.shape.sizes))}, {len(net.weights):,} weights"
        whose = [(str(racer.trainer), TRAINER_COLOURS[racer.trainer])] * (
            len(self.lab.race.racers) > 1
        )
        legend(paint, area.right, TITLE_Y, [("drag a link", FAINT), (shape, MUTED), *whose])
        every = unit_names(net, columns)
        names = [layer[: MOST_UNITS_SHOWN - 1] for layer in every]
        left, right = (
            max(paint.measure(n, SMALL + 1)[0] for n in [*names[i], BIAS]) for i in (0, -1)
        )
        inner = FRect(area.left + left + 8, area.top, area.width - left - right - 16, area.height)
        if names != every:
            inner.height -= 16
        links = _links_shown(net)
        weights = [np.where(layer < 0, 0.0, net.weights[layer]) for layer in links]
        places = draw_network(
            paint, inner, weights, most_links=MOST_UNITS_SHOWN**2, largest_radius=13
        )
        self._name_units(paint, inner, places, names)
        for units, shown, whole in zip(places, names, every, strict=True):
            if more := len(whole) - len(shown):
                paint.text(f"and {more} more", (units[0, 0], inner.bottom), SMALL, FAINT, "midtop")
        self._links = np.concatenate([layer[layer >= 0] for layer in links])
        self._ends = np.array(
            [
                (sources[source], units[unit])
                for layer, sources, units in zip(links, places, places[1:], strict=False)
                for unit, source in np.argwhere(layer >= 0).tolist()
            ]
        )
        self._label_links(paint, area, net, columns)

    def _name_units(
        self, paint: Painter, inner: FRect, places: list[Floats], names: list[list[str]]
    ) -> None:
        radius = places[0][0, 0] - inner.left
        size = min(SMALL + 1, 2.6 * radius)
        for name, (_, y) in zip([*names[0], BIAS], places[0].tolist(), strict=True):
            paint.text(name, (inner.left - 6, y), size, MUTED, "midright")
        for name, (_, y) in zip(names[-1], places[-1].tolist(), strict=True):
            paint.text(name, (inner.right + 6, y), size, MUTED, "midleft")
        for units in places[:-1]:
            paint.disc(tuple(units[-1]), radius, MUTED)
            paint.text("1", tuple(units[-1]), 1.2 * radius, BACKGROUND, "center", bold=True)
        for layer, units in zip(names[1:-1], places[1:-1], strict=True):
            for name, spot in zip(layer, units.tolist(), strict=False):
                if radius >= 9:
                    paint.text(name, spot, radius, TEXT, "center")

    def _label_links(self, paint: Painter, area: FRect, net: MLP, columns: tuple[str, ...]) -> None:
        picked = self.grip.link if self.grip else self._link_near(self.mouse)
        is_small = len(net.weights) <= MOST_LABELLED
        for link, (start, end) in zip(self._links.tolist(), self._ends, strict=True):
            if not (is_small or link == picked):
                continue
            value = float(net.weights[link])
            text = signed(value, 2)
            if not is_small:
                paint.line(tuple(start), tuple(end), YELLOW, 2)
                text = f"{weight_names(net, columns)[link]}  {text}"
            share = 0.5 if len(net.layers) == 1 else 0.33  # Links cross at their middles.
            pill = FRect(0, 0, paint.measure(text, BODY - 1)[0] + 14, 19)
            pill.center = tuple(start + share * (end - start))
            pill.clamp_ip(area)
            paint.box(pill, RAISED, radius=10)
            rim = YELLOW if link == picked else BLUE if value >= 0 else ORANGE
            paint.box(pill, rim, radius=10, outline=1.2)
            paint.text(text, pill.center, BODY - 1, TEXT, "center")

    def _link_near(self, at: Spot) -> int | None:
        if not len(self._links) or not self.panel.area.collidepoint(at):
            return None
        to_mouse, along = self.panel.local(at) - self._ends[:, 0], np.diff(self._ends, axis=1)[:, 0]
        shares = np.clip((to_mouse * along).sum(axis=1) / (along**2).sum(axis=1), 0, 1)
        distances = np.linalg.norm(to_mouse - shares[:, None] * along, axis=1)
        return int(self._links[distances.argmin()]) if distances.min() < REACH else None


def _links_shown(net: MLP) -> list[Ints]:
    """Each layer's matrix of places among the weights, cut to the units that there is room for.

    The bias is drawn as a last unit of the layer before. Nothing feeds it, so its row is all −1.
    """
    layers = []
    for places in matrices(net.layers, np.arange(len(net.weights), dtype=np.float32)):
        units = places[: MOST_UNITS_SHOWN - 1].astype(int)
        layers.append(np.hstack([units[:, :-1][:, : MOST_UNITS_SHOWN - 1], units[:, -1:]]))
    *hidden, output = layers
    return [*(np.pad(layer, ((0, 1), (0, 0)), constant_values=-1) for layer in hidden), output]
