"""A step's arithmetic, and a perceptron's formula, written out so that a student can check them.

The signs are the lecture's: error = target − output, and a weight gains rate × δ × input.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, SupportsFloat

import numpy as np

from aimy.kernel.records import Singles
from aimy.lab.race import Racer
from aimy.nn.activation import slope
from aimy.nn.history import Step
from aimy.nn.layers import matrices
from aimy.settings.nn import Activation

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
HIDDEN_LETTERS = "hjkmnp"
BIAS = "bias"
MOST_TERMS, MOST_IN_A_FORMULA = 3, 12
NO_SLOPE = (Activation.STEP, Activation.LINEAR, Activation.SOFTMAX)
"""An output unit's δ is then simply its error."""


class Line(NamedTuple):
    """name = working = result"""

    name: str
    working: str
    result: float


def figure(number: SupportsFloat, *, signed: bool = False) -> str:
    """To three decimal places with no trailing zeros; or, if it is tiny, to two figures."""
    value = float(number)
    value = round(value, 3) if abs(value) >= 0.01 else float(f"{value:.2g}")
    text = f"{value + 0:{'+' * (signed and value != 0)}{'.7g' if abs(value) < 1e4 else '.3g'}}"
    return text.replace("-", "−")


def shortened(name: str, most: int = 18) -> str:
    """A column's name on one line, with nothing in it that cannot be drawn."""
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    return name if len(name) <= most else f"{name[: most - 6]}…{name[-5:]}"


def unit_names(racer: Racer) -> list[list[str]]:
    """For each layer, from the inputs to the outputs."""
    net = racer.net
    hidden = [
        [f"{letter}{unit + 1}".translate(SUBSCRIPTS) for unit in range(width)]
        for letter, width in zip(HIDDEN_LETTERS, net.shape.sizes[1:-1], strict=False)
    ]
    named = [shortened(column) for column in racer.examples.taught.names]
    return [named[: net.inputs], *hidden, named[net.inputs :]]


def weight_names(racer: Racer) -> list[str]:
    """In the order of the weights."""
    return [
        f"{source} → {unit}"
        for sources, units in pairwise(unit_names(racer))
        for unit in units
        for source in [*sources, BIAS]
    ]


class Working:
    def __init__(self, racer: Racer, step: Step) -> None:
        self.racer, self.step, net = racer, step, racer.net
        self._names, self._inputs = unit_names(racer)[1:], [step.inputs, *step.activations]
        self._before = matrices(net.layers, net.weights - step.change)
        self.delta = "error" if len(net.layers) == 1 and net.shape.output in NO_SLOPE else "δ"
        """In the perceptron rule δ is the error, and has no need of a name of its own."""

    def forward(self) -> list[Line]:
        """Each unit's output, from the first hidden layer on."""
        lines = []
        for layer, (inputs, outputs) in enumerate(pairwise(self._inputs)):
            kind = Activation(self.racer.net.layers[layer].activation)
            for unit, own in enumerate(self._before[layer]):
                working = _added([*_products(own[:-1], inputs), figure(own[-1])])
                if kind != Activation.LINEAR:
                    working = f"{kind}({working}) = {kind}({figure(own[:-1] @ inputs + own[-1])})"
                lines.append(Line(self._names[layer][unit], working, float(outputs[unit])))
        return lines

    def error(self, unit: int | None = None) -> Line:
        """Of an output; by default the one that is furthest out."""
        step = self.step
        unit = int(np.abs(step.error).argmax()) if unit is None else unit
        working = f"target − output = {figure(step.target[unit])} − {_factor(step.output[unit])}"
        return Line("error", working, float(step.error[unit]))

    def deltas(self) -> list[Line]:
        """Each unit's δ, from the output back."""
        layers, step, lines = self.racer.training.objective.layers, self.step, []
        for place, layer in reversed(list(enumerate(layers))):
            for unit, name in enumerate(self._names[place]):
                output = step.activations[place][unit]
                steep = figure(slope(layer.activation, layer.steepness, output) + layer.extra_slope)
                if place < len(layers) - 1:
                    shares = _products(self._before[place + 1][:, unit], step.deltas[place + 1])
                    working = f"{steep} × ({_added(shares)})"
                elif layer.activation in NO_SLOPE:
                    working = self.error(unit).working
                else:
                    working = f"slope × error = {steep} × {_factor(step.error[unit])}"
                lines.append(Line(f"δ {name}", working, float(step.deltas[place][unit])))
        return lines

    def changes(self) -> list[str]:
        """rate × δ × input, in the order of the weights."""
        return [
            f"{figure(self.step.rate)} × {_factor(delta)} × {_factor(value)}"
            for inputs, deltas in zip(self._inputs, self.step.deltas, strict=False)
            for delta in deltas
            for value in (*inputs, 1.0)
        ]


def formula(racer: Racer) -> str:
    """What a single unit computes, in the data's own units. Empty for any other network."""
    net, names = racer.net, racer.examples.taught.names
    x, y, kind = net.x_scaling, net.y_scaling, net.shape.output
    is_stretched = kind != Activation.LINEAR and (y.spread[0] != 1 or y.centre[0] != 0)
    if len(net.layers) > 1 or net.outputs > 1 or is_stretched:
        return ""
    slopes = net.weights[:-1] * y.spread / x.spread
    constant = net.weights[-1] * y.spread[0] + y.centre[0] - slopes @ x.centre
    terms = [f"{significant(w)}·{shortened(n)}" for w, n in zip(slopes, names, strict=False) if w]
    more = ["…"] * (len(terms) > MOST_IN_A_FORMULA)
    total = _added([*terms[:MOST_IN_A_FORMULA], *more, significant(constant)])
    return f"{shortened(names[-1])} = {total if kind == Activation.LINEAR else f'{kind}({total})'}"


def scaling_note(racer: Racer) -> str:
    """How the numbers inside the network differ from the data's, if they do."""
    x, y = racer.net.x_scaling, racer.net.y_scaling
    spreads, is_shifted = {*x.spread, *y.spread}, x.centre.any() or y.centre.any()
    if is_shifted or len(spreads) > 1:
        return "Weights act on standardised numbers"
    return "" if spreads == {1} else f"Inputs and target are divided by {spreads.pop():g}"


def significant(value: float, figures: int = 3) -> str:
    """To so many significant figures, as 8,210 and not 8.21e+03."""
    return f"{float(f'{value:.{figures}g}'):,.10g}".replace("-", "−")


def _factor(value: SupportsFloat) -> str:
    return f"({text})" if (text := figure(value)).startswith("−") else text


def _products(weights: Singles, values: Singles) -> list[str]:
    terms = [f"{figure(w)}×{_factor(value)}" for w, value in zip(weights, values, strict=True)]
    return terms if len(terms) <= MOST_TERMS else [*terms[: MOST_TERMS - 1], "…"]


def _added(terms: Sequence[str]) -> str:
    return " + ".join(terms).replace("+ −", "− ")
