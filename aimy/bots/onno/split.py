"""onno-split: a network and the map's routes foresee each enemy, and the pipeline takes the shot
that is worth most at any of them.

A trained one adapts through its routes and its trust in them. One that starts untrained also
teaches its network: each turn it leaves a forecast, whose wave later tells where the enemy was.
"""

import math
from typing import Annotated

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses, answer_rays
from aimy.arena.stage import Stage
from aimy.arena.world import NOBODY
from aimy.bots.hindsight.wave import WAVES_KEPT, Wave, outcome, roll, start_wave
from aimy.bots.onno.design import Design, OnnoBot
from aimy.bots.onno.features import ENEMY_FEATURES
from aimy.bots.onno.forecast import (
    add_network_futures,
    ask_for_room,
    begin_forecast,
    describe_enemy,
    end_forecast,
)
from aimy.bots.onno.mixture import EACH, FUTURES, forecast_loss, row_loss
from aimy.bots.onno.network import Example, Network, replay_example, run_forward, store_example
from aimy.bots.routes.mind import RoutesBot, RoutesMind, follow_enemies, lie_in_wait
from aimy.bots.shooter import choose_target, engage, perceive_all, weigh_shots
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng, below
from aimy.kernel.vec import clamp, dot
from aimy.nn.mlp import MLP
from aimy.settings.match import BotSettings

SWING_S = 0.03
"""The firing time that is lost by turning a radian further."""


class Pending:
    wave: Wave
    situation: Example


class SplitMind(RoutesMind):
    scripted_target: bool
    """Weigh shots only at the enemy that a scripted gun would choose, for comparison."""
    predictor: Network
    queued: int
    pending: Annotated[list[Pending], WAVES_KEPT]


@plug_kernel
def think(mind: SplitMind, senses: Senses, stage: Stage, command: Command) -> None:
    perceive_all(mind.shooter, senses, stage)
    follow_enemies(mind, senses)
    if mind.predictor.rate > 0.0:
        _learn_from_hindsight(mind)
    seat = _choose_target(mind, senses, stage)
    if seat == NOBODY:
        lie_in_wait(mind, senses, stage, command)
    else:
        engage(mind.shooter, senses, stage, command, seat)


@kernel
def _choose_target(mind: SplitMind, senses: Senses, stage: Stage) -> int:
    """Weigh the shots at every enemy. The present target comes last, so that the network's
    activations are left showing it."""
    shooter, count = mind.shooter, senses.fighter_count
    only = choose_target(shooter, senses) if mind.scripted_target else NOBODY
    chosen, best, seen = NOBODY, -math.inf, 0
    for step in range(count):
        seat = (shooter.target + 1 + step) % count
        target = shooter.targets[seat]
        if not senses.enemies[seat].visible or (only != NOBODY and only != seat):
            continue
        _forecast(mind, senses, stage, seat)
        shot = target.options[target.chosen]
        swing = math.acos(clamp(dot(shot.way, senses.ahead), 1.0))
        value = shot.worth - swing * SWING_S / shooter.pipeline.launcher.reload_s
        if value > best:
            chosen, best = seat, value
        seen += 1
        if mind.predictor.rate > 0.0 and below(shooter.rng, seen) == 0:  # Each is as likely.
            entry = mind.pending[mind.queued % WAVES_KEPT]
            entry.wave, entry.situation = mind.histories[seat].wave, mind.predictor.example
    mind.queued += seen > 0
    return chosen


@kernel
def _forecast(mind: SplitMind, senses: Senses, stage: Stage, seat: int) -> None:
    """And weigh the shots at it."""
    history, target, enemy = mind.histories[seat], mind.shooter.targets[seat], senses.enemies[seat]
    launcher, predictor = mind.shooter.pipeline.launcher, mind.predictor
    start_wave(history.wave, seat, history.trail, launcher, stage.physics.run_speed)
    begin_forecast(history, mind.routes, target, senses, enemy, launcher)
    describe_enemy(predictor.example.inputs[:], history, target.rays, senses, senses.reload_s)
    run_forward(predictor)
    add_network_futures(target, predictor.outputs[:], history.wave, enemy)
    end_forecast(history, mind.trust, target, launcher)
    weigh_shots(mind.shooter, senses, stage, seat)
    first = target.rays.count
    ask_for_room(target.rays, history.wave, enemy)
    answer_rays(target.rays, first, senses, stage, seat)


@kernel
def _learn_from_hindsight(mind: SplitMind) -> None:
    """Make an example of each wave that has broken, and study some examples."""
    predictor = mind.predictor
    for index in range(WAVES_KEPT):
        entry = mind.pending[index]
        if entry.wave.rolling and roll(entry.wave, mind.histories[entry.wave.seat].trail):
            entry.situation.targets[0], entry.situation.targets[1], _ = outcome(entry.wave)
            store_example(predictor, entry.situation)
    while replay_example(predictor):
        outputs, targets = predictor.outputs[: EACH * FUTURES], predictor.example.targets[:2]
        row_loss(outputs, targets, predictor.slopes[:])


SIZES = (ENEMY_FEATURES, 112, 60, EACH * FUTURES)
DESIGN = Design(think, "predictor", SIZES, 2, forecast_loss, 2e-3, 0.0, 5)


class SplitBot(RoutesBot[SplitMind], OnnoBot[SplitMind]):
    def __init__(self, name: str, settings: BotSettings, rng: Rng, net: MLP | None = None) -> None:
        super().__init__(name, DESIGN, settings, rng, net)
