"""Turns the frame clock into whole ticks. What is left over interpolates between them."""

from collections.abc import Callable

from aimy.settings.clock import TICKS_A_SECOND, TICKS_A_TURN
from aimy.ui.screen import Binding

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 10, 30, 100, 300, 1000)
MOST_TICKS_A_FRAME = 3000


class Pace:
    def __init__(self, speed: float = 1.0) -> None:
        self.speed, self.paused, self.is_stepping = speed, False, False
        self._owed, self._stepped = 0.0, 0

    def ticks(self, seconds: float) -> int:
        """How many ticks to run for this much real time."""
        if not self.paused:
            self._owed += seconds * self.speed * TICKS_A_SECOND
        whole = int(self._owed + 1e-9)
        self._owed -= whole
        whole, self._stepped = whole + self._stepped, 0
        return min(whole, MOST_TICKS_A_FRAME)

    @property
    def ticks_ago(self) -> float:
        """How far behind the last tick to draw."""
        return 0.0 if self.paused else 1.0 - self._owed

    def toggle(self) -> None:
        self.paused, self.is_stepping = not self.paused, False

    def step(self) -> None:
        self.paused, self.is_stepping, self._stepped = True, True, self._stepped + TICKS_A_TURN

    def shift(self, way: int) -> None:
        """To the next speed up, or with −1 down."""
        self.speed = next((s for s in SPEEDS[::way] if (s - self.speed) * way > 0), self.speed)

    def bindings(self, step: Callable[[], None]) -> list[Binding]:
        return [
            Binding("go on" if self.paused else "pause", {"space": self.toggle}),
            Binding("step", {"n": step}),
            Binding("speed", {"-": lambda: self.shift(-1), "+": lambda: self.shift(1)}),
        ]

    def __str__(self) -> str:
        return "paused" if self.paused else f"{self.speed:g}×"
