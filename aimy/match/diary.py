"""A note of each of a shooter's last turns, for panels and logs. It never affects the match."""

from collections.abc import Callable, Iterator
from tempfile import TemporaryFile
from typing import Annotated, Any

import numpy as np

from aimy.aim.aimer import Aimer
from aimy.aim.body import Body
from aimy.aim.corrector import Learner, Memory
from aimy.aim.gaze import LARGEST_TURN, Felt, Gaze, clamp, turn_gaze, wrap
from aimy.aim.lesson import pitch_learner
from aimy.aim.measure import Control, Probe, new_probe, turn_error
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import columns, new_rows, rows_of
from aimy.match.match import Match, MatchState
from aimy.settings.clock import TICK_S, TICKS_A_TURN

TURNS_KEPT = 1800
TURNS_AN_EXAM = 4
EXAM_TURNS = variable(250)


class AxisNote:
    desired: float
    request: float
    actual: float
    angle: float
    ghost: float
    """The angle at which an uncorrected view would be."""
    turn_error: float
    rate: float
    """0 while nothing is being learned."""


class Note:
    time_s: float
    yaw: AxisNote
    pitch: AxisNote
    shots: int
    hits: int


class Pages:
    count: int
    probe: Probe
    ghost: Gaze
    notes: Annotated[list[Note], TURNS_KEPT]


class Diary:
    """Advance the match through this, and it notes each turn of the shooter in a seat.

    Only the last notes are kept, unless it is to `keep_all`, which puts the rest on disk.
    """

    def __init__(
        self,
        match: Match,
        seat: int,
        advance: Callable[[int], None] | None = None,
        *,
        keep_all: bool = False,
    ) -> None:
        self._archive = TemporaryFile() if keep_all else None  # noqa: SIM115 (it lasts as long)
        self.match, self.seat, self._advance = match, seat, advance or match.advance
        self._books, self._minds = new_rows(Pages, 1), rows_of(match.bots[seat].mind)
        self.pages = self._books[0]
        self.pages.probe, self.pages.ghost = new_probe(Control.LEARNED), match.fighters[seat].gaze

    def advance(self, ticks: int) -> None:
        # A turn is decided on the first of its ticks.
        to_decision = -int(self.match.world.tick) % TICKS_A_TURN + 1
        while ticks >= to_decision:
            self._advance(to_decision)
            _note_turn(self._books, self.match.states, self._minds, self.seat)
            if self._archive and self.pages.count % TURNS_KEPT == 0:
                self._archive.write(self.latest().tobytes())
            ticks, to_decision = ticks - to_decision, TICKS_A_TURN
        self._advance(ticks)

    def latest(self, turns: int = TURNS_KEPT) -> Any:
        """The last notes, oldest first, as a structured array."""
        count = self.pages.count
        kept = np.arange(max(0, count - min(turns, TURNS_KEPT)), count)
        return columns(self.pages.notes).take(kept, mode="wrap")

    def everything(self) -> Iterator[Any]:
        """Every note of a diary that keeps all, a part at a time."""
        notes = columns(self.pages.notes)
        if self._archive:
            self._archive.seek(0)
            while part := self._archive.read(notes.nbytes):
                yield np.frombuffer(part, notes.dtype)
        yield self.latest(self.pages.count % TURNS_KEPT)


@kernel
def _note_turn(books: list[Pages], matches: list[MatchState], minds: list[Any], seat: int) -> None:
    pages, world = books[0], matches[0].world
    aimer: Aimer = minds[0].shooter.aimer
    lesson, fighter, ghost = aimer.lesson, world.fighters[seat], pages.ghost
    gaze, note = fighter.gaze, pages.notes[pages.count % TURNS_KEPT]
    note.yaw = pages.notes[(pages.count - 1) % TURNS_KEPT].yaw
    note.pitch = pages.notes[(pages.count - 1) % TURNS_KEPT].pitch
    note.time_s = world.tick * TICK_S
    note.shots = fighter.score.shots
    note.hits = fighter.score.hits
    ghost.yaw_body, ghost.pitch_body = gaze.yaw_body, gaze.pitch_body
    ghost.yaw_body.last_turn, ghost.pitch_body.last_turn = ghost.yaw.turn, ghost.pitch.turn
    across, up = wrap(aimer.planned_yaw - ghost.yaw.angle), aimer.planned_pitch - ghost.pitch.angle
    turn_gaze(ghost, clamp(across, LARGEST_TURN), clamp(up, LARGEST_TURN))
    note.yaw.ghost, note.pitch.ghost = ghost.yaw.angle, ghost.pitch.angle
    _note_axis(pages, note.yaw, lesson.yaw.learner, lesson.yaw.memory, gaze.yaw, gaze.yaw_body)
    _note_axis(
        pages, note.pitch, pitch_learner(lesson), lesson.pitch.memory, gaze.pitch, gaze.pitch_body
    )
    note.pitch.rate *= lesson.unlocked
    pages.count += 1


@kernel
def _note_axis(
    pages: Pages, note: AxisNote, learner: Learner, memory: Memory, felt: Felt, body: Body
) -> None:
    note.desired, note.request, note.actual = memory.desired, memory.request, felt.turn
    note.angle, note.rate = felt.angle, 0.0 if learner.frozen else learner.rate
    if pages.count % TURNS_AN_EXAM == 0:
        note.turn_error = turn_error(pages.probe, learner, body, EXAM_TURNS, np.inf)
