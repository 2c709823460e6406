"""The lesson's body and rule, each axis's corrector beside its ideal, and a step's arithmetic."""

from textwrap import shorten
from typing import Any

import numpy as np
from pygame import FRect

from aimy.aim.body import Body, ideal_request
from aimy.aim.corrector.hidden import UNITS, activity
from aimy.aim.corrector.learner import Learner, by_least_squares, corrected, has_stepped_back
from aimy.aim.corrector.lecture import SCALE
from aimy.aim.gaze import PITCH_LIMIT
from aimy.kernel.records import to_plain
from aimy.settings.aim import WITHOUT_LAG, BodyKind, Figures, Rule
from aimy.ui.chart import Chart, Scale, draw_network, legend
from aimy.ui.paint import BODY, SMALL, Painter, split, take
from aimy.ui.palette import FAINT, GREEN, GRID, MUTED, PANEL, RAISED, RED, RGB, TEXT, YELLOW, mix
from aimy.ui.panels import TITLE_Y
from aimy.ui.watch.charts import COLOURS
from aimy.watch.lesson import Lesson

INPUT_NAMES = ("desired turn", "previous turn", "bias")
RULES = {
    Rule.DELTA: "each weight changes by rate × error × input",
    Rule.NLMS: "the delta rule, scaled to the size of the turn",
    Rule.RLS: "recursive least squares, the best fit to all turns",
    Rule.MLP: "a network, trained by a Kalman filter",
    Rule.MPC: "plans each request through a model of the body",
}


def draw_glossary(lesson: Lesson, paint: Painter, area: FRect) -> None:
    yaw, pitch = lesson.body("yaw"), lesson.body("pitch")
    kind, rule = BodyKind(yaw.kind), lesson.rule
    legend(paint, area.right, TITLE_Y, [(f"{kind} body", MUTED)])
    gain = "g·" * (kind == BodyKind.BALLISTIC)
    equation = f"turn = α·β·{gain}request + (1 − α)·previous turn"
    usual = dict(Figures())
    figures = to_plain(yaw.figures).items()
    added = ", ".join(f"{name.replace('_', ' ')} {n:g}" for name, n in figures if n != usual[name])
    terms = {
        "α": f"share obeyed at once: yaw {yaw.alpha:g}, pitch {pitch.alpha:g}",
        "β": f"friction, a random factor of 1 ± {yaw.noise:g}",
        "g": gain and "a gain: small turns stick, and large ones fly",
        "plus": added and shorten(f"{added}, as in a game", 48, placeholder="…"),
        "rule" if rule.is_users else str(rule): RULES.get(rule, f"your own, {rule}"),
    }
    if kind in WITHOUT_LAG:
        equation, terms["α"] = "turn = β·request", ""
    rows = [(term, meaning) for term, meaning in terms.items() if meaning]
    paint.text(equation, take(area, 20).topleft, BODY, TEXT)
    area.height = min(area.height, 21 * len(rows))
    paint.table(rows, area, SMALL + 0.5, (YELLOW, MUTED), plain=True)


def learner_panel(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    learner, body = lesson.learner(axis), lesson.body(axis)
    is_locked = axis not in lesson.axes
    colour = FAINT if is_locked else COLOURS[axis]
    state = "frozen" if learner.frozen else "learning"
    state = "locked" if is_locked else "diverged" if learner.diverged else state
    if has_stepped_back(learner, getattr(lesson.corrector, axis).memory):
        state = "stepped back"
    if axis == "pitch" and abs(lesson.fighter.gaze.pitch.angle) == PITCH_LIMIT:
        state, colour = "at the limit: learning nothing", RED
    if not lesson.is_corrected:
        state, colour = f"{state}, but not in use", FAINT
    legend(paint, area.right, TITLE_Y, [(state, colour)])
    if learner.traits.has_hidden_layer or body.kind == BodyKind.BALLISTIC:
        left, right = split(area, (2, 3), gap=14)
        _draw_layers(learner, paint, left)
        _draw_curve(learner, body, colour, paint, right)
    else:
        _draw_perceptron(learner, body, colour, paint, area)


def _draw_perceptron(
    learner: Learner, body: Body, colour: RGB, paint: Painter, area: FRect
) -> None:
    """Each input runs through a gauge of its weight, with a mark at the ideal, to the sum."""
    ideals = (ideal_request(body, 1.0, 0.0), ideal_request(body, 0.0, 1.0), 0.0)
    reach = max(4.0, 1.15 * ideals[0])
    gauge = Scale(-reach, reach)
    total = (area.right - 30, area.centery + 3)
    rows = split(area, (1, 1, 1), down=True, gap=0)
    for name, weight, ideal, row in zip(
        INPUT_NAMES, learner.unit.weights.tolist(), ideals, rows, strict=True
    ):
        track = FRect(row.left + 100, row.centery, row.width - 200, 6)
        zero, at, mark = (track.left + track.width * gauge.share([0, weight, ideal])).tolist()
        if name == INPUT_NAMES[1] and not learner.settings.previous_turn:
            paint.text(name, (row.left, track.centery), SMALL + 1, FAINT, "midleft")
            paint.text("not connected", track.center, SMALL + 1, RED, "center", bold=True)
            continue
        boldness = min(1.0, abs(weight) / 3)
        paint.line(track.midright, total, mix(GRID, colour, 0.3 + 0.7 * boldness), 1 + 3 * boldness)
        paint.text(name, (row.left, track.centery - 13), SMALL + 1, MUTED)
        paint.box(track, RAISED, radius=3)
        paint.box(FRect(min(zero, at), track.top, abs(at - zero), 6), mix(PANEL, colour, 0.6))
        if body.is_lectures:  # In any other, no weights are right.
            paint.box(FRect(mark - 1, track.top - 7, 2, 20), GREEN)
            paint.text(f"ideal {ideal:z.2f}", (row.left, track.centery + 2), SMALL - 1, GREEN)
        paint.disc((at, track.centery), 5.5, colour)
        paint.text(f"{weight:z.2f}", (at, track.top - 7), SMALL + 1, TEXT, "midbottom", bold=True)
    paint.disc(total, 19, RAISED)
    paint.disc(total, 19, colour, outline=2)
    paint.text("Σ", total, 19, TEXT, "center")
    paint.text("request", (total[0] + 4, total[1] + 30), SMALL + 1, MUTED, "midtop")


def _draw_layers(learner: Learner, paint: Painter, area: FRect) -> None:
    inputs, hidden = learner.pair.inputs, learner.hidden
    area = FRect(area.left + 56, area.top, area.width - 56, area.height)
    weights: list[Any] = [[learner.unit.weights]]
    levels: list[Any] = [inputs, [learner.pair.output]]
    if learner.traits.has_hidden_layer:
        weights = [hidden.into, [hidden.out]]
        levels.insert(1, [activity(hidden, unit, inputs[0], inputs[1]) for unit in range(UNITS)])
    places = draw_network(paint, area, weights, levels)
    for name, (x, y) in zip(INPUT_NAMES, places[0].tolist(), strict=True):
        paint.text(name.split()[0], (x - 13, y), SMALL, MUTED, "midright")


def _draw_curve(learner: Learner, body: Body, colour: RGB, paint: Painter, area: FRect) -> None:
    """The request for each desired turn, from rest."""
    turns = np.linspace(-SCALE, SCALE, 31).tolist()
    true = [ideal_request(body, turn, 0.0) for turn in turns]
    top = round(true[-1], -1)
    requests = Scale(-1.3 * top, 1.3 * top, (-top, 0, top), "{:g}°")
    chart = Chart(paint, area, Scale(-SCALE, SCALE, (-45, 0, 45), "{:g}°"), requests)
    names = [("learned", colour)]
    if body.is_lectures:
        chart.line(turns, true, GREEN, 3)
        names.insert(0, ("ideal", GREEN))
    chart.line(turns, [corrected(learner, turn, 0.0) for turn in turns], colour)
    paint.text("request", chart.area.move(4, -4).topleft, SMALL, FAINT)
    legend(paint, chart.area.right, chart.area.bottom - 8, names)


def draw_arithmetic(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    learner = lesson.learner(axis)
    pair, weights, change = learner.pair, learner.unit.weights, learner.unit.change
    if learner.frozen or learner.age == 0 or axis not in lesson.axes:
        paint.text("Nothing is being learned.", area.center, BODY, MUTED, "center")
        return
    legend(paint, area.right, TITLE_Y, [("the actual turn is the input; 1 is 45°", FAINT)])
    error, rule = pair.target - pair.output, "error × a gain for each weight"
    if not by_least_squares(learner):
        rule = f"rate {change[2] / error if error else learner.rate:.3f} × error × input"
    words = f"request {pair.target:+.4f} − output {pair.output:+.4f} = error {error:+.4f}"
    paint.paragraph(f"{words}\nchange = {rule}", area, BODY, TEXT)
    rows = [["", "input", "weight", "change", "new"]]
    figures = np.transpose([pair.inputs, weights - change, change, weights])
    for name, row in zip(("actual turn", *INPUT_NAMES[1:]), figures, strict=True):
        rows.append([name, *(f"{figure:+z.4f}" for figure in row)])
    paint.table(rows, area, BODY)
