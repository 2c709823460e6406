"""The multi-layer perceptron."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from aimy.kernel.jit import vector_kernel
from aimy.kernel.records import Floats, Singles
from aimy.nn.block import forward_block
from aimy.nn.layers import (
    Layer,
    matrices,
    plan,
    random_weights,
    signal_count,
    units_of,
    weight_count,
)
from aimy.nn.passes import aligned_zeros
from aimy.nn.row import forward
from aimy.nn.tables import LARGEST, Scaling, as_floats, as_numbers, names_of, shaped
from aimy.settings.base import InputError, Settings
from aimy.settings.nn import Activation, NetworkSettings

MOST_WEIGHTS = 10_000_000
PREDICTED_ROWS = 384
"""In a block. With a power of two, its lines would evict one another from the cache."""
Scales = tuple[Floats, Floats, Floats, Floats]
"""The centres and spreads of the inputs, and those of the outputs."""


class Description(Settings):
    """All of a network but its arrays."""

    shape: NetworkSettings
    scaled: bool
    flat: bool = False
    feature_names: list[str] | None = None


class MLP:
    """A feed-forward network of any depth. With no hidden layer it is a perceptron.

    `sizes` counts the inputs, each hidden layer's units and the outputs. The activations are
    step, linear, threshold, sigmoid, bipolar, tanh and relu, and for the output also softmax.
    `NetworkSettings` describes the rest.

    The network takes and gives raw values. Inside, it works on values scaled by `x_scaling` and
    `y_scaling`, which its first training fits and later ones keep.
    """

    def __init__(
        self,
        sizes: Sequence[int],
        hidden: Activation | str = "tanh",
        output: Activation | str = "linear",
        seed: int = 0,
        **others: Any,
    ) -> None:
        self.shape = NetworkSettings.of(
            others, sizes=sizes, hidden=hidden, output=output, seed=seed
        )
        if self.shape.output == Activation.SOFTMAX and self.shape.sizes[-1] < 2:
            raise InputError("softmax needs an output for each class; for one output use sigmoid")
        self.layers = plan(self.shape)
        if (count := weight_count(self.layers)) > MOST_WEIGHTS:
            raise InputError(f"sizes: that makes {count:,} weights; the limit is {MOST_WEIGHTS:,}")
        self._weights, self._signals = random_weights(self.shape), signal_count(self.layers)
        self.inputs, self.outputs = self.shape.sizes[0], self.shape.sizes[-1]
        self.x_scaling, self.y_scaling = Scaling.none(self.inputs), Scaling.none(self.outputs)
        self.scaled = self.flat = False
        self.feature_names: list[str] | None = None

    def __repr__(self) -> str:
        shape = self.shape
        return f"MLP({list(shape.sizes)}, hidden='{shape.hidden}', output='{shape.output}')"

    @property
    def weights(self) -> Singles:
        return self._weights

    @weights.setter
    def weights(self, values: ArrayLike) -> None:
        """In place, as kernels and trainers rely on this very array."""
        _fill("weights", self._weights, values)

    def check_names(self, x: ArrayLike) -> None:
        """As in scikit-learn, named columns must be those that it was trained on, in order."""
        names = self.feature_names and names_of(x, self.inputs)
        if names and names != self.feature_names:
            raise InputError(
                f"x has the columns {names!r:.200}, but the network was trained on "
                f"{self.feature_names!r:.200}, in that order"
            )

    @property
    def matrices(self) -> list[Singles]:
        """A view of each layer's weights: a row a unit; skip links first, and the bias last."""
        return matrices(self.layers, self.weights)

    def predict(self, x: ArrayLike) -> Floats:
        """A row of outputs for each row of x; a number for each, if it was trained on a flat y.

        One flat row of inputs gives one flat row of outputs.
        """
        self.check_names(x)
        numbers = as_floats("x", x)
        is_row = self.inputs > 1 and numbers.shape == (self.inputs,)
        rows = numbers if is_row else shaped("x", numbers, self.inputs)
        net, into, back = (self.layers, self._weights), self.x_scaling, self.y_scaling
        if is_row or len(rows) == 1:
            y, signals = np.empty(self.outputs), np.empty(self._signals, np.float32)
            scalings = into.centre, into.spread, back.centre, back.spread
            is_done = _predict_row(*net, scalings, signals, rows.ravel(), y)
            y = y if is_row or self.flat else y[None]
        else:
            y, rows = np.empty((len(rows), self.outputs)), np.ascontiguousarray(rows)
            signals = aligned_zeros(self._signals, min(len(rows), PREDICTED_ROWS))
            scalings = into.centre, 1 / into.spread, back.centre, back.spread
            is_done = _predict_rows(*net, scalings, signals, rows, y)
            y = y.ravel() if self.flat else y
        if not is_done:
            as_numbers("x", numbers)  # It names the value at fault.
        return y

    def copy(self) -> Self:
        return deepcopy(self)

    def to_plain(self) -> dict[str, Any]:
        """The whole network as dictionaries, lists, numbers and text."""
        plain = Description.of({name: getattr(self, name) for name in Description.model_fields})
        return plain.model_dump(mode="json") | {n: a.tolist() for n, a in self._arrays().items()}

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> Self:
        """The network that `to_plain` described."""
        known = Description.of({n: plain[n] for n in Description.model_fields if n in plain})
        net = cls(**dict(known.shape))
        net.scaled, net.flat, net.feature_names = known.scaled, known.flat, known.feature_names
        for name, values in net._arrays().items():
            _fill(name, values, plain.get(name, []))
            if name.endswith("spread") and values.min() <= 0:
                raise InputError(f"{name} must be above zero")
        return net

    def _arrays(self) -> dict[str, Any]:
        scalings = {"x": vars(self.x_scaling), "y": vars(self.y_scaling)}
        parts = {f"{of}_{n}": array for of, each in scalings.items() for n, array in each.items()}
        return {"weights": self.weights} | parts


def _fill(name: str, array: Any, values: ArrayLike) -> None:
    if (given := as_numbers(name, values)).shape != array.shape:
        raise InputError(f"{name} has shape {given.shape}, but needs {array.shape}")
    array[:] = given


@vector_kernel
def _predict_row(
    layers: list[Layer], weights: Singles, scales: Scales, signals: Singles, x: Floats, y: Floats
) -> bool:
    """Scale, feed forward and scale back. False, with that undone, if a value is too large."""
    x_centre, x_spread, y_centre, y_spread = scales
    for i in range(len(x)):
        if not abs(x[i]) <= LARGEST:
            return False
        signals[i] = (x[i] - x_centre[i]) / x_spread[i]
    forward(layers, weights, signals)
    outputs = signals[units_of(layers[-1])]
    for unit in range(len(y)):
        y[unit] = outputs[unit] * y_spread[unit] + y_centre[unit]
    return True


@vector_kernel
def _predict_rows(
    layers: list[Layer], weights: Singles, scales: Scales, signals: Singles, x: Floats, y: Floats
) -> bool:
    """The same in blocks. Its signals have a column for each row, so the rows are turned over.

    In place of the inputs' spreads it takes their reciprocals, as dividing is slow.
    """
    x_centre, x_shares, y_centre, y_spread = scales
    outputs = signals[units_of(layers[-1])]
    for first in range(0, len(x), signals.shape[1]):
        rows, answers = x[first : first + signals.shape[1]], y[first : first + signals.shape[1]]
        if not _are_within(rows):
            return False
        for row in range(len(rows)):
            for i in range(x.shape[1]):
                signals[i, row] = (rows[row, i] - x_centre[i]) * x_shares[i]
        forward_block(layers, weights, signals)
        for unit in range(y.shape[1]):
            for row in range(len(rows)):
                answers[row, unit] = outputs[unit, row] * y_spread[unit] + y_centre[unit]
    return True


@vector_kernel
def _are_within(rows: Floats) -> bool:
    """It counts, as a loop that may return early does not vectorise."""
    cells, within = rows.reshape(-1), np.int32(0)
    for i in range(len(cells)):
        within += np.int32(abs(cells[i]) <= LARGEST)
    return bool(within == len(cells))
