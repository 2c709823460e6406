"""Cards over a stopped game: the pause with its controls, the keys, and the question on leaving."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from pygame import FRect

from aimy.play.keys import FREE_KEYS, USUAL_KEYS
from aimy.play.lobby import Preferences
from aimy.ui.paint import BODY, LARGE, SMALL, Painter, grid, split, take
from aimy.ui.palette import MUTED, PANEL, TEXT
from aimy.ui.widgets import Act, Button, Slider, Widgets

CONTROLS_HEIGHT = 160
SENSITIVITIES = np.geomspace(0.01, 0.5, 200).round(3).tolist()
VOLUMES = [n / 100 for n in range(101)]
BY_PLACE = "Keys go by their place, and have their US names. Numbers and the wheel choose weapons."


def draw_card(
    paint: Painter, widgets: Widgets, title: str, size: Sequence[float], acts: Mapping[str, Act]
) -> FRect:
    """Dim the view and draw a card over it. Returns the area between title and buttons."""
    paint.glass(paint.area, 0.45, radius=0)
    inner = FRect((0, 0), size).move_to(center=paint.area.center)
    paint.box(inner.inflate(48, 150), PANEL, radius=12)
    paint.text(title, (inner.left, inner.top - 40), LARGE + 7, TEXT, "midleft", bold=True)
    places = split(FRect(inner.left, inner.bottom + 18, inner.width, 36), [1] * len(acts))
    widgets.buttons(paint, places, [Button(*act, n == 0) for n, act in enumerate(acts.items())])
    return inner


def draw_controls(paint: Painter, widgets: Widgets, area: FRect, preferences: Preferences) -> None:
    """The menu shows them too."""
    now, change = preferences.controls, preferences.change
    mouse = f"{now.degrees_a_count:.3f}° a count, {now.cm_a_turn:.0f} cm/360"
    for slider in (
        Slider("Mouse", mouse, SENSITIVITIES, now.degrees_a_count, lambda n: change(sensitivity=n)),
        Slider(
            "Field of view", f"{now.fov:.0f}°", range(60, 131), now.fov, lambda n: change(fov=n)
        ),
        Slider("Volume", f"{now.volume:.0%}", VOLUMES, now.volume, lambda n: change(volume=n)),
    ):
        widgets.slider(paint, take(area, 43), slider)
    invert = Button("Invert Y", partial(change, invert_y=not now.invert_y), now.invert_y)
    fill = Button("Fullscreen", partial(change, fullscreen=not now.fullscreen), now.fullscreen)
    widgets.buttons(paint, split(area, (1, 1)), [invert, fill], SMALL + 1)


def label_of(keys: tuple[str, ...]) -> str:
    return ", ".join(keys).title() or "no key"


class Pause:
    def __init__(self, preferences: Preferences, resume: Act, menu: Act, quit_: Act) -> None:
        self.preferences, self.resume, self.shows_keys = preferences, resume, False
        self.waiting = ""
        """The action whose new key is the next one pressed."""
        self.leave: Act | None = None
        """What is done if the player answers yes."""
        self._to_menu, self._to_quit = (partial(setattr, self, "leave", a) for a in (menu, quit_))

    def choices(self) -> dict[str, tuple[str, Act]]:
        """The key and the effect of each button of the card on show."""
        if self.leave:
            return {"Stay": ("esc", self.go_back), "Leave": ("y", self.leave)}
        if self.shows_keys:
            reset = partial(self.preferences.change, keys=USUAL_KEYS)
            return {"Done": ("esc", self.go_back), "Use the usual keys": ("", reset)}
        keys = partial(setattr, self, "shows_keys", True)
        leaving = {"Menu": ("m", self._to_menu), "Quit": ("q", self._to_quit)}
        return {"Resume": ("esc", self.resume), "Keys": ("k", keys), **leaving}

    def go_back(self) -> None:
        self.shows_keys, self.waiting, self.leave = False, "", None

    def rebind(self, key: str) -> None:
        if key in FREE_KEYS:
            self.preferences.change(keys={self.waiting: key})
        self.waiting = ""

    def draw(self, paint: Painter, widgets: Widgets) -> None:
        acts = {label: act for label, (_, act) in self.choices().items()}
        card = partial(draw_card, paint, widgets, acts=acts)
        if self.leave:
            paint.paragraph(
                "Its score will be lost.", card("Leave the game?", (380, 24)), BODY, MUTED
            )
        elif self.shows_keys:
            self._draw_keys(paint, widgets, card("Keys", (640, 300)))
        else:
            draw_controls(paint, widgets, card("Paused", (440, CONTROLS_HEIGHT)), self.preferences)

    def _draw_keys(self, paint: Painter, widgets: Widgets, area: FRect) -> None:
        """Click an action, then press its new key."""
        keys_of = self.preferences.controls.keys_of
        halves = split(take(area, area.height - 28), (1, 1), gap=28)
        cells = [cell for half in halves for cell in grid(half, len(keys_of) // 2, 1, gap=6)]
        for (action, keys), cell in zip(keys_of.items(), cells, strict=True):
            name, place = split(cell, (3, 5))
            paint.text(action.replace("_", " ").capitalize(), name.midleft, BODY, TEXT, "midleft")
            label = "Press a key or button" if action == self.waiting else label_of(keys)
            wait = Button(label, partial(setattr, self, "waiting", action), action == self.waiting)
            widgets.buttons(paint, [place], [wait], SMALL + 1)
        paint.text(BY_PLACE, area.bottomleft, SMALL + 1, MUTED, "bottomleft")
