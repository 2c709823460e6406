"""What an Onno is made of, and how one is put together from its networks."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from aimy.bots.bot import Bot, Think
from aimy.bots.onno.brain import build_brain
from aimy.bots.shooter import new_shooter
from aimy.kernel.records import new
from aimy.kernel.rng import Rng, next_word
from aimy.nn.loss import Loss
from aimy.nn.mlp import MLP
from aimy.settings.files import ASSETS
from aimy.settings.match import BotSettings

Networks = Mapping[str, MLP]
"""By the name of the mind's field that holds each."""


@dataclass(frozen=True)
class Part:
    """One network: tanh units, linear outputs and skip links."""

    sizes: tuple[int, ...]
    targets: int
    loss: Loss
    learning_rate: float
    """In a match, from untrained."""
    adapting_rate: float
    """In a match, once trained."""
    examples_a_turn: int

    def untrained(self, seed: int) -> MLP:
        net = MLP(self.sizes, seed=seed, skip=True)
        net.matrices[-1][:] *= 0.1  # So that it starts calm, and not with wild answers.
        return net


@dataclass(frozen=True)
class Design:
    mind: type[Any]
    think: Think
    parts: Mapping[str, Part]


def new_onno(
    name: str, design: Design, settings: BotSettings, rng: Rng, networks: Networks | None
) -> Bot:
    """With these networks, or else those that come with Aimy, unless it is to start untrained."""
    bot = new_shooter(name, new(design.mind), design.think, settings, rng)
    for field, part in design.parts.items():
        if settings.trained:
            net, rate = (networks or shipped(name))[field], part.adapting_rate
        else:
            net, rate = part.untrained(next_word(rng)), part.learning_rate
        build_brain(getattr(bot.mind, field), net, rate, part.examples_a_turn, rng)
    return bot


@cache
def shipped(name: str) -> Networks:
    document = json.loads((ASSETS / f"{name}.json").read_bytes())
    return {field: MLP.from_plain(plain) for field, plain in document["networks"].items()}
