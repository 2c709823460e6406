"""Aimy's lesson with no window: a line for each phase, and a table of results."""

from collections.abc import Callable

from aimy.aim.corrector.measure import FINAL_FLICKS, FINAL_TURNS, Control
from aimy.files.tables import print_tables
from aimy.settings.base import InputError
from aimy.settings.clock import TICKS_A_SECOND, TURNS_A_SECOND
from aimy.watch.files import keep
from aimy.watch.lesson import AXES, Lesson
from aimy.watch.narration import phase_of
from aimy.watch.settings import read_cue
from aimy.watch.setup import Setup
from aimy.watch.sprays import Sprays

AFTERWARDS_S = 10
SPRAY_COUNT, LONGEST_S = 12, 3600


def run_lesson(setup: Setup) -> None:
    if not setup.is_lesson:
        raise InputError(f"{setup.gun.kind} can only be watched in a window; try `aimy bench duel`")
    lesson = Lesson(setup)
    try:
        _teach(lesson)
    finally:
        keep(setup, lesson.log)
    _print_results(lesson)


def _teach(lesson: Lesson) -> None:
    settings = lesson.settings
    last_cue_s = max((read_cue(cue)[0] // TICKS_A_SECOND for cue in settings.cue), default=0)
    lesson_s = 3 * settings.decay_turns // (2 * TURNS_A_SECOND)
    print(f"{0:4} s  {(phase := phase_of(lesson))}")
    for second in range(1, last_cue_s + lesson_s + AFTERWARDS_S + 1):
        lesson.advance(TICKS_A_SECOND)
        if phase is not (phase := phase_of(lesson)):
            print(f"{second:4} s  {phase}", flush=True)


def _print_results(lesson: Lesson) -> None:
    if any(lesson.learner(axis).diverged for axis in AXES):
        print("Learning diverged: the rate is too high.")
    controls = {"uncorrected": Control.UNCORRECTED, "aimy": Control.LEARNED, "floor": Control.IDEAL}
    measure: Callable[[str, Control, int], float]
    title, measure, count = "Turn error, in degrees", lesson.turn_error, FINAL_TURNS
    if not lesson.has_floor:
        title, measure, count = "Turns to settle a flick", lesson.turns_to_settle, FINAL_FLICKS
        del controls["floor"]
    figures = ({name: measure(a, way, count) for name, way in controls.items()} for a in AXES)
    rows = zip(AXES, figures, strict=True)
    print_tables([{"experiment": f"\n{title}", "axis": axis} | row for axis, row in rows])
    if lesson.has_floor:
        print("The floor is the turn error that friction leaves, even with ideal weights.")
    print(f"Hit rate at the end: {lesson.hit_rate() or 0:.0%}")


def run_sprays(setup: Setup) -> None:
    sprays = Sprays(setup)
    own, twin = sprays.learning.widths, sprays.twin.widths
    try:
        while min(len(own), len(twin)) < SPRAY_COUNT and sprays.twin.match.time_s < LONGEST_S:
            sprays.advance(TICKS_A_SECOND)
    finally:
        keep(setup, sprays.learning.log)
    heading = {"experiment": "Width of the group, in degrees"}
    pairs = enumerate(zip(twin, own, strict=False), 1)
    print_tables([heading | {"spray": n, "without": a, "learning": b} for n, (a, b) in pairs])
