"""What a bot is: the body that it brings to a match, how it thinks, and what there is to draw."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, get_type_hints

from aimy.aim.gaze import PERFECT, Gaze, build_gaze
from aimy.arena.fighter import Command, Traits
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.kernel.learned import learned_by, restore_learned
from aimy.kernel.plug import Connection, Plug
from aimy.kernel.records import clone, new, new_rows
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Vec
from aimy.settings.aim import BodySettings
from aimy.settings.base import Values
from aimy.settings.clock import TICKS_A_TURN

if TYPE_CHECKING:
    from aimy.bots.onno.network import Network

M = TypeVar("M")
Think = Callable[[M, Senses, Stage, Command], None]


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


class Seat:
    plug: Plug
    command: Command
    senses: Senses


class Candidate(NamedTuple):
    """A shot that a bot is weighing. Its score is the share of a direct hit that it expects."""

    seat: int
    mark: str
    point: Vec
    score: float
    is_chosen: bool


class Bot:
    """All that a match, a file or a window may ask of a bot.

    This plain one has no mind. Its Commands come from outside: a player, or a learning agent.
    """

    def __init__(self, name: str, gaze: Gaze | None = None, traits: Traits | None = None) -> None:
        self.name = name
        self.gaze = new_gaze() if gaze is None else gaze
        self.traits = new_traits() if traits is None else traits

    def __setstate__(self, state: Values) -> None:
        """An unpickled record has no array behind it, so writes to its parts would be lost."""
        vars(self).update(state, gaze=clone(state["gaze"]), traits=clone(state["traits"]))

    @property
    def title(self) -> str:
        """Its name for a screen. A user's bot goes by that of its class."""
        name = self.name.rpartition(":")[2]
        return name[:1].upper() + name[1:]

    def connect(self, seat: Seat, stage: Stage) -> object:
        """Have the seat's plug think for it. What is returned must outlive that use."""
        return None

    def raise_error(self) -> None:
        """Raise whatever went wrong while it thought, which a kernel could not."""

    def learned(self) -> Values:
        """All that it has learned, as data that JSON can hold."""
        return {}

    def restore(self, learned: object) -> None:
        """Take back what `learned` gave."""

    def networks(self) -> dict[str, "Network"]:
        return {}

    def candidates(self) -> list[Candidate]:
        return []


class Thinker(Bot, Generic[M]):
    """A bot with a `plug_kernel` that thinks once a turn, in a record that it takes as `mind`.

    That reads the senses, which are the bot's own to change, and fills in the Command, which keeps
    its values from turn to turn.
    """

    def __init__(self, name: str, think: Think[M]) -> None:
        super().__init__(name)
        self.think, self.kind = think, get_type_hints(think)["mind"]
        self.minds: list[M] = new_rows(self.kind, 1)

    @property
    def mind(self) -> M:
        return self.minds[0]

    def connect(self, seat: Seat, stage: Stage) -> object:
        return Connection(seat.plug, self.think, self.minds, seat.senses, stage, seat.command)

    def learned(self) -> Values:
        return learned_by(self.mind, self.kind)

    def restore(self, learned: object) -> None:
        restore_learned(self.mind, self.kind, learned, "learned")
