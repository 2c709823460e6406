"""The ceiling: a gun that has read its enemy's path beforehand. Only its own body can make it miss.

It is no bot to play against, which is why it lives here. It watches the whole duel once without
firing, and then plays it again from the same seed.
"""

from typing import Annotated

from aimy.aim.pipeline.predictor import add_future, clear_futures
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage, floor_under
from aimy.bench.settings import ALL_KNOWING, LONGEST_S, DuelSuiteSettings
from aimy.bots.bot import Bot, Thinker
from aimy.bots.hindsight.wave import wave_speed
from aimy.bots.shooter import ShooterBot, ShooterMind, engage, perceive_all, weigh_shots
from aimy.bots.table import Maker
from aimy.kernel.jit import kernel, plug_kernel, variable
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Point, Vec, along, between, distance, get
from aimy.match.duel import new_duel, widen
from aimy.match.match import Match
from aimy.settings.clock import TICKS_A_SECOND, TURN_S, TURNS_A_SECOND
from aimy.settings.match import BotSettings

ENEMY = variable(1)
SPARE_S = 5
MOST_TURNS = (2 * LONGEST_S + 2 * SPARE_S) * TURNS_A_SECOND


class AllKnowingMind(ShooterMind):
    turns: int
    path: Annotated[list[Point], MOST_TURNS]


def new_foreseen_duel(settings: DuelSuiteSettings, seed: int, mover: Maker, weapon: str) -> Match:
    scout = Thinker("scout", watch)
    rehearsal = widen(new_duel(settings, seed, lambda *_: scout, mover, weapon))
    rehearsal.advance(round((settings.warm_up_s + settings.scored_s + SPARE_S) * TICKS_A_SECOND))

    def gun(settings: BotSettings, rng: Rng) -> Bot:
        bot = ShooterBot(ALL_KNOWING, think, settings, rng)
        bot.mind.turns, bot.mind.path[:] = scout.mind.turns, scout.mind.path
        return bot

    return widen(new_duel(settings, seed, gun, mover, weapon))


@plug_kernel
def watch(mind: AllKnowingMind, senses: Senses, stage: Stage, command: Command) -> None:
    mind.path[mind.turns] = senses.enemies[ENEMY].position
    mind.turns += 1


@plug_kernel
def think(mind: AllKnowingMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter, launcher = mind.shooter, mind.shooter.pipeline.launcher
    perceive_all(shooter, senses, stage)
    feet, futures = _place(mind, senses.time_s), shooter.targets[ENEMY].futures
    for _ in range(8):  # Each pass shrinks the error by the ratio of its speed to the shot's.
        flight_s = distance(get(launcher.start), feet) / wave_speed(launcher, feet)
        feet = _place(mind, senses.time_s + TURN_S + flight_s)
    clear_futures(futures, senses.enemies[ENEMY])
    add_future(futures, feet, floor_under(stage, feet), 1.0, 0.0, 0.0)
    weigh_shots(shooter, senses, stage, ENEMY)
    engage(shooter, senses, stage, command, ENEMY)


@kernel
def _place(mind: AllKnowingMind, time_s: float) -> Vec:
    turns = min(time_s / TURN_S, mind.turns - 2.0)
    before, after = get(mind.path[int(turns)]), get(mind.path[int(turns) + 1])
    return along(before, between(before, after), turns - int(turns))
