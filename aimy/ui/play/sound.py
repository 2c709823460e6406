"""Sound effects, synthesised at the start. With no sound card nothing is played or said."""

from contextlib import suppress

import numpy as np
import pygame

from aimy.kernel.records import Floats
from aimy.ui.display import hushed

RATE = 22_050


def _effect(seconds: float, first_hz: float, last_hz: float, noise: float, muffle: int) -> Floats:
    """A tone that glides from one pitch to another, mixed with noise, and dying away."""
    progress = np.linspace(0, 1, int(seconds * RATE))
    tone = np.sin(2 * np.pi * np.cumsum(first_hz * (last_hz / first_hz) ** progress) / RATE)
    hiss = np.random.default_rng(0).uniform(-1, 1, len(progress))
    hiss = np.convolve(hiss, np.ones(muffle) / np.sqrt(muffle), "same")
    envelope = np.minimum(1, progress * seconds / 0.004) * (1 - progress) ** 2
    return np.asarray(np.tanh((1 - noise) * tone + noise * hiss) * envelope)


EFFECTS = {
    "beam": (0.45, 1900, 110, 0.25, 1),
    "bolt": (0.09, 900, 380, 0.1, 1),
    "rocket": (0.35, 140, 70, 0.75, 9),
    "blast": (0.7, 75, 30, 0.65, 40),
    "hit": (0.06, 1500, 1500, 0.0, 1),
    "kill": (0.3, 660, 1320, 0.0, 1),
    "hurt": (0.2, 150, 80, 0.35, 14),
}


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        if _open_mixer():
            for name, recipe in EFFECTS.items():
                samples = (24_000 * _effect(*recipe)).astype(np.int16)
                self._sounds[name] = pygame.mixer.Sound(buffer=np.repeat(samples, 2).tobytes())

    def play(self, name: str, volume: float, leftness: float = 0.0) -> None:
        """`leftness` is from −1, for the right ear alone, to 1."""
        if volume > 0.01 and name in self._sounds and (channel := self._sounds[name].play()):
            channel.set_volume(volume * min(1, 1 + leftness), volume * min(1, 1 - leftness))


def _open_mixer() -> bool:
    with hushed(), suppress(pygame.error):
        pygame.mixer.init(RATE, -16, 2, 256, allowedchanges=0)
        pygame.mixer.set_num_channels(24)
    return pygame.mixer.get_init() is not None
