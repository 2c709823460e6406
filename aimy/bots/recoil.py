"""Learning a weapon's recoil as it is fired, and pulling against it before it comes.

A spray kicks the same way each time, so this is iterative learning control: a table, with an entry
for each turn of the spray, moves part of the way toward what was felt on that turn.
"""

from typing import Annotated

from aimy.arena.senses import Senses
from aimy.arena.weapon import KICK_TICKS, MOST_WEAPONS
from aimy.kernel.jit import kernel
from aimy.kernel.records import Bounds, Floats, Saved
from aimy.settings.arena import MOST_KICKS
from aimy.settings.clock import TICKS_A_TURN

TURNS_A_KICK = KICK_TICKS // TICKS_A_TURN
STEPS = MOST_KICKS * TURNS_A_KICK
RATE = 0.3

Table = Annotated[Floats, MOST_WEAPONS, STEPS, Saved(used=("weapons", "steps")), Bounds(-90, 90)]


class Recoil:
    rate: float
    weapons: Annotated[int, Saved(), Bounds(0, MOST_WEAPONS)]
    """How much of each table is in use."""
    steps: Annotated[int, Saved(), Bounds(0, STEPS)]
    yaw: Table
    """The degrees by which it expects to be kicked."""
    pitch: Table


@kernel
def learn_recoil(recoil: Recoil, senses: Senses) -> None:
    """From the kick that was felt in the last turn."""
    if senses.spray > 0 and 1 <= senses.since_shot_turns <= TURNS_A_KICK:
        weapon, step = senses.weapon, _step(senses.spray - 1, senses.since_shot_turns - 1)
        recoil.weapons, recoil.steps = max(recoil.weapons, weapon + 1), max(recoil.steps, step + 1)
        # expected += rate·(felt − expected)
        yaw, pitch = recoil.yaw[weapon], recoil.pitch[weapon]
        yaw[step] += recoil.rate * (senses.kicked_yaw - yaw[step])
        pitch[step] += recoil.rate * (senses.kicked_pitch - pitch[step])


@kernel
def compensate(recoil: Recoil, senses: Senses, is_firing: bool) -> tuple[float, float]:
    """The pull for this turn: against a new kick, or against the rest of the last."""
    if is_firing and senses.reload_s == 0.0:
        step = _step(senses.spray, 0)
    elif senses.spray > 0 and senses.since_shot_turns < TURNS_A_KICK:
        step = _step(senses.spray - 1, senses.since_shot_turns)
    else:
        return 0.0, 0.0
    return -recoil.yaw[senses.weapon, step], -recoil.pitch[senses.weapon, step]


@kernel
def _step(shot: int, turns_since: int) -> int:
    return min(shot, MOST_KICKS - 1) * TURNS_A_KICK + turns_since
