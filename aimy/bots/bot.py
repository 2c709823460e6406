"""What a bot is: a record for a mind, a `think` kernel, and the body that it brings to a match."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from aimy.aim.gaze import PERFECT, Gaze, build_gaze
from aimy.arena.fighter import Command, Traits
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.kernel.records import new
from aimy.kernel.rng import Rng
from aimy.settings.aim import BodySettings
from aimy.settings.clock import TICKS_A_TURN

Think = Callable[[Any, Senses, Stage, Command], None]
"""A `plug_kernel` that reads the senses and fills in the Command, once a turn. The Command keeps
its values from turn to turn, and the senses are the bot's own to change."""


def new_gaze(settings: BodySettings = PERFECT, rng: Rng | None = None) -> Gaze:
    gaze = new(Gaze)
    build_gaze(gaze, settings, new(Rng) if rng is None else rng)
    return gaze


def new_traits(**values: float) -> Traits:
    """The traits of an ordinary bot that sees all round, with these changes."""
    traits = new(Traits)
    for name, value in ({"turn_ticks": TICKS_A_TURN, "field_of_view": 360.0} | values).items():
        setattr(traits, name, value)
    return traits


@dataclass
class Bot:
    """With no `think`, its Commands come from outside: a player, or an agent that is learning."""

    name: str
    mind: Any = None
    think: Think | None = None
    gaze: Gaze = field(default_factory=new_gaze)
    traits: Traits = field(default_factory=new_traits)
