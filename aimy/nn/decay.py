"""Learning-rate schedules: large steps to get near, small ones to stay there."""

from aimy.kernel.jit import kernel
from aimy.settings.aim import Decay


@kernel
def decayed(decay: Decay, first: float, last: float, progress: float) -> float:
    """The rate on its way from first to last, as progress goes from 0 to 1."""
    if decay == Decay.EXPONENTIAL:
        return float(first * (last / first) ** progress)
    if decay == Decay.LINEAR:
        return first + (last - first) * progress
    return first
