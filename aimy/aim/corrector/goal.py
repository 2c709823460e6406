"""How the goal moves, told from how the desired turn changes beyond what the view did.

A body that answers late must aim ahead of a runner, but not ahead of a flick's one jump.
"""

from aimy.kernel.jit import kernel
from aimy.kernel.records import Size
from aimy.kernel.vec import clamp

TREND_RATE = 0.6
MEAN_RATE = 0.3
"""The share of a running mean that each turn replaces."""
SIZEABLE = 5.0
"""Degrees enough to tell whether a goal waits for the view."""
WAITING = 0.1
"""A goal that waits moves by less than this share of the way to it."""


class Goal:
    desired: float
    turn: float
    """The turn that was made after it."""
    largest: Size
    """The largest turn ever desired. One that is as large may have been clamped."""
    move: float
    last_move: float
    trend: float
    jitter: Size
    """The mean square of the moves about their trend."""
    usual_size: Size
    """The mean size of the desired turns."""
    stillness: Size
    """How often it has lately waited for the view, as it does in a flick."""
    speed: float
    """In degrees a turn."""


@kernel
def follow_goal(goal: Goal, before: Goal, desired: float) -> None:
    """Work out what is known with a new desired turn, from what was known on the turn before."""
    move, size, last_size = (
        desired - before.desired + before.turn,
        abs(desired),
        abs(before.desired),
    )
    # What a clamp hid and now shows, or now hides, is no move.
    is_shown = last_size == before.largest and move * before.desired > 0.0
    if is_shown or (size == before.largest and move * desired < 0.0):
        move = 0.0
    goal.desired, goal.largest = desired, max(before.largest, size)
    goal.move, goal.last_move, goal.stillness = move, before.move, before.stillness
    if SIZEABLE < last_size < before.largest:
        has_waited = 1.0 if abs(move) < WAITING * last_size else 1e-9
        goal.stillness += MEAN_RATE * (has_waited - before.stillness)
    # The median of the last three moves ignores a jump.
    low, high = min(before.move, before.last_move), max(before.move, before.last_move)
    change = min(max(move, low), high) - before.trend
    goal.trend = before.trend + TREND_RATE * change
    goal.jitter = before.jitter + MEAN_RATE * (change * change - before.jitter)
    goal.usual_size = before.usual_size + MEAN_RATE * (size - before.usual_size)
    if goal.jitter < 1e-18:  # Or they would fade into denormal numbers, which are slow.
        goal.jitter, goal.trend = 0.0, before.trend + change
    if goal.usual_size < 1e-9:
        goal.usual_size = 0.0
    # A goal outruns the desired turns only if they ignore what the view does.
    trust = goal.trend**2 / (goal.trend**2 + 0.5 * goal.jitter + 1e-12)
    goal.speed = clamp(trust * goal.trend, goal.usual_size)
