"""A human's seat: the Command that their hands give on each tick, and what `--record` keeps."""

from collections.abc import Sequence

from aimy.aim.corrector.axes import TwinCorrector, build_corrector, observe_turn, request_turn
from aimy.aim.corrector.learner import send
from aimy.aim.corrector.practice import teach
from aimy.aim.gaze import LARGEST_TURN, PERFECT, PITCH_LIMIT, build_gaze
from aimy.aim.pipeline.sighting import CHEST, EYE
from aimy.arena.level import in_sight
from aimy.bots.bot import Bot, new_gaze, new_traits
from aimy.kernel.records import new
from aimy.kernel.rng import new_rng
from aimy.kernel.vec import between, clamp, direction, dot, get, length, lifted
from aimy.match.match import Match
from aimy.settings.aim import BodyKind, LessonSettings, Rule
from aimy.settings.clock import TICK_S, TICKS_A_TURN


def new_human() -> Bot:
    return Bot("you", traits=new_traits(turn_ticks=1, field_of_view=100.0))


class Player:
    """The human in seat 0. Set the public fields at any time, and call `command` before a tick."""

    def __init__(self, match: Match, settings: LessonSettings) -> None:
        self.world = match.world
        self.fighter = match.fighters[0]
        self._command = match.seats[0].command
        self.yaw = self.pitch = 0.0
        """Mouse movement, in degrees, that no tick has consumed yet."""
        self.forward = self.left = 0.0
        self.jump = self.fire = False
        self.clicked = False
        """A press of the trigger, kept so that one shorter than a tick still fires."""
        self.weapon, self.refill = 0, False
        self.body: BodyKind | None = None
        self.is_corrected = False
        self._settings, self._twins = settings, new(TwinCorrector)
        self._owed = {"yaw": 0.0, "pitch": 0.0}
        """Mouse movement that the body has yet to make."""

    def feel(self, body: BodyKind | None) -> None:
        """Turn through a faulty body, 20 times a second as a bot does; or, with None, perfectly."""
        self.body, fighter, rng = body, self.fighter, new_rng(0)
        fighter.traits.turn_ticks, fighter.turn_ticks_left = 1 if body is None else TICKS_A_TURN, 0
        if body is None:
            build_gaze(fighter.gaze, PERFECT, rng)
            return
        rule = Rule.MLP if body == BodyKind.BALLISTIC else Rule.RLS
        settings = self._settings.replace(body=body, previous_turn=True, shared=False)
        settings = settings.replace(rule=rule if settings.figures.is_lectures else Rule.MPC)
        self._twins, self._owed = new(TwinCorrector), dict.fromkeys(self._owed, 0.0)
        gaze = new_gaze(settings, rng)
        fighter.gaze.yaw_body, fighter.gaze.pitch_body = gaze.yaw_body, gaze.pitch_body
        build_corrector(self._twins, settings, rng)
        teach(self._twins, gaze, settings, rng)

    def unconsumed_look(self) -> tuple[float, float]:
        """What the camera should add, so that the mouse acts in the frame in which it moves."""
        if self.body is not None or self.fighter.health <= 0:
            return 0.0, 0.0
        pitch = float(self.fighter.gaze.pitch.angle)
        return self.yaw, clamp(pitch + self.pitch, PITCH_LIMIT) - pitch

    def wait(self) -> None:
        """In place of a tick before the start: it may choose a weapon, and look with no body."""
        self.fighter.weapon, self.clicked = self.weapon, False
        self.yaw, self.pitch = self.unconsumed_look()

    def command(self) -> None:
        if self.world.tick % self.fighter.traits.turn_ticks:
            return
        command, yaw, pitch = self._command, self.yaw, self.pitch
        if self.body is not None:
            yaw, pitch = self._plan(yaw, pitch)
        command.yaw, command.pitch, command.weapon = yaw, pitch, self.weapon
        command.forward, command.left, command.up = self.forward, self.left, self.jump
        command.fire, command.refill = self.fire or self.clicked, self.refill
        self.yaw, self.pitch, self.clicked, self.refill = 0.0, 0.0, False, False

    def _plan(self, yaw: float, pitch: float) -> tuple[float, float]:
        """The corrector takes the view to where the mouse has got to. It follows every turn, so
        that it knows what is under way when it is switched on."""
        twins, gaze, owed = self._twins, self.fighter.gaze, self._owed
        observe_turn(twins, gaze.yaw, gaze.pitch)
        for name, axis, moved in (("yaw", gaze.yaw, yaw), ("pitch", gaze.pitch, pitch)):
            is_owing = self.is_corrected and not axis.limited and self.fighter.health > 0
            owed[name] = moved + (owed[name] - axis.turn if is_owing else 0.0)
        if self.is_corrected:
            yaw, pitch = (clamp(owed[axis], LARGEST_TURN) for axis in ("yaw", "pitch"))
            request_turn(twins, yaw, pitch, 1.0)
            return twins.yaw.memory.request, twins.pitch.memory.request
        return send(twins.yaw.memory, yaw, yaw), send(twins.pitch.memory, pitch, pitch)


class Recorder:
    """A row of a trace for each tick that seat 0 is alive. One may go on from match to drill."""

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
