"""One axis's model under the mpc rule, drawn beside the body, and the arithmetic of its plan."""

from pygame import FRect

from aimy.aim.body import Body, put_to_rest, turn
from aimy.aim.corrector.explain import findings, plan_arithmetic, turns_of_model
from aimy.aim.corrector.learner import has_stepped_back
from aimy.kernel.records import clone
from aimy.ui.chart import Chart, Scale, legend, round_ticks
from aimy.ui.paint import BODY, SMALL, Painter, split
from aimy.ui.palette import FAINT, GREEN, MUTED, TEXT
from aimy.ui.panels import TITLE_Y
from aimy.ui.watch.charts import COLOURS
from aimy.watch.lesson import Lesson

REQUESTS = [30.0] * 6 + [0.0] * 11
"""What the body and its model are both shown answering."""
TURNS_SHOWN = 40


def model_panel(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    learner, colour = lesson.learner(axis), COLOURS[axis]
    state = "frozen" if learner.frozen else "learning"
    if has_stepped_back(learner, getattr(lesson.corrector, axis).memory):
        state = "stepped back"
    legend(paint, area.right, TITLE_Y, [(state, colour)])
    left, right = split(area, (1, 1.05), gap=12)
    for place, (name, value) in enumerate(findings(learner.mpc)):
        if (y := left.top + 6 + 19 * place) < left.bottom - 14:
            paint.text(name, (left.left, y), SMALL + 1, MUTED)
            paint.text(value, (left.right, y), SMALL + 1, TEXT, "topright", bold=True)
    true, turns = _turns_of_body(lesson.body(axis)), range(1, len(REQUESTS) + 1)
    top = 1.3 * max(*true, REQUESTS[0])
    degrees = Scale(-0.08 * top, top, round_ticks(0, top, 4), "{:g}°")
    chart = Chart(paint, right, Scale(1, turns[-1], (5, 10, 15), "turn {:g}"), degrees)
    chart.line(turns, REQUESTS, FAINT, 1)
    chart.line(turns, true, GREEN, 3)
    chart.dots(turns, turns_of_model(learner.mpc, REQUESTS), colour, 3.2)
    names = [("request", FAINT), ("body", GREEN), ("model", colour)]
    legend(paint, chart.area.right, chart.area.top + 4, names)


def users_panel(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    """All that can be seen of a user's own rule: what it is given, and what it answers."""
    entries = lesson.log.latest(TURNS_SHOWN)[axis]
    top = 1.1 * max(REQUESTS[0], *abs(entries["request"]), *abs(entries["desired"]))
    degrees = Scale(-top, top, round_ticks(-top, top, 4), "{:g}°")
    chart = Chart(paint, area, Scale(-TURNS_SHOWN, 0, (-30, -20, -10), "turn {:g}"), degrees)
    colours = {"desired": FAINT, "request": COLOURS[axis], "actual": GREEN}
    for name, colour in colours.items():
        chart.line(range(1 - len(entries), 1), entries[name], colour)
    legend(paint, area.right, TITLE_Y, list(colours.items()))


def draw_plan(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    mpc, memory = lesson.learner(axis).mpc, getattr(lesson.corrector, axis).memory
    if lesson.corrector.bypassed or has_stepped_back(lesson.learner(axis), memory):
        paint.text("The model is not in use.", area.center, BODY, MUTED, "center")
        return
    lines = plan_arithmetic(mpc, memory)
    for (name, degrees), row in zip(
        lines.items(), split(area, [1] * len(lines), down=True), strict=True
    ):
        paint.text(name, row.midleft, BODY, MUTED, "midleft")
        paint.text(f"{degrees:+z.2f}°", row.midright, BODY, TEXT, "midright")


def _turns_of_body(body: Body) -> list[float]:
    """Without its noise."""
    still = clone(body)
    put_to_rest(still)
    still.noise = 0.0
    return [turn(still, request) for request in REQUESTS]
