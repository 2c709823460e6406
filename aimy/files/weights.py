"""An Onno's network as a file: what `aimy train` writes."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from aimy.bots.names import Onno
from aimy.bots.onno.design import design_of, onno_maker
from aimy.bots.routes.mind import RoutesBot
from aimy.bots.routes.packing import checked, give_routes
from aimy.bots.table import GunMaker
from aimy.files.document import WEIGHTS_FORMAT, write_document
from aimy.kernel.learned import listed
from aimy.kernel.records import Ints
from aimy.kernel.rng import Rng
from aimy.nn.mlp import MLP
from aimy.settings.base import InputError, Settings, Share
from aimy.settings.match import BotSettings


class Trained(Settings):
    seen: dict[str, Share] = Field(default_factory=dict)
    """For the fingerprint of each recorded player, the share of its path that training has met."""
    seen_steps: dict[str, Annotated[int, Field(ge=0)]] = Field(default_factory=dict)
    """How many, of each of their stretches."""
    routes: dict[str, Any] = Field(default_factory=dict)
    """By the name of their map, packed."""


def write_weights(path: Path, kind: Onno, net: MLP, settings: Settings, trained: Trained) -> None:
    """The settings are kept as a record of how to make the file again."""
    plain = {design_of(kind).field: net.to_plain() | {"weights": listed(net.weights)}}
    contents = {"bot": str(kind), "settings": settings.model_dump(mode="json"), "networks": plain}
    write_document(path, WEIGHTS_FORMAT, contents | dict(trained))


def read_weights(document: Mapping[str, Any]) -> tuple[GunMaker, Trained]:
    """A maker of that Onno, and what it was trained on."""
    kind = Onno.named(document.get("bot"))
    design, networks = design_of(kind), document.get("networks")
    if not isinstance(networks, dict) or not isinstance(networks.get(design.field), dict):
        raise InputError(f"it has no network called {design.field}")
    net = MLP.from_plain(networks[design.field])
    design.check(net.shape.sizes)
    if not net.shape.skip:
        raise InputError(f"its {design.field} has no skip links")
    trained = Trained.of({name: document.get(name, {}) for name in Trained.model_fields})
    routes = {name: checked(packed, f"routes.{name}") for name, packed in trained.routes.items()}
    make = partial(with_routes, onno_maker(kind, net), routes)
    return make, trained.model_copy(update={"routes": routes})


def with_routes(make: GunMaker, routes: Mapping[str, Ints], settings: BotSettings, rng: Rng) -> Any:
    bot = make(settings, rng)
    if isinstance(bot, RoutesBot):
        give_routes(bot.mind.routes, routes, getattr(settings, "map", None))
    return bot
