"""One seed's lesson, examined as it goes: on test turns, on flicks, and in the arena."""

import math
from typing import NamedTuple

from aimy.aim.body import Body
from aimy.aim.corrector.axes import pitch_learner
from aimy.aim.corrector.learner import Learner
from aimy.aim.corrector.measure import (
    FINAL_FLICKS,
    FINAL_TURNS,
    Control,
    Probe,
    flick_figures,
    new_probe,
    turn_error,
)
from aimy.aim.corrector.practice import TURNS_A_TARGET, Practice, new_practice, practise
from aimy.arena.world import place
from aimy.bots.aimy import new_drill_bot, set_pace
from aimy.bots.bot import Bot, new_traits
from aimy.bots.user_rule import UserRules
from aimy.files.tables import Row
from aimy.kernel.jit import kernel
from aimy.kernel.records import to_plain
from aimy.kernel.rng import either_sign, new_rng, uniform
from aimy.kernel.vec import Vec
from aimy.match.drill import with_quick_rail
from aimy.match.match import Match
from aimy.settings.aim import Figures, LessonSettings
from aimy.settings.arena import ArenaSettings
from aimy.settings.clock import TICK_S, TICKS_A_TURN
from aimy.settings.match import BotSettings

QUICK_TURNS = 500
"""Enough for the check after every turn, as the floor is measured on the very same turns."""
LEARNED = 1.1
"""A corrector has learned when its turn error is within this many floors."""
SPEED = 10.0
PASSES = 8
PASS_TICKS = 4 * TURNS_A_TARGET * TICKS_A_TURN
FIELD = with_quick_rail(ArenaSettings(map="field"))


class CourseAxis(NamedTuple):
    name: str
    learner: Learner
    body: Body


class Course:
    def __init__(self, settings: LessonSettings, seed: int) -> None:
        self.practice = new_practice(settings, seed)
        self.length = max(3000, 2 * settings.decay_turns)
        self.probes = {control: new_probe(control, seed) for control in Control}
        twins, gaze = self.practice.corrector, self.practice.gaze
        self.users = UserRules(settings.rule, twins.yaw.learner, twins.pitch.learner)
        pitch = twins.yaw if twins.settings.shared else twins.pitch
        self.axes = (
            CourseAxis("yaw", twins.yaw.learner, gaze.yaw_body),
            CourseAxis("pitch", pitch.learner, gaze.pitch_body),
        )

    def error(self, axis: CourseAxis, control: Control, turns: int = FINAL_TURNS) -> float:
        error = turn_error(self.probes[control], axis.learner, axis.body, turns, math.inf)
        self.users.raise_error()
        return error

    def flicks(self, axis: CourseAxis, control: Control) -> Row:
        figures = flick_figures(self.probes[control], axis.learner, axis.body, FINAL_FLICKS)
        self.users.raise_error()
        return dict(zip(("turns_to_settle", "overshoot"), figures, strict=True))

    def practise_until(self, turns: int) -> None:
        practise(self.practice, turns - self.practice.turns)

    def pass_mark(self, axis: CourseAxis, turns: int = FINAL_TURNS) -> float:
        """With no noise the floor is 0, so a hundredth of a degree always passes."""
        return max(0.01, LEARNED * self.error(axis, Control.IDEAL, turns))

    def study(self) -> tuple[float, float]:
        """Run a whole lesson. Gives each axis's training turns, pitch's from its unlocking."""
        yaw_mark, pitch_mark = (self.pass_mark(axis, QUICK_TURNS) for axis in self.axes)
        return _study(
            self.practice, self.probes[Control.LEARNED], self.length, yaw_mark, pitch_mark
        )

    def is_trapped(self) -> bool:
        """Whether the view, left to go on, spends most of its time at the pitch limit."""
        before = self.practice.turns_at_limit
        practise(self.practice, 200)
        return bool(self.practice.turns_at_limit - before > 100)


@kernel
def _study(
    practice: Practice, probe: Probe, turns: int, yaw_mark: float, pitch_mark: float
) -> tuple[float, float]:
    twins, gaze = practice.corrector, practice.gaze
    yaw_turns = pitch_turns = math.inf
    unlocked_turns = 0
    for made in range(1, turns + 1):
        was_unlocked = twins.unlocked
        practise(practice, 1)
        unlocked_turns += was_unlocked and not gaze.pitch.limited
        if made < yaw_turns and _passes(probe, twins.yaw.learner, gaze.yaw_body, yaw_mark):
            yaw_turns = made
        examined = twins.unlocked and unlocked_turns < pitch_turns
        if examined and _passes(probe, pitch_learner(twins), gaze.pitch_body, pitch_mark):
            pitch_turns = unlocked_turns
    return yaw_turns, pitch_turns


@kernel
def _passes(probe: Probe, learner: Learner, body: Body, mark: float) -> bool:
    return turn_error(probe, learner, body, QUICK_TURNS, mark) <= mark


def crossing_hit_rate(practice: Practice, correction: float, seed: int) -> float:
    """Of rail shots at a runner. Aimy fires by the clock, so it cannot pick its moments."""
    match, rng = Match(FIELD, seed), new_rng(seed, 3)
    standing = BotSettings(
        trained=False, roam=False, tactics=False, sight=360, correction=correction
    )
    aimy = new_drill_bot(standing, match.next_rng())
    aimy.shooter.pipeline.corrector, aimy.gaze = practice.corrector, practice.gaze
    set_pace(aimy.mind, Figures.of(to_plain(practice.gaze.yaw_body.figures)))
    score = match.join(aimy, at=Vec(0, 0, 0)).score
    target = match.join(Bot("runner", traits=new_traits(floats=True, immortal=True)))
    for _ in range(PASSES):
        velocity = SPEED * either_sign(rng)
        place(target, Vec(uniform(rng, 12.0, 30.0), -velocity * PASS_TICKS * TICK_S / 2, 0.0), 0.0)
        match.seats[1].command.left = velocity
        match.advance(PASS_TICKS)
    return float(score.hits / score.shots)
