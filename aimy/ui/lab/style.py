"""The colours and names that the lab's panels share."""

from itertools import pairwise

from aimy.lab.verdict import State
from aimy.nn.mlp import MLP
from aimy.settings.nn import Trainer
from aimy.ui.palette import BLUE, GREEN, MUTED, ORANGE, PINK, RED, TEXT, YELLOW

TRAINER_COLOURS = dict(zip(Trainer, (GREEN, PINK, YELLOW, BLUE, RED, TEXT), strict=True))
STATE_COLOURS = {
    State.LEARNING: MUTED,
    State.LEARNED: GREEN,
    State.STALLED: ORANGE,
    State.OVERFITTING: PINK,
    State.DIVERGED: RED,
}
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
HIDDEN_LETTERS = "hjk"
BIAS = "bias"


def shortened(name: str, most: int = 14) -> str:
    """A column's name on one line, with nothing in it that cannot be drawn."""
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    return name if len(name) <= most else f"{name[: most - 1]}…"


def signed(value: float, digits: int = 3) -> str:
    text = f"{value + 0:+.{digits}f}" if abs(value) < 1000 else f"{value:+.0e}"
    return text.replace("-", "−")


def unit_names(net: MLP, columns: tuple[str, ...]) -> list[list[str]]:
    """For each layer, from the inputs to the outputs."""
    hidden = [
        [f"{letter}{unit + 1}".translate(SUBSCRIPTS) for unit in range(width)]
        for letter, width in zip(HIDDEN_LETTERS, net.shape.sizes[1:-1], strict=False)
    ]
    named = [shortened(column) for column in columns]
    return [named[: net.inputs], *hidden, named[net.inputs :]]


def weight_names(net: MLP, columns: tuple[str, ...]) -> list[str]:
    """In the order of the weights."""
    layers = unit_names(net, columns)
    return [
        f"{source} → {unit}"
        for sources, units in pairwise(layers)
        for unit in units
        for source in [*sources, BIAS]
    ]
