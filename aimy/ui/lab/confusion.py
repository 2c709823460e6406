"""The confusion matrix: for each class, the classes that its rows were put in."""

import numpy as np
from pygame import FRect

from aimy.lab.race import Racer
from aimy.lab.working import shortened
from aimy.ui.lab.plot import Look
from aimy.ui.paint import BODY, LARGE, SMALL, Painter, take
from aimy.ui.palette import BACKGROUND, FAINT, GREEN, MUTED, RED, SETS, TEXT, class_colour, mix


def draw_confusion(racer: Racer, paint: Painter, area: FRect, look: Look) -> None:
    """Where there is no room for a class's name, a dot of its colour stands for it."""
    name, table = next(iter(look.sets(racer.examples).items()))
    counts, labels = racer.confusion(table), table.class_names
    score = f"{name}: {counts.trace():,} of {counts.sum():,} right"
    score += f" ({counts.trace() / counts.sum():.0%})" * look.axes
    paint.text(score, take(area, 38 + 22 * look.axes).topleft, BODY - 1, SETS[name], bold=look.axes)
    names = [shortened(label) if look.axes else "●" for label in labels]
    left = max(60 * look.axes, 8 + max(paint.measure(each, SMALL + 1)[0] for each in names))
    width, height = (area.width - left) / len(labels), area.height / len(labels)
    first, size = FRect(area.left + left, area.top, width, height), min(SMALL + 1, height)
    if look.axes:
        paint.text("predicted", (area.centerx + left / 2, area.top - 28), SMALL, MUTED, "center")
        paint.text("actual", (first.left - 8, area.top - 10), SMALL, MUTED, "midright")
    for number, label in enumerate(names):
        cell, colour = first.move(number * width, number * height), class_colour(number)
        across = shortened(label, int(width / 7)) if width > 56 else "●"
        paint.text(label, (first.left - 6, cell.centery), size, colour, "midright")
        paint.text(across, (cell.centerx, area.top - 10), size, colour, "center")
    for (actual, predicted), count in np.ndenumerate(counts):
        cell = first.move(predicted * width, actual * height).inflate(-2, -2)
        strength = 0.25 + 0.45 * count / counts[actual].sum() if count else 0.0
        paint.box(cell, mix(BACKGROUND, GREEN if actual == predicted else RED, strength), radius=3)
        if count or height > 20:
            size = min(LARGE, 0.62 * height, 0.36 * width)
            paint.text(f"{count:,}", cell.center, size, TEXT if count else FAINT, "center")
