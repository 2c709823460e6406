"""Judges a corrector by how its flicks really end, whatever its rule.

In a good flick the view moves only toward its goal. All other movement is waste: a swing past it,
hunting round it, or running away. Waste is summed as in a CUSUM test, and too much is one harm.

A rule that can be more cautious is, with each harm. Beyond that it steps back for a spell, and
only a share of the desired turn is requested. Harm during a spell halves the share. Progress toward
the goal undoes both, and the sooner the longer it takes, as too much caution also spoils a flick.
"""

import math

from aimy.aim.corrector.goal import Goal
from aimy.kernel.jit import kernel
from aimy.kernel.records import Size
from aimy.kernel.vec import clamp

CLOSE_ENOUGH = 0.7
"""Degrees from the goal within which nothing is waste, and nothing is worth forcing."""
RECENT = 0.9
"""What a sum over the last ten turns or so keeps from one to the next."""
SLIGHT_TRAVEL = 5.0
"""Waste is a share of recent travel, which is taken to be at least so many degrees."""
DYING_DOWN = 0.4
"""Swings are harmless if each is less than this share of the one before."""
FORGIVENESS = 0.04
"""About how much of a harm, and of a halving, one good flick undoes."""
IMPATIENCE = 0.015
"""How much more each turn undoes that the view spends on its way."""
MENDED = 0.5
"""An error that falls to this share at once shows a better model, and not only luck."""
FIRST_SPELL = 40.0
SPELL_GROWTH = 1.6
MOST_HARMS = 10.0
MOST_HALVINGS = 7.0
HALF_CIRCLE = 180.0
WILDEST_REQUEST = 4500.0
"""Enough to make a full turn of a body that obeys a hundredth of a request."""
PROBATION = 0.1


class Guard:
    travel: Size
    """How far the view has lately moved."""
    excused: Size
    """Degrees of waste that are the goal's doing, as it moved while the view was on its way."""
    waste: Size
    harms: Size
    halvings: Size
    turns_back: int
    """How much longer the spell lasts."""


@kernel
def reset_guard(guard: Guard) -> None:
    guard.travel = guard.excused = guard.waste = guard.harms = guard.halvings = 0.0
    guard.turns_back = 0


@kernel
def judge_turn(guard: Guard, goal: Goal, actual: float) -> None:
    """Add a turn's waste to the sum."""
    desired, size = goal.desired, abs(actual)
    toward = min(size, abs(desired)) if actual * desired > 0.0 else 0.0
    away = size - toward if abs(desired - actual) > CLOSE_ENOUGH else 0.0
    under_way = guard.travel + abs(desired - goal.move)
    excused = RECENT * guard.excused + min(abs(goal.move), under_way)
    guard.excused, away = max(excused - away, 1e-9), max(away - excused, 0.0)
    guard.travel = RECENT * guard.travel + size + 1e-9
    share = 1.0 / (guard.travel + SLIGHT_TRAVEL)
    guard.waste = max(0.0, guard.waste + share * (away - DYING_DOWN * toward))
    is_on_its_way = toward > 0.0 and abs(desired) > CLOSE_ENOUGH and guard.waste == 0.0
    undone = share * FORGIVENESS * toward + (IMPATIENCE if is_on_its_way else 0.0)
    guard.harms, guard.halvings = max(0.0, guard.harms - undone), max(0.0, guard.halvings - undone)


@kernel
def count_harm(guard: Guard, most_waste: float, cautions: float) -> None:
    """Act on too much waste. `cautions` is how many harms the rule can answer by itself."""
    is_back, guard.turns_back = guard.turns_back > 0, max(0, guard.turns_back - 1)
    if guard.waste < most_waste:
        return
    if is_back:
        guard.halvings = min(guard.halvings + 1.0, MOST_HALVINGS)
    else:
        guard.harms = min(guard.harms + guard.waste / most_waste, MOST_HARMS)
    guard.waste = 0.0
    if guard.harms > cautions:
        spell = FIRST_SPELL * math.pow(SPELL_GROWTH, guard.harms - cautions - 1.0)
        guard.turns_back = max(guard.turns_back, int(spell))


@kernel
def forgive(guard: Guard, left: float) -> None:
    """Only this share of the rule's error is left. Old requests are still under way."""
    if left < MENDED:
        guard.harms, guard.turns_back = left * guard.harms, int(left * guard.turns_back)
        guard.excused += (1.0 - left) * guard.travel / (1.0 - RECENT)


@kernel
def cautious_request(guard: Guard, desired: float) -> float:
    return clamp(desired, HALF_CIRCLE) * math.pow(0.5, guard.halvings)


@kernel
def on_probation(guard: Guard, request: float) -> float:
    """Each harm cuts the bound, so that another try by a rule that cannot mend is not as wild."""
    return clamp(request, WILDEST_REQUEST * (PROBATION / guard.harms if guard.harms > 0.5 else 1.0))
