"""The lesson that `aimy watch` shows: the drill, its log, and changes made while it runs."""

import math
from collections import deque

from aimy.aim.body import Body, shape_body
from aimy.aim.corrector.axes import enter_lesson, exploration
from aimy.aim.corrector.learner import Learner, build_learner, forget_body, restart_schedule
from aimy.aim.corrector.measure import Control, flick_figures, new_probe, turn_error
from aimy.aim.stages import empty_stages
from aimy.bots.aimy import new_drill_bot, set_pace
from aimy.bots.user_rule import UserRules
from aimy.kernel.rng import new_rng
from aimy.match.drill import new_drill
from aimy.match.turn_log import EXAM_FLICKS, EXAM_TURNS, TurnLog
from aimy.settings.aim import FAULTY_BODIES, WITHOUT_LAG, BodyKind, LearnerSettings, Rule
from aimy.settings.clock import TICK_S
from aimy.watch.settings import Change, read_cue
from aimy.watch.setup import Setup

AXES = ("yaw", "pitch")
SHOTS_REMEMBERED_TURNS = 100
CALM = 6.0
"""Random turns smaller than this, in degrees, no longer spoil a flick."""


class Lesson:
    def __init__(self, setup: Setup) -> None:
        self.settings = settings = setup.settings
        saved, rng = setup.gun.saved, new_rng(settings.seed, 1, 0)
        bot = saved.make(settings, rng, new_drill_bot) if saved else new_drill_bot(settings, rng)
        self.match = new_drill(settings, settings.seed, bot)
        self.mind, self.fighter = bot.mind, self.match.fighters[0]
        self.corrector = self.mind.shooter.pipeline.corrector
        # Reaching into a record is slow from Python, so the parts that each frame needs are kept.
        self._learners: dict[str, Learner] = {a: getattr(self.corrector, a).learner for a in AXES}
        self._bodies: dict[str, Body] = {a: getattr(self.fighter.gaze, f"{a}_body") for a in AXES}
        self.rule, self._users = settings.rule, UserRules(settings.rule, *self._learners.values())
        self._sharing, self._skill = self.corrector.settings, self.mind.shooter.pipeline.skill
        enter_lesson(self.corrector, settings)
        self.corrector.is_yaw_only, self.mind.reach = settings.yaw_only, settings.explore
        self._set_drill()
        self._alphas = {"yaw": settings.alpha, "pitch": settings.pitch_alpha}
        self.log = TurnLog(self.match, bot, keep_all=settings.log is not None)
        self._probes = {control: new_probe(control) for control in Control}
        self._cues = deque(sorted(map(read_cue, settings.cue), key=lambda cue: cue[0]))
        self._cues_made: list[str] = []

    @property
    def has_floor(self) -> bool:
        """Whether the body is one of the lecture's. A game's is judged by turns to settle."""
        return bool(self.body("yaw").is_lectures)

    @property
    def axes(self) -> tuple[str, ...]:
        """Those that are unlocked."""
        return AXES[: 1 + self.corrector.unlocked]

    @property
    def is_frozen(self) -> bool:
        return all(self.learner(axis).frozen for axis in self.axes)

    @property
    def is_corrected(self) -> bool:
        return not self.corrector.bypassed and self._skill.correction > 0

    @property
    def adds_random_turns(self) -> bool:
        return any(exploration(self.corrector, self.learner(a)) > CALM for a in self.axes)

    @property
    def explores(self) -> bool:
        """Whether it now explores by turning to random spots."""
        return bool(self.mind.explores and not self.is_frozen and not self.mind.sweeping)

    def learner(self, axis: str) -> Learner:
        return self._learners["yaw" if self._sharing.shared else axis]

    def body(self, axis: str) -> Body:
        return self._bodies[axis]

    def turn_error(self, axis: str, control: Control, turns: int = EXAM_TURNS) -> float:
        probe = self._probes[control]
        return turn_error(probe, self.learner(axis), self.body(axis), turns, math.inf)

    def turns_to_settle(self, axis: str, control: Control, flicks: int = EXAM_FLICKS) -> float:
        return flick_figures(self._probes[control], self.learner(axis), self.body(axis), flicks)[0]

    def hit_rate(self) -> float | None:
        """Over the last few seconds."""
        entries = self.log.latest(SHOTS_REMEMBERED_TURNS)
        shots = entries["shots"][-1] - entries["shots"][0] if len(entries) else 0
        return float((entries["hits"][-1] - entries["hits"][0]) / shots) if shots else None

    def advance(self, ticks: int) -> None:
        end = self.match.world.tick + ticks
        while self._cues and self._cues[0][0] <= end:
            tick, change = self._cues.popleft()
            self.log.advance(int(tick - self.match.world.tick))
            self.change(change)
        self.log.advance(int(end - self.match.world.tick))
        self._users.raise_error()

    def change(self, change: Change) -> None:
        self._cues_made.append(f"{self.match.time_s:.3f}:{change}")
        if change == Change.CORRECTION:
            self.corrector.bypassed = not self.corrector.bypassed
        elif change == Change.SWEEP:
            self.mind.sweeping = not self.mind.sweeping
        elif change == Change.BODY:
            self._next_body()
        elif change == Change.MPC and not self.rule.traits.has_model:
            self._take_up_mpc()
        self._set_drill()
        for axis in AXES:
            body, learner = self.body(axis), getattr(self.corrector, axis).learner
            if change in (Change.ALPHA_UP, Change.ALPHA_DOWN) and body.kind not in WITHOUT_LAG:
                step = 0.1 if change == Change.ALPHA_UP else -0.1
                body.alpha = self._alphas[axis] = min(1.0, max(0.1, round(body.alpha + step, 6)))
            elif change in (Change.RATE_UP, Change.RATE_DOWN):
                factor = 2.0 if change == Change.RATE_UP else 0.5
                if 1e-6 < learner.settings.rate * factor <= 1000:
                    learner.settings.rate *= factor
                    learner.settings.final_rate *= factor
                    learner.rate *= factor
                    learner.rate_drop *= factor
                if learner.frozen:
                    restart_schedule(learner)

    def _set_drill(self) -> None:
        settings = self.settings
        self.mind.is_hasty = self.has_floor and settings.skill is None
        explores = settings.explore > 0 and self.rule.traits.has_perceptron
        self.mind.explores = explores and not settings.random_weights

    def _next_body(self) -> None:
        later = (kind for kind in FAULTY_BODIES if kind > self.body("yaw").kind)
        settings = self.settings.replace(body=next(later, BodyKind.LECTURE))
        set_pace(self.mind, settings.figures)
        enter_lesson(self.corrector, settings.replace(rule=self.rule))
        for axis in AXES:
            shape_body(self.body(axis), settings, self._alphas[axis])
            empty_stages(self.body(axis).stages)

    def _take_up_mpc(self) -> None:
        """Start again by the mpc rule, from nothing, in the same body."""
        self.rule = Rule.MPC
        learning = LearnerSettings.of(self.settings.part(LearnerSettings), rule=self.rule)
        self.corrector.shows_traps = False
        self.corrector.unlocked, self.corrector.settings.shared = True, False
        for twin in (self.corrector.yaw, self.corrector.pitch):
            build_learner(twin.learner, learning)
            forget_body(twin.learner, twin.memory)
            twin.learner.wakes = 0

    def cues(self) -> tuple[str, ...]:
        """Those that run this lesson again, with every change made to it."""
        return (*self._cues_made, *(f"{tick * TICK_S:.3f}:{change}" for tick, change in self._cues))
