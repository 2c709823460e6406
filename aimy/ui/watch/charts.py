"""The lesson's charts: error, desired against actual, learning rate and hit rate."""

from typing import Any

import numpy as np
from pygame import FRect

from aimy.aim.corrector.learner import by_least_squares
from aimy.aim.corrector.measure import FLICK_TURNS, Control
from aimy.match.turn_log import TURNS_AN_EXAM, TURNS_KEPT
from aimy.settings.clock import TURN_S
from aimy.ui.chart import Chart, Scale, legend, round_ticks
from aimy.ui.paint import SMALL, Painter
from aimy.ui.palette import FAINT, GREEN, MUTED, PITCH, TEXT, YAW
from aimy.ui.panels import TITLE_Y
from aimy.watch.lesson import AXES, SHOTS_REMEMBERED_TURNS, Lesson

COLOURS = {"yaw": YAW, "pitch": PITCH}
STORY_S = 60.0
FLICKS_S = 4.0


def time_scale(now_s: float) -> Scale:
    low, high = max(0.0, now_s - TURNS_KEPT * TURN_S), max(STORY_S, now_s)
    return Scale(low, high, round_ticks(low, high, 4), "{:.0f} s")


def explained(paint: Painter, area: FRect, meaning: str) -> None:
    """Write a line under a panel's title, and take its room off the area."""
    used = paint.text(meaning, area.move(0, -4).topleft, SMALL - 1, MUTED, wrap=area.width).height
    area.update(area.left, area.top + used - 2, area.width, area.height - used + 2)


def _since_pitch_unlocked(entries: Any) -> Any:
    """Until the next exam, an entry still has the figure from before pitch took yaw's weights."""
    return entries[np.cumsum(entries["pitch"]["request"] != 0) > 0][TURNS_AN_EXAM:]


def error_chart(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    explained(paint, area, "RMS of desired turn − actual turn")
    floor = lesson.turn_error(axis, Control.IDEAL)
    ticks = (1, 3, 10, 30) if floor > 1.5 else (0.1, 1, 10)
    degrees = Scale(0.9 * ticks[0], 50, ticks, "{:g}°", log=True)
    chart = Chart(paint, area, time_scale(lesson.match.time_s), degrees)
    plain, learned = (
        lesson.turn_error(axis, way) for way in (Control.UNCORRECTED, Control.LEARNED)
    )
    chart.level(plain, MUTED, "uncorrected", above=learned < 1.15 * plain)
    chart.level(floor, GREEN, "floor: what friction leaves", above=floor < degrees.low * 1.5)
    entries = lesson.log.latest()
    if axis == "pitch" and not lesson.settings.trained:
        entries = _since_pitch_unlocked(entries)
    entries = entries[entries[axis]["turns_to_settle"] == 0]
    if (random := entries[axis]["random_turn"]).any():
        # A turn drawn evenly from ±r has an RMS of r/√3, and the body obeys α of it at once.
        spoiled = np.hypot(entries[axis]["turn_error"], lesson.body(axis).alpha * random / 3**0.5)
        chart.line(entries["time_s"], spoiled, TEXT, 1)
        paint.text(
            "with random turns", tuple(chart.spots(chart.x.high, 8)[0]), SMALL, TEXT, "midright"
        )
    chart.line(entries["time_s"], entries[axis]["turn_error"], COLOURS[axis])
    error = entries[axis]["turn_error"][-1] if len(entries) else learned
    now = f"{min(error, 9999):.1f}°" if axis == "yaw" or lesson.corrector.unlocked else "locked"
    legend(paint, area.right, TITLE_Y, [(now, COLOURS[axis])])


def settle_chart(lesson: Lesson, axis: str, paint: Painter, area: FRect) -> None:
    """A game's body has no floor to turn error, so it is judged on flicks."""
    explained(paint, area, "Until a flick stays within 1°")
    turns = Scale(1, 150, (1, 3, 10, 30), log=True)
    chart = Chart(paint, area, time_scale(lesson.match.time_s), turns)
    plain = lesson.turns_to_settle(axis, Control.UNCORRECTED)
    chart.level(plain, MUTED, "uncorrected" + (": never" if plain >= FLICK_TURNS else ""))
    entries = lesson.log.latest()
    entries = entries[entries[axis]["turns_to_settle"] > 0]
    if axis == "pitch":
        entries = _since_pitch_unlocked(entries)
    chart.line(entries["time_s"], entries[axis]["turns_to_settle"], COLOURS[axis])
    now = "locked" if not lesson.corrector.unlocked else "–"
    if len(entries):
        last = entries[axis]["turns_to_settle"][-1]
        now = "never" if last >= FLICK_TURNS else f"{last:.1f}"
    legend(paint, area.right, TITLE_Y, [(now, COLOURS[axis])])


def flicks_chart(lesson: Lesson, paint: Painter, area: FRect) -> None:
    """The desired turn over the last few seconds. A good flick drops to 0 and stays there."""
    explained(paint, area, "A good flick drops to 0")
    now_s = lesson.match.time_s
    ago = Scale(-FLICKS_S, 0, (-FLICKS_S, 0), "{:g} s")
    chart = Chart(paint, area, ago, Scale(-52, 52, (-45, 0, 45), "{:g}°"))
    entries = lesson.log.latest(round(FLICKS_S / TURN_S))
    chart.line(entries["time_s"] - now_s, entries["yaw"]["desired"], YAW)


def misfit_chart(lesson: Lesson, paint: Painter, area: FRect) -> None:
    """How far the model errs when it predicts 16 turns from the requests alone."""
    explained(paint, area, "In predicting the next 16 turns")
    shares = Scale(0.002, 1.5, (0.01, 0.1, 1), "{:.0%}", log=True)
    chart = Chart(paint, area, time_scale(lesson.match.time_s), shares)
    entries = lesson.log.latest()
    entries = entries[entries["time_s"] > lesson.rule_since_s + 0.25]
    for axis in AXES:
        known = entries[entries[axis]["own_error"] > 0]
        chart.line(known["time_s"], known[axis]["own_error"], COLOURS[axis])
    legend(paint, area.right, TITLE_Y, list(COLOURS.items()))


def turns_chart(lesson: Lesson, paint: Painter, area: FRect) -> None:
    """Each dot is one of the last turns. On the diagonal, it was just as desired."""
    explained(paint, area, "On the line, a turn went as desired")
    turn = Scale(-60, 60, (-45, 0, 45), "{:g}°")
    chart = Chart(paint, area, turn, turn)
    chart.line([-60, 60], [-60, 60], FAINT, 1)
    paint.text("actual", (chart.area.left + 3, chart.area.top + 14), SMALL, FAINT)
    paint.text("desired", (chart.area.right, chart.area.bottom - 14), SMALL, FAINT, "bottomright")
    entries = lesson.log.latest(60)
    for axis in AXES[: 1 + lesson.corrector.unlocked]:
        chart.dots(entries[axis]["desired"], entries[axis]["actual"], COLOURS[axis])


def rate_chart(lesson: Lesson, paint: Painter, area: FRect) -> None:
    settings = lesson.learner("yaw").settings
    if by_least_squares(lesson.learner("yaw")):
        message = f"The {lesson.rule} rule needs none. It sizes each step by all that it has seen."
        paint.text(message, (area.left, area.top + 20), SMALL + 1, MUTED, wrap=area.width)
        return
    explained(paint, area, "How far a step moves the weights")
    ends = np.log10([settings.rate, settings.final_rate])
    powers = np.arange(np.floor(ends.min()), np.ceil(ends.max()) + 1)
    ticks = (10 ** powers[:: 1 + len(powers) // 5]).tolist()
    rates = Scale(10 ** powers[0] / 1.5, 10 ** powers[-1] * 1.2, ticks, log=True)
    chart = Chart(paint, area, time_scale(lesson.match.time_s), rates)
    entries = lesson.log.latest()
    for axis in AXES:
        learning = np.flatnonzero(entries[axis]["rate"])
        for spell in np.split(learning, np.flatnonzero(np.diff(learning) > 1) + 1):
            chart.line(entries["time_s"][spell], entries[axis]["rate"][spell], COLOURS[axis])
    legend(paint, area.right, TITLE_Y, list(COLOURS.items()))


def hits_chart(lesson: Lesson, paint: Painter, area: FRect) -> None:
    explained(paint, area, "Of the shots in the last 5 s")
    chart = Chart(paint, area, time_scale(lesson.match.time_s), Scale(0, 1, (0, 0.5, 1), "{:.0%}"))
    entries = lesson.log.latest()
    earlier = entries[np.maximum(0, np.arange(len(entries)) - SHOTS_REMEMBERED_TURNS)]
    shots, hits = (entries[name] - earlier[name] for name in ("shots", "hits"))
    chart.line(entries["time_s"][shots > 0], hits[shots > 0] / shots[shots > 0], GREEN)
    rate = lesson.hit_rate()
    legend(paint, area.right, TITLE_Y, [("–" if rate is None else f"{rate:.0%}", GREEN)])
