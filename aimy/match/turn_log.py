"""An entry for each of a shooter's last turns, for panels and logs. It never affects the match."""

from collections.abc import Callable, Iterator
from tempfile import TemporaryFile
from typing import Annotated, Any

import numpy as np

from aimy.aim.body import Body
from aimy.aim.corrector.axes import exploration, pitch_learner
from aimy.aim.corrector.learner import Learner, Memory, has_stepped_back, relative_error
from aimy.aim.corrector.measure import Control, Probe, flick_figures, new_probe, turn_error
from aimy.aim.gaze import LARGEST_TURN, Axis, Gaze, turn_gaze
from aimy.aim.pipeline.whole import Pipeline
from aimy.bots.shooter import ShooterBot
from aimy.kernel.jit import kernel, variable
from aimy.kernel.records import columns, new_rows
from aimy.kernel.vec import clamp, wrap
from aimy.match.match import Match, MatchState
from aimy.settings.clock import TICK_S, TICKS_A_TURN

TURNS_KEPT = 1800
TURNS_AN_EXAM = 4
EXAM_TURNS = variable(250)
EXAM_FLICKS = variable(4)


class AxisEntry:
    desired: float
    request: float
    actual: float
    angle: float
    ghost: float
    """The angle at which an uncorrected view would be."""
    turn_error: float
    """With as much of the correction as is in use, in one of the lecture's bodies. In any other it
    is 0, and the figure is the next."""
    turns_to_settle: float
    own_error: float
    """The learner's own measure of its error, as a share."""
    rate: float
    """0 while nothing is being learned."""
    random_turn: float
    """The largest that may have been added to the request."""


class Entry:
    time_s: float
    yaw: AxisEntry
    pitch: AxisEntry
    shots: int
    hits: int
    aiming: bool
    """Whether the turn was meant for a shot."""


class Entries:
    count: int
    probe: Probe
    ghost: Gaze
    spare: Body
    entries: Annotated[list[Entry], TURNS_KEPT]


class TurnLog:
    """Advance the match through this, and it logs each turn of one shooter.

    Only the last entries are kept, unless it is to `keep_all`, which puts the rest on disk.
    """

    def __init__(
        self,
        match: Match,
        bot: ShooterBot[Any],
        advance: Callable[[int], None] | None = None,
        *,
        keep_all: bool = False,
    ) -> None:
        self._archive = TemporaryFile() if keep_all else None  # noqa: SIM115 (it lasts as long)
        self.match, self.bot, self.seat = match, bot, match.bots.index(bot)
        self._advance, self._rows = advance or match.advance, new_rows(Entries, 1)
        self._pipelines, self.kept = columns(bot.minds)["shooter"]["pipeline"], self._rows[0]
        self.kept.probe, self.kept.ghost = new_probe(Control.LEARNED), self.gaze

    def advance(self, ticks: int) -> None:
        # A turn is decided on the first of its ticks.
        to_decision = -int(self.match.world.tick) % TICKS_A_TURN + 1
        while ticks >= to_decision:
            self._advance(to_decision)
            _log_turn(self._rows, self.match.states, self._pipelines, self.seat)
            if self._archive and self.kept.count % TURNS_KEPT == 0:
                self._archive.write(self.latest().tobytes())
            ticks, to_decision = ticks - to_decision, TICKS_A_TURN
        self._advance(ticks)

    @property
    def gaze(self) -> Gaze:
        """The shooter's body as it now is."""
        return self.match.fighters[self.seat].gaze

    def latest(self, turns: int = TURNS_KEPT) -> Any:
        """The last entries, oldest first, as a structured array."""
        count = self.kept.count
        kept = np.arange(max(0, count - min(turns, TURNS_KEPT)), count)
        return columns(self.kept.entries).take(kept, mode="wrap")

    def everything(self) -> Iterator[Any]:
        """Every entry of a log that keeps all, a part at a time."""
        entries = columns(self.kept.entries)
        if self._archive:
            self._archive.seek(0)
            while part := self._archive.read(entries.nbytes):
                yield np.frombuffer(part, entries.dtype)
        yield self.latest(self.kept.count % TURNS_KEPT)


@kernel
def _log_turn(
    logs: list[Entries], matches: list[MatchState], pipelines: list[Pipeline], seat: int
) -> None:
    kept, world = logs[0], matches[0].world
    plan = pipelines[0].plan
    twins, fighter, ghost = pipelines[0].corrector, world.fighters[seat], kept.ghost
    gaze, entry = fighter.gaze, kept.entries[kept.count % TURNS_KEPT]
    last = kept.entries[(kept.count - 1) % TURNS_KEPT]
    entry.yaw, entry.pitch = last.yaw, last.pitch
    entry.time_s = world.tick * TICK_S
    entry.shots, entry.hits = fighter.score.shots, fighter.score.hits
    entry.aiming = plan.tolerance > 0.0
    ghost.yaw_body = _with_motion(kept, gaze.yaw_body, ghost.yaw_body)
    ghost.pitch_body = _with_motion(kept, gaze.pitch_body, ghost.pitch_body)
    across, up = wrap(plan.yaw - ghost.yaw.angle), plan.pitch - ghost.pitch.angle
    turn_gaze(ghost, clamp(across, LARGEST_TURN), clamp(up, LARGEST_TURN) * twins.unlocked)
    entry.yaw.ghost, entry.pitch.ghost = ghost.yaw.angle, ghost.pitch.angle
    share = 0.0 if twins.bypassed else pipelines[0].skill.correction
    _use(kept.probe, twins.yaw.learner, twins.yaw.memory, share)
    _log_axis(kept, entry.yaw, twins.yaw.learner, twins.yaw.memory, gaze.yaw, gaze.yaw_body)
    _use(kept.probe, pitch_learner(twins), twins.pitch.memory, share)
    _log_axis(
        kept, entry.pitch, pitch_learner(twins), twins.pitch.memory, gaze.pitch, gaze.pitch_body
    )
    entry.pitch.rate *= twins.unlocked
    entry.yaw.random_turn = exploration(twins, twins.yaw.learner)
    entry.pitch.random_turn = exploration(twins, pitch_learner(twins)) * twins.unlocked
    kept.count += 1


@kernel
def _use(probe: Probe, learner: Learner, memory: Memory, share: float) -> None:
    """Have the probe make requests as the bot now does."""
    is_back = share > 0.0 and has_stepped_back(learner, memory) and not learner.diverged
    probe.share = 0.0 if is_back else share
    probe.caution = 0.5**memory.guard.halvings if is_back else 1.0


@kernel
def _with_motion(kept: Entries, body: Body, moving: Body) -> Body:
    """A copy of the body, which may have been changed, that moves as another does."""
    kept.spare = body
    kept.spare.last_turn, kept.spare.stages = moving.last_turn, moving.stages
    return kept.spare


@kernel
def _log_axis(
    kept: Entries, entry: AxisEntry, learner: Learner, memory: Memory, axis: Axis, body: Body
) -> None:
    entry.desired, entry.request, entry.actual = memory.desired, memory.request, axis.turn
    entry.angle, entry.rate = axis.angle, 0.0 if learner.frozen else learner.rate
    if kept.count % TURNS_AN_EXAM != 0:
        return
    entry.turn_error, entry.turns_to_settle, entry.own_error = 0.0, 0.0, relative_error(learner)
    if body.is_lectures:
        entry.turn_error = turn_error(kept.probe, learner, body, EXAM_TURNS, np.inf)
    else:
        entry.turns_to_settle = flick_figures(kept.probe, learner, body, EXAM_FLICKS)[0]
