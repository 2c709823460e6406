"""The one tick loop. The window, the benchmarks and Gymnasium all call `advance`.

How the ticks are split among calls never changes a result.
"""

from typing import Annotated

from aimy.arena.fighter import Command, Fighter
from aimy.arena.senses import Senses, sense
from aimy.arena.stage import build_stage
from aimy.arena.step import obey, tick
from aimy.arena.world import MOST_FIGHTERS, World, place, respawn
from aimy.bots.bot import Bot
from aimy.kernel.jit import kernel
from aimy.kernel.plug import Connection, Plug, call
from aimy.kernel.records import new_rows
from aimy.kernel.rng import Rng, new_rng, seed_rng
from aimy.kernel.vec import Vec
from aimy.settings.arena import ArenaSettings
from aimy.settings.base import InputError
from aimy.settings.clock import TICK_S

CHUNK_TICKS = 3000
"""Ctrl-C waits for a kernel, so none is asked for more than this."""


class Seat:
    plug: Plug
    command: Command
    senses: Senses


class MatchState:
    seats: Annotated[list[Seat], MOST_FIGHTERS]
    world: World


class Match:
    """An arena and up to eight fighters. Add them with `join`, then `advance`."""

    def __init__(self, settings: ArenaSettings, seed: int) -> None:
        self.states = new_rows(MatchState, 1)
        self.seats, self.world = self.states[0].seats, self.states[0].world
        self.settings, self.seed = settings, seed
        self.bots: list[Bot] = []
        self.fighters: list[Fighter] = []
        self._connections: list[Connection] = []
        seed_rng(self.world.rng, seed, 0)
        build_stage(self.world.stage, settings)

    def next_rng(self) -> Rng:
        """The random stream of the next bot to join."""
        return new_rng(self.seed, 1, len(self.bots))

    def join(
        self,
        bot: Bot,
        *,
        team: int | None = None,
        weapon: int = 0,
        at: Vec | None = None,
        yaw: float = 0.0,
    ) -> Fighter:
        """Seat a bot: on a team of its own and at a spawn, unless told otherwise."""
        number = len(self.bots)
        if number == MOST_FIGHTERS:
            raise InputError(f"a match holds {MOST_FIGHTERS} fighters at most")
        seat, fighter = self.seats[number], self.world.fighters[number]
        fighter.gaze, fighter.traits = bot.gaze, bot.traits
        fighter.traits.team = MOST_FIGHTERS + number if team is None else team
        fighter.weapon = seat.command.weapon = weapon
        if at is None:
            respawn(self.world, fighter)
        else:
            place(fighter, Vec(*map(float, at)), float(yaw))
        if bot.think:
            others = (seat.senses, self.world.stage, seat.command)
            self._connections.append(Connection(seat.plug, bot.think, bot.mind, *others))
        self.bots.append(bot)
        self.fighters.append(fighter)
        self.world.fighter_count = number + 1
        return fighter

    def advance(self, ticks: int) -> None:
        for done in range(0, ticks, CHUNK_TICKS):
            advance_all(self.states, min(CHUNK_TICKS, ticks - done))

    @property
    def time_s(self) -> float:
        return float(self.world.tick * TICK_S)


@kernel
def advance_all(matches: list[MatchState], ticks: int) -> None:
    for index in range(len(matches)):
        world, seats = matches[index].world, matches[index].seats
        for _ in range(ticks):
            # Everyone decides before anyone acts, so the order of the seats favours nobody.
            for number in range(world.fighter_count):
                seat = seats[number]
                if seat.plug.state and _decides(world, world.fighters[number]):
                    sense(world, number, seat.senses)
                    call(seat.plug, seat.senses, world.stage, seat.command)
            for number in range(world.fighter_count):
                if _decides(world, world.fighters[number]):
                    obey(world, number, seats[number].command)
            tick(world)


@kernel
def _decides(world: World, fighter: Fighter) -> bool:
    return fighter.health > 0.0 and world.tick % fighter.traits.turn_ticks == 0
