"""A user's own bot: a plain Python class with `predict`, `think` or `act`.

A compiled mind perceives, calls back to the user's object, and holds the answer to the bot's skill.
"""

import math
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from aimy.aim.corrector.learner import LARGEST_REQUEST
from aimy.aim.pipeline.predictor import foresee_one, time_to_meet
from aimy.aim.pipeline.trigger import has_reacted
from aimy.arena.fighter import Command
from aimy.arena.observation import HALF_CIRCLE, Act, Seen, fill_observation
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.step import check_command
from aimy.arena.world import NOBODY
from aimy.bots.bot import Seat
from aimy.bots.direct import hold_to_skill
from aimy.bots.hindsight.wave import wave_speed
from aimy.bots.shooter import (
    ShooterBot,
    ShooterMind,
    choose_target,
    move_about,
    patrol,
    perceive_all,
    shoot_at,
)
from aimy.kernel.cache import PACKAGE
from aimy.kernel.jit import plug_kernel
from aimy.kernel.plug import Callback, Plug, call
from aimy.kernel.records import Singles, columns
from aimy.kernel.rng import Rng
from aimy.kernel.vec import Point, Vec, get
from aimy.settings.base import Choice, InputError
from aimy.settings.clock import TURN_S
from aimy.settings.match import BotSettings

MOST_PASSES = 8
"""Of guessing a flight time and predicting for it. Each divides the error by about three."""


class Method(Choice):
    PREDICT = 0
    THINK = 1
    ACT = 2


class Enemy(NamedTuple):
    position: Vec
    """Of its feet."""
    velocity: Vec
    seat: int
    facing: Vec
    """The level unit vector that it looks along; all 0 if that cannot be told."""


class UserMind(ShooterMind):
    method: Method
    callback: Plug
    target: int
    eye: Point
    speed: float
    """Of its shot, as if that flew straight."""
    flight_s: float
    """To an enemy that holds its course: the first guess."""
    feet: Point
    seen: Annotated[Singles, len(Seen)]


@plug_kernel
def think(mind: UserMind, senses: Senses, stage: Stage, command: Command) -> None:
    shooter, launcher = mind.shooter, mind.shooter.pipeline.launcher
    perceive_all(shooter, senses, stage)
    mind.target = seat = choose_target(shooter, senses)
    enemy = senses.enemies[seat]
    if seat != NOBODY:
        mind.eye, mind.speed = launcher.start, wave_speed(launcher, enemy.position)
        mind.flight_s = max(time_to_meet(enemy, launcher), 0.0)
        fill_observation(senses, enemy, mind.seen[:])
    elif mind.method != Method.THINK:
        patrol(shooter, senses, stage, command)
        return
    call(mind.callback, senses, stage, command)
    if mind.method == Method.PREDICT:
        foresee_one(shooter.targets[seat].futures, enemy, get(mind.feet), mind.flight_s)
        shoot_at(shooter, senses, stage, command, seat)
        return
    shooter.target, skill = seat, shooter.pipeline.skill
    if seat != NOBODY:
        shooter.pipeline.aim_point = enemy.position
        command.fire = command.fire and has_reacted(shooter.targets[seat].track, skill)
    hold_to_skill(shooter, senses, command, 0.0, False)
    if mind.method == Method.ACT:
        move_about(shooter, senses, stage, command)


class UserBot(ShooterBot[UserMind]):
    def __init__(self, kind: type, name: str, settings: BotSettings, rng: Rng) -> None:
        super().__init__(name, think, settings, rng)
        self.mind.method = method_of(kind)
        self.error: BaseException | None = None
        with _blamed_on(name):
            self.own = kind()
        self._see = getattr(self.own, "see", None)

    def connect(self, seat: Seat, stage: Stage) -> object:
        turn = partial(self._turn, self.mind, seat.senses, stage, seat.command)
        return super().connect(seat, stage), Callback(self.mind.callback, turn)

    def raise_error(self) -> None:
        error, self.error = self.error, None
        if error:
            with _blamed_on(self.name):
                raise error

    def _turn(self, mind: UserMind, senses: Senses, stage: Stage, command: Command) -> None:
        """After an error it stands idle until that has been raised."""
        try:
            if self.error:
                return
            if (method := mind.method) == Method.PREDICT:
                self._predict(mind, senses)
            elif method == Method.THINK:
                self.own.think(senses, stage, command)
                check_command(command, stage)
            else:
                action = _three(self.own.act(mind.seen.copy()), "act")
                command.yaw, command.pitch = (HALF_CIRCLE * min(1, max(-1, a)) for a in action[:2])
                command.fire = action[Act.TRIGGER] > 0
        except BaseException as error:
            self.error, command.weapon = error, senses.weapon
            command.forward = command.left = command.up = command.yaw = command.pitch = 0.0

    def _predict(self, mind: UserMind, senses: Senses) -> None:
        seat, eye = int(mind.target), columns(mind.eye).item()
        seen = columns(senses.enemies)[["position", "velocity", "facing"]]
        position, velocity, facing = seen[seat].item()
        enemy = Enemy(Vec(*position), Vec(*velocity), seat, Vec(*facing))
        if self._see:
            self._see(enemy)
        speed, flight_s = float(mind.speed), float(mind.flight_s)
        for _ in range(MOST_PASSES):
            feet = _three(self.own.predict(enemy, TURN_S + flight_s), "predict")
            guess_s, flight_s = flight_s, math.dist(eye, feet) / speed
            if abs(flight_s - guess_s) < 0.002:
                break
        columns(mind)["feet"] = feet


def method_of(kind: type) -> Method:
    methods = [method for method in Method if callable(getattr(kind, str(method), None))]
    if len(methods) != 1:
        found = " and ".join(map(str, methods)) or "none"
        raise InputError(f"{kind.__name__} needs one of predict, think and act, and has {found}")
    return methods[0]


def load_class(name: str) -> type:
    """Run the file of a name such as mine.py:Hedger, and give its class."""
    file, _, wanted = name.rpartition(":")
    if not (file.lower().endswith(".py") and wanted):
        raise InputError(f"{name} needs the name of its class, as in mine.py:Hedger")
    path = Path(file).resolve()
    if not (path.is_file() and (spec := spec_from_file_location(f"user_{path.stem}", path))):
        raise InputError(f"cannot read {file}: there is no such file")
    sys.path.append(str(path.parent))  # It may import the files beside it.
    sys.modules[spec.name] = module = module_from_spec(spec)
    with _blamed_on(name):
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    if not isinstance(kind := vars(module).get(wanted), type):
        raise InputError(f"{file} has no class called {wanted}")
    return kind


def _three(answer: Any, method: str) -> tuple[float, float, float]:
    with suppress(TypeError, ValueError, AttributeError):
        x, y, z = map(float, answer if isinstance(answer, Iterable) else attrgetter(*"xyz")(answer))
        if abs(x) + abs(y) + abs(z) < LARGEST_REQUEST:
            return x, y, z
    raise InputError(f"{method} must return three finite numbers, not {answer!r:.60}")


@contextmanager
def _blamed_on(name: str) -> Iterator[None]:
    """Turn an exception into a message that shows the user's own lines, and none of Aimy's."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames if not Path(f.filename).is_relative_to(PACKAGE)]
        lines = traceback.format_list([f for f in own if "contextlib" not in f.filename][-5:])
        is_own = isinstance(error, InputError)
        cause = [str(error)] if is_own else traceback.format_exception_only(error)
        raise InputError(f"{name} failed:\n{''.join(lines + cause).rstrip()}") from error
