"""The replay buffer: short clips of requests and the turns that followed.

Idling is not recorded. Clips are classed by how sharply the view moved, and a new one replaces the
oldest of the fullest class, so an hour of gentle tracking cannot crowd out the flicks.
"""

import math
from typing import Annotated

from aimy.aim.corrector.mpc.model import LONGEST_DELAY, PUSHES
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Portion, Size

LEAD_IN = LONGEST_DELAY + PUSHES
"""Turns at the start of a clip that only set a model in motion."""
SCORED = 16
LENGTH = LEAD_IN + SCORED
CLIPS = 16
UNSURE_TURNS = 2
STILL = 0.001
"""Degrees too few to matter."""
CLASS_RATIO = 16.0
"""Of the sharpness of one class to the next."""


class Clip:
    requests: Annotated[Floats, LENGTH]
    turns: Annotated[Floats, LENGTH]
    limited: int
    """A bit for each turn that was cut short. Those are not scored."""
    number: int
    trust: Portion
    """How much it tells of the present body. With none, the clip is not in use."""
    power: Size
    """The sum of the squares of its scored turns."""
    size_class: int


class Replay:
    clips: Annotated[list[Clip], CLIPS]
    stored: int


@kernel
def record_turn(latest: Clip, request: float, turn: float, limited: bool) -> bool:
    """Add a turn to the end of a clip, and say whether anything changed with it."""
    last = LENGTH - 1
    change = max(abs(request - latest.requests[last]), abs(turn - latest.turns[last]))
    for i in range(last):
        latest.requests[i] = latest.requests[i + 1]
        latest.turns[i] = latest.turns[i + 1]
    latest.requests[last], latest.turns[last] = request, turn
    latest.limited = (latest.limited >> 1) | ((1 << last) if limited else 0)
    return bool(change > STILL) and not limited


@kernel
def was_limited(clip: Clip, row: int) -> bool:
    """Whether the turn was, or one so shortly before that the body's momentum is still unknown."""
    return (((clip.limited << UNSURE_TURNS) >> row) & ((2 << UNSURE_TURNS) - 1)) != 0


@kernel
def summarise(clip: Clip) -> None:
    """Work out a clip's power and class. It is trusted for the share of it that is scored."""
    clip.trust = clip.power = sharpness = 0.0
    for row in range(LEAD_IN, LENGTH):
        if not was_limited(clip, row):
            clip.trust += 1.0 / SCORED
            clip.power += clip.turns[row] ** 2
            sharpness += (clip.turns[row] - clip.turns[row - 1]) ** 2
    clip.size_class = int(math.log(1.0 + sharpness / STILL**2) / math.log(CLASS_RATIO))


@kernel
def store(replay: Replay, latest: Clip) -> None:
    clip = replay.clips[_most_dispensable(replay)]
    for row in range(LENGTH):
        clip.requests[row], clip.turns[row] = latest.requests[row], latest.turns[row]
    replay.stored += 1
    clip.limited, clip.number = latest.limited, replay.stored
    summarise(clip)


@kernel
def distrust_before(replay: Replay, number: int, share: float) -> None:
    for i in range(CLIPS):
        replay.clips[i].trust *= share if replay.clips[i].number < number else 1.0


@kernel
def _most_dispensable(replay: Replay) -> int:
    """The least trusted clip, or else the one with the most newer ones in its class."""
    chosen, most = 0, 0.0
    for i in range(CLIPS):
        clip = replay.clips[i]
        against = CLIPS * (1.0 - clip.trust)
        for j in range(CLIPS):
            other = replay.clips[j]
            if other.size_class == clip.size_class and other.number > clip.number:
                against += clip.trust
        if against > most:
            chosen, most = i, against
    return chosen
