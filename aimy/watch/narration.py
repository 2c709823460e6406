"""Where a lesson has got to, in a word, and as the name of an idea over a sentence or two."""

from enum import IntEnum

from aimy.aim.corrector.explain import has_good_model
from aimy.aim.corrector.learner import has_stepped_back
from aimy.aim.corrector.measure import Control
from aimy.aim.gaze import PITCH_LIMIT
from aimy.settings.clock import TURN_S
from aimy.settings.nn import Decay
from aimy.watch.lesson import AXES, Lesson

STEADY, CRISP = 3.0, 1.4
"""Turn errors, in floors."""
SLOW_FLICK = 15.0
"""More turns to settle than this are no crisp flick."""
PATIENCE_S = 17.0
READING_S = 7.0
"""A phase with several ideas shows each for so long."""


class AnyPhase(IntEnum):
    def __str__(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Phase(AnyPhase):
    SWINGING_PAST = 0
    YAW_STEADIES = 1
    PITCH_UNLOCKS = 2
    CRISP_FLICKS = 3
    FROZEN = 4


class ModelPhase(AnyPhase):
    """Under the mpc rule."""

    SEEKING_A_MODEL = 0
    REFINING_IT = 1
    FROZEN = 2


class UsersPhase(AnyPhase):
    YOUR_OWN_RULE = 0


SWAPPED_PAIR = (
    "Learning the inverse\nThe view swings past, as does the pink ghost, which is never corrected. "
    "After each turn, the weights move a little toward the request that made it."
)
PITCH_WAITS = (
    "Why pitch waits\nPoor weights could drive the view straight up, where turns are cut short and "
    "teach nothing. Yaw has no such limit, so it is learned first."
)
BOOTSTRAPPING = (
    "Bootstrapping\nAimy now takes high targets too. Pitch began with yaw's weights, but it has "
    "more momentum, and is finding its own."
)
EXPLORATION = (
    "Exploration\nAimy learns only the turns that it makes. So between shots it flicks to random "
    "spots, shown in blue, to meet turns of every size."
)
INVERSE = (
    "The inverse is learned\nEach request now cancels the momentum, and only friction's error is "
    "left. Press C to switch the correction off."
)
DECAY = (
    "Decay\nThe learning rate falls as the weights near their ideals. Large steps learned fast; "
    "small ones keep friction's noise from shaking the weights."
)
FREEZING = (
    "Frozen\nLearning has stopped, so a long spell of one kind of turn cannot undo it. "
    "Press B to change the body, and see Aimy notice."
)
IDEAS = {
    Phase.SWINGING_PAST: (SWAPPED_PAIR, PITCH_WAITS),
    Phase.YAW_STEADIES: (PITCH_WAITS,),
    Phase.PITCH_UNLOCKS: (BOOTSTRAPPING,),
    Phase.CRISP_FLICKS: (INVERSE, EXPLORATION, DECAY),
    Phase.FROZEN: (FREEZING,),
}
MODEL_SENTENCES = {
    ModelPhase.SEEKING_A_MODEL: "A forward model\nAimy is told nothing of its body, and makes no "
    "random turns. It looks for a model that explains what its flicks did.",
    ModelPhase.REFINING_IT: "Planning\nAimy has a model of its body, and plans each request "
    "through it, allowing for those still under way.",
    ModelPhase.FROZEN: "Frozen\nThe model is frozen, and only the plan still runs. "
    "Press B to change the body, and see Aimy notice.",
}


def phase_of(lesson: Lesson) -> AnyPhase:
    twins, learners = lesson.corrector, [lesson.learner(axis) for axis in AXES]
    if lesson.rule.is_users:
        return UsersPhase.YOUR_OWN_RULE
    if lesson.rule.traits.has_model:
        if all(learner.frozen for learner in learners):
            return ModelPhase.FROZEN
        has_model = all(has_good_model(learner.mpc) for learner in learners)
        return ModelPhase.REFINING_IT if has_model else ModelPhase.SEEKING_A_MODEL
    if lesson.is_frozen:
        return Phase.FROZEN
    if not lesson.has_floor:
        is_steady = is_crisp = lesson.turns_to_settle("yaw", Control.LEARNED) <= SLOW_FLICK
    else:
        yaw, pitch = (_floors(lesson, axis) for axis in AXES)
        is_steady, is_crisp = yaw < STEADY, max(yaw, pitch) < CRISP
    if not is_steady:
        return Phase.SWINGING_PAST
    if not twins.unlocked:
        return Phase.YAW_STEADIES
    return Phase.CRISP_FLICKS if is_crisp and not lesson.adds_random_turns else Phase.PITCH_UNLOCKS


def sentence(lesson: Lesson, in_phase_s: float = 0.0) -> str:
    phase, learners = phase_of(lesson), [lesson.learner(axis) for axis in AXES]
    if any(learner.diverged for learner in learners):
        return "Learning diverged: the rate is too high. Requests now go to the body uncorrected."
    if not lesson.is_corrected:
        return "Correction is off, so requests go straight to the body and the view swings past."
    if abs(lesson.fighter.gaze.pitch.angle) == PITCH_LIMIT and not lesson.settings.explore:
        return "The pitch trap\nAimy is stuck at the limit, where no turn can teach it anything."
    if lesson.mind.sweeping:
        return "Forgetting\nAimy makes the same turn again and again, and meets none of the others."
    if has_stepped_back(learners[0], lesson.corrector.yaw.memory):
        advice = "" if lesson.rule.traits.has_model else " Press M for the mpc rule."
        return f"Its correction did harm, so Aimy has stepped back to cautious requests.{advice}"
    if isinstance(phase, UsersPhase):
        return f"{lesson.rule} makes the requests. Press C to switch it off, or M for the mpc rule."
    if isinstance(phase, ModelPhase):
        return MODEL_SENTENCES[phase]
    if not lesson.has_floor:
        return (
            "This rule takes the body for the lecture's, which answers at once and remembers one "
            "turn. This body is not like that. Press M for the mpc rule."
        )
    worst = max(_floors(lesson, axis) for axis in lesson.axes)
    if phase == Phase.FROZEN and worst > CRISP:
        return f"The weights are frozen, though the turn error is {worst:.1f} times the floor."
    if lesson.adds_random_turns:
        return (
            "Exploration\nAimy began with random weights, so it adds a random turn to each "
            "request. It will miss until these fade, however good its weights are."
        )
    if phase == Phase.SWINGING_PAST and not lesson.settings.explore:
        return "Aimy tries nothing new, so it sees few kinds of turn, and learns only those."
    if phase < Phase.CRISP_FLICKS and any(learner.wakes for learner in learners):
        return "Waking\nThe error grew and lasted, so Aimy woke up and is learning again."
    if learners[0].age * TURN_S > PATIENCE_S and _floors(lesson, "yaw") > CRISP:
        return f"Aimy is still learning, and its turn error is {worst:.1f} times the floor."
    holds = {
        PITCH_WAITS: not lesson.corrector.unlocked,
        BOOTSTRAPPING: lesson.settings.bootstrap,
        EXPLORATION: lesson.explores,
        DECAY: lesson.rule.traits.has_rate and lesson.settings.decay != Decay.NONE,
    }
    ideas = [idea for idea in IDEAS[Phase(phase)] if holds.get(idea, True)] or [SWAPPED_PAIR]
    return ideas[min(int(in_phase_s / READING_S), len(ideas) - 1)]


def _floors(lesson: Lesson, axis: str) -> float:
    """Turn error as a multiple of the floor, or of half a degree if the floor is lower."""
    floor = max(0.5, lesson.turn_error(axis, Control.IDEAL))
    return lesson.turn_error(axis, Control.LEARNED) / floor
