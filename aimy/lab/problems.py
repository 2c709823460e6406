"""The small data sets that trainers are raced and taught on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np

from aimy.aim.corrector.api import TurningModel
from aimy.aim.imitation import random_turns
from aimy.kernel.records import Floats, Ints
from aimy.nn.mlp import MLP
from aimy.settings.nn import Problem

BLOB_ROWS, CURVE_ROWS, BODY_ROWS, PLANE_ROWS = 80, 20, 500, 150
REACH = 5.0
BODY_UNIT = 50.0
CURVE_NOISE = 0.25
UNSEEN = 2**62
"""Added to a seed, it draws rows that no run has trained on."""


@dataclass(frozen=True)
class Table:
    x: Floats
    y: Floats
    """Like x, a line for each row."""
    classes: bool
    """Whether each target is 0 or 1, so that the outputs should be sigmoids."""
    names: tuple[str, ...] = ("x₁", "x₂", "class")
    """Of the inputs and then the outputs."""
    labels: tuple[str, ...] = ()
    """The classes' names, if they have any. More than two have an output each."""
    unit: float | None = None
    """A round number to divide by, in place of standardising, so that weights can be read."""
    source: "Table | None" = None
    """The rows that these inputs were made from, if they are features."""

    @property
    def plotted(self) -> "Table":
        return self.source or self

    @property
    def class_names(self) -> tuple[str, ...]:
        outputs = self.names[self.x.shape[1] :]
        return self.labels or (outputs if len(outputs) > 1 else ("0", "1"))

    def rows(self, some: Ints) -> Self:
        source = self.source and self.source.rows(some)
        return replace(self, x=self.x[some], y=self.y[some], source=source)

    def rms_error(self, net: MLP) -> float:
        """In the target's own units."""
        return float(np.sqrt(np.mean((net.predict(self.x) - self.y) ** 2)))


def table_of(problem: Problem, seed: int = 0) -> Table:
    """The problem's rows. The seed draws those that are random."""
    return _MAKERS[problem](seed)


def gate(*answers: int) -> Table:
    corners = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
    return Table(corners, np.array(answers, float)[:, None], classes=True)


def blobs(seed: int) -> Table:
    """Two clouds that a straight line nearly always parts."""
    y = np.resize([0.0, 1.0], (BLOB_ROWS, 1))
    centres = (2 * y - 1) * (2.0, 1.5)
    return Table(np.random.default_rng(seed).normal(centres, 0.8), y, classes=True, unit=1.0)


def circle(seed: int) -> Table:
    """A disc inside a ring."""
    random = np.random.default_rng(seed)
    inside = np.arange(PLANE_ROWS) < PLANE_ROWS // 2
    radius = REACH * random.uniform(np.where(inside, 0.0, 0.7), np.where(inside, 0.5, 1.0))
    x = _polar(radius, random.uniform(0, 2 * np.pi, PLANE_ROWS))
    return Table(x, inside[:, None].astype(float), classes=True)


def quadrants(seed: int) -> Table:
    """XOR with many rows: whether the two inputs have the same sign."""
    random, shape = np.random.default_rng(seed), (PLANE_ROWS, 2)
    x = REACH * random.uniform(0.06, 1, shape) * random.choice((-1, 1), shape)
    return Table(x, (x.prod(axis=1, keepdims=True) > 0) * 1.0, classes=True)


def pinwheel(seed: int) -> Table:
    """Three classes, each a curved arm."""
    random, arm = np.random.default_rng(seed), np.arange(PLANE_ROWS) % 3
    radius = random.uniform(0.12, 1, PLANE_ROWS)
    angle = random.normal(2 * np.pi * arm / 3 + 2.5 * radius, 0.2)
    labels = "A", "B", "C"
    return Table(_polar(REACH * radius, angle), np.eye(3)[arm], True, ("x₁", "x₂", *labels), labels)


def hills(seed: int) -> Table:
    """A height to predict: three hills and three hollows."""
    x = np.random.default_rng(seed).uniform(-REACH, REACH, (2 * PLANE_ROWS, 2))
    height = np.cos(0.9 * x[:, :1]) * np.sin(0.6 * x[:, 1:])
    return Table(x, height, classes=False, names=("x₁", "x₂", "height"))


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.sin(angle), radius * np.cos(angle)])


def spirals() -> Table:
    """Lang and Witbrock's two spirals, each of 97 points in three turns."""
    i = np.arange(97)
    arm = _polar(6.5 * (104 - i) / 104, i * np.pi / 16)
    return Table(np.vstack([arm, -arm]), np.repeat([1.0, 0.0], 97)[:, None], classes=True)


def encoder() -> Table:
    """Say which of ten inputs is on, through a hidden layer that is narrower than that."""
    names = tuple(f"{side} {n}" for side in ("in", "out") for n in range(1, 11))
    return Table(np.eye(10), np.eye(10), classes=True, names=names)


def noisy_curve(seed: int, rows: int = CURVE_ROWS) -> Table:
    """One wave of a sine, in noise. Each row lies at random in its own strip, so none is bare."""
    random = np.random.default_rng(seed)
    x = 2 * np.pi * ((np.arange(rows) + random.random(rows))[:, None] / rows - 0.5)
    return Table(x, random.normal(np.sin(x), CURVE_NOISE), classes=False, names=("x", "y"))


def body(kind: str, seed: int, *, inverse: bool) -> Table:
    """What turn will a request make? Or the corrector's question: what request made this turn?"""
    requests, previous, actual = random_turns(TurningModel(kind=kind), BODY_ROWS, seed)
    given, wanted = (actual, requests) if inverse else (requests, actual)
    first, last = ("turn", "request") if inverse else ("request", "turn")
    x, names = np.column_stack([given, previous]), (first, "previous turn", last)
    return Table(x, wanted[:, None], False, names, unit=BODY_UNIT)


_MAKERS: dict[Problem, Callable[[int], Table]] = {
    Problem.AND: lambda _: gate(0, 0, 0, 1),
    Problem.XOR: lambda _: gate(0, 1, 1, 0),
    Problem.BLOBS: blobs,
    Problem.SPIRALS: lambda _: spirals(),
    Problem.ENCODER: lambda _: encoder(),
    Problem.CURVE: noisy_curve,
    Problem.CIRCLE: circle,
    Problem.QUADRANTS: quadrants,
    Problem.PINWHEEL: pinwheel,
    Problem.HILLS: hills,
    Problem.LECTURE_FORWARD: partial(body, "lecture", inverse=False),
    Problem.LECTURE_INVERSE: partial(body, "lecture", inverse=True),
    Problem.BALLISTIC_FORWARD: partial(body, "ballistic", inverse=False),
    Problem.BALLISTIC_INVERSE: partial(body, "ballistic", inverse=True),
}
