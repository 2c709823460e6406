"""Before the lesson: the problem in the user's own hand, its cure, and how that can be learned.

It uses no kernel, so on a first run the lesson compiles behind it.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import FRect, Vector2

from aimy.settings.aim import BodySettings
from aimy.ui.chart import Chart, Scale, legend
from aimy.ui.paint import BODY, LARGE, Painter, Spot, split
from aimy.ui.palette import BLUE, GREEN, GRID, MUTED, PANEL, PINK, RAISED, RGB, TARGET, TEXT, YELLOW
from aimy.ui.screen import Binding, Screen, in_background
from aimy.ui.widgets import Handle

ALPHA = BodySettings.model_fields["alpha"].default
BEARING, FIELD_OF_VIEW, MOST_TURNS = 30.0, 170.0, 10
PAGES = ("The problem", "The cure", "Learning it")
PROBLEM, CURE, LEARNING = range(3)
TURN_S = {PROBLEM: 0.4, CURE: 1.6, LEARNING: 1.0}
INVERSE = (
    "The cure is the body's inverse",
    "To turn 30°, ask for 75°. To stop there, ask for −45°.\n\n"
    "request = 2.5 × turn − 1.5 × previous turn\n\n"
    "Aimy is not told these two weights. Press Space to see how it finds them.",
)
SWAPPED_PAIR = (
    "Swap the pair, and every miss is a lesson",
    "Nobody tells Aimy the right request. But had it wanted 12°, then 30° was exactly right. "
    "So after each turn it trains a perceptron on what happened, backwards, and that learns the "
    "inverse.\n\nPress Space to watch it learn.",
)


class Flick:
    """The lecture's body with no friction, a turn at a time."""

    def __init__(self, *requests: float) -> None:
        self.requests, self.turns, self.views = [0.0], [0.0], [0.0]
        for request in requests:
            self.ask(request)

    def ask(self, request: float) -> None:
        self.requests.append(request)
        self.turns.append(ALPHA * request + (1.0 - ALPHA) * self.turns[-1])
        self.views.append(self.views[-1] + self.turns[-1])


class Opening(Screen):
    name = "opening"

    def __init__(self, make_lesson: Callable[[], Screen]) -> None:
        super().__init__()
        self.lesson = in_background(lambda: make_lesson().warmed_up())
        self.own = Flick()
        self.cure = Flick(BEARING / ALPHA, BEARING - BEARING / ALPHA, 0.0, 0.0)
        self.turn_to(PROBLEM)

    @property
    def has_swung_past(self) -> bool:
        return max(self.own.views) > BEARING + 1

    def bindings(self) -> list[Binding]:
        return [
            Binding("go on", {"space": self.go_on}),
            Binding("start the lesson", {"enter": self.start}),
            *super().bindings(),
        ]

    def turn_to(self, page: int) -> None:
        self.page, self.shown = page, 0.0
        """How many turns of the flick have been shown."""
        self.own = Flick() if page == PROBLEM else self.own
        self.flick = self.own if page == PROBLEM else self.cure
        while page != PROBLEM and len(self.own.turns) <= MOST_TURNS:  # To compare the cure with.
            self.own.ask(BEARING - self.own.views[-1])

    def go_on(self) -> None:
        if self.page == PROBLEM and not self.has_swung_past:
            self.ask(BEARING - self.own.views[-1])
        elif self.page < LEARNING:
            self.turn_to(self.page + 1)
        else:
            self.start()

    def start(self) -> None:
        """A lesson that is not ready yet will wait for a key of its own, as nobody may be there."""
        if self.lesson.done():
            self.lesson.result().press("space")
        self.next = self.lesson.result

    def ask(self, request: float) -> None:
        if len(self.own.turns) > MOST_TURNS:
            self.turn_to(PROBLEM)
        else:
            self.own.ask(request)

    def update(self, seconds: float) -> None:
        if self.lesson.done():
            self.lesson.result()  # Any fault in its settings is raised now.
        self.shown = min(self.shown + seconds / TURN_S[self.page], len(self.flick.turns) - 1)

    def compose(self, paint: Painter) -> None:
        status = "" if self.lesson.done() else "Preparing the lesson…"
        picture, lower = split(self.draw_frame(paint, "Aimy", status), (1.15, 1), down=True)
        self.draw_steps(paint, PAGES, self.page, self.turn_to)
        words, chart = split(lower, (1.3, 1))
        if self.page == LEARNING:
            _draw_swapped_pair(paint, picture)
            words = lower
        else:
            self.draw_view(paint, picture)
            self.draw_chart(paint, chart)
        heading, text = (self.problem(), INVERSE, SWAPPED_PAIR)[self.page]
        paint.box(words, PANEL, radius=7)
        paint.text(heading, words.move(24, 20).topleft, 26, YELLOW, bold=True)
        paint.text(text, words.move(24, 70).topleft, LARGE + 3, wrap=words.width - 48)

    def problem(self) -> tuple[str, str]:
        if len(self.own.turns) == 1:
            return "Turn the view onto the target", "It is 30° to your right. Click on it."
        heading = f"You asked for {_degrees(self.own.requests[-1])}"
        heading += f" and got {_degrees(self.own.turns[-1])}"
        why = f"This body obeys {ALPHA:.0%} of a request, "
        why += f"and keeps {1 - ALPHA:.0%} of its last turn."
        if self.has_swung_past:
            why += " That momentum has swung you past the target.\n\n"
            return heading, why + "Try to stop on it, or press Space to see how."
        return heading, f"{why}\n\nClick on the target again."

    def draw_view(self, paint: Painter, area: FRect) -> None:
        flick, per_degree = self.flick, area.width / FIELD_OF_VIEW
        view = float(np.interp(self.shown, range(len(flick.views)), flick.views))
        (x, y), inside = area.center, paint.within(area)
        middle, ground = inside.area.centerx, inside.area.centery + 110
        inside.box(inside.area, RAISED)
        inside.box(inside.area.move(0, ground), PANEL)
        for bearing in range(10 * round(view / 10) - 90, 10 * round(view / 10) + 100, 10):
            foot = middle + per_degree * (bearing - view)
            inside.box(FRect(foot - 1, 0, 2, ground), GRID)
            inside.text(_degrees(bearing), (foot, ground + 10), LARGE, MUTED, "midtop")
        for radius, ink in ((26, TARGET), (17, TEXT), (9, TARGET)):
            inside.disc((middle + per_degree * (BEARING - view), inside.area.centery), radius, ink)
        for across, up in ((40, 0), (0, 40)):
            paint.line((x - across, y - up), (x + across, y + up), BLUE, 3)
        if self.page == CURE:
            turn = max(1, int(np.ceil(self.shown)))
            asked, got = _degrees(flick.requests[turn]), _degrees(flick.turns[turn])
            paint.tag(f"Turn {turn}: ask for {asked}, and get {got}", (x, y - 100), 22, GREEN)
            return

        def request(at: Spot) -> float:
            """A click anywhere on the target asks for its middle."""
            left, degrees = BEARING - flick.views[-1], (at[0] - x) / per_degree
            return left if abs(degrees - left) * per_degree < 26 else round(degrees)

        self.widgets.handles.append(Handle(area, lambda at: self.ask(request(at))))
        if area.collidepoint(mouse := self.widgets.mouse):
            paint.tag(f"ask for {_degrees(request(mouse))}", (mouse[0], y - 60), LARGE, YELLOW)

    def draw_chart(self, paint: Painter, area: FRect) -> None:
        paint.box(area, PANEL, radius=7)
        paint.text("Where the view points", area.move(14, 10).topleft, BODY + 1, bold=True)
        turns = Scale(0, MOST_TURNS, range(0, MOST_TURNS + 1, 2), "turn {:g}")
        degrees = Scale(0, 50, range(0, 50, 10), "{:g}°")
        chart = Chart(paint, area.inflate(-36, -52).move(0, 14), turns, degrees)
        chart.level(BEARING, TARGET, "target")
        lines = [(self.own.views, PINK), (self.cure.views[: int(self.shown) + 1], GREEN)]
        names = [("asking for what is left", PINK), ("the inverse", GREEN)]
        legend(paint, area.right - 18, area.top + 20, names if self.page else [])
        for views, colour in lines[: 1 + self.page]:
            chart.beads(range(len(views)), views, colour)


def _degrees(angle: float) -> str:
    return f"{angle:z.0f}°".replace("-", "−")


def _draw_swapped_pair(paint: Painter, area: FRect) -> None:
    paint.box(area, PANEL, radius=7)
    asked, got = ("request 30°", BLUE), ("turn 12°", PINK)
    rows = {"What happened": (asked, "body", got), "What it learns": (got, "perceptron", asked)}
    left, middle, right = (area.centerx + 90 + 330 * side for side in (-1, 0, 1))
    top, bottom = area.centery - 105, area.centery + 105
    arrow = partial(_draw_arrow, paint)
    for (name, (first, box, last)), y in zip(rows.items(), (top, bottom), strict=True):
        paint.text(name, (left - 130, y), LARGE + 3, MUTED, "midright")
        for x, (words, colour) in ((left, first), (middle, (box, TEXT)), (right, last)):
            paint.box(FRect(x - 100, y - 30, 200, 60), RAISED, radius=8 if x == middle else 30)
            paint.text(words, (x, y), 24, colour, "center")
        for x in (left, middle):
            arrow((x + 110, y), (x + 220, y), MUTED)
    arrow((left + 40, top + 42), (right - 40, bottom - 42), asked[1])
    arrow((right - 40, top + 42), (left + 40, bottom - 42), got[1])


def _draw_arrow(paint: Painter, start: Spot, end: Spot, colour: RGB) -> None:
    back = (Vector2(start) - end).normalize() * 18
    paint.line(start, end, colour, 3)
    for wing in (back.rotate(25), back.rotate(-25)):
        paint.line(end, (end[0] + wing.x, end[1] + wing.y), colour, 3)
