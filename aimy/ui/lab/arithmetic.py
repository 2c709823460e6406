"""The arithmetic of a single step: the row, its error, and what became of each weight."""

import math

import numpy as np
from pygame import FRect

from aimy.kernel.records import Singles
from aimy.lab.lab import Lab
from aimy.lab.race import Racer
from aimy.nn.history import Step
from aimy.settings.nn import Activation, Trainer
from aimy.ui.chart import legend
from aimy.ui.lab.style import signed, weight_names
from aimy.ui.paint import BODY, SMALL, Painter, split
from aimy.ui.palette import FAINT, MUTED, RAISED, TEXT, YELLOW
from aimy.ui.panels import TITLE_Y

LINE = 17
NARROW = 290
MOST_INPUTS = 3
RULES = {
    Trainer.INCREMENTAL: "change = rate {rate:.3g} × the unit's share of the error × input",
    Trainer.BATCH: "change = rate {rate:.3g} × share of the error × input, averaged over all rows",
    Trainer.QUICKPROP: "change = a jump to the foot of the parabola through the last two slopes",
    Trainer.RPROP: "change = the weight's own step size, downhill; it grows until the slope flips",
    Trainer.GENETIC: "change = from the last generation's best network to this one's",
    Trainer.ADAM: "change = −rate {rate:.3g} × the mean slope ÷ its RMS, over recent batches",
}


def draw_arithmetic(lab: Lab, paint: Painter, area: FRect) -> None:
    racer = lab.racer
    if (step := racer.last_step) is None:
        return
    is_scaled = not np.allclose(step.inputs, racer.examples.taught.x[step.row])
    row = f"training row {step.row + 1:,}{', scaled' * is_scaled}"
    legend(paint, area.right, TITLE_Y, [(f"{racer.trainer}, {row}", MUTED)])
    _draw_row(step, paint, FRect(area.topleft, (area.width, 42)))
    rule = paint.text(
        _rule(racer).format(rate=step.rate),
        area.move(0, 48).topleft,
        SMALL + 1,
        YELLOW,
        wrap=area.width,
    )
    _draw_changes(
        racer,
        step,
        paint,
        FRect(area.left, rule.bottom + 4, area.width, area.bottom - rule.bottom - 4),
    )


def _rule(racer: Racer) -> str:
    if racer.trainer == Trainer.INCREMENTAL and len(racer.net.layers) == 1:
        has_slope = racer.net.shape.output not in (Activation.STEP, Activation.LINEAR)
        return "change = rate {rate:.3g} × error" + " × the output's slope" * has_slope + " × input"
    return RULES[racer.trainer]


def _draw_row(step: Step, paint: Painter, area: FRect) -> None:
    """Of several outputs, it shows the one that is furthest out."""
    worst = int(np.abs(step.error).argmax())
    cards = {
        "inputs": _listed(step.inputs),
        "target": signed(step.target[worst]),
        "− output": signed(step.output[worst]),
        "= error": signed(step.error[worst]),
    }
    shares = [paint.measure(figure, BODY)[0] + 30 for figure in cards.values()]
    for (name, figure), card in zip(cards.items(), split(area, shares, gap=6), strict=True):
        paint.box(card, RAISED, radius=5)
        paint.text(name, (card.centerx, card.top + 11), SMALL, MUTED, "center")
        paint.text(figure, (card.centerx, card.top + 29), BODY, TEXT, "center")


def _listed(inputs: Singles) -> str:
    return "   ".join(map(signed, inputs[:MOST_INPUTS])) + " …" * (len(inputs) > MOST_INPUTS)


def _draw_changes(racer: Racer, step: Step, paint: Painter, area: FRect) -> None:
    """Every weight, in one table or two; or, if they do not fit, those that changed most."""
    names = weight_names(racer.net, racer.examples.taught.names)
    lines = max(2, int(area.height / LINE) - 1)
    is_short = max(map(len, names)) < 14 or area.width > 640
    tables = 2 if len(names) > lines and is_short else 1
    digits = 3 if np.abs(step.change).max() > 0.01 or not step.change.any() else 5
    links = list(range(len(names)))
    if len(names) > tables * lines:
        lines -= 1
        links = sorted(np.argsort(-np.abs(step.change), kind="stable")[: tables * lines].tolist())
        note = f"The {len(links)} largest of {len(names):,} changes"
        paint.text(note, area.bottomright, SMALL, FAINT, "bottomright")
    for some, place in zip(
        np.array_split(links, tables), split(area, [1] * tables, gap=28), strict=True
    ):
        rows = [["weight", "before", "change", "after"]]
        for link in some.tolist():
            after, change = racer.net.weights[link], step.change[link]
            rows.append(
                [names[link], *(signed(n, digits) for n in (after - change, change, after))]
            )
        if place.width < NARROW:
            rows = [row[:-1] for row in rows]
        line = min(26, LINE * (lines + 1) / (1 + math.ceil(len(links) / tables)))
        paint.table(rows, FRect(place.topleft, (place.width, line * len(rows))), SMALL + 1)
