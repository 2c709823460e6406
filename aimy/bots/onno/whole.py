"""onno, as in the lecture: one network predicts, chooses a target, turns and pulls the trigger.

Nothing scripted leads or picks for it. Scripts only judge it afterwards: waves tell where it
should have looked, a corrector tells what request would have got it there, and counterfactual
shots tell what firing would have done. With nobody in sight it patrols like any other bot.
"""

import math
from typing import Annotated

from aimy.aim.corrector.learner import corrected
from aimy.aim.gaze import LARGEST_TURN
from aimy.aim.pipeline.sighting import CHEST, EYE, RADIUS
from aimy.aim.pipeline.trigger import has_reacted, least_share
from aimy.aim.pipeline.world import LOW
from aimy.arena.fighter import Command
from aimy.arena.level import cast_ray
from aimy.arena.senses import Senses
from aimy.arena.shots import shot_speed
from aimy.arena.stage import Stage, floor_under
from aimy.arena.world import MOST_FIGHTERS
from aimy.bots.hindsight.counterfactual import follow_shot
from aimy.bots.hindsight.trail import Trail, follow_all
from aimy.bots.hindsight.wave import WAVES_KEPT, Wave, roll
from aimy.bots.onno.design import Design, OnnoBot
from aimy.bots.onno.network import Network, replay_example, run_forward, store_example
from aimy.bots.onno.observation import INPUTS, Observation, take_observation
from aimy.bots.onno.requests import PITCH, PITCH_REQUEST, YAW, YAW_REQUEST, carry_out, fit_to_body
from aimy.bots.shooter import ShooterMind, back_away, move_about, patrol, perceive_all
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import Learned, Singles
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Vec, between, clamp, dot, get, length, lifted, pitch_of, wrap, yaw_of
from aimy.nn.mlp import MLP
from aimy.settings.aim import Rule
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

WILDEST_REQUEST = 150.0
HOPE = 0.7
"""It has no next shot to compare, so it waits only for this share of a usual one."""
NEAR_MISS = 0.015
TRIGGER, CARE, FAR = 2, 3, 50.0
"""The third output is the damage of a shot now. A fourth target adds to the weight of a turn's
miss, by 1 for every so many metres of range."""
COSTLY_TURN = 10.0
"""An enemy so many degrees from the view is as good a target as one dead ahead and twice as far."""


class WholeMind(ShooterMind):
    """Its `aim_point` is where its requests will take the view, at the range of the enemy in
    the middle of it, `shooter.target`. `expected_damage` is that of a shot fired now."""

    network: Network
    expected_damage: float
    usual_damage: Learned[float]
    waited_s: float
    trails: Annotated[list[Trail], MOST_FIGHTERS]
    turns: int
    observations: Annotated[list[Observation], WAVES_KEPT]


@plug_kernel
def think(mind: WholeMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter, network = mind.shooter, mind.network
    perceive_all(shooter, senses, stage)
    follow_all(mind.trails[:], senses)
    for index in range(WAVES_KEPT):
        if mind.observations[index].waiting:
            _label_in_hindsight(mind, mind.observations[index], stage)
    while replay_example(network):
        outputs, targets = network.outputs[:, None], network.example.targets[:, None]
        aim_loss(outputs, targets, network.slopes[:, None])
    observation = mind.observations[mind.turns % WAVES_KEPT]
    mind.turns += 1
    take_observation(observation, mind.trails[:], shooter.pipeline.launcher, senses, stage)
    if observation.count == 0:
        patrol(shooter, senses, stage, command)
        return
    network.example = observation.example
    run_forward(network)
    command.yaw = clamp(observation.mirror * YAW_REQUEST * network.outputs[YAW], WILDEST_REQUEST)
    command.pitch = clamp(PITCH_REQUEST * network.outputs[PITCH], WILDEST_REQUEST)
    mind.expected_damage = network.outputs[TRIGGER]
    mind.usual_damage += 0.01 * (mind.expected_damage - mind.usual_damage)
    launcher, track = shooter.pipeline.launcher, shooter.targets[observation.waves[0].seat].track
    mind.waited_s = mind.waited_s + TURN_S if launcher.is_loaded else 0.0
    bar = HOPE * mind.usual_damage * least_share(launcher.reload_s, mind.waited_s)
    may_fire = launcher.is_loaded and has_reacted(track, shooter.pipeline.skill)
    command.fire = may_fire and mind.expected_damage >= bar
    if command.fire and _would_burst_near(senses, stage):
        command.fire = False
        back_away(shooter, senses)
    carry_out(shooter, observation.waves[0], senses, command)
    move_about(shooter, senses, stage, command)


@kernel
def _would_burst_near(senses: Senses, stage: Stage) -> bool:
    """Its network is not told of its own blast, so a script keeps that away from it."""
    weapon = stage.weapons[senses.weapon]
    if weapon.splash == 0.0:
        return False
    eye, ahead = lifted(senses.position, EYE), get(senses.ahead)
    # It may close on the burst while the shot flies, and an enemy may run to meet the shot.
    closing = max(0.0, dot(senses.velocity, ahead)) + 0.5 * stage.physics.run_speed
    near = (weapon.splash + RADIUS) * (1.0 + 1.5 * closing / shot_speed(weapon))
    for seat in range(senses.fighter_count):
        offset = between(eye, lifted(senses.enemies[seat].position, CHEST))
        in_the_way = dot(offset, ahead) > 0.7 * length(offset)
        if senses.enemies[seat].visible and in_the_way and length(offset) < near + 2.0 * RADIUS:
            return True
    return cast_ray(stage.level, eye, ahead, near) < near


@kernel
def _mark_at(wave: Wave, stage: Stage, splash: float) -> Vec:
    """What it should have aimed at: the floor if a miss there would splash, or else the chest."""
    feet = get(wave.end)
    floor = floor_under(stage, feet)
    is_low = splash > 0.0 and feet.z < floor + LOW and floor < wave.eye.z - LOW
    return Vec(feet.x, feet.y, floor if is_low else feet.z + CHEST)


@kernel
def _label_in_hindsight(mind: WholeMind, observation: Observation, stage: Stage) -> None:
    """Once every wave and counterfactual of an observation has arrived, make an example of it."""
    observation.waiting, harm = False, 0.0
    for slot in range(observation.count):
        wave, counterfactual = observation.waves[slot], observation.counterfactuals[slot]
        if wave.rolling:
            roll(wave, mind.trails[wave.seat])
        if counterfactual.flying:
            follow_shot(counterfactual, mind.trails[wave.seat], stage)
        observation.waiting |= wave.rolling or counterfactual.flying
        harm = max(harm, counterfactual.harm)
    twins, targets, lowest = mind.shooter.pipeline.corrector, observation.example.targets, math.inf
    for slot in range(0 if observation.waiting else observation.count):
        wave = observation.waves[slot]
        point = _mark_at(wave, stage, stage.weapons[observation.weapon].splash)
        yaw, pitch = yaw_of(between(wave.eye, point)), pitch_of(between(wave.eye, point))
        across, up = wrap(yaw - observation.yaw.angle), pitch - observation.pitch.angle
        cost = wave.distance * (1.0 + abs(across) / COSTLY_TURN)
        if wave.broke and cost < lowest:
            yaw = corrected(twins.yaw.learner, clamp(across, LARGEST_TURN), observation.yaw.turn)
            pitch = corrected(twins.pitch.learner, clamp(up, LARGEST_TURN), observation.pitch.turn)
            targets[YAW] = observation.mirror * yaw / YAW_REQUEST
            targets[PITCH] = pitch / PITCH_REQUEST
            targets[TRIGGER], lowest = harm, cost
            targets[CARE] = min(wave.distance / FAR, 3.0)
    if lowest < math.inf:
        store_example(mind.network, observation.example)


@kernel
def aim_loss(outputs: Singles, targets: Singles, slopes: Singles) -> float:
    """The `Loss`. A turn's grows only as fast as its miss, so the network aims at the median of
    the futures, which is one of them, and not at their mean, which may be none."""
    total = 0.0
    for unit in range(TRIGGER + 1):
        for row in range(outputs.shape[1]):
            miss = float(outputs[unit, row] - targets[unit, row])
            # √(miss² + δ²) for a turn, and 2·miss² for the trigger
            loss = 2.0 * miss * miss if unit == TRIGGER else math.sqrt(miss * miss + NEAR_MISS**2)
            slopes[unit, row] = 4.0 * miss if unit == TRIGGER else miss / loss
            weight = 1.0 if unit == TRIGGER else 1.0 + targets[CARE, row]
            slopes[unit, row] *= weight
            total += weight * loss
    return total


DESIGN = Design(think, "network", (INPUTS, 128, 64, 3), 4, aim_loss, 2e-3, 2e-5, 2)


def new_whole(
    name: str, settings: BotSettings, rng: Rng, net: MLP | None = None
) -> OnnoBot[WholeMind]:
    """Its corrector is only a judge, so it is of the kind that is right soonest.

    In a game's body, which a network with no memory cannot steer, its outputs are desired turns,
    and the mpc rule carries them out.
    """
    rule = settings.rule if settings.rule.traits.has_model else Rule.RLS
    judged = settings.replace(rule=rule, bootstrap=False, shared=False, explore=0.0)
    bot = OnnoBot(name, DESIGN, judged, rng, net)
    if settings.trained:
        fit_to_body(bot.mind.network, bot.shooter.pipeline.corrector)
    return bot
