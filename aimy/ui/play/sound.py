"""Sound effects, synthesised at the start. With no sound card nothing is played or said."""

import math
from contextlib import suppress

import numpy as np
import pygame

from aimy.arena.stage import Stage
from aimy.arena.world import Event, EventKind
from aimy.kernel.records import Floats
from aimy.kernel.vec import between, get, length, yaw_of
from aimy.match.match import Match
from aimy.play.lobby import Preferences
from aimy.ui.display import hushed
from aimy.ui.render.actors import Kind, kind_of

RATE = 22_050


def _effect(seconds: float, first_hz: float, last_hz: float, noise: float, muffle: int) -> Floats:
    """A tone that glides from one pitch to another, mixed with noise, and dying away."""
    progress = np.linspace(0, 1, int(seconds * RATE))
    tone = np.sin(2 * np.pi * np.cumsum(first_hz * (last_hz / first_hz) ** progress) / RATE)
    hiss = np.random.default_rng(0).uniform(-1, 1, len(progress))
    hiss = np.convolve(hiss, np.ones(muffle) / np.sqrt(muffle), "same")
    envelope = np.minimum(1, progress * seconds / 0.004) * (1 - progress) ** 2
    return np.asarray(np.tanh((1 - noise) * tone + noise * hiss) * envelope)


SHOTS = {
    Kind.BEAM: (0.45, 1900, 110, 0.25, 1),
    Kind.BOLT: (0.09, 900, 380, 0.1, 1),
    Kind.ROCKET: (0.35, 140, 70, 0.75, 9),
    Kind.BULLET: (0.11, 260, 70, 0.7, 2),
    Kind.GRENADE: (0.16, 110, 330, 0.15, 20),
}
EFFECTS = {
    "blast": (0.7, 75, 30, 0.65, 40),
    "hit": (0.06, 1500, 1500, 0.0, 1),
    "kill": (0.3, 660, 1320, 0.0, 1),
    "hurt": (0.2, 150, 80, 0.35, 14),
    "count": (0.12, 440, 440, 0.0, 1),
    "go": (0.4, 880, 880, 0.0, 1),
}


def effects_for(stage: Stage) -> dict[str | int, Floats]:
    """Each weapon's is under its number. One of the same kind as an earlier one is lower."""
    effects: dict[str | int, Floats] = {name: _effect(*recipe) for name, recipe in EFFECTS.items()}
    kinds = [Kind(kind_of(weapon)) for weapon in stage.weapons[: stage.weapon_count]]
    for number, kind in enumerate(kinds):
        seconds, first_hz, last_hz, noise, muffle = SHOTS[kind]
        lower = 1.4 ** kinds[:number].count(kind)
        effects[number] = _effect(seconds * lower, first_hz / lower, last_hz / lower, noise, muffle)
    return effects


class Sounds:
    def __init__(self, match: Match, preferences: Preferences) -> None:
        self.match, self.preferences = match, preferences
        self._sounds: dict[str | int, pygame.mixer.Sound] = {}
        with hushed(), suppress(pygame.error):
            pygame.mixer.init(RATE, -16, 2, 256, allowedchanges=0)
            pygame.mixer.set_num_channels(24)
            for name, effect in effects_for(match.world.stage).items():
                samples = (24_000 * effect).astype(np.int16)
                self._sounds[name] = pygame.mixer.Sound(buffer=np.repeat(samples, 2).tobytes())

    def play(self, name: str | int, volume: float, leftness: float = 0.0) -> None:
        """`leftness` is from −1, for the right ear alone, to 1."""
        volume *= self.preferences.controls.volume
        if volume > 0.01 and name in self._sounds and (channel := self._sounds[name].play()):
            channel.set_volume(volume * min(1, 1 + leftness), volume * min(1, 1 - leftness))

    def hear(self, event: Event, me: int, yaw: float) -> None:
        """As the fighter in a seat does: quieter if it is far off, and from its side."""
        what, splash = event.what, self.match.world.stage.weapons[event.weapon].splash
        if what == EventKind.HURT and me in (event.victim, event.actor):
            self.play("hurt" if event.victim == me else "hit", 0.7)
        elif what == EventKind.KILLED and event.actor == me != event.victim:
            self.play("kill", 0.7)
        elif what == EventKind.FIRED or (what == EventKind.LANDED and splash):
            offset = between(get(self.match.fighters[me].position), get(event.end))
            side = math.sin(math.radians(yaw_of(offset) - yaw))
            name = int(event.weapon) if what == EventKind.FIRED else "blast"
            self.play(name, 0.6 / (1 + length(offset) / 10), 0.7 * side)
