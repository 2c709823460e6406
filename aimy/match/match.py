"""The one tick loop. The window, the benchmarks and Gymnasium all call `advance`.

How the ticks are split among calls never changes a result.
"""

from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import Annotated

import numpy as np
from pydantic import Field

from aimy.aim.corrector.learner import LARGEST_REQUEST
from aimy.arena.fighter import Fighter
from aimy.arena.senses import restage, sense
from aimy.arena.spawn import respawn
from aimy.arena.stage import build_stage, is_within_walls
from aimy.arena.step import LARGEST_FIGURE, check_command, obey, tick
from aimy.arena.world import EVENTS_KEPT, MOST_FIGHTERS, MOST_MISSILES, Event, World, place
from aimy.bots.bot import Bot, Seat
from aimy.kernel.jit import kernel
from aimy.kernel.plug import call
from aimy.kernel.records import new_rows
from aimy.kernel.rng import Rng, new_rng, seed_rng
from aimy.kernel.vec import LARGEST, Vec, length
from aimy.settings.arena import ArenaSettings
from aimy.settings.base import InputError, Settings, Values, named_errors
from aimy.settings.clock import TICK_S

Angle = Annotated[float, Field(ge=-LARGEST_REQUEST, le=LARGEST_REQUEST)]
Place = Annotated[float, Field(ge=-1000, le=1000)]
OWN_TEAMS = 2**32
"""Past any team that can be asked for."""
CHUNK_TICKS = 3000
"""Ctrl-C waits for a kernel, so none is asked for more than this."""


class Entrance(Settings):
    """What Python gives a match is checked, as kernels check nothing."""

    team: Annotated[int, Field(ge=-(2**31), le=2**31)] | None
    weapon: Annotated[int, Field(ge=0)]
    at: tuple[Place, Place, Annotated[Place, Field(ge=0)]] | None
    yaw: Angle


class MatchState:
    seats: Annotated[list[Seat], MOST_FIGHTERS]
    world: World


class Match:
    """An arena and up to eight fighters. Add them with `join`, then `advance`."""

    states: list[MatchState]
    settings: ArenaSettings
    seed: int

    def __init__(self, settings: ArenaSettings, seed: int) -> None:
        if not isinstance(settings, ArenaSettings):
            raise InputError(f"a Match takes MatchSettings, not {settings!r:.60}")
        if not (isinstance(seed, Integral) and seed >= 0):
            raise InputError(f"seed: it must be a whole number from 0 up, not {seed!r:.60}")
        self.states = new_rows(MatchState, 1)
        self.settings, self.seed = settings, int(seed)
        self.bots: list[Bot] = []
        self._look_up()
        seed_rng(self.world.rng, seed, 0)
        build_stage(self.world.stage, settings)

    def __getstate__(self) -> Values:
        return {name: vars(self)[name] for name in ("states", "settings", "seed", "bots")}

    def __setstate__(self, state: Values) -> None:
        vars(self).update(state)
        self._look_up()

    def _look_up(self) -> None:
        """Views of the state, and plugs into the bots, which a copy must make again."""
        self.seats, self.world = self.states[0].seats, self.states[0].world
        self.fighters = list(self.world.fighters[: len(self.bots)])
        pairs = zip(self.bots, self.seats, strict=False)
        self._connections = [bot.connect(seat, self.world.stage) for bot, seat in pairs]

    def next_rng(self) -> Rng:
        """The random stream of the next bot to join."""
        return new_rng(self.seed, 1, len(self.bots))

    def join(
        self,
        bot: Bot,
        *,
        team: int | None = None,
        weapon: int = 0,
        at: Iterable[float] | None = None,
        yaw: float = 0.0,
    ) -> Fighter:
        """Seat a bot: on a team of its own and at a spawn, unless told otherwise."""
        number, stage = len(self.bots), self.world.stage
        entrance = Entrance.of(team=team, weapon=weapon, at=at, yaw=yaw)
        if not isinstance(bot, Bot) or bot in self.bots:
            raise InputError(f"join takes a Bot that is not yet in the match, not {bot!r:.60}")
        if number == MOST_FIGHTERS:
            raise InputError(f"a match holds {MOST_FIGHTERS} fighters at most")
        if entrance.weapon >= stage.weapon_count:
            raise InputError(f"weapon: it must be 0 to {stage.weapon_count - 1}, not {weapon}")
        if entrance.at and not is_within_walls(stage.level, *entrance.at[:2]):
            raise InputError(f"at: {entrance.at} is outside the walls")
        seat, fighter = self.seats[number], self.world.fighters[number]
        fighter.gaze, fighter.traits = bot.gaze, bot.traits
        fighter.traits.team = OWN_TEAMS + number if entrance.team is None else entrance.team
        fighter.weapon = seat.command.weapon = entrance.weapon
        self._connections.append(bot.connect(seat, stage))
        if entrance.at is None:
            respawn(self.world, fighter)
        else:
            place(fighter, Vec(*entrance.at), entrance.yaw)
        self.bots.append(bot)
        self.fighters.append(fighter)
        self.world.fighter_count = number + 1
        return fighter

    def advance(self, ticks: int) -> None:
        """Let ticks pass. If a Command or a fighter cannot be used, none do."""
        if not (isinstance(ticks, int | np.integer) and ticks >= 0):
            raise InputError(f"ticks: it must be a whole number from 0 up, not {ticks!r:.60}")
        if not _is_sound(self.states, len(self.bots)):
            for number in range(len(self.bots)):
                with named_errors(f"seat {number}"):
                    check_command(self.seats[number].command, self.world.stage)
            raise InputError("a count, a fighter's weapon or one of its figures is out of range")
        for done in range(0, ticks, CHUNK_TICKS):
            advance_all(self.states, min(CHUNK_TICKS, int(ticks) - done))
            self.raise_errors()

    def raise_errors(self) -> None:
        for bot in self.bots:
            bot.raise_error()
        if self.world.is_overfull:
            raise InputError(
                f"weapons: over {MOST_MISSILES:,} missiles would be in flight at once; "
                "use fewer pellets, a longer reload or a higher speed"
            )

    @property
    def time_s(self) -> float:
        return float(self.world.tick * TICK_S)


class EventReader:
    """Hands out each of a match's events once."""

    def __init__(self, match: Match) -> None:
        self.world, self._read = match.world, int(match.world.event_count)

    def __iter__(self) -> Iterator[Event]:
        first, self._read = self._read, int(self.world.event_count)
        for number in range(max(first, self._read - EVENTS_KEPT), self._read):
            yield self.world.events[number % EVENTS_KEPT]


@kernel
def _is_sound(matches: list[MatchState], fighters: int) -> bool:
    """Whether the kernels can bear all that Python may have written to."""
    world, stage, level = matches[0].world, matches[0].world.stage, matches[0].world.stage.level
    sound = 0 < level.spawn_count <= len(level.spawns) and level.box_count <= len(level.boxes)
    sound &= stage.weapon_count <= len(stage.weapons) and world.fighter_count == fighters
    sound &= 0 <= world.missile_count <= MOST_MISSILES
    for number in range(fighters):
        command, fighter = matches[0].seats[number].command, world.fighters[number]
        for figure in (command.forward, command.left, command.up, command.yaw, command.pitch):
            sound &= abs(figure) <= LARGEST_FIGURE
        size = length(fighter.position) + length(fighter.velocity) + abs(fighter.health)
        size += abs(fighter.gaze.yaw.angle) + abs(fighter.gaze.pitch.angle)
        sound &= size < LARGEST and fighter.traits.turn_ticks > 0
        for weapon in (command.weapon, fighter.weapon):
            sound &= 0 <= weapon < stage.weapon_count
    return sound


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
                    if world.fighters[number].traits.stages:
                        restage(world, number, seats[number].senses)
            tick(world)


@kernel
def _decides(world: World, fighter: Fighter) -> bool:
    return fighter.health > 0.0 and world.tick % fighter.traits.turn_ticks == 0
