"""A model of any body: the lecture's forward perceptron with a longer memory, a curve and limits.

    request → delay → curve → limits on the push → perceptron → limits on the turn → turn

A model is a delay and a vector of terms. A term of 0 has no effect, and most models use few.
"""

import math
from typing import Annotated

from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.records import Bounds, Floats
from aimy.kernel.vec import clamp

LONGEST_DELAY = 6
PUSHES = 4
TURNS = 3

ON_PUSH = 0
"""The first of the perceptron's weights b₀…b₃, on the latest pushes."""
ON_TURN = 4
"""The first of its weights a₁…a₃, on the latest turns."""
BIAS = 7
HIDDEN = 8
"""How far momentum ignores the turn that was seen, as when noise or a limit comes after it."""
POWER = 9
"""The curve's exponent, less 1."""
DEAD_ZONE = 10
"""Taken off every request."""
THRESHOLD = 11
"""Smaller requests are ignored, and larger ones pass whole."""
TOP_PUSH = 12
TOP_SLEW = 13
"""The most by which a push may differ from the one before."""
TOP_SPEED = 14
TOP_ACCELERATION = 15
BACKLOG = 16
"""The share of what those two limits cut off that is made up later, as a spring does."""
BOOST = 17
"""How much more gain large requests have than small ones. Half of it is reached at the knee."""
KNEE = 18
TERMS = 19

PIVOT = 20.0
"""The request that a power leaves as it is."""
CLEARANCE = 1.3
"""The least request over the threshold, which may be set too low."""


class Model:
    delay: Annotated[int, Bounds(0, LONGEST_DELAY)]
    terms: Annotated[Floats, TERMS]


class Motion:
    """A model's state. The latest comes first."""

    pushes: Annotated[Floats, PUSHES]
    turns: Annotated[Floats, TURNS]
    unlimited: float
    """The coming turn, were there no limit on it."""
    last_turn: float
    owed: float
    """The backlog."""
    drift: float
    """What each turn is expected to make beyond the model's answer."""


@inline_kernel
def push_of(model: Model, request: float) -> float:
    """What the curve makes of a request."""
    size = abs(request) - model.terms[DEAD_ZONE]
    if size <= 0.0 or abs(request) < model.terms[THRESHOLD]:
        return 0.0
    if model.terms[POWER] != 0.0 or model.terms[BOOST] != 0.0:
        size = _curve(model, size)
    return float(size if request > 0.0 else -size)


@kernel
def request_giving(model: Model, push: float, slight: float) -> float:
    """The request whose push is nearest to this one.

    A slight push is not carried across the dead zone, as any error in that would outweigh it.
    """
    if abs(push) < 1e-9:
        return 0.0
    size = abs(push)
    if model.terms[POWER] != 0.0 or model.terms[BOOST] != 0.0:
        for _ in range(6):
            # Newton's method on log–log axes, where the curve is nearly straight.
            reached = _curve(model, size)
            slope = max(0.2, 100.0 * (_curve(model, 1.01 * size) / reached - 1.0))
            size *= math.pow(abs(push) / reached, 1.0 / slope)
    size += model.terms[DEAD_ZONE] * size * size / (size * size + slight * slight)
    least = CLEARANCE * model.terms[THRESHOLD]
    # One that is far too small is sent as it is, which shows if the threshold is set too high.
    return math.copysign(max(size, least) if size > 0.5 * least else size, push)


@inline_kernel
def _curve(model: Model, size: float) -> float:
    # f(x) = x·(x / 20°)^power·(1 + boost·x² / (x² + knee²))
    push = size
    if model.terms[POWER] != 0.0:
        push *= math.pow(size / PIVOT, model.terms[POWER])
    if model.terms[BOOST] != 0.0:
        knee = model.terms[KNEE]
        push *= 1.0 + model.terms[BOOST] * size * size / (size * size + knee * knee)
    return push


@inline_kernel
def within(value: float, centre: float, limit: float) -> float:
    """The value, kept within a limit of the centre. A limit of 0 is none."""
    return value if limit == 0.0 else centre + clamp(value - centre, limit)


@inline_kernel
def free_turn(model: Model, motion: Motion, push: float) -> float:
    """Take in a push, and give the perceptron's answer, which knows no limit."""
    # y(t) = Σ bᵢ·push(t − i) + Σ aⱼ·y(t − j) + bias
    turn = model.terms[ON_PUSH] * push + model.terms[BIAS] + motion.drift + motion.owed
    for i in range(PUSHES - 1, 0, -1):
        motion.pushes[i] = motion.pushes[i - 1]
        turn += model.terms[ON_PUSH + i] * motion.pushes[i]
    for j in range(TURNS):
        turn += model.terms[ON_TURN + j] * motion.turns[j]
    motion.pushes[0], motion.unlimited, motion.owed = push, turn, 0.0
    return float(turn)


@inline_kernel
def has_limits(model: Model) -> bool:
    on_push = model.terms[TOP_PUSH] != 0.0 or model.terms[TOP_SLEW] != 0.0
    return bool(on_push or model.terms[TOP_SPEED] != 0.0 or model.terms[TOP_ACCELERATION] != 0.0)


@inline_kernel
def predict_turn(model: Model, motion: Motion, push: float) -> float:
    """The turn that a push will make. Follow it with `next_turn`."""
    if not has_limits(model):
        return free_turn(model, motion, push)
    allowed = within(push, 0.0, model.terms[TOP_PUSH])
    free = free_turn(model, motion, within(allowed, motion.pushes[0], model.terms[TOP_SLEW]))
    turn = within(free, motion.last_turn, model.terms[TOP_ACCELERATION])
    turn = within(turn, 0.0, model.terms[TOP_SPEED])
    motion.owed = model.terms[BACKLOG] * (free - turn)
    return turn


@inline_kernel
def next_turn(motion: Motion, turn: float, momentum: float) -> None:
    """Move on by one turn, of which later ones will remember the momentum."""
    for j in range(TURNS - 1, 0, -1):
        motion.turns[j] = motion.turns[j - 1]
    motion.turns[0], motion.last_turn = momentum, turn


@inline_kernel
def see_turn(model: Model, motion: Motion, turn: float) -> None:
    """Move on by a turn that was seen, and take in as much of it as momentum does."""
    next_turn(motion, turn, turn + model.terms[HIDDEN] * (motion.unlimited - turn))


@inline_kernel
def impose_turn(motion: Motion, turn: float) -> None:
    """Move on by a turn that was not the body's doing, as at a stop."""
    motion.owed = 0.0
    next_turn(motion, turn, turn)


@inline_kernel
def simulate(model: Model, motion: Motion, push: float) -> float:
    """Predict a turn, and move on as if it had been made."""
    turn = predict_turn(model, motion, push)
    see_turn(model, motion, turn)
    return turn


@kernel
def set_steady(motion: Motion, push: float, turn: float) -> None:
    """As if this push and this turn had gone on for ever."""
    for i in range(PUSHES):
        motion.pushes[i] = push
    for j in range(TURNS):
        motion.turns[j] = turn
    motion.last_turn, motion.owed, motion.drift = turn, 0.0, 0.0


@kernel
def copy_motion(motion: Motion, source: Motion) -> None:
    for i in range(PUSHES):
        motion.pushes[i] = source.pushes[i]
    for j in range(TURNS):
        motion.turns[j] = source.turns[j]
    motion.last_turn, motion.owed, motion.drift = source.last_turn, source.owed, source.drift


@kernel
def copy_model(model: Model, source: Model) -> None:
    model.delay = source.delay
    for term in range(TERMS):
        model.terms[term] = source.terms[term]


@kernel
def set_plain(model: Model, gain: float) -> None:
    """A body that turns at once by the request times a gain."""
    for term in range(TERMS):
        model.terms[term] = 0.0
    model.delay, model.terms[ON_PUSH] = 0, gain


@kernel
def is_in_use(model: Model, term: int) -> bool:
    """Whether a term differs from that of a body that does just as it is asked."""
    return float(model.terms[term]) != (1.0 if term == ON_PUSH else 0.0)


@kernel
def total_push(model: Model) -> float:
    """Σ bᵢ."""
    total = 0.0
    for i in range(PUSHES):
        total += model.terms[ON_PUSH + i]
    return total


@kernel
def drag(model: Model) -> float:
    """1 − Σ aⱼ: the share of a steady turn that momentum does not carry."""
    return float(1.0 - model.terms[ON_TURN] - model.terms[ON_TURN + 1] - model.terms[ON_TURN + 2])


@kernel
def is_plausible(model: Model) -> bool:
    """Whether a body could be like this: its curve rises, its pushes add up, and it slows down."""
    for term in range(HIDDEN, TERMS):
        if model.terms[term] < 0.0 and term != POWER and term != BOOST:
            return False
    if max(model.terms[HIDDEN], model.terms[BACKLOG]) > 1.0:
        return False
    boost, pushed = model.terms[BOOST], 1e-9
    if boost != 0.0 and not (boost > -0.85 and 8.0 < model.terms[KNEE] < 200.0):
        return False
    for i in range(PUSHES):
        pushed += abs(model.terms[ON_PUSH + i])
    if not (-0.6 < model.terms[POWER] < 3.0 and abs(total_push(model)) > 0.4 * pushed):
        return False
    if model.terms[ON_PUSH] / total_push(model) < 0.1:  # It hides a delay, or starts off backwards.
        return False
    # Jury's test that the roots of z³ − a₁z² − a₂z − a₃ lie within the unit circle, or nearly.
    a1 = 0.99 * float(model.terms[ON_TURN])
    a2 = 0.99**2 * float(model.terms[ON_TURN + 1])
    a3 = 0.99**3 * float(model.terms[ON_TURN + 2])
    if 1.0 + a1 - a2 + a3 < 0.2:  # A root near −1 would explain any chatter, whatever caused it.
        return False
    return abs(a1 + a3) < 1.0 - a2 and abs(a2 + a1 * a3) < 1.0 - a3 * a3
