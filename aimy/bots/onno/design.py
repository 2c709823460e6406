"""What an Onno is made of, and how one is put together from its network."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pkgutil import resolve_name
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from aimy.bots.bot import Think
from aimy.bots.names import SHOOTERS, Onno
from aimy.bots.onno.network import MOST_UNITS, Network, activations, set_weights
from aimy.bots.shooter import ShooterBot, ShooterMind
from aimy.bots.table import GunMaker
from aimy.kernel.records import columns
from aimy.kernel.rng import Rng, fork_rng, next_word
from aimy.nn.loss import Loss
from aimy.nn.mlp import MLP
from aimy.settings.base import InputError, Settings, Values
from aimy.settings.files import ASSETS
from aimy.settings.match import BotSettings

M = TypeVar("M", bound=ShooterMind)


@dataclass(frozen=True)
class Design(Generic[M]):
    """How it thinks, and its network, which has tanh units, linear outputs and skip links."""

    think: Think[M]
    field: str
    """Of its mind, that holds the network. A file has the network under this name."""
    sizes: tuple[int, ...]
    targets: int
    loss: Loss
    learning_rate: float
    """In a match, from untrained."""
    adapting_rate: float
    """In a match, once trained."""
    examples_a_turn: int

    def check(self, sizes: Sequence[int]) -> None:
        """A file's network may have other hidden layers, and lack the last inputs."""
        inputs, *hidden, outputs = sizes
        fits = inputs <= self.sizes[0] and outputs == self.sizes[-1]
        if not fits or len(hidden) != len(self.sizes) - 2 or max(hidden) > MOST_UNITS:
            raise InputError(f"its {self.field} is {tuple(sizes)}; expected one like {self.sizes}")

    def untrained(self, seed: int) -> MLP:
        net = MLP(self.sizes, seed=seed, skip=True)
        net.matrices[-1][:] *= 0.1  # So that it starts calm, and not with wild answers.
        return net


class SavedSizes(Settings):
    sizes: dict[str, Annotated[tuple[int, ...], Field(min_length=3)]]


class OnnoBot(ShooterBot[M]):
    """With this network, or else the one that comes with Aimy, unless it is to start untrained."""

    def __init__(
        self, name: str, design: Design[M], settings: BotSettings, rng: Rng, net: MLP | None
    ) -> None:
        super().__init__(name, design.think, settings, rng)
        self.design, network = design, columns(self.mind)[design.field]
        net = (net or shipped(name)) if settings.trained else design.untrained(next_word(rng))
        set_weights(network, net)
        network.rate = design.adapting_rate if settings.trained else design.learning_rate
        network.examples_a_turn = design.examples_a_turn
        fork_rng(network.rng, rng)

    def networks(self) -> dict[str, Network]:
        return {self.design.field: columns(self.mind)[self.design.field]}

    def learned(self) -> Values:
        sizes = {name: [*map(len, activations(each))] for name, each in self.networks().items()}
        return super().learned() | {"sizes": sizes}

    def restore(self, learned: object) -> None:
        if not isinstance(learned, dict):
            raise InputError("learned: it must be a dictionary")
        design, saved = self.design, SavedSizes.of(sizes=learned.get("sizes", {}))
        design.check(sizes := saved.sizes.get(design.field, design.sizes))
        set_weights(self.networks()[design.field], MLP(sizes, skip=True))
        super().restore({name: value for name, value in learned.items() if name != "sizes"})


def design_of(kind: Onno) -> Design[Any]:
    design: Design[Any] = resolve_name(SHOOTERS[str(kind)].partition(":")[0] + ":DESIGN")
    return design


def onno_maker(kind: Onno, net: MLP) -> GunMaker:
    """Makes Onnos that start from this network."""
    return partial(resolve_name(SHOOTERS[str(kind)]), str(kind), net=net)


@cache
def shipped(name: str) -> MLP:
    (plain,) = json.loads((ASSETS / f"{name}.json").read_bytes())["networks"].values()
    return MLP.from_plain(plain)
