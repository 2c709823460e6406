"""Which weapon suits which range, worked out from its figures, so that it holds for a new one too.

A bot keeps the weapon that it joined with for as long as that suits, so that bots differ. One that
stands still changes only from a weapon that it could not fire.
"""

import math

from aimy.aim.pipeline.sighting import RADIUS
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.weapon import Weapon
from aimy.bots.fighting.situation import Situation, by_skill
from aimy.kernel.jit import kernel
from aimy.kernel.vec import between, length
from aimy.settings.clock import TURN_S

LONG_RANGE = 40.0


class WeaponChoice:
    favourite: int
    unsuited_s: float
    """For how long it has held another weapon than the one that suits."""


@kernel
def nearest_range(weapon: Weapon) -> float:
    """Nearer than this the blast would reach it, or a miss could not be made up for."""
    if weapon.splash > 0.0:
        return 1.6 * (weapon.splash + RADIUS) + 1.0
    return 6.0 if weapon.reload_s >= 1.0 and weapon.pellets == 1 else 0.0


@kernel
def furthest_range(weapon: Weapon) -> float:
    """Further than this an enemy can step aside, or the shot strays or falls short."""
    furthest = 2.0 * RADIUS / (math.tan(math.radians(weapon.spread)) + 1e-9)
    if weapon.speed > 0.0:
        furthest = min(furthest, weapon.speed * (0.85 if weapon.splash > 0.0 else 0.4))
    if weapon.gravity > 0.0:
        furthest = min(furthest, 0.8 * weapon.speed**2 / weapon.gravity)
    return min(furthest, LONG_RANGE) if weapon.kicks > 0 else furthest


@kernel
def best_range(weapon: Weapon) -> float:
    """Midway, or nearer with a blast, which an enemy has less time to step away from."""
    near, share = nearest_range(weapon), 0.15 if weapon.splash > 0.0 else 0.5
    return near + share * max(0.0, min(furthest_range(weapon), LONG_RANGE) - near)


@kernel
def choose_weapon(
    choice: WeaponChoice, situation: Situation, senses: Senses, stands: bool, command: Command
) -> None:
    distance = length(between(senses.position, situation.enemy))
    favourite = situation.stage.weapons[choice.favourite]
    suits = nearest_range(favourite) <= distance <= furthest_range(favourite)
    if stands:
        suits = favourite.splash == 0.0 or distance >= nearest_range(favourite)
    wanted = choice.favourite
    if situation.in_sight and not suits:
        wanted = _best_at(situation.stage, distance, senses.weapon)
    choice.unsuited_s = choice.unsuited_s + TURN_S if wanted != senses.weapon else 0.0
    if choice.unsuited_s >= by_skill(situation, 1.2, 0.2):
        command.weapon = wanted
    command.refill = senses.time_s > situation.enemy_s + 1.5


@kernel
def _best_at(stage: Stage, distance: float, held: int) -> int:
    best, most = held, 0.0
    for number in range(stage.weapon_count):
        weapon = stage.weapons[number]
        if nearest_range(weapon) <= distance <= furthest_range(weapon) and weapon.gravity == 0.0:
            # Its damage a second, less what is lost as the range nears its furthest.
            worth = weapon.damage * weapon.pellets / weapon.reload_s
            worth *= 1.0 - (distance / furthest_range(weapon)) ** 2
            if worth * (1.2 if number == held else 1.0) > most:
                best, most = number, worth * (1.2 if number == held else 1.0)
    return best
