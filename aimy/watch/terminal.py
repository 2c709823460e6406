"""Aimy's lesson with no window: progress, a line for each phase, and a table of results."""

from collections.abc import Callable

from rich.console import Console
from rich.progress import Progress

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
SPRAY_COUNT, LONGEST_SPRAYS_S = 12, 3600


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
    console = Console(highlight=False)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Learning", total=last_cue_s + lesson_s + AFTERWARDS_S)
        phase = phase_of(lesson)
        console.print(f"{0:4} s  {phase}")
        while not progress.finished:
            lesson.advance(TICKS_A_SECOND)
            progress.advance(task)
            if phase is not (phase := phase_of(lesson)):
                console.print(f"{lesson.match.time_s:4.0f} s  {phase}")


def _print_results(lesson: Lesson) -> None:
    console = Console(highlight=False)
    if any(lesson.learner(axis).diverged for axis in AXES):
        console.print("Learning diverged: the rate is too high.")
    controls = {"uncorrected": Control.UNCORRECTED, "aimy": Control.LEARNED, "floor": Control.IDEAL}
    measure: Callable[[str, Control, int], float]
    title, measure, count = "Turn error, in degrees", lesson.turn_error, FINAL_TURNS
    if not lesson.has_floor:
        title, measure, count = "Turns to settle a flick", lesson.turns_to_settle, FINAL_FLICKS
        del controls["floor"]
    print_tables(
        [
            {"experiment": f"\n{title}", "axis": axis}
            | {name: measure(axis, control, count) for name, control in controls.items()}
            for axis in AXES
        ]
    )
    if lesson.has_floor:
        console.print("The floor is the turn error that friction leaves, even with ideal weights.")
    console.print(f"Hit rate at the end: {lesson.hit_rate() or 0:.0%}")


def run_sprays(setup: Setup) -> None:
    sprays = Sprays(setup)
    own, twin = sprays.learning.widths, sprays.twin.widths
    try:
        while (
            min(len(own), len(twin)) < SPRAY_COUNT and sprays.twin.match.time_s < LONGEST_SPRAYS_S
        ):
            sprays.advance(TICKS_A_SECOND)
    finally:
        keep(setup, sprays.learning.log)
    title = "Width of the group, in degrees"
    print_tables(
        [
            {"experiment": title, "spray": number, "without": without, "learning": learning}
            for number, (without, learning) in enumerate(zip(twin, own, strict=False), 1)
        ]
    )
