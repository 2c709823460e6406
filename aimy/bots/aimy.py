"""Aimy, in a fight and at the target drill. All its learning is in the corrector.

It leads missiles in a straight line, so a slow one misses anything that dodges. With a
skill it gives less lead to one that keeps turning. The `linear` gun is Aimy without that.
"""

import math

from aimy.aim.corrector.axes import pitch_learner
from aimy.aim.corrector.practice import STEADY_SWEEP, TURNS_A_TARGET
from aimy.aim.gaze import LARGEST_TURN
from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.aim.pipeline.whole import foresee, look_towards
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import NOBODY
from aimy.bots.legs import roam
from aimy.bots.shooter import (
    ShooterBot,
    ShooterMind,
    choose_target,
    patrol,
    perceive_all,
    send_requests,
    shoot_at,
)
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.rng import Rng, either_sign, uniform
from aimy.kernel.vec import Vec, between, pitch_of, wrap, yaw_of
from aimy.settings.aim import Figures
from aimy.settings.match import BotSettings

NEAR = 9.0
LEAST_SHARE = 0.25
"""A turn teaches too little if it is under this share of the reach."""
WIDE_TURN, STEEP_TURN = 90.0, 12.0
FIRING_TURN = 7
"""Time enough for a corrected flick of half a circle, and too little for an uncorrected one."""


def new_aimy(name: str, settings: BotSettings, rng: Rng) -> ShooterBot[ShooterMind]:
    bot = ShooterBot(name, think, settings, rng)
    bot.shooter.pipeline.is_wary = name == "aimy"
    return bot


@plug_kernel
def think(mind: ShooterMind, senses: Senses, stage: Stage, command: Command) -> None:
    perceive_all(mind.shooter, senses, stage)
    seat = choose_target(mind.shooter, senses)
    if seat == NOBODY:
        patrol(mind.shooter, senses, stage, command)
    else:
        foresee(mind.shooter.pipeline, mind.shooter.targets[seat], senses.enemies[seat])
        shoot_at(mind.shooter, senses, stage, command, seat)


class DrillMind(ShooterMind):
    """The drill has a new target every half second, and one shot at each, hit or miss.

    The targets do its exploring: left and right, high and low, they keep the delta rule supplied
    with turns of every size to learn from.
    """

    turns_on_target: int
    extra_turns: int
    """That it gives each target, as a game's body is slower than the lecture's."""
    reach: float
    """How far round it likes to look for a target. With 0 it takes the nearest to its view."""
    is_hasty: bool
    """Whether it fires sooner after a short flick, before a half-learned one would come to rest."""
    haste: int
    explores: bool
    """Whether it may look away to explore, while it learns."""
    exploring: bool
    """It is turning to a random direction, for practice, and will not fire."""
    exploring_yaw: float
    exploring_pitch: float
    sweeping: bool
    """Ignore the targets and turn steadily round, as when following one far-off runner."""


def new_drill_bot(settings: BotSettings, rng: Rng) -> ShooterBot[DrillMind]:
    bot = ShooterBot("aimy", think_at_drill, settings, rng)
    bot.shooter.legs.pace *= 0.4
    bot.shooter.legs.longest_s = 8.0
    set_pace(bot.mind, settings.figures)
    return bot


def set_pace(mind: DrillMind, figures: Figures) -> None:
    mind.extra_turns = 0 if figures.is_lectures else 6 + 4 * figures.delay


@plug_kernel
def think_at_drill(mind: DrillMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive_all(shooter, senses, stage)
    if mind.sweeping:
        look_towards(shooter.pipeline, senses, shooter.pipeline.plan.yaw + STEADY_SWEEP, 0.0)
        send_requests(shooter, command)
        command.fire, command.forward, command.left = False, 0.0, 0.0
        mind.exploring = False
        return
    target = shooter.target
    mind.turns_on_target += 1
    firing_turn = FIRING_TURN + mind.extra_turns - mind.haste
    has_fired = mind.turns_on_target > firing_turn
    lost = target == NOBODY or not (senses.enemies[target].visible or has_fired)
    is_due = mind.turns_on_target >= TURNS_A_TARGET + mind.extra_turns
    if is_due or (lost and not mind.exploring):
        target, mind.turns_on_target = _another_target(mind, senses), 0
        _plan_flick(mind, senses, target)
    if mind.exploring:
        shooter.target, command.fire = NOBODY, False
        look_towards(shooter.pipeline, senses, mind.exploring_yaw, mind.exploring_pitch)
        send_requests(shooter, command)
        roam(shooter.legs, senses, stage.level, command)
    elif target == NOBODY:
        patrol(shooter, senses, stage, command)
    else:
        foresee(shooter.pipeline, shooter.targets[target], senses.enemies[target])
        shoot_at(shooter, senses, stage, command, target)
        command.fire = mind.turns_on_target == firing_turn


@kernel
def _plan_flick(mind: DrillMind, senses: Senses, target: int) -> None:
    """With no target that it can reach by a turn worth learning from, look at a random spot."""
    rng, twins, needed = mind.shooter.rng, mind.shooter.pipeline.corrector, 0.0
    if target != NOBODY:
        way = between(senses.position, senses.enemies[target].position)
        needed = abs(wrap(yaw_of(way) - senses.yaw.angle))
        mind.haste = min(2, int((180.0 - needed) / LARGEST_TURN)) if mind.is_hasty else 0
        if twins.unlocked:  # Pitch has half the range of yaw.
            needed = min(needed, 2.0 * abs(pitch_of(way) - senses.pitch.angle))
        elif not _is_level(way):
            needed = 0.0
    is_learning = not (twins.yaw.learner.frozen and pitch_learner(twins).frozen)
    mind.exploring = mind.explores and is_learning and needed < LEAST_SHARE * mind.reach
    if mind.exploring:
        across = mind.reach * uniform(rng, 2.0 * LEAST_SHARE, 1.0)
        mind.exploring_yaw = senses.yaw.angle + either_sign(rng) * across
        up = 0.5 * across if senses.pitch.angle < 0.25 * across else -0.5 * across
        mind.exploring_pitch = senses.pitch.angle + up if twins.unlocked else 0.0


@kernel
def _another_target(mind: DrillMind, senses: Senses) -> int:
    """A visible target at random, preferring a new one that is within reach and not overhead.

    While pitch is locked it should be level, and afterwards well above or below the last.
    """
    shooter, chosen, best = mind.shooter, NOBODY, -math.inf
    for seat in range(senses.fighter_count):
        enemy = senses.enemies[seat]
        if not enemy.visible:
            continue
        way = between(senses.position, enemy.position)
        across = abs(wrap(yaw_of(way) - senses.yaw.angle))
        appeal = min(0.0, mind.reach - across) / WIDE_TURN
        if mind.reach > 0.0:
            is_new = seat != shooter.target
            is_far = math.hypot(way.x, way.y) > max(NEAR, 1.2 * way.z)
            appeal += uniform(shooter.rng, 0.0, 1.0) + 3.0 * (is_far + is_new)
            if shooter.pipeline.corrector.unlocked:
                appeal += abs(pitch_of(way) - senses.pitch.angle) / STEEP_TURN
            elif _is_level(way):
                appeal += 4.0
        if appeal > best:
            chosen, best = seat, appeal
    return chosen


@kernel
def _is_level(way: Vec) -> bool:
    """Whether a level shot can hit a target whose feet are this way from its own."""
    return abs(way.z + CHEST - EYE) < CHEST
