"""The error panel: training and validation error, epoch by epoch."""

import math

import numpy as np
from pygame import FRect

from aimy.lab.lab import Lab
from aimy.lab.race import Racer
from aimy.ui.chart import Chart, Scale, legend, round_ticks
from aimy.ui.lab.style import TRAINER_COLOURS
from aimy.ui.paint import SMALL, Painter
from aimy.ui.palette import FAINT, GREEN, PANEL, PINK, YELLOW, mix
from aimy.ui.panels import TITLE_Y

SAMPLES = 240
LOWEST, HIGHEST = 1e-6, 1e6


def draw_errors(lab: Lab, paint: Painter, area: FRect) -> None:
    """A race has epochs on a log scale, as its trainers may differ a hundredfold."""
    race = lab.race
    is_race, has_validation = len(race.racers) > 1, len(race.examples.kept_back.x) > 0
    epochs = _epoch_scale(race.epoch, log=is_race or race.epoch > 200)
    curves = [
        (racer, _sampled(racer.history.training), _sampled(racer.history.validation))
        for racer in race.racers
    ]
    errors = [racer.training.first_error for racer in race.racers]
    errors += [error for _, *both in curves for _, values in both for error in values]
    chart = Chart(paint, area, epochs, _error_scale(errors))
    for racer, training, validation in curves:
        colour = TRAINER_COLOURS[racer.trainer] if is_race else GREEN
        chart.line(
            *validation, mix(PANEL, colour, 0.55) if is_race else PINK, 1 if is_race else 1.8
        )
        chart.line(*training, colour)
        latest = training[1][-1:] or [racer.training.first_error]
        chart.dots(racer.history.epochs, latest, colour, 3.5)
    if is_race:
        key = [(str(racer.trainer), TRAINER_COLOURS[racer.trainer]) for racer in race.racers]
        if has_validation:
            paint.text("faint lines: validation", chart.area.topright, SMALL, FAINT, "topright")
    else:
        key = [("training", GREEN), *[("validation", PINK)] * has_validation]
        _mark_lowest_validation(race.racers[0], chart)
    legend(paint, area.right, TITLE_Y, key)


def _mark_lowest_validation(racer: Racer, chart: Chart) -> None:
    history, best = racer.history, racer.history.best_epoch
    if history.validation and 0 < best < history.epochs - 20:
        x, y = chart.spots(best, history.validation[best - 1])[0].tolist()
        chart.paint.disc((x, y), 6, YELLOW, outline=2)
        label = FRect((0, 0), chart.paint.measure(text := f"lowest, at {best:,}", SMALL))
        label.midbottom = x, y - 12
        chart.paint.glass(label.clamp(chart.area).inflate(8, 2))
        chart.paint.text(text, label.clamp(chart.area).topleft, SMALL, YELLOW)


def _sampled(errors: list[float]) -> tuple[list[int], list[float]]:
    """Every early epoch, and ever fewer of the later ones."""
    if not (count := len(errors)):
        return [], []
    epochs = np.unique(np.rint(np.geomspace(1, count, SAMPLES)).astype(int)).tolist()
    return epochs, [errors[epoch - 1] for epoch in epochs]


def _epoch_scale(epoch: int, *, log: bool) -> Scale:
    last = next(n * 10**power for power in range(1, 7) for n in (1, 2, 5) if n * 10**power >= epoch)
    if log:
        return Scale(1, last, [10**power for power in range(len(str(last)))], "{:,.0f}", log=True)
    return Scale(0, last, round_ticks(0, last, 6), "{:,.0f}")


def _error_scale(errors: list[float]) -> Scale:
    """Whole powers of ten. An error of nothing lies along the foot."""
    powers = np.log10(np.clip([e for e in errors if e > 0] or [0.1], LOWEST, HIGHEST))
    low, high = math.ceil(powers.min()) - 1, math.ceil(powers.max())
    ticks = [10.0**power for power in range(high, low - 1, -1 - (high - low) // 6)]
    return Scale(10.0**low, 10.0**high, ticks, log=True)
