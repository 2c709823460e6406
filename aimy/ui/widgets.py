"""Buttons, choosers and sliders. They are declared afresh in each frame, as they are drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from aimy.ui.paint import BODY, SMALL, Painter, Spot, split
from aimy.ui.palette import BACKGROUND, BLUE, GRID, MUTED, RAISED, TEXT, WHITE, mix

T = TypeVar("T")


@dataclass(frozen=True)
class Handle:
    area: FRect
    act: Callable[[Spot], object]
    drags: bool = False


class Widgets:
    """What was drawn in the last frame, and so what the mouse can work."""

    def __init__(self) -> None:
        self.handles: list[Handle] = []
        self.held: Handle | None = None
        self.mouse: Spot = (-1, -1)

    def begin(self) -> None:
        self.handles = []

    def press(self, at: Spot) -> bool:
        """Whether the press was on a widget."""
        for handle in reversed(self.handles):
            if handle.area.collidepoint(at):
                self.held = handle if handle.drags else None
                handle.act(at)
                return True
        return False

    def move(self, at: Spot) -> None:
        self.mouse = at
        if self.held:
            self.held.act(at)

    def release(self) -> None:
        self.held = None

    def clickable(self, area: FRect, act: Callable[[], object]) -> bool:
        """Make an area act when clicked. Returns whether the mouse is over it."""
        self.handles.append(Handle(area, lambda _: act()))
        return area.collidepoint(self.mouse)

    def button(
        self,
        paint: Painter,
        area: FRect,
        label: str,
        act: Callable[[], object],
        *,
        on: bool = False,
        size: float = BODY,
    ) -> None:
        colour = mix(BLUE if on else RAISED, WHITE, 0.12 if self.clickable(area, act) else 0)
        paint.box(area, colour, radius=5)
        paint.text(label, area.center, size, BACKGROUND if on else TEXT, "center")

    def chooser(
        self,
        paint: Painter,
        area: FRect,
        options: Sequence[T],
        chosen: T,
        choose: Callable[[T], object],
    ) -> None:
        """A row of buttons, of which one is on."""
        widths = [paint.measure(str(option), SMALL)[0] + 12 for option in options]
        for option, place in zip(options, split(area, widths, gap=4), strict=True):
            self.button(
                paint, place, str(option), partial(choose, option), on=option == chosen, size=SMALL
            )

    def slider(
        self,
        paint: Painter,
        area: FRect,
        label: str,
        shown: str,
        share: float,
        slide: Callable[[float], object],
    ) -> None:
        """A label and a value over a track. `slide` is given the mouse's place on it, 0 to 1."""
        paint.text(label, area.topleft, SMALL + 1, MUTED)
        paint.text(shown, area.topright, SMALL + 1, TEXT, "topright")
        track = FRect(area.left + 6, area.top + 22, area.width - 12, 4)
        filled = FRect(track.topleft, (track.width * min(1.0, max(0.0, share)), track.height))
        paint.box(track, GRID, radius=2)
        paint.box(filled, BLUE, radius=2)
        paint.disc(filled.midright, 6.5, TEXT)

        def drag(at: Spot) -> None:
            slide(min(1.0, max(0.0, (at[0] - track.left) / track.width)))

        self.handles.append(Handle(track.inflate(16, 22), drag, drags=True))
