"""The lesson that `aimy watch` shows: the drill, its diary, and changes made while it runs."""

import math
from collections import deque

from aimy.aim.body import Body
from aimy.aim.corrector import Learner, rouse
from aimy.aim.measure import Control, new_probe, turn_error
from aimy.bots.pupil import new_pupil
from aimy.bots.table import Maker
from aimy.match.diary import EXAM_TURNS, Diary
from aimy.match.drill import new_drill
from aimy.settings.aim import BodyKind
from aimy.settings.clock import TICK_S
from aimy.settings.watch import Change, WatchSettings, read_cue

AXES = ("yaw", "pitch")
SHOTS_REMEMBERED_TURNS = 100


class Classroom:
    def __init__(self, settings: WatchSettings, pupil: Maker = new_pupil) -> None:
        self.settings = settings
        self.match = new_drill(settings, settings.seed, pupil)
        self.mind, self.fighter = self.match.bots[0].mind, self.match.fighters[0]
        self.lesson = self.mind.shooter.aimer.lesson
        self.diary = Diary(self.match, 0, keep_all=settings.log is not None)
        self._probes = {control: new_probe(control) for control in Control}
        self._cues = deque(sorted(map(read_cue, settings.cue), key=lambda cue: cue[0]))
        self._cues_made: list[str] = []

    def learner(self, axis: str) -> Learner:
        learner: Learner = getattr(self.lesson, "yaw" if self.settings.shared else axis).learner
        return learner

    def body(self, axis: str) -> Body:
        body: Body = getattr(self.fighter.gaze, f"{axis}_body")
        return body

    def turn_error(self, axis: str, control: Control, turns: int = EXAM_TURNS) -> float:
        return turn_error(
            self._probes[control], self.learner(axis), self.body(axis), turns, math.inf
        )

    def hit_rate(self) -> float | None:
        """Over the last few seconds."""
        notes = self.diary.latest(SHOTS_REMEMBERED_TURNS)
        shots = notes["shots"][-1] - notes["shots"][0] if len(notes) else 0
        return float((notes["hits"][-1] - notes["hits"][0]) / shots) if shots else None

    def advance(self, ticks: int) -> None:
        end = self.match.world.tick + ticks
        while self._cues and self._cues[0][0] <= end:
            tick, change = self._cues.popleft()
            self.diary.advance(int(tick - self.match.world.tick))
            self.change(change)
        self.diary.advance(int(end - self.match.world.tick))

    def change(self, change: Change) -> None:
        self._cues_made.append(f"{self.match.time_s:.3f}:{change}")
        skill = self.mind.shooter.aimer.skill
        if change == Change.CORRECTION:
            usual = self.settings.resolved_skill().correction or 1.0
            skill.correction = 0.0 if skill.correction else usual
        elif change == Change.SWEEP:
            self.mind.sweeping = not self.mind.sweeping
        for axis in AXES:
            body, learner = self.body(axis), getattr(self.lesson, axis).learner
            if change in (Change.ALPHA_UP, Change.ALPHA_DOWN):
                step = 0.1 if change == Change.ALPHA_UP else -0.1
                body.alpha = min(1.0, max(0.1, round(body.alpha + step, 6)))
            elif change == Change.BODY:
                body.kind = BodyKind(body.kind).next()
            elif change in (Change.RATE_UP, Change.RATE_DOWN):
                factor = 2.0 if change == Change.RATE_UP else 0.5
                if 1e-6 < learner.settings.rate * factor <= 1000:
                    learner.settings.rate *= factor
                    learner.settings.final_rate *= factor
                    learner.rate *= factor
                    learner.rate_drop *= factor
                if learner.frozen:
                    rouse(learner)

    def replay_settings(self) -> WatchSettings:
        """Settings that run this lesson again, with every change made to it."""
        to_come = [f"{tick * TICK_S:.3f}:{change}" for tick, change in self._cues]
        return self.settings.but(cue=(*self._cues_made, *to_come))
