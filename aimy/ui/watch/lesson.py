"""The screen on which Aimy learns to aim, and what is marked in its view."""

from functools import partial
from itertools import pairwise
from typing import Any

from aimy.aim.gaze import PITCH_LIMIT
from aimy.kernel.separate import compile_separate_kernels
from aimy.match.turn_log import TurnLog
from aimy.settings.aim import BodyKind, Rule
from aimy.settings.clock import TICKS_A_SECOND, TICKS_A_TURN
from aimy.ui.paint import BODY, DIAMOND, SMALL, Painter, split
from aimy.ui.palette import BACKGROUND, BLUE, GREEN, PINK, RED, RGB, YELLOW
from aimy.ui.panels import Panel
from aimy.ui.screen import HEADER, Binding
from aimy.ui.watch.charts import Charts
from aimy.ui.watch.learners import draw_arithmetic, draw_glossary, learner_panel
from aimy.ui.watch.model import draw_plan, model_panel, users_panel
from aimy.ui.watch.spectator import Spectator
from aimy.watch.lesson import AXES, CALM, Lesson
from aimy.watch.narration import phase_of, sentence
from aimy.watch.settings import Change, read_cue
from aimy.watch.setup import Setup

NARRATE_EVERY_S, LONGEST_SEEK_S = 0.25, 150
TRAIL_TURNS, RESULT_TURNS = 9, 5


class LessonScreen(Spectator):
    def start(self) -> TurnLog:
        self.lesson = lesson = Lesson(self.setup)
        lesson.advance(1)
        if any(read_cue(cue)[1] == Change.MPC for cue in self.settings.cue):
            LessonScreen(Setup.of()).take_up_mpc()  # It compiles now, and not in mid-lesson.
        self.phase = self._furthest = phase_of(lesson)
        self._phase_since_s = 0.0
        self.narrate()
        self.glossary = Panel("Body and rule", partial(draw_glossary, lesson))
        self.choose_panels()
        return lesson.log

    def choose_panels(self) -> None:
        """Those that suit the rule and the body, either of which may change."""
        lesson = self.lesson
        self._shown = lesson.rule, lesson.has_floor
        traits = lesson.rule.traits
        unit, panel = "rule", users_panel
        if traits.has_model:
            unit, panel = "model", model_panel
        elif traits.has_perceptron:
            unit, panel = "network" if traits.has_hidden_layer else "perceptron", learner_panel
        self.learners = [Panel(f"{a.title()} {unit}", partial(panel, lesson, a)) for a in AXES]
        self.charts = Charts(lesson).panels()
        step, draw = ("plan", draw_plan) if traits.has_model else ("step", draw_arithmetic)
        self.steps = [Panel(f"The last {a} {step}", partial(draw, lesson, a)) for a in AXES]

    def own_bindings(self) -> list[Binding]:
        do, rule = partial(partial, self.change), self.settings.rule
        next_rule = partial(self.restart, rule=Rule.DELTA if rule.is_users else rule.next())
        return [
            Binding("correction", {"c": do(Change.CORRECTION)}),
            Binding("α", {"z": do(Change.ALPHA_DOWN), "a": do(Change.ALPHA_UP)}),
            Binding("rate", {"k": do(Change.RATE_DOWN), "l": do(Change.RATE_UP)}),
            Binding("rule", {"u": next_rule}),
            Binding("body", {"b": do(Change.BODY)}),
            Binding("mpc", {"m": partial(setattr, self, "chore", self.take_up_mpc)}),
        ]

    def change(self, change: Change) -> None:
        self.lesson.change(change)
        self.scene = None
        self.narrate()

    def take_up_mpc(self) -> None:
        self.change(Change.MPC)
        compile_separate_kernels()
        self.warmed_up()

    def go_to(self, phase: int) -> None:
        """Start again, with the present rule and kind of body, and hurry to a phase."""
        now = {"rule": self.lesson.rule, "body": BodyKind(self.lesson.body("yaw").kind)}
        values = self.values(**{n: v for n, v in now.items() if v != getattr(self.settings, n)})
        self.next = lambda: LessonScreen(Setup.of(True, **values)).seek(phase)

    def seek(self, phase: int) -> "LessonScreen":
        while self.phase < phase and self.match.time_s < LONGEST_SEEK_S:
            self.run(round(NARRATE_EVERY_S * TICKS_A_SECOND))
        if self.phase < phase:
            self.notify(f"In {LONGEST_SEEK_S} s, this lesson does not get to phase {phase + 1}.")
        return self

    def print_command(self, **changes: Any) -> None:
        super().print_command(cue=self.lesson.cues())

    def update(self, seconds: float) -> None:
        self.run(self.pace.ticks(seconds))

    def run(self, ticks: int) -> None:
        self.lesson.advance(ticks)
        if ticks and self.settings.pause_at_phases:
            self.scene = None
        if self.lesson.match.time_s - self._narrated_s >= NARRATE_EVERY_S - 1e-9:
            self.narrate()

    def narrate(self) -> None:
        phase, now_s = phase_of(self.lesson), self.lesson.match.time_s
        if phase > self._furthest or type(phase) is not type(self._furthest):
            self._furthest, self._phase_since_s = phase, now_s
            self.pace.paused |= self.settings.pause_at_phases
        self.phase, self._narrated_s = phase, now_s
        self.caption = sentence(self.lesson, now_s - self._phase_since_s)

    def compose(self, paint: Painter) -> None:
        lesson = self.lesson
        if self._shown != (lesson.rule, lesson.has_floor):
            self.choose_panels()
        whole = self.draw_frame(paint, "Aimy", self.status())
        self.draw_phases(paint)
        below = self.steps if self.pace.is_stepping and not lesson.rule.is_users else self.charts
        if self.is_portrait:
            view, glossary, middle, *rows = split(whole, (3.4, 0.75, 1.3, 1.1, 1.1), down=True)
            learners, upper = split(middle, (1, 1)), len(below) // 2
            charts = [*split(rows[0], [1] * upper), *split(rows[1], [1] * (len(below) - upper))]
        else:
            top, lower = split(whole, (2.8, 1), down=True)
            view, side = split(top, (2.1, 1))
            glossary, *learners = split(side, (0.72, 1, 1), down=True)
            charts = split(lower, (1.1, 1.1, 1, 1, 0.9)[: len(below)])
        panels = [self.view, self.glossary, *self.learners, *below]
        self.board.draw(paint, panels, [view, glossary, *learners, *charts], whole)

    def draw_phases(self, paint: Painter) -> None:
        """None is lit while the lesson is off its course."""
        lesson, astray = self.lesson, ""
        if not lesson.is_corrected:
            astray = "no correction"
        elif self.phase < self._furthest:
            astray = "forgetting" if lesson.mind.sweeping else "learning again"
        end = self.draw_steps(paint, type(self.phase), None if astray else self.phase, self.go_to)
        paint.text(astray, (end + 4, HEADER / 2), SMALL + 1, RED, "midleft", bold=True)

    def draw_marks(self, paint: Painter) -> None:
        """The trail, the ghost, and what each flick came to."""
        lesson, viewport, ticks_ago = self.lesson, self.viewport, self.pace.ticks_ago
        entries = lesson.log.latest(TRAIL_TURNS + 1)
        yaw, pitch, mind = entries["yaw"], entries["pitch"], lesson.mind
        is_random = yaw["random_turn"] + pitch["random_turn"] > CALM
        is_random |= ~entries["aiming"] & lesson.explores
        trail = [*viewport.locate_angles(yaw["angle"][:-1], pitch["angle"][:-1]), paint.area.center]
        for age, (start, end) in enumerate(pairwise(trail), 1):
            if start and end:
                colour = BLUE if is_random[age] else YELLOW
                paint.trail([start, end], colour, 1 + 2 * age / TRAIL_TURNS)
        # The ghost moves through its turn in step with the view.
        ghost, unmade = lesson.log.kept.ghost, lesson.fighter.turn_ticks_left + ticks_ago
        angles = (way.angle - way.turn * unmade / TICKS_A_TURN for way in (ghost.yaw, ghost.pitch))
        result_y = paint.area.centery + 40
        if spot := viewport.locate_angles(*angles)[0]:
            paint.disc(spot, 14, BACKGROUND, outline=7)
            paint.disc(spot, 13, PINK, outline=5)
            away = 28 if spot[1] > result_y else -28  # From where the flick's result is written
            paint.tag("ghost", (spot[0], spot[1] + away), SMALL, PINK)
        spot = viewport.locate_angles(mind.exploring_yaw, mind.exploring_pitch)[0]
        if spot and mind.exploring:
            paint.trail((spot + 20 * DIAMOND).tolist(), BLUE, 4)
        if result := _result(lesson):
            paint.tag(result[0], (paint.area.centerx, result_y), BODY + 1, result[1])


def _result(lesson: Lesson) -> tuple[str, RGB] | None:
    """What came of the last flick. A shot that a random turn spoiled is no plain miss."""
    earlier, score = lesson.log.latest(RESULT_TURNS)[0], lesson.fighter.score
    if abs(angle := lesson.fighter.gaze.pitch.angle) == PITCH_LIMIT:
        return f"looking straight {'up' if angle > 0 else 'down'}: the pitch limit", RED
    if score.hits > earlier["hits"]:
        return "hit", GREEN
    if lesson.mind.exploring or lesson.adds_random_turns:
        return "exploring", BLUE
    return ("miss", RED) if score.shots > earlier["shots"] else None
