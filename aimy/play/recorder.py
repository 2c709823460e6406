"""What `--record` keeps of the player: a row of a trace for each tick alive."""

from collections.abc import Sequence

from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.level import in_sight
from aimy.kernel.vec import between, direction, dot, get, length, lifted
from aimy.match.match import Match
from aimy.settings.clock import TICK_S


class Recorder:
    """One may go on from match to drill. The player is in seat 0."""

    def __init__(self) -> None:
        self.rows: list[tuple[object, ...]] = []
        self._life, self._last = -1, (0, -1)
        self._living: set[int] = set()

    def note(self, match: Match, weapons: Sequence[str] = ("rail",)) -> None:
        me, tick = match.fighters[0], int(match.world.tick)
        if me.health <= 0.0:
            return
        self._life += self._last != (id(match), tick - 1)
        self._last = id(match), tick
        view = me.gaze.yaw.angle, me.gaze.pitch.angle
        trigger, weapon = int(match.seats[0].command.fire), weapons[me.weapon]
        t = len(self.rows) * TICK_S
        living = {seat for seat, other in enumerate(match.fighters) if other.health > 0.0}
        # One who has just died is the enemy of the shot that killed them.
        enemy, self._living = _enemy(match, living | self._living), living
        self.rows.append((t, *get(me.position), *view, trigger, *enemy, weapon, self._life))


def _enemy(match: Match, seats: set[int]) -> tuple[float | None, ...]:
    """The feet of the one in sight who is nearest to the crosshair."""
    me, level = match.fighters[0], match.world.stage.level
    eye, ahead = lifted(me.position, EYE), direction(me.gaze.yaw.angle, me.gaze.pitch.angle)
    feet: tuple[float | None, ...] = (None, None, None)
    nearest = 0.0
    for other in (each for seat, each in enumerate(match.fighters) if seat in seats):
        chest = lifted(other.position, CHEST)
        cosine = dot(between(eye, chest), ahead) / (length(between(eye, chest)) + 1e-9)
        is_enemy = other.traits.team != me.traits.team
        if is_enemy and cosine > nearest and in_sight(level, eye, chest):
            feet, nearest = get(other.position), cosine
    return feet
