"""The one interface of every rule, and the only place that chooses among them.

    request   `request_by_rule`
    observe   `observe`, or `follow` for a copy that is being measured
    reset     `build_learner`, `forget_body`
    status    `relative_error`, `has_stepped_back`, `delay_s`, `steps_to_come`

A rule has a perceptron (`learning.py`), has a model (`mpc`), or is a user's own (`users_rule.py`).
"""

from aimy.aim.corrector.goal import Goal, follow_goal
from aimy.aim.corrector.guard import (
    cautious_request,
    count_harm,
    forgive,
    judge_turn,
    on_probation,
    reset_guard,
)
from aimy.aim.corrector.hidden import reset_hidden
from aimy.aim.corrector.learner_state import LARGEST_REQUEST, AxisCorrector, Learner, Memory
from aimy.aim.corrector.learning import (
    blended,
    corrected,
    learn_inverse,
    perceptron_error,
    reset_perceptron,
    restart_schedule,
)
from aimy.aim.corrector.lecture import SCALE
from aimy.aim.corrector.mpc.estimate import (
    Mpc,
    improve_model,
    is_surprise,
    keep_clip,
    mpc_observe,
    reset_mpc,
    take_clip,
)
from aimy.aim.corrector.mpc.model import BIAS, ON_PUSH, ON_TURN, PIVOT, push_of
from aimy.aim.corrector.mpc.replay import LEAD_IN
from aimy.aim.corrector.mpc.rule import CAUTIONS, mpc_request, unseen_steps
from aimy.aim.corrector.perceptron import INPUTS, pass_through
from aimy.aim.corrector.users_rule import Verb, ask_user
from aimy.kernel.jit import inline_kernel, kernel
from aimy.kernel.learned import learned_by, restore_learned
from aimy.kernel.records import columns, fill, new
from aimy.kernel.rng import Rng, uniform
from aimy.kernel.separate import compile_separate_kernels
from aimy.nn.decay import fading
from aimy.settings.aim import LearnerSettings
from aimy.settings.clock import TURN_S
from aimy.settings.nn import Decay

__all__ = ["LARGEST_REQUEST", "AxisCorrector", "Learner", "Memory", "corrected", "restart_schedule"]

USELESS_MISFIT = 0.7
"""A model that predicts this badly is not planned with at all."""
PLANNERS_WASTE = 0.4
"""A plan should not swing past at all, so a swing of this share of its travel is a harm."""
LEARNERS_WASTE = 1.0
"""A perceptron starts from no correction, and must be left to swing as that does."""


def build_learner(learner: Learner, settings: LearnerSettings, rng: Rng | None = None) -> None:
    """A learner that passes requests through, or has random weights if given a generator."""
    adopt(learner, settings)
    pass_through(learner.unit)
    reset_hidden(learner.hidden)
    if learner.traits.has_model:
        compile_separate_kernels()
        reset_mpc(learner.mpc)
    elif learner.traits.has_perceptron and rng is not None:
        learner.unit.weights[:] = [uniform(rng, -0.5, 0.5) for _ in range(INPUTS)]
    restart_schedule(learner)


def adopt(learner: Learner, settings: LearnerSettings) -> None:
    """Learn on by these settings."""
    fill(learner.settings, settings)
    fill(learner.traits, settings.rule.traits)
    learner.rate_factor, learner.rate_drop = fading(
        settings.decay, settings.rate, settings.final_rate, settings.decay_turns
    )


def shorten(learner: Learner) -> None:
    """Drop working memory and the replay buffer's last digits, a third of an exported file."""
    learned, learner.mpc = learned_by(learner.mpc, Mpc), new(Mpc)
    restore_learned(learner.mpc, Mpc, learned, "mpc")
    for name in ("requests", "turns"):
        values = columns(learner.mpc.replay.clips)[name]
        values[:] = values.round(4)


def weights_of(learner: Learner) -> tuple[float, ...]:
    """The lecture's three weights. A model's are for the first turn that 20° moves it by."""
    if not learner.traits.has_model:
        return tuple(learner.unit.weights.tolist())
    model, terms = learner.mpc.model, learner.mpc.model.terms.tolist()
    gain = terms[ON_PUSH] * (push_of(model, PIVOT) / PIVOT or 1.0)
    carried = terms[ON_PUSH + 1] / terms[ON_PUSH] + terms[ON_TURN]
    return 1.0 / gain, 0.0 - carried / gain, 0.0 - terms[BIAS] / gain / SCALE


@kernel
def forget_body(learner: Learner, memory: Memory) -> None:
    """Start again from passing requests through, as for another body."""
    reset_perceptron(learner)
    if learner.traits.has_model:
        reset_mpc(learner.mpc)
    restart_schedule(learner)
    reset_guard(memory.guard)


@inline_kernel
def request_by_rule(learner: Learner, memory: Memory, desired: float, share: float) -> float:
    """Send the request for a desired turn, with a share of the correction."""
    send(memory, desired, _choose_request(learner, memory, desired, share))
    memory.is_guarded = share > 0.0 and (learner.traits.has_perceptron or learner.traits.has_model)
    return memory.request


@inline_kernel
def _choose_request(learner: Learner, memory: Memory, desired: float, share: float) -> float:
    if not (learner.traits.has_perceptron or learner.traits.has_model):
        return desired + share * (ask_user(learner.user, Verb.REQUEST, desired, False) - desired)
    if share == 0.0:
        return desired
    if has_stepped_back(learner, memory):
        return cautious_request(memory.guard, desired)
    if learner.traits.has_model:
        return mpc_request(learner.mpc, _goal(memory, desired), share, memory.guard.harms)
    return on_probation(memory.guard, blended(learner, desired, memory.previous, share))


@inline_kernel
def _goal(memory: Memory, desired: float) -> Goal:
    follow_goal(memory.goals[memory.now], memory.goals[1 - memory.now], desired)
    return memory.goals[memory.now]


@kernel
def send(memory: Memory, desired: float, request: float) -> float:
    """Remember a request on its way to the body."""
    memory.is_guarded = False
    memory.repeats = memory.repeats + 1 if desired == memory.desired else 0
    memory.desired, memory.request = desired, request
    return request


@inline_kernel
def observe(learner: Learner, memory: Memory, actual: float, limited: bool) -> None:
    """Learn from the turn that the last request led to."""
    request, previous = memory.request, memory.previous
    _remember(learner, memory, actual, limited)
    if learner.traits.has_perceptron:
        learn_inverse(learner, memory, request, previous)
    elif learner.traits.has_model:
        _learn_model(learner, memory, request)
    else:
        ask_user(learner.user, Verb.OBSERVE, actual, limited)


@kernel
def detach(learner: Learner) -> None:
    """Make a copy of a learner independent of the original."""
    if not (learner.traits.has_perceptron or learner.traits.has_model):
        learner.user.is_copy = True
        ask_user(learner.user, Verb.COPY, 0.0, False)


@kernel
def follow(learner: Learner, memory: Memory, actual: float) -> None:
    """Keep up with a turn, and learn nothing from it if the rule can help it."""
    request = memory.request
    _remember(learner, memory, actual, False)
    if learner.traits.has_model:
        mpc_observe(learner.mpc, memory.goals[1 - memory.now], request, actual, False)
    elif not learner.traits.has_perceptron:
        ask_user(learner.user, Verb.OBSERVE, actual, False)


@kernel
def come_to_rest(learner: Learner, memory: Memory) -> None:
    """Let it see that the body has stopped, with nothing under way."""
    send(memory, 0.0, 0.0)
    _remember(learner, memory, 0.0, True)
    for _ in range(0 if learner.traits.has_perceptron else LEAD_IN):
        if learner.traits.has_model:
            mpc_observe(learner.mpc, memory.goals[1 - memory.now], 0.0, 0.0, True)
        else:
            ask_user(learner.user, Verb.REQUEST, 0.0, False)
            ask_user(learner.user, Verb.OBSERVE, 0.0, True)


@inline_kernel
def _remember(learner: Learner, memory: Memory, actual: float, limited: bool) -> None:
    """Take note of the turn that the last request led to."""
    goal, guard = _goal(memory, memory.desired), memory.guard
    # A rule that presses on a stop, away from its goal, would learn nothing there for ever.
    is_pressing = limited and memory.request * memory.desired < 0.0 and actual == 0.0
    if memory.is_guarded and learner.traits.has_model:
        judge_turn(guard, goal, 0.0 if limited else actual)
        count_harm(guard, PLANNERS_WASTE, CAUTIONS)
    elif memory.is_guarded:
        judge_turn(guard, goal, memory.request if is_pressing else 0.0 if limited else actual)
        count_harm(guard, LEARNERS_WASTE, 0.0)
    goal.turn, memory.now = actual, 1 - memory.now
    memory.request, memory.previous, memory.limited = 0.0, actual, limited


@kernel
def _learn_model(learner: Learner, memory: Memory, request: float) -> None:
    """It freezes on schedule. A surprise wakes it for half of that, and a new body for all."""
    settings, mpc, guard = learner.settings, learner.mpc, memory.guard
    goal = memory.goals[1 - memory.now]
    is_informative = mpc_observe(mpc, goal, request, memory.previous, memory.limited)
    if take_clip(mpc):
        is_surprising = is_surprise(mpc)
        if settings.wake and (is_surprising or guard.turns_back > 0):
            learner.age, learner.frozen = min(learner.age, settings.decay_turns // 2), False
        if not learner.frozen and keep_clip(mpc, is_surprising) and settings.wake:
            learner.age, learner.wakes = 0, learner.wakes + 1
    if learner.frozen:
        return
    learner.age += 1 if is_informative else 0
    learner.frozen = settings.decay != Decay.NONE and learner.age >= settings.decay_turns
    forgive(guard, improve_model(mpc, goal))
    if mpc.fit.blind_misfit > USELESS_MISFIT:
        guard.turns_back = max(guard.turns_back, 1)


@inline_kernel
def has_stepped_back(learner: Learner, memory: Memory) -> bool:
    return memory.guard.turns_back > 0


@kernel
def by_least_squares(learner: Learner) -> bool:
    """Whether the rule sets its own step from all that it has seen, and ignores the rate."""
    return learner.traits.has_perceptron and not learner.traits.has_rate


@kernel
def relative_error(learner: Learner) -> float:
    """The learner's own measure of its error: how far its answers are from its requests, or its
    model's predictions from the turns."""
    return learner.mpc.fit.blind_misfit if learner.traits.has_model else perceptron_error(learner)


@kernel
def steps_to_come(learner: Learner, is_stepwise: bool) -> float:
    """The degrees that a caller who means one step at a time has yet to see the body make."""
    if not learner.traits.has_model:
        return 0.0
    learner.mpc.is_stepwise = is_stepwise
    return unseen_steps(learner.mpc) if is_stepwise else 0.0


@kernel
def delay_s(learner: Learner) -> float:
    """How late the body is thought to answer."""
    return float(learner.mpc.model.delay) * TURN_S if learner.traits.has_model else 0.0
