"""Aimy at the target drill: a new target every half second, and one shot at each, hit or miss.

Changing target so often keeps the delta rule supplied with large turns to learn from.
"""

from aimy.aim.practice import TURNS_A_TARGET
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.shots import NOBODY
from aimy.arena.stage import Stage
from aimy.bots.aimy import linear_lead
from aimy.bots.bot import Bot
from aimy.bots.shooter import Shooter, build_shooter, engage, patrol, perceive
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import new
from aimy.kernel.rng import Rng, below
from aimy.settings.match import BotSettings

FIRING_TURN = 7
"""Time enough for a corrected flick of half a circle, and too little for an uncorrected one."""


class PupilMind:
    shooter: Shooter
    turns_on_target: int


def new_pupil(settings: BotSettings, rng: Rng) -> Bot:
    mind = new(PupilMind)
    gaze = build_shooter(mind.shooter, settings, rng)
    mind.shooter.legs.pace *= 0.4
    mind.shooter.legs.longest_s = 8.0
    return Bot("aimy", mind, think, gaze)


@plug_kernel
def think(mind: PupilMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter = mind.shooter
    perceive(shooter, senses)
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
    """Any visible target, at random, and the last one again only if there is no other."""
    chosen, first = NOBODY, below(shooter.rng, senses.fighter_count)
    for step in range(senses.fighter_count):
        seat = (first + step) % senses.fighter_count
        if senses.enemies[seat].visible and (chosen == NOBODY or seat != shooter.target):
            chosen = seat
    return chosen
