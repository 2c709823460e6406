"""Tells a body that has changed from one that is only noisy.

It counts outliers: errors larger than friction could explain. It misses small changes, and any
change during steady tracking, where the weights hardly matter.
"""

from aimy.kernel.jit import kernel
from aimy.kernel.records import Portion, Size

WINDOW = 50
SETTLING_TURNS = 20


class ChangeDetector:
    turns: int
    level: Portion
    """Share of recent turns that were outliers."""
    calmest: Portion
    """The lowest that the level has been. A body that cannot be fitted always has outliers."""
    largest_request: Size


@kernel
def reset_detector(detector: ChangeDetector) -> None:
    detector.turns, detector.level, detector.calmest, detector.largest_request = 0, 0.0, 1.0, 0.0


@kernel
def detects_change(detector: ChangeDetector, error: float, request: float, previous: float) -> bool:
    """Take note of one turn, in degrees, and say whether the error has lasted."""
    detector.turns += 1
    detector.largest_request = max(detector.largest_request, abs(request))
    slack = min(1.0, 0.05 * detector.largest_request)
    outlier = abs(error) > 0.15 * abs(request) + 0.1 * abs(previous) + slack
    detector.level += ((1.0 if outlier else 0.0) - detector.level) / min(detector.turns, WINDOW)
    if detector.turns >= SETTLING_TURNS:
        detector.calmest = min(detector.calmest, detector.level)
    return detector.level > 2.5 / WINDOW + 3.0 * detector.calmest
