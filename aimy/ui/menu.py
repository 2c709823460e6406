"""The title menu. Every mode starts from here."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from aimy.lab.settings import LabSettings
from aimy.play.lobby import Lobby, saved_bots
from aimy.settings.base import Values
from aimy.settings.files import ASSETS
from aimy.settings.scenes import LECTURES, scenes
from aimy.settings.skill import PRESETS
from aimy.ui.modes import lab_screen, opening_screen
from aimy.ui.paint import BODY, LARGE, SMALL, Painter, grid, split, take
from aimy.ui.palette import BACKGROUND, MUTED, PANEL, RAISED, TEXT, YELLOW
from aimy.ui.play.cards import CONTROLS_HEIGHT, draw_controls
from aimy.ui.play.drill import CloneScreen, DrillScreen
from aimy.ui.play.match import MatchScreen
from aimy.ui.screen import Binding, Screen
from aimy.ui.widgets import Button
from aimy.watch.setup import Setup

ENEMIES = {
    "aimy": "Starts clumsy, and learns to turn as it fights you.",
    "head-on": "Fires at where you are. Keep moving, and missiles miss.",
    "linear": "Expects you to keep running straight.",
    "circular": "Expects you to keep turning as you are.",
    "damped": "Expects you to slow down or turn back soon.",
    "knn": "Remembers what you did next at moments like this one.",
    "onno": "One network picks a target, aims rockets and fires.",
    "onno-split": "Networks predict your moves, then pick the best rocket.",
}
SAVED_SHOWN = 3
MODES: dict[str, dict[str, Values]] = {
    "networks": {"Open the lab": {}},
    "aim": {
        "Aimy learns to aim": {},
        "Onno: one network": {"bot": "onno"},
        "Onno: predict, choose": {"bot": "onno-split"},
        "The same, untrained": {"bot": "onno-split", "trained": False, "speed": 4},
    },
}


class Menu(Screen):
    name = "menu"

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.game, self.drill, self.clone = (
            partial(setattr, self, "next", partial(make, lobby))
            for make in (MatchScreen, DrillScreen, CloneScreen)
        )
        self.lobby, self.saved = lobby, saved_bots()
        self.maps = sorted(path.stem for path in (ASSETS / "maps").glob("*.toml"))

    def bindings(self) -> list[Binding]:
        return [
            Binding("start a match", {"enter": self.game}),
            Binding("flick drill", {"f": self.drill}),
            Binding("fight your clone", {"c": self.clone}),
            Binding("watch Aimy", {"w": self.watch}),
            Binding("lab", {"l": self.lab}),
            Binding("quit", {"q": self.quit}),
        ]

    def watch(self, **values: Any) -> None:
        self.next = lambda: opening_screen(Setup.of(**values))

    def lab(self, **values: Any) -> None:
        self.next = lambda: lab_screen(LabSettings.staged(**values))

    def compose(self, paint: Painter) -> None:
        paint.surface.fill(BACKGROUND)
        page = FRect(0, 0, 1220, 676).move_to(center=paint.area.move(0, -16).center)
        head, body = split(page, (1, 11), down=True)
        title = paint.text("Aimy", head.midleft, 44, TEXT, "midleft", bold=True)
        at = title.right + 20, title.centery + 6
        paint.text("Bots that learn to aim", at, LARGE + 3, TEXT, "midleft")
        play, *cards = split(body, (1.25, 1, 1.05), gap=16)
        self.draw_play(paint, _draw_card(paint, play, "Play"))
        for lecture, card in zip(LECTURES, cards, strict=True):
            self.draw_lecture(paint, _draw_card(paint, card, LECTURES[lecture]), lecture)

    def draw_play(self, paint: Painter, area: FRect) -> None:
        play, widgets = self.lobby.play, self.widgets
        self.draw_enemies(paint, take(area, 118, 10))
        preset = next((name for name, level in PRESETS.items() if level == play.skill), "")
        for label, setting, options, chosen in (
            ("How many", "bots", "1234567", str(play.bots)),
            ("Teams", "teams", ["none", *"234"], str(play.teams or "none")),
            ("Skill", "skill", PRESETS, preset),
            ("Map", "map", self.maps, play.map),
        ):
            name, place = split(take(area, 27, 10), (1, 4.5))
            paint.text(label, name.midleft, SMALL + 1, MUTED, "midleft")
            widgets.row(paint, place, [self.option(setting, each, chosen) for each in options])
        start = Button("Start the match", self.game, True)
        widgets.buttons(paint, [take(area, 46, 10)], [start], LARGE)
        drills = Button("Flick drill", self.drill), Button("Fight your clone", self.clone)
        widgets.buttons(paint, split(take(area, 32), (1, 1)), drills, BODY + 1)
        take(area, area.height - CONTROLS_HEIGHT)
        draw_controls(paint, widgets, area, self.lobby.preferences)

    def draw_enemies(self, paint: Painter, area: FRect) -> None:
        heading, shipped, meaning, saved = split(area, (0.6, 1, 0.9, 1), down=True, gap=5)
        chosen = self.lobby.play.bot or "aimy"
        paint.text("Enemy", heading.midleft, SMALL + 1, MUTED, "midleft")
        self.widgets.row(paint, shipped, [self.option("bot", name, chosen) for name in ENEMIES])
        words = ENEMIES.get(chosen.lower(), f"Your own bot, from {Path(chosen).name[:30]}")
        paint.text(words, meaning.midleft, BODY, YELLOW, "midleft")
        own = [self.option("bot", str(p), chosen)._replace(label=p.stem[:14]) for p in self.saved]
        more = [Button("›", lambda: self.saved.append(self.saved.pop(0)))] * (
            len(own) > SAVED_SHOWN
        )
        places = split(saved, (*[4] * SAVED_SHOWN, 1), gap=4)
        self.widgets.buttons(paint, places, own[:SAVED_SHOWN] + more, SMALL)
        note = "Bots that you save in this folder appear here." * (not own)
        paint.text(note, saved.midleft, SMALL + 1, MUTED, "midleft")

    def option(self, setting: str, value: str, chosen: str) -> Button:
        change = partial(self.lobby.change, **{setting: None if value == "none" else value})
        choose = partial(self.lobby.set_skill, value) if setting == "skill" else change
        return Button(value, choose, value == chosen)

    def draw_lecture(self, paint: Painter, area: FRect, lecture: str) -> None:
        modes, go = MODES[lecture], self.watch if lecture == "aim" else self.lab
        buttons = [Button(name, partial(go, **values)) for name, values in modes.items()]
        places = grid(take(area, 72, 10), len(modes), min(2, len(modes)), gap=6)
        self.widgets.buttons(paint, places, buttons)
        entries = {
            scene.title: partial(stage, scene=name)
            for mode, stage in (("watch", self.watch), ("lab", self.lab))
            for name, scene in scenes(mode).items()
            if scene.lecture == lecture
        }
        lines = grid(area.inflate(16, 0), len(entries), 1, gap=0)
        for (title, act), line in zip(entries.items(), lines, strict=True):
            if self.widgets.clickable(line, act):
                paint.box(line, RAISED, radius=5)
            paint.text(f"›  {title}", (area.left, line.centery), BODY, TEXT, "midleft")


def _draw_card(paint: Painter, card: FRect, title: str) -> FRect:
    paint.box(card, PANEL, radius=12)
    paint.text(title, (card.left + 20, card.top + 14), LARGE + 3, TEXT, bold=True)
    return FRect(card.left + 20, card.top + 52, card.width - 40, card.height - 70)
