"""A weapon's figures, and the state of one in a fighter's hands: reloading, spread and recoil."""

import math
from typing import Annotated

from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Ints
from aimy.kernel.rng import Rng, uniform
from aimy.kernel.vec import Vec, along, direction, scaled
from aimy.settings.arena import MOST_KICKS
from aimy.settings.clock import TICK_S, TICKS_A_SECOND, TICKS_A_TURN

MOST_WEAPONS = 12
KICK_TICKS = 2 * TICKS_A_TURN
"""A shot's recoil moves the view evenly over so long, or until the next shot if that is sooner."""
SPRAY_GAP_S = 0.25
"""A spray ends once the weapon has been loaded for so long and not fired."""


class Weapon:
    """As `WeaponSettings` describes it."""

    damage: float
    reload_s: float
    speed: float
    splash: float
    gravity: float
    drag: float
    high_arc: bool
    range: float
    inherit: float
    head_multiplier: float
    pellets: int
    spread: float
    spread_growth: float
    widest_spread: float
    magazine: int
    refill_s: float
    burst: int
    burst_pause_s: float
    kicks: int
    recoil_yaw: Annotated[Floats, MOST_KICKS]
    recoil_pitch: Annotated[Floats, MOST_KICKS]


class Hold:
    """The state of the weapons that a fighter holds."""

    reload_ticks: float
    """Until it is loaded. It runs on below 0, so that a held trigger keeps the stated rate."""
    reload_s: float
    """The whole of the present wait: a reload, a pause between bursts or a new magazine."""
    spray: int
    """Shots in a row."""
    since_shot_ticks: int
    kick_ticks: int
    """For how much longer recoil moves the view, and by how many degrees a tick."""
    kick_yaw: float
    kick_pitch: float
    fired: Annotated[Ints, MOST_WEAPONS]
    """From each weapon's present magazine."""


@kernel
def reload_left_s(hold: Hold) -> float:
    return hold.reload_ticks * TICK_S if hold.reload_ticks > 1e-9 else 0.0


@kernel
def is_in_burst(hold: Hold, weapon: Weapon) -> bool:
    """A burst that has begun is finished, whatever the trigger does."""
    return weapon.burst > 0 and hold.spray % weapon.burst > 0


@kernel
def spread_of(hold: Hold, weapon: Weapon) -> float:
    """The largest angle from the view, in degrees, at which the next shot may leave."""
    grown = weapon.spread + weapon.spread_growth * hold.spray
    return min(grown, max(weapon.spread, weapon.widest_spread))


@kernel
def cycle(hold: Hold, weapon: Weapon, number: int, turn_ticks: int) -> None:
    """A shot has been fired: begin its recoil and the wait for the next."""
    if weapon.kicks > 0:
        kick = min(hold.spray, weapon.kicks - 1)
        hold.kick_ticks = min(KICK_TICKS, int(weapon.reload_s * TICKS_A_SECOND + 1e-9))
        hold.kick_yaw = weapon.recoil_yaw[kick] / hold.kick_ticks
        hold.kick_pitch = weapon.recoil_pitch[kick] / hold.kick_ticks
    hold.spray, hold.since_shot_ticks = hold.spray + 1, 0
    hold.fired[number] += 1
    ends_burst = weapon.burst > 0 and not is_in_burst(hold, weapon)
    hold.reload_s = weapon.reload_s + (weapon.burst_pause_s if ends_burst else 0.0)
    # Shots fall only on decisions. One that had to wait for this decision shortens the next reload.
    waited = -hold.reload_ticks if hold.reload_ticks > 1e-9 - turn_ticks else 0.0
    hold.reload_ticks = hold.reload_s * TICKS_A_SECOND - waited
    if hold.fired[number] == weapon.magazine:
        refill(hold, weapon, number)


@kernel
def refill(hold: Hold, weapon: Weapon, number: int) -> None:
    """Put in a new magazine, unless this one is full."""
    if weapon.magazine > 0 and hold.fired[number] > 0:
        hold.reload_s = max(weapon.refill_s, reload_left_s(hold))
        hold.reload_ticks, hold.fired[number] = hold.reload_s * TICKS_A_SECOND, 0


@kernel
def cool(hold: Hold, weapon: Weapon) -> None:
    """Let one tick pass."""
    hold.reload_ticks -= 1.0
    hold.since_shot_ticks += 1
    if hold.since_shot_ticks * TICK_S > weapon.reload_s + SPRAY_GAP_S:
        hold.spray = 0


@kernel
def strayed(rng: Rng, yaw: float, pitch: float, spread: float) -> Vec:
    """A direction drawn evenly from within so many degrees of the view."""
    if spread == 0.0:
        return direction(yaw, pitch)
    off = math.radians(spread) * math.sqrt(uniform(rng, 0.0, 1.0))
    round_about = uniform(rng, 0.0, math.tau)
    way = scaled(direction(yaw, pitch), math.cos(off))
    way = along(way, direction(yaw + 90.0, 0.0), math.sin(off) * math.cos(round_about))
    return along(way, direction(yaw, pitch + 90.0), math.sin(off) * math.sin(round_about))
