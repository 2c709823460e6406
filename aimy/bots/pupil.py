"""Aimy at the target drill: a new target every half second, and one shot at each, hit or miss.

Changing target so often keeps the delta rule supplied with large turns to learn from.
"""

from aimy.aim.aimer import plan_look, steer
from aimy.aim.practice import STEADY_SWEEP, TURNS_A_TARGET
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.aimy import linear_lead
from aimy.bots.bot import Bot, new_traits
from aimy.bots.shooter import Shooter, build_shooter, engage, patrol, perceive
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng, uniform
from aimy.kernel.vec import between, get, length
from aimy.settings.match import BotSettings

NEAR = 9.0
FIRING_TURN = 7
"""Time enough for a corrected flick of half a circle, and too little for an uncorrected one."""


class PupilMind:
    shooter: Shooter
    turns_on_target: int
    sweeping: bool
    """Ignore the targets and turn steadily round, as when following one far-off runner."""


def new_pupil(settings: BotSettings, rng: Rng) -> Bot:
    mind, settings = new(PupilMind), settings.over({"sight": 360})
    gaze = build_shooter(mind.shooter, settings, rng)
    mind.shooter.legs.pace *= 0.4
    mind.shooter.legs.longest_s = 8.0
    return Bot("aimy", mind, think, gaze, new_traits(field_of_view=settings.sight))


@plug_kernel
def think(mind: PupilMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive(shooter, senses)
    if mind.sweeping:
        plan_look(shooter.aimer, shooter.aimer.planned_yaw + STEADY_SWEEP, 0.0)
        command.yaw, command.pitch = steer(shooter.aimer, senses.yaw, senses.pitch)
        command.fire, command.forward, command.left = False, 0.0, 0.0
        return
    target = shooter.target
    mind.turns_on_target += 1
    has_fired = mind.turns_on_target > FIRING_TURN
    lost = target == NOBODY or not (senses.enemies[target].visible or has_fired)
    if lost or mind.turns_on_target >= TURNS_A_TARGET:
        target, mind.turns_on_target = _another_target(shooter, senses), 0
    if target == NOBODY:
        patrol(shooter, senses, stage, command)
    else:
        point = linear_lead(shooter, senses, stage, target)
        engage(shooter, senses, stage, command, target, point)
        command.fire = mind.turns_on_target == FIRING_TURN


@kernel
def _another_target(shooter: Shooter, senses: Senses) -> int:
    """A visible target at random, preferring a new one that is not right overhead."""
    chosen, best = NOBODY, -1.0
    for seat in range(senses.fighter_count):
        enemy = senses.enemies[seat]
        if enemy.visible:
            is_far = length(between(get(senses.position), get(enemy.position))) > NEAR
            appeal = uniform(shooter.rng, 0.0, 1.0) + is_far + (seat != shooter.target)
            if appeal > best:
                chosen, best = seat, appeal
    return chosen
