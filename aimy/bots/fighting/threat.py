"""Whom to attend to: whoever is doing it harm, even from behind, or else a sitting target.

It hides the lesser enemies from the bot's own senses, and so serves any way of choosing a target.
"""

import math
from typing import Annotated

from aimy.arena.senses import Senses
from aimy.arena.world import MOST_FIGHTERS, NOBODY
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats
from aimy.kernel.vec import between, length, wrap, yaw_of

KEPT_A_TURN = 0.975
"""Harm is forgotten in about two seconds."""
LEAST_HARM = 10.0
TURNING_S = 2.0
CLOSE = 8.0
"""An enemy within so many metres is a threat before it has done any harm."""
STILL, EASY_PREY = 1.0, 1.5
"""An enemy slower than so many metres a second counts as doing so much harm in each turn."""


class Threat:
    health: float
    harm: Annotated[Floats, MOST_FIGHTERS]
    """That each enemy has lately done."""
    unseen_harm: float
    yaw: float
    """From which that came."""
    react_s: float
    turn_until_s: float


@kernel
def weigh_threats(threat: Threat, senses: Senses, target: int, notice_s: float) -> bool:
    """Whether to turn to `threat.yaw`."""
    now, harm = senses.time_s, max(threat.health - senses.health, LEAST_HARM)
    threat.health = senses.health
    for seat in range(senses.fighter_count):
        enemy = senses.enemies[seat]
        threat.harm[seat] *= 0.0 if senses.newborn else KEPT_A_TURN
        if enemy.visible and length(enemy.velocity) < STILL:
            threat.harm[seat] += EASY_PREY
    if senses.newborn:
        threat.unseen_harm = threat.turn_until_s = threat.react_s = 0.0
    attacker = _seen_towards(senses, senses.hurt_yaw) if senses.hurt else NOBODY
    if attacker != NOBODY:
        threat.harm[attacker] += harm
    elif senses.hurt:
        if threat.unseen_harm == 0.0:
            threat.react_s = now + notice_s
        threat.unseen_harm, threat.yaw = threat.unseen_harm + harm, senses.hurt_yaw
    if threat.unseen_harm > 0.0 and now >= threat.react_s:
        if target == NOBODY or threat.unseen_harm > _danger(threat, senses, target):
            threat.unseen_harm, threat.turn_until_s = 0.0, now + TURNING_S
        elif now > threat.react_s + TURNING_S:
            threat.unseen_harm = 0.0
    found = _seen_towards(senses, threat.yaw) if now < threat.turn_until_s else NOBODY
    if found != NOBODY:
        threat.harm[found], threat.turn_until_s = threat.harm[found] + 3.0 * LEAST_HARM, 0.0
    worst = math.inf if now < threat.turn_until_s else 0.0
    for seat in range(senses.fighter_count):
        if senses.enemies[seat].visible and now >= threat.react_s:
            worst = max(worst, threat.harm[seat])
    for seat in range(senses.fighter_count if worst >= LEAST_HARM else 0):
        senses.enemies[seat].visible &= 2.0 * _danger(threat, senses, seat) >= worst
    return now < threat.turn_until_s


@kernel
def _danger(threat: Threat, senses: Senses, seat: int) -> float:
    distance = length(between(senses.position, senses.enemies[seat].position))
    return float(threat.harm[seat]) + 5.0 * max(0.0, CLOSE - distance)


@kernel
def _seen_towards(senses: Senses, yaw: float) -> int:
    best, nearest = NOBODY, 35.0
    for seat in range(senses.fighter_count):
        if senses.enemies[seat].visible:
            bearing = yaw_of(between(senses.position, senses.enemies[seat].position))
            if abs(wrap(bearing - yaw)) < nearest:
                best, nearest = seat, abs(wrap(bearing - yaw))
    return best
