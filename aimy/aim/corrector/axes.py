"""From the turn that is meant, to the requests that get it from the body: a learner for each axis.

With `random_weights` the twins explore, and learn yaw first. Left alone,
a corrector with random weights settles into one constant turn and keeps confirming it, or drives
the view into the pitch limit, where nothing can be learned. Exploration cures the first and
bootstrapping the second. The mpc rule needs neither.
"""

from aimy.aim.corrector.guard import WILDEST_REQUEST
from aimy.aim.corrector.learner import (
    AxisCorrector,
    Learner,
    Memory,
    build_learner,
    observe,
    relative_error,
    request_by_rule,
    send,
)
from aimy.aim.corrector.learning import blended, start_from
from aimy.aim.gaze import LARGEST_TURN, Axis
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.records import Learned, fill
from aimy.kernel.rng import Rng, fork_rng, uniform
from aimy.kernel.vec import clamp
from aimy.settings.aim import LessonSettings, TeachingSettings
from aimy.settings.clock import TURN_S
from aimy.settings.skill import FASTEST_TURN

EXPLORING_SHARE = 0.75
"""How much of the schedule has passed when exploration has faded to nothing."""
SATISFACTORY_ERROR = 0.12
EXPLORING_ERROR = 0.16
SPINNING = 4 * LARGEST_TURN
PROVING_TURNS = 100
"""For how long yaw must be satisfactory before pitch is unlocked."""


class TwinCorrector:
    settings: TeachingSettings
    yaw: AxisCorrector
    pitch: AxisCorrector
    rng: Learned[Rng]
    satisfactory_turns: Learned[int]
    unlocked: Learned[bool]
    """Whether pitch may move."""
    is_yaw_only: bool
    """Pitch is never to be unlocked."""
    bypassed: bool
    """The correction is switched off for now, though learning goes on."""
    is_in_lesson: bool
    """Anywhere else it has players before it, and does not explore when it wakes."""
    shows_traps: bool
    """A lesson with no exploration or no waking shows what goes wrong, so it never steps back."""


def build_corrector(twins: TwinCorrector, settings: LessonSettings, rng: Rng) -> None:
    fill(twins.settings, settings)
    fork_rng(twins.rng, rng)
    for twin in (twins.yaw, twins.pitch):
        build_learner(twin.learner, settings, twins.rng if settings.random_weights else None)
    has_perceptron = settings.rule.traits.has_perceptron
    twins.settings.shared = settings.shared and has_perceptron
    twins.unlocked = not (settings.bootstrap and has_perceptron)


def enter_lesson(twins: TwinCorrector, settings: LessonSettings) -> None:
    is_as_in_the_lecture = settings.rule.traits.has_perceptron and settings.figures.is_lectures
    twins.is_in_lesson = True
    twins.shows_traps = is_as_in_the_lecture and (settings.explore == 0 or not settings.wake)


@inline_kernel
def request_turn(twins: TwinCorrector, yaw: float, pitch: float, share: float) -> None:
    """Leave in each axis's memory the request for its turn, with a share of the correction."""
    used = 0.0 if twins.bypassed else share
    _request(twins, twins.yaw.learner, twins.yaw.memory, yaw, used)
    if twins.unlocked:
        _request(twins, pitch_learner(twins), twins.pitch.memory, pitch, used)


@inline_kernel
def observe_turn(twins: TwinCorrector, yaw: Axis, pitch: Axis) -> None:
    """Learn from the turn that was sensed on each axis."""
    learner = twins.yaw.learner
    observe(learner, twins.yaw.memory, yaw.turn, yaw.limited)
    observe(pitch_learner(twins), twins.pitch.memory, pitch.turn, pitch.limited)
    if twins.unlocked or twins.is_yaw_only:
        return
    if relative_error(learner) < SATISFACTORY_ERROR:
        twins.satisfactory_turns += 1
    out_of_time = learner.frozen or learner.age >= learner.settings.decay_turns // 2
    if twins.satisfactory_turns >= PROVING_TURNS or out_of_time:
        twins.unlocked = True
        start_from(twins.pitch.learner, learner)


@kernel
def pitch_learner(twins: TwinCorrector) -> Learner:
    return twins.yaw.learner if twins.settings.shared else twins.pitch.learner


@kernel
def exploration(twins: TwinCorrector, learner: Learner) -> float:
    """The largest random turn that is added to this learner's requests.

    It fades with age, and is calmer while the learner finds itself to be nearly right.
    """
    left = 1.0 - learner.age / (EXPLORING_SHARE * learner.settings.decay_turns)
    if left <= 0.0 or learner.frozen or not learner.traits.has_perceptron:
        return 0.0
    # In the lesson the targets give variety enough, unless the weights cannot even follow them.
    explores = twins.settings.random_weights if twins.is_in_lesson else learner.wakes == 0
    if not explores:
        return 0.0
    return twins.settings.explore * left * min(1.0, relative_error(learner) / EXPLORING_ERROR)


@inline_kernel
def _request(
    twins: TwinCorrector, learner: Learner, memory: Memory, desired: float, share: float
) -> None:
    desired, reach = clamp(desired, FASTEST_TURN * TURN_S), exploration(twins, learner)
    if reach == 0.0:
        request_by_rule(learner, memory, desired, share)
        if twins.shows_traps:
            memory.is_guarded = False
        return
    request = desired
    # Weights that press on a limit, or spin the view, learn nothing there. It recovers without.
    if not memory.limited and abs(memory.previous) <= SPINNING:
        request = blended(learner, desired, memory.previous, share)
    memory.repeats = 0
    send(
        memory,
        desired,
        clamp(request, WILDEST_REQUEST) + uniform(twins.rng, -reach, reach),
    )
