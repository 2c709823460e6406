"""Buttons and sliders. They are declared afresh in each frame, as they are drawn."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from pygame import SRCALPHA, FRect, Surface

from aimy.ui.paint import BODY, SMALL, Painter, Spot, split
from aimy.ui.palette import BACKGROUND, BLUE, MUTED, RAISED, TEXT, WHITE, mix

T = TypeVar("T")
Act = Callable[[], object]


class Handle(NamedTuple):
    area: FRect
    act: Callable[[Spot], object]
    """To follow a drag, it sets `Widgets.held`."""


class Button(NamedTuple):
    label: str
    act: Act
    is_on: bool = False


class Slider(NamedTuple):
    """It snaps to its stops, which are spaced evenly along it."""

    label: str
    shown: str
    stops: Sequence[float]
    value: float
    use: Callable[[float], object]


def after(option: T, options: Iterable[T]) -> T:
    """The next, for a key or button that goes round them; or the first, if it is none of them."""
    every = list(options)
    return every[(every.index(option) + 1) % len(every) if option in every else 0]


class Widgets:
    """What was drawn in the last frame, and so what the mouse can work."""

    def __init__(self) -> None:
        self.handles: list[Handle] = []
        self.held: Callable[[Spot], object] | None = None
        self.mouse: Spot = (-1, -1)
        self.is_right_click = False
        self._stills: dict[str, tuple[object, Surface, list[Handle]]] = {}
        self._sheet = Surface((0, 0))

    def press(self, at: Spot) -> bool:
        """Whether the press was on a widget."""
        for handle in reversed(self.handles):
            if handle.area.collidepoint(at):
                handle.act(at)
                return True
        return False

    def move(self, at: Spot) -> None:
        self.mouse = at
        if self.held:
            self.held(at)

    def clickable(self, area: FRect, act: Act) -> bool:
        """Make an area act when clicked. Returns whether the mouse is over it."""
        self.handles.append(Handle(area, lambda _: act()))
        return area.collidepoint(self.mouse)

    def buttons(
        self, paint: Painter, places: Sequence[FRect], buttons: Sequence[Button], size: float = BODY
    ) -> None:
        for place, (label, act, is_on) in zip(places, buttons, strict=False):
            colour = mix(BLUE if is_on else RAISED, WHITE, 0.12 * self.clickable(place, act))
            paint.box(place, colour, radius=5)
            paint.text(label, place.center, size, BACKGROUND if is_on else TEXT, "center")

    def row(self, paint: Painter, area: FRect, buttons: Sequence[Button]) -> None:
        """Small buttons that share an area by the lengths of their labels."""
        widths = [paint.measure(button.label, SMALL)[0] + 12 for button in buttons]
        self.buttons(paint, split(area, widths, gap=3), buttons, SMALL)

    def slider(self, paint: Painter, area: FRect, slider: Slider) -> None:
        paint.text(slider.label, area.topleft, SMALL + 1, MUTED)
        paint.text(slider.shown, area.topright, SMALL + 1, TEXT, "topright")
        track, last = FRect(area.left + 6, area.top + 22, area.width - 12, 4), len(slider.stops) - 1
        share = float(np.abs(np.subtract(slider.stops, slider.value)).argmin() / last)
        paint.bar(track, share, BLUE)
        paint.disc((track.left + share * track.width, track.centery), 6.5, TEXT)

        def drag(at: Spot) -> None:
            self.held = drag
            slider.use(slider.stops[round(np.interp(at[0], (track.left, track.right), (0, last)))])

        self.handles.append(Handle(track.inflate(16, 22), drag))

    def still(
        self, paint: Painter, area: FRect, shown: object, draw: Callable[[Painter, FRect], Any]
    ) -> None:
        """Keep a part's picture and widgets until what it shows changes, or it is pointed at."""
        rect, first = paint.pixels(area).clip(paint.surface.get_rect()), len(self.handles)
        shown = shown, rect, paint.scale, area.collidepoint(self.mouse) and self.mouse
        if (kept := self._stills.get(draw.__qualname__)) is None or kept[0] != shown:
            if self._sheet.size != paint.surface.size:
                self._sheet = Surface(paint.surface.size, SRCALPHA)
            self._sheet.fill(0, rect)
            draw(Painter(self._sheet, paint.scale), area)
            kept = shown, self._sheet.subsurface(rect).copy(), self.handles[first:]
        self._stills[draw.__qualname__], self.handles[first:] = kept, kept[2]
        paint.surface.blit(kept[1], rect)
