"""onno, as in the lecture: one network predicts, chooses a target, turns and pulls the trigger.

Nothing scripted leads or picks for it. Scripts only judge it afterwards: waves tell where it
should have looked, a corrector tells what request would have got it there, and ghosts tell what
a shot would have done. With nobody in sight it patrols like any other bot.
"""

import math
from typing import Annotated

from aimy.aim.corrector import corrected
from aimy.aim.gaze import LARGEST_TURN, clamp, wrap
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS
from aimy.bots.ballistics import aim_point
from aimy.bots.bot import Bot
from aimy.bots.hindsight.ghost import haunt
from aimy.bots.hindsight.trail import Trail, follow
from aimy.bots.hindsight.wave import WAVES_KEPT, roll
from aimy.bots.legs import roam
from aimy.bots.onno.brain import Brain, absorb, answer, recall, remember
from aimy.bots.onno.design import Design, Networks, Part, new_onno
from aimy.bots.onno.glance import INPUTS, Glance, take_glance
from aimy.bots.onno.patience import Patience, worth_firing
from aimy.bots.onno.requests import (
    PITCH,
    PITCH_REQUEST,
    TRIGGER,
    YAW,
    YAW_REQUEST,
    fit_to_body,
    hold_to_skill,
)
from aimy.bots.shooter import Shooter, free_to_fire, patrol, perceive
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import Singles
from aimy.kernel.rng import Rng
from aimy.kernel.vec import bearing, between, get
from aimy.settings.aim import Rule
from aimy.settings.match import BotSettings

WILDEST_REQUEST = 150.0
NEAR_MISS = 0.03
COSTLY_TURN = 10.0
"""An enemy so many degrees from the view is as good a target as one dead ahead and twice as far."""


class WholeMind:
    """`shooter.aim_point` is where its requests will take the view, at the range of the enemy in
    the middle of it, `shooter.target`. `promise` is the damage that it expects of a shot now."""

    network: Brain
    shooter: Shooter
    promise: float
    patience: Patience
    trails: Annotated[list[Trail], MOST_FIGHTERS]
    turns: int
    glances: Annotated[list[Glance], WAVES_KEPT]


@plug_kernel
def think(mind: WholeMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter, network = mind.shooter, mind.network
    perceive(shooter, senses)
    for seat in range(senses.fighter_count):
        follow(mind.trails[seat], senses.enemies[seat], senses)
    for index in range(WAVES_KEPT):
        if mind.glances[index].waiting:
            _look_back(mind, mind.glances[index], stage)
    while recall(network):
        regret(network.outputs[:, None], network.question.targets[:, None], network.slopes[:, None])
        absorb(network, 1.0)
    glance = mind.glances[mind.turns % WAVES_KEPT]
    mind.turns += 1
    take_glance(glance, mind.trails[:], senses, stage)
    if glance.count == 0:
        patrol(shooter, senses, stage, command)
        return
    network.question = glance.example
    answer(network)
    command.yaw = clamp(glance.mirror * YAW_REQUEST * network.outputs[YAW], WILDEST_REQUEST)
    command.pitch = clamp(PITCH_REQUEST * network.outputs[PITCH], WILDEST_REQUEST)
    mind.promise = network.outputs[TRIGGER]
    wants_to = worth_firing(mind.patience, mind.promise, senses, stage)
    command.fire = wants_to and free_to_fire(shooter, senses, stage, glance.waves[0].seat)
    hold_to_skill(shooter, glance.waves[0], senses, command)
    roam(shooter.legs, senses, stage.level, command)


@kernel
def _look_back(mind: WholeMind, glance: Glance, stage: Stage) -> None:
    """Once every wave and ghost of a glance has arrived, make an example of it."""
    glance.waiting, harm = False, 0.0
    for slot in range(glance.count):
        wave, ghost = glance.waves[slot], glance.ghosts[slot]
        if wave.rolling:
            roll(wave, mind.trails[wave.seat])
        if ghost.flying:
            haunt(ghost, mind.trails[wave.seat], stage)
        glance.waiting, harm = glance.waiting or wave.rolling or ghost.flying, max(harm, ghost.harm)
    lesson, targets, lowest = mind.shooter.aimer.lesson, glance.example.targets, math.inf
    for slot in range(0 if glance.waiting else glance.count):
        wave = glance.waves[slot]
        point = aim_point(stage, stage.weapons[glance.weapon], get(wave.eye), get(wave.end))
        yaw, pitch = bearing(between(get(wave.eye), point))
        across, up = wrap(yaw - glance.yaw.angle), pitch - glance.pitch.angle
        cost = wave.distance * (1.0 + abs(across) / COSTLY_TURN)
        if wave.broke and cost < lowest:
            yaw = corrected(lesson.yaw.learner, clamp(across, LARGEST_TURN), glance.yaw.turn)
            pitch = corrected(lesson.pitch.learner, clamp(up, LARGEST_TURN), glance.pitch.turn)
            targets[YAW], targets[PITCH] = glance.mirror * yaw / YAW_REQUEST, pitch / PITCH_REQUEST
            targets[TRIGGER], lowest = harm, cost
    if lowest < math.inf:
        remember(mind.network, glance.example)


@kernel
def regret(outputs: Singles, targets: Singles, slopes: Singles) -> float:
    """The `Loss`. A turn's grows only as fast as its miss, so the network aims at the median of
    the futures, which is one of them, and not at their mean, which may be none."""
    total = 0.0
    for unit in range(TRIGGER + 1):
        for row in range(outputs.shape[1]):
            miss = float(outputs[unit, row] - targets[unit, row])
            # √(miss² + δ²) for a turn, and 2·miss² for the trigger
            loss = 2.0 * miss * miss if unit == TRIGGER else math.sqrt(miss * miss + NEAR_MISS**2)
            slopes[unit, row] = 4.0 * miss if unit == TRIGGER else miss / loss
            total += loss
    return total


DESIGN = Design(WholeMind, think, {"network": Part((INPUTS, 128, 64, 3), 3, regret, 2e-3, 2e-5, 2)})


def new_whole(name: str, settings: BotSettings, rng: Rng, networks: Networks | None = None) -> Bot:
    """Its corrector is only a judge, so it is of the kind that is right soonest."""
    judged = settings.but(rule=Rule.RLS, bootstrap=False, shared=False, explore=0.0)
    bot = new_onno(name, DESIGN, judged, rng, networks)
    if settings.trained:
        fit_to_body(bot.mind.network, bot.mind.shooter.aimer.lesson)
    return bot
