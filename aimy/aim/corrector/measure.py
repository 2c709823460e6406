"""How good a corrector is. Each figure is taken on a copy of the body, with the weights frozen."""

import math

from aimy.aim.body import Body, ideal_request, put_to_rest, turn
from aimy.aim.corrector.learner import (
    Learner,
    Memory,
    come_to_rest,
    detach,
    follow,
    request_by_rule,
)
from aimy.aim.corrector.learning import blended
from aimy.aim.gaze import LARGEST_TURN
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, new
from aimy.kernel.rng import Rng, either_sign, seed_rng, uniform
from aimy.kernel.vec import clamp
from aimy.settings.base import Choice

FLICK_TURNS = 60
FINAL_TURNS = 20_000
FINAL_FLICKS = 100


class Control(Choice):
    """Where requests come from."""

    UNCORRECTED = 0
    LEARNED = 1
    IDEAL = 2


class Probe:
    """A test bench. Every test draws the same turns, so that their figures compare closely."""

    body: Body
    control: Control
    share: float
    """Of the correction that is used."""
    caution: float
    """The share of each request that is sent."""
    rng: Rng
    first_rng: Rng
    learner: Learner
    """A copy, for a rule whose requests depend on those before."""
    memory: Memory
    blank_memory: Memory


def new_probe(control: Control, seed: int = 0) -> Probe:
    probe = new(Probe)
    probe.control, probe.share, probe.caution = control, 1.0, 1.0
    seed_rng(probe.first_rng, seed, 2)
    return probe


@kernel
def _mount(probe: Probe, learner: Learner, body: Body) -> None:
    probe.body, probe.rng, probe.memory = body, probe.first_rng, probe.blank_memory
    if not learner.traits.has_perceptron and probe.control == Control.LEARNED:
        probe.learner = learner
        detach(probe.learner)
    _rest(probe, learner)


@kernel
def _tested(probe: Probe, learner: Learner) -> Learner:
    return learner if learner.traits.has_perceptron else probe.learner


@kernel
def _rest(probe: Probe, learner: Learner) -> None:
    """Stop the body, and let the corrector see that it has stopped."""
    put_to_rest(probe.body)
    if probe.control == Control.LEARNED:
        come_to_rest(_tested(probe, learner), probe.memory)


@kernel
def _try_turn(probe: Probe, learner: Learner, desired: float) -> float:
    body, memory, tested = probe.body, probe.memory, _tested(probe, learner)
    if probe.control == Control.UNCORRECTED:
        return turn(body, desired)
    if probe.control == Control.IDEAL:
        return turn(body, ideal_request(body, desired, body.last_turn))
    if body.is_lectures and learner.traits.has_perceptron:
        return turn(body, probe.caution * blended(learner, desired, body.last_turn, probe.share))
    actual = turn(body, request_by_rule(tested, memory, desired, probe.share))
    follow(tested, memory, actual)
    return actual


@kernel
def turn_error(probe: Probe, learner: Learner, body: Body, turns: int, ceiling: float) -> float:
    """RMS of desired − actual over turns of up to ±45°. It stops early once past the ceiling."""
    _mount(probe, learner, body)
    total = 0.0
    for _ in range(turns):
        desired = uniform(probe.rng, -LARGEST_TURN, LARGEST_TURN)
        total += (desired - _try_turn(probe, learner, desired)) ** 2
        if total > turns * ceiling * ceiling:
            break
    return math.sqrt(total / turns)


@kernel
def flick_figures(probe: Probe, learner: Learner, body: Body, flicks: int) -> tuple[float, float]:
    """Mean turns until the view stays within 1° of a target 10° to 120° away, and overshoot."""
    _mount(probe, learner, body)
    settling = overshoot = 0.0
    for _ in range(flicks):
        side, distance = either_sign(probe.rng), uniform(probe.rng, 10.0, 120.0)
        left, furthest, settled = side * distance, 0.0, 1
        _rest(probe, learner)
        for made in range(1, FLICK_TURNS + 1):
            left -= _try_turn(probe, learner, clamp(left, LARGEST_TURN))
            furthest = max(furthest, -side * left)
            if abs(left) > 1.0:
                settled = made + 1
        settling += settled
        overshoot += furthest / distance
    return settling / flicks, overshoot / flicks


@kernel
def drift(probe: Probe, learner: Learner, body: Body, tries: int, after: Floats) -> None:
    """Fill `after[n]` with the RMS error in direction after n + 1 turns made without looking."""
    _mount(probe, learner, body)
    for _ in range(tries):
        _rest(probe, learner)
        missed = 0.0
        for n in range(len(after)):
            desired = uniform(probe.rng, -LARGEST_TURN, LARGEST_TURN)
            missed += desired - _try_turn(probe, learner, desired)
            after[n] += missed * missed / tries
    for n in range(len(after)):
        after[n] = math.sqrt(after[n])
