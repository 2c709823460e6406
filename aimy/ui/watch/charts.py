"""The lesson's charts: error, desired against actual, learning rate and hit rate."""

from functools import partial
from typing import Any

import numpy as np
from pygame import FRect

from aimy.aim.corrector.measure import FLICK_TURNS, Control
from aimy.match.turn_log import TURNS_AN_EXAM, TURNS_KEPT
from aimy.settings.clock import TURN_S
from aimy.ui.chart import Chart, Scale, legend
from aimy.ui.paint import SMALL, Painter
from aimy.ui.palette import FAINT, GREEN, MUTED, PITCH, YAW
from aimy.ui.panels import TITLE_Y, Panel
from aimy.watch.lesson import AXES, SHOTS_REMEMBERED_TURNS, Lesson

COLOURS = {"yaw": YAW, "pitch": PITCH}
STORY_S = 60.0


def _since_pitch_unlocked(entries: Any) -> Any:
    """Until the next exam, an entry still has the figure from before pitch took yaw's weights."""
    return entries[np.cumsum(entries["pitch"]["request"] != 0) > 0][TURNS_AN_EXAM:]


class Charts:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.log = lesson, lesson.log

    def panels(self) -> list[Panel]:
        """A game's body has no floor to its turn error, so it is judged on flicks."""
        name, draw, meaning = ": turns to settle", self._settling, "Until a flick stays within 1°"
        if has_floor := self.lesson.has_floor:
            name, draw, meaning = " turn error", self._error, "RMS of desired turn − actual turn"
        panels = [Panel(a.title() + name, partial(draw, a), meaning) for a in AXES]
        if has_floor:
            meaning = "On the line, it went as desired"
            panels.append(Panel("Desired and actual turn", self._turns, meaning))
        if self.lesson.rule.traits.has_rate:
            panels.append(Panel("Learning rate", self._rate, "How far a step moves the weights"))
        return [*panels, Panel("Hit rate", self._hits, "Of the shots in the last 5 s")]

    def _in_time(self, paint: Painter, area: FRect, scale: Scale) -> Chart:
        now_s = self.lesson.match.time_s
        times = Scale(max(0.0, now_s - TURNS_KEPT * TURN_S), max(STORY_S, now_s), 4, "{:.0f} s")
        return Chart(paint, area, times, scale)

    def _exams(self, axis: str, figure: str, chart: Chart, pattern: str) -> None:
        """Draw a figure of the axis and write its last value."""
        entries, lesson = self.log.latest(), self.lesson
        if axis == "pitch" and not lesson.settings.trained:
            entries = _since_pitch_unlocked(entries)
        entries = entries[(entries[axis]["turns_to_settle"] == 0) == lesson.has_floor]
        chart.line(entries["time_s"], figures := entries[axis][figure], COLOURS[axis])
        now = "–" if axis == "yaw" or lesson.corrector.unlocked else "locked"
        if len(figures) and now != "locked":
            is_never = figures[-1] >= FLICK_TURNS and not lesson.has_floor
            now = "never" if is_never else pattern.format(min(figures[-1], 9999))
        legend(chart.paint, chart.area.right, TITLE_Y, [(now, COLOURS[axis])])

    def _error(self, axis: str, paint: Painter, area: FRect) -> None:
        ways = Control.IDEAL, Control.UNCORRECTED, Control.LEARNED
        floor, plain, learned = (self.lesson.turn_error(axis, way) for way in ways)
        ticks = (1, 3, 10, 30) if floor > 1.5 else (0.1, 1, 10)
        chart = self._in_time(paint, area, Scale(0.9 * ticks[0], 50, ticks, "{:g}°", log=True))
        chart.level(plain, MUTED, "uncorrected", above=learned < 1.15 * plain)
        chart.level(floor, GREEN, "floor: what friction leaves", above=floor < chart.y.low * 1.5)
        self._exams(axis, "turn_error", chart, "{:.1f}°")

    def _settling(self, axis: str, paint: Painter, area: FRect) -> None:
        chart = self._in_time(paint, area, Scale(1, 150, (1, 3, 10, 30), log=True))
        plain = self.lesson.turns_to_settle(axis, Control.UNCORRECTED)
        chart.level(plain, MUTED, "uncorrected" + (": never" if plain >= FLICK_TURNS else ""))
        self._exams(axis, "turns_to_settle", chart, "{:.1f}")

    def _turns(self, paint: Painter, area: FRect) -> None:
        turn, entries = Scale(-60, 60, (-45, 0, 45), "{:g}°"), self.log.latest(60)
        chart = Chart(paint, area, turn, turn)
        chart.line([-60, 60], [-60, 60], FAINT, 1)
        paint.text("actual", chart.area.move(3, 14).topleft, SMALL, FAINT)
        paint.text("desired", chart.area.move(0, -14).bottomright, SMALL, FAINT, "bottomright")
        for axis in self.lesson.axes:
            chart.dots(entries[axis]["desired"], entries[axis]["actual"], COLOURS[axis])

    def _rate(self, paint: Painter, area: FRect) -> None:
        learner, entries = self.lesson.learner("yaw"), self.log.latest()
        ends = np.log10([learner.settings.rate, learner.settings.final_rate])
        tens = 10 ** np.arange(np.floor(ends.min()), np.ceil(ends.max()) + 1)
        ticks = tens[:: 1 + len(tens) // 5].tolist()
        chart = self._in_time(paint, area, Scale(tens[0] / 1.5, tens[-1] * 1.2, ticks, log=True))
        for axis in AXES:
            begun = entries[np.cumsum(entries[axis]["rate"]) > 0]
            chart.line(begun["time_s"], begun[axis]["rate"], COLOURS[axis])
        legend(paint, area.right, TITLE_Y, list(COLOURS.items()))

    def _hits(self, paint: Painter, area: FRect) -> None:
        chart = self._in_time(paint, area, Scale(0, 1.05, (0, 0.5, 1), "{:.0%}"))
        entries, rate = self.log.latest(), self.lesson.hit_rate()
        earlier = entries[np.maximum(0, np.arange(len(entries)) - SHOTS_REMEMBERED_TURNS)]
        shots, hits = (entries[name] - earlier[name] for name in ("shots", "hits"))
        chart.line(entries["time_s"][shots > 0], hits[shots > 0] / shots[shots > 0], GREEN)
        legend(paint, area.right, TITLE_Y, [("–" if rate is None else f"{rate:.0%}", GREEN)])
