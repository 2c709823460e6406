"""Aimy's lesson with no window: progress, a line for each phase, and a table of results."""

from rich.console import Console
from rich.progress import Progress

from aimy.aim.measure import Control
from aimy.bench.learn.course import FINAL_TURNS
from aimy.bench.report import print_tables
from aimy.files.watching import is_lesson, keep, open_classroom
from aimy.match.classroom import AXES, Classroom
from aimy.match.story import phase_of
from aimy.settings.base import InputError
from aimy.settings.clock import TICKS_A_SECOND, TURNS_A_SECOND
from aimy.settings.watch import WatchSettings, read_cue

AFTERWARDS_S = 10


def run_lesson(settings: WatchSettings) -> None:
    if not is_lesson(settings):
        raise InputError(f"{settings.bot} can only be watched in a window; try `aimy bench duel`")
    room = open_classroom(settings)
    try:
        _teach(room)
    finally:
        keep(settings, room.diary)
    _print_results(room)


def _teach(room: Classroom) -> None:
    settings = room.settings
    last_cue_s = max((read_cue(cue)[0] // TICKS_A_SECOND for cue in settings.cue), default=0)
    lesson_s = 3 * settings.decay_turns // (2 * TURNS_A_SECOND)
    console = Console(highlight=False)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Learning", total=last_cue_s + lesson_s + AFTERWARDS_S)
        phase = phase_of(room)
        console.print(f"{0:4} s  {phase}")
        while not progress.finished:
            room.advance(TICKS_A_SECOND)
            progress.advance(task)
            if phase != (phase := phase_of(room)):
                console.print(f"{room.match.time_s:4.0f} s  {phase}")


def _print_results(room: Classroom) -> None:
    console = Console(highlight=False)
    if any(room.learner(axis).diverged for axis in AXES):
        console.print("Learning diverged: the rate is too high.")
    controls = {"uncorrected": Control.UNCORRECTED, "aimy": Control.LEARNED, "floor": Control.IDEAL}
    print_tables(
        [
            {"experiment": "\nTurn error, in degrees", "axis": axis}
            | {
                name: room.turn_error(axis, control, FINAL_TURNS)
                for name, control in controls.items()
            }
            for axis in AXES
        ]
    )
    console.print(f"Hit rate at the end: {room.hit_rate() or 0:.0%}")
