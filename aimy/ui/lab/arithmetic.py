"""The arithmetic of a single step, a stage at a time: forward values, deltas, changes."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from aimy.lab.lab import Lab
from aimy.lab.settings import Stage
from aimy.lab.working import Line, Working, figure, weight_names
from aimy.settings.nn import Trainer
from aimy.ui.chart import legend
from aimy.ui.paint import BODY, SMALL, Painter, Rows, take
from aimy.ui.palette import CHANGE, DELTA, FAINT, MUTED, RGB, TEXT, VALUE
from aimy.ui.panels import TITLE_Y

LEAST_LINE, LINE, TALLEST_LINE = 12, 17, 24
FORWARD_RULE = "Each unit weighs its inputs, adds its bias and passes the sum on."
NO_DELTAS = "Evolution is told only the error, and so passes nothing back."
DELTA_RULE = (
    "δ is a unit's share of the error. A hidden unit's is the slope of its activation "
    "× Σ weight × δ, over the units that it feeds."
)
STAGES = (("1 forward", VALUE), ("2 δ, backward", DELTA), ("3 change", CHANGE))
RULES = {
    Trainer.INCREMENTAL: "change = rate {rate} × δ × input, averaged over the batch",
    Trainer.BATCH: "change = rate {rate} × δ × input, averaged over all the rows",
    Trainer.QUICKPROP: "change = a jump to the foot of the parabola through the last two slopes",
    Trainer.RPROP: "change = the weight's own step size, downhill; it grows until the slope flips",
    Trainer.GENETIC: "change = from the last generation's best network to this one's",
    Trainer.ADAM: "change = rate {rate} × the mean of δ × input ÷ its RMS, over recent batches",
}


def draw_arithmetic(lab: Lab, paint: Painter, area: FRect) -> None:
    racer, stage = lab.racer, lab.race.stage
    if (step := racer.last_step) is None:
        return
    working, has_stages = Working(racer, step), lab.race.settings.has_stages
    stages = [(name, ink if n == stage else FAINT) for n, (name, ink) in enumerate(STAGES)]
    legend(paint, area.right, TITLE_Y, [(f"row {step.row + 1:,}  ", MUTED), *stages * has_stages])
    if stage == Stage.FORWARD:
        paint.paragraph(FORWARD_RULE, area, SMALL + 1, VALUE)
        _draw_lines(paint, area, [*working.forward(), working.error()], VALUE)
    elif stage == Stage.BACKWARD and not racer.follows_the_gradient:
        paint.paragraph(NO_DELTAS, area, SMALL + 1, DELTA)
    elif stage == Stage.BACKWARD:
        paint.paragraph(DELTA_RULE, area, SMALL + 1, DELTA)
        _draw_lines(paint, area, [working.error(), *working.deltas()], DELTA)
    else:
        if len(racer.net.layers) == racer.net.outputs == 1:
            deltas = working.deltas() * (working.delta == "δ")
            _draw_lines(paint, area, [*working.forward(), working.error(), *deltas], VALUE)
        _draw_changes(working, paint, area)


def _draw_lines(paint: Painter, area: FRect, lines: Sequence[Line], ink: RGB) -> None:
    """If they do not fit, the first ones and the last two."""
    rows = [(line.name, f"= {line.working}", f"= {figure(line.result)}") for line in lines]
    if len(rows) > (room := max(4, int(area.height / LINE))):
        rows = [*rows[: room - 3], ("⋮", "", ""), *rows[-2:]]
    _draw_table(paint, area, rows, (MUTED, TEXT, ink), plain=True)


def _draw_changes(working: Working, paint: Painter, area: FRect) -> None:
    """Every weight; or, if they do not fit, those that changed most."""
    racer, step, method = working.racer, working.step, working.racer.training.method
    # Only in plain backprop does the row on show explain the whole of each change.
    is_plain = racer.trainer == Trainer.INCREMENTAL and method.stride == 1 and not method.penalty
    if not is_plain:
        priced = ", less the price of its size" * bool(
            method.penalty and racer.follows_the_gradient
        )
        rule = RULES[racer.trainer].format(rate=figure(step.rate)) + priced
        paint.paragraph(rule, area, SMALL + 1, CHANGE)
    names, workings = weight_names(racer), working.changes()
    links = np.argsort(-np.abs(step.change), kind="stable")[: max(1, int(area.height / LINE) - 1)]
    title = "weight" if len(links) == len(names) else f"{len(links)} largest of {len(names):,}"
    rows = [(title, f"rate × {working.delta} × input =" * is_plain, "change", "before", "after")]
    for link in sorted(links):
        after, change = racer.net.weights[link], step.change[link]
        figures = figure(change, signed=True), figure(after - change), figure(after)
        rows.append((names[link], f"{workings[link]} =" * is_plain, *figures))
    _draw_table(paint, area, rows, (MUTED, TEXT, CHANGE), plain=False)


def _draw_table(paint: Painter, area: FRect, rows: Rows, inks: Sequence[RGB], plain: bool) -> None:
    """Across the top of the area, which shrinks to what is left."""
    line = min(TALLEST_LINE, max(LEAST_LINE, area.height / len(rows)))
    size = min(BODY + 1, 0.76 * line)
    paint.table(rows, take(area, line * len(rows), 8), size, inks, plain=plain)
