"""The error panel: the error on each set of rows, epoch by epoch."""

import math

import numpy as np
from pygame import FRect

from aimy.lab.lab import Lab
from aimy.lab.verdict import State
from aimy.lab.working import significant
from aimy.settings.nn import Activation
from aimy.ui.chart import Chart, Scale, legend
from aimy.ui.paint import SMALL, Painter
from aimy.ui.palette import FAINT, GREEN, MUTED, ORANGE, PANEL, PINK, RED, SETS, TRAINERS, mix
from aimy.ui.panels import TITLE_Y

STATES = dict(zip(State, (MUTED, GREEN, ORANGE, PINK, RED), strict=True))
SAMPLES = 240
LOWEST, HIGHEST = 1e-6, 1e6


def draw_errors(lab: Lab, paint: Painter, area: FRect) -> None:
    """A race has epochs on a log scale, as its trainers may differ a hundredfold."""
    race = lab.race
    is_race = len(race.racers) > 1
    epochs = _epoch_scale(race.epoch, log=is_race or race.epoch > 200)
    curves = [
        (racer, name, *_sampled(errors))
        for racer in race.racers
        for name, errors in reversed(racer.errors.items())
        if not (is_race and name == "test")
    ]
    errors = [racer.training.first_error for racer in race.racers]
    errors += [error for *_, values in curves for error in values]
    chart = Chart(paint, area, epochs, _error_scale(errors))
    for racer, name, numbers, values in curves:
        colour = TRAINERS[racer.trainer] if is_race else SETS[name]
        if is_race and name != "training":
            chart.line(numbers, values, mix(PANEL, colour, 0.55), 1)
        else:
            chart.line(numbers, values, colour)
        if name == "training":
            chart.dots(racer.history.epochs, values[-1:] or errors[0], colour, 3.5)
    is_softmax = lab.racer.net.shape.output == Activation.SOFTMAX
    measure = "cross-entropy" if is_softmax else "mean ½ (target − output)²"
    if is_race:
        key = [(str(racer.trainer), TRAINERS[racer.trainer]) for racer in race.racers]
        measure += "; faint lines: validation" * ("validation" in lab.racer.errors)
    else:
        key = [
            (" ".join([name, *(significant(e, 2) for e in each[-1:])]), SETS[name])
            for name, each in lab.racer.errors.items()
        ]
    paint.text(measure, chart.area.move(0, -5).topright, SMALL, FAINT, "topright")
    is_tight = paint.measure("    ".join(text for text, _ in key), SMALL + 1)[0] > area.width - 44
    legend(paint, area.right, TITLE_Y, [(t.split()[0] if is_tight else t, ink) for t, ink in key])


def _sampled(errors: list[float]) -> tuple[list[int], list[float]]:
    """Every early epoch, and ever fewer of the later ones."""
    spread = np.geomspace(1, max(1, len(errors)), SAMPLES * bool(errors))
    epochs = np.unique(np.rint(spread).astype(int)).tolist()
    return epochs, [errors[epoch - 1] for epoch in epochs]


def _epoch_scale(epoch: int, *, log: bool) -> Scale:
    last = next(n * 10**power for power in range(1, 7) for n in (1, 2, 5) if n * 10**power >= epoch)
    if log:
        return Scale(1, last, [10**power for power in range(len(str(last)))], "{:,.0f}", log=True)
    return Scale(0, last, 6, "{:,.0f}")


def _error_scale(errors: list[float]) -> Scale:
    """An error of nothing lies along the foot."""
    powers = np.log10(np.clip([e for e in errors if e > 0] or [0.1], LOWEST, HIGHEST))
    low, high = math.floor(3 * powers.min() - 1) / 3, math.ceil(3 * powers.max() + 0.6) / 3
    decades = range(math.floor(high), math.floor(low) - 1, -1 - int(high - low) // 5)
    steps = (1, 2, 5) if high - low < 1.8 else (1,)
    marks = [n * 10.0**power for power in decades for n in steps]
    ticks = [mark for mark in marks if low <= math.log10(mark) <= high]
    return Scale(10**low, 10**high, ticks, "{:,.7g}", log=True)
