"""Tells a body that has changed from one that is only noisy.

It counts surprises: errors larger than friction could explain. It misses small changes, and any
change during steady tracking, where the weights hardly matter.
"""

from aimy.kernel.jit import kernel

WINDOW = 50
SETTLING_TURNS = 20


class Alarm:
    turns: int
    level: float
    """Share of recent turns that were surprises."""
    calmest: float
    """The lowest that the level has been. A body that cannot be fitted surprises all the time."""
    largest_request: float


@kernel
def reset_alarm(alarm: Alarm) -> None:
    alarm.turns, alarm.level, alarm.calmest, alarm.largest_request = 0, 0.0, 1.0, 0.0


@kernel
def rings(alarm: Alarm, error: float, request: float, previous: float) -> bool:
    """Take note of one turn, in degrees, and say whether the error has lasted."""
    alarm.turns += 1
    alarm.largest_request = max(alarm.largest_request, abs(request))
    slack = min(1.0, 0.05 * alarm.largest_request)
    surprise = abs(error) > 0.15 * abs(request) + 0.1 * abs(previous) + slack
    alarm.level += (surprise - alarm.level) / min(alarm.turns, WINDOW)
    if alarm.turns >= SETTLING_TURNS:
        alarm.calmest = min(alarm.calmest, alarm.level)
    return alarm.level > 2.5 / WINDOW + 3.0 * alarm.calmest
