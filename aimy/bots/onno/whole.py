"""onno, as in the lecture: one network predicts, chooses a target, turns and pulls the trigger.

Nothing scripted leads or picks for it. Scripts only judge it afterwards: waves tell where it
should have looked, a corrector tells what request would have got it there, and ghosts tell what
a shot would have done. With nobody in sight it patrols like any other bot.
"""

import math
from typing import Annotated

from aimy.aim.aimer import plan_look, steer
from aimy.aim.corrector import Learner, corrected, send
from aimy.aim.gaze import LARGEST_TURN, clamp, wrap
from aimy.aim.lesson import Lesson
from aimy.aim.perception import may_fire
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS
from aimy.bots.ballistics import aim_point, is_rash
from aimy.bots.bot import Bot
from aimy.bots.hindsight.ghost import haunt
from aimy.bots.hindsight.trail import Trail, follow
from aimy.bots.hindsight.wave import WAVES_KEPT, Wave, led_reach, roll
from aimy.bots.legs import roam
from aimy.bots.onno.brain import Brain, absorb, answer, recall, remember
from aimy.bots.onno.design import Design, Networks, Part, new_onno
from aimy.bots.onno.glance import INPUTS, Glance, take_glance
from aimy.bots.onno.patience import Patience, worth_firing
from aimy.bots.shooter import Shooter, patrol, perceive
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import Singles
from aimy.kernel.rng import Rng
from aimy.kernel.vec import along, bearing, between, direction, get, put
from aimy.settings.aim import Rule
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

YAW, PITCH, TRIGGER = 0, 1, 2
YAW_REQUEST, PITCH_REQUEST = 40.0, 10.0
"""The degrees that an output of 1 stands for."""
LARGEST_REQUEST = 150.0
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
    command.yaw = clamp(glance.mirror * YAW_REQUEST * network.outputs[YAW], LARGEST_REQUEST)
    command.pitch = clamp(PITCH_REQUEST * network.outputs[PITCH], LARGEST_REQUEST)
    mind.promise = network.outputs[TRIGGER]
    command.fire = (
        worth_firing(mind.patience, mind.promise, senses, stage)
        and may_fire(shooter.tracks[glance.waves[0].seat], shooter.aimer.skill)
        and not is_rash(senses, stage)
    )
    _hold_to_skill(shooter, glance.waves[0], senses, command)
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


@kernel
def _hold_to_skill(shooter: Shooter, wave: Wave, senses: Senses, command: Command) -> None:
    """Work out what turn the requests are for. If skill forbids it, make what it allows instead."""
    lesson, skill = shooter.aimer.lesson, shooter.aimer.skill
    across, up = _intended(lesson, senses, command)
    yaw, pitch = senses.yaw.angle + across, senses.pitch.angle + up
    shooter.target = wave.seat
    shooter.search_yaw, shooter.search_until_s = yaw, senses.time_s + 1.0
    put(shooter.aim_point, along(get(wave.eye), direction(yaw, pitch), wave.distance))
    too_fast = max(abs(across), abs(up)) > skill.turn_speed * TURN_S
    if too_fast or skill.lead < 1.0 or skill.correction < 1.0:
        lead = wrap(yaw - bearing(get(wave.outward))[0])
        plan_look(
            shooter.aimer, yaw - lead * (1.0 - led_reach(wave, skill.lead) / wave.reach), pitch
        )
        command.yaw, command.pitch = steer(shooter.aimer, senses.yaw, senses.pitch)
    else:
        send(lesson.yaw.memory, across, command.yaw)
        send(lesson.pitch.memory, up, command.pitch)


@kernel
def _intended(lesson: Lesson, senses: Senses, command: Command) -> tuple[float, float]:
    return (
        _inverse(lesson.yaw.learner, command.yaw, senses.yaw.turn),
        _inverse(lesson.pitch.learner, command.pitch, senses.pitch.turn),
    )


@kernel
def _inverse(learner: Learner, request: float, previous: float) -> float:
    """The desired turn that a linear corrector would answer with this request."""
    idle = corrected(learner, 0.0, previous)
    return (request - idle) / max(corrected(learner, 1.0, previous) - idle, 0.5)


DESIGN = Design(WholeMind, think, {"network": Part((INPUTS, 128, 64, 3), 3, regret, 2e-3, 2e-5, 2)})


def new_whole(name: str, settings: BotSettings, rng: Rng, networks: Networks | None = None) -> Bot:
    """Its corrector is only a judge, so it is of the kind that is right soonest."""
    judged = settings.but(rule=Rule.RLS, bootstrap=False, shared=False, explore=0.0)
    return new_onno(name, DESIGN, judged, rng, networks)
