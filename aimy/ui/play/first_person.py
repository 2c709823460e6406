"""What the match and the drill share: the player's view and hands, sound, pausing and results."""

from abc import abstractmethod
from dataclasses import astuple

import pygame

from aimy.arena.world import Event
from aimy.match.flicks import Marks
from aimy.match.match import EventReader, Match
from aimy.play.keys import BUTTON_NAMES, KEY_NAMES, WEAPON_KEYS
from aimy.play.lobby import Lobby
from aimy.play.player import Player
from aimy.settings.aim import FAULTY_BODIES
from aimy.ui.pace import Pace
from aimy.ui.paint import Painter
from aimy.ui.palette import YELLOW
from aimy.ui.play.cards import Pause
from aimy.ui.play.sound import Sounds
from aimy.ui.screen import Binding, Screen
from aimy.ui.viewport import Viewport
from aimy.ui.widgets import Act, after

MARKS = {"accuracy": "{:.0%}", "time to target": "{:.2f} s", "overshoot": "{:.1%}"}
KEY_TURN_SPEED = 150.0
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


def key_of(event: pygame.Event) -> str:
    """The name of the key or mouse button that went down or up, if one did."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return KEY_NAMES.get(event.scancode, "")
    is_button = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return BUTTON_NAMES.get(event.button, "") if is_button else ""


class FirstPerson(Screen):
    def __init__(self, lobby: Lobby, match: Match, player: Player) -> None:
        super().__init__()
        self.lobby, self.match, self.player = lobby, match, player
        self.pace, self._held, self._first_motion = Pace(), set[str](), True
        self.sounds = Sounds(match, lobby.preferences)
        self.pause = Pause(lobby.preferences, self.pace.toggle, self.leave, self.quit)
        self.viewport, self.events = Viewport(match), EventReader(match)
        self.is_over = self.is_tuning = False

    @abstractmethod
    def tick(self) -> None:
        """Let one tick pass, and set `is_over` if that was the last."""

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def draw_hud(self, paint: Painter) -> None: ...

    @abstractmethod
    def draw_results(self, paint: Painter) -> None: ...

    def close(self) -> None:
        self.lobby.write_record()

    @property
    def is_running(self) -> bool:
        return not (self.pace.paused or self.is_over or self.is_tuning)

    def bind(self, label: str, action: str, act: Act) -> Binding:
        """To whichever keys the player has given the action."""
        return Binding(label, dict.fromkeys(self.lobby.preferences.controls.keys_of[action], act))

    def own_bindings(self) -> list[Binding]:
        return [
            self.bind("feel a body", "body", self.next_body),
            self.bind("add the correction", "correction", self.toggle_correction),
        ]

    def bindings(self) -> list[Binding]:
        if self.is_over:
            again = self.bind("again", "restart", self.restart)
            return [again, Binding("menu", {"esc": self.leave})]
        if self.pace.paused:
            choices = self.pause.choices().items()
            return [Binding(label.lower(), {key: act}) for label, (key, act) in choices if key]
        restart = self.bind("restart", "restart", self.restart)
        return [*self.own_bindings(), restart, Binding("pause", {"esc": self.pace.toggle})]

    def leave(self) -> None:
        self.wants_menu = True

    def next_body(self) -> None:
        self.player.feel(after(self.player.body, [None, *FAULTY_BODIES]))

    def toggle_correction(self) -> None:
        self.player.is_corrected = not self.player.is_corrected
        if self.player.body is None:
            self.notify("Your mouse has no error to correct. Feel a body first.")

    def handle(self, event: pygame.Event, scale: float) -> None:
        key = key_of(event)
        self.pace.paused |= event.type == pygame.WINDOWFOCUSLOST and not self.is_over
        if self.pause.waiting and event.type in PRESSES:
            self.pause.rebind(key)
        elif self.is_running and (self.captures_mouse or event.type == pygame.KEYDOWN):
            self._steer(event)
            if event.type in PRESSES:
                self.press(key)
        elif event.type == pygame.KEYDOWN and not self.pace.paused:
            self.press(key)  # The player's own keys go by place, and those of a card by letter.
        else:
            super().handle(event, scale)

    def update(self, seconds: float) -> None:
        self.name = "results" if self.is_over else "paused" if self.pace.paused else "playing"
        if self.captures_mouse != self.is_running:
            self.captures_mouse, self._held, self._first_motion = self.is_running, set(), True
        if not self.is_running:
            return
        self._hold(seconds)
        for _ in range(self.pace.ticks(seconds)):
            if not self.is_over:
                self.tick()
        for event in self.events:
            self.react(event)

    def _steer(self, event: pygame.Event) -> None:
        player, controls, key = self.player, self.lobby.preferences.controls, key_of(event)
        weapons = int(player.world.stage.weapon_count)
        if event.type == pygame.MOUSEMOTION:
            # Capturing the mouse makes it jump, and that jump is not the player's.
            if not self._first_motion:
                upward = event.rel[1] if controls.invert_y else -event.rel[1]
                player.yaw -= event.rel[0] * controls.degrees_a_count
                player.pitch += upward * controls.degrees_a_count
            self._first_motion = False
        elif event.type == pygame.MOUSEWHEEL:
            player.weapon = (player.weapon - event.y) % weapons
        elif event.type in PRESSES:
            self._held.add(key)
            player.clicked |= key in controls.keys_of["fire"]
            player.refill |= key in controls.keys_of["refill"]
            if key in WEAPON_KEYS[:weapons]:
                player.weapon = WEAPON_KEYS.index(key)
        else:
            self._held.discard(key)

    def _hold(self, seconds: float) -> None:
        player, keys_of = self.player, self.lobby.preferences.controls.keys_of
        held = {action: not self._held.isdisjoint(keys) for action, keys in keys_of.items()}
        player.forward = held["forward"] - held["back"]
        player.left = held["left"] - held["right"]
        player.yaw += KEY_TURN_SPEED * seconds * (held["look_left"] - held["look_right"])
        player.pitch += KEY_TURN_SPEED / 2 * seconds * (held["look_up"] - held["look_down"])
        player.jump, player.fire = held["jump"], held["fire"]

    def react(self, event: Event) -> None:
        self.sounds.hear(event, 0, self.viewport.viewpoint.yaw)

    def compose(self, paint: Painter) -> None:
        viewpoint = self.viewport.viewpoint
        viewpoint.extra_yaw, viewpoint.extra_pitch = self.player.unconsumed_look()
        self.viewport.renderer.field_of_view = self.lobby.preferences.controls.fov
        self.viewport.draw(paint, self.pace.ticks_ago)
        if self.is_over:
            self.draw_results(paint)
        elif self.pace.paused:
            self.pause.draw(paint, self.widgets)
        else:
            self.draw_hud(paint)
            self.draw_feel(paint)

    def draw_feel(self, paint: Painter) -> None:
        shown = self.viewport.renderer.match.world.fighters[self.viewport.viewpoint.seat]
        if shown.health > 0 and self.is_running:
            self.viewport.draw_crosshair(paint)
        if self.player.body is not None:
            state = "corrected" if self.player.is_corrected else "uncorrected"
            label = f"Your mouse turns the {self.player.body} body, {state}"
            paint.tag(label, (paint.area.centerx, 66), colour=YELLOW)


def mark_cells(marks: Marks) -> list[str]:
    figures = zip(astuple(marks), MARKS.values(), strict=True)
    return ["–" if value is None else pattern.format(value) for value, pattern in figures]
