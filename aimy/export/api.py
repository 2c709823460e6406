"""`aimy.Aim`: what the C export is, for a game written in Python."""

from collections.abc import Iterable
from copy import deepcopy
from numbers import Real
from os import PathLike, fspath
from typing import Any, NamedTuple, cast

from aimy.aim.game.calls import (
    answer_ray,
    can_reach,
    face,
    kick,
    look,
    new_target,
    observe,
    ray_end,
    ray_start,
    report,
    set_number,
    set_parent,
    set_skill,
)
from aimy.aim.game.controls import FIELDS
from aimy.aim.game.standalone import Standalone, update
from aimy.aim.pipeline.shot import Holding
from aimy.bots.routes.memory import forget
from aimy.export.onno import update as update_onno
from aimy.export.settings import AimSettings
from aimy.export.source import standalone_of
from aimy.files.lookup import find_gun
from aimy.kernel.jit import kernel
from aimy.kernel.records import columns
from aimy.kernel.vec import LARGEST, ZERO, Vec
from aimy.settings.base import InputError

Triple = tuple[float, float, float]
VECTORS = {"own_velocity", "own_position", "muzzle", "target_facing"}
SETTINGS = FIELDS & AimSettings.model_fields.keys()


class Aim:
    """A bot's aim with no arena: give it a target each frame, and read where it looks.

        aim = Aim(skill="hard", missile_speed=28, number=3)      # or Aim("bot.json")
        aim.update(seconds, (x, y, z), (vx, vy, vz))
        aim.view_yaw, aim.view_pitch, aim.fire

    The keywords are the flags of `aimy export`, and the names, axes and numbers are those of its C
    header: z is up, yaw 0 looks along +x and 90 along +y, and pitch grows upward.
    """

    def __init__(self, bot: str | PathLike[str] = "aimy", *, number: int = 0, **flags: Any) -> None:
        if not isinstance(bot, str | PathLike):
            raise InputError(f"Aim takes a bot's name or the path of its file, not {bot!r:.60}")
        gun = find_gun(fspath(bot))
        settings = gun.resolve(AimSettings, AimSettings.fitted(flags))
        settings.refuse(settings.unused(), flags)
        self._aims = standalone_of(gun, settings)
        self._holder = self._aims  # Of the routes that it uses.
        self.set_number(number)

    def set_number(self, number: int) -> None:
        """Give each bot its own number, or all will err alike."""
        if not hasattr(number, "__index__"):
            raise InputError(f"number: it must be a whole number, not {number!r:.60}")
        set_number(self._aims[0], int(number) % 2**32)

    def update(self, seconds: float, offset: Any = None, velocity: Any = ZERO) -> None:
        """Let a frame pass. The offset goes from the eye to the middle of the target, and is None
        if the target is unseen. The velocity is the target's."""
        seen, course = offset is not None, _vector("velocity", velocity)
        place = _vector("offset", offset) if seen else ZERO
        frame = _number("seconds", seconds), seen, *place, *course
        if "routes" not in columns(self._aims).dtype.fields:
            _update(self._aims, *frame)
        else:
            _update_onno(self._aims, self._holder, *frame)

    def ray_start(self, index: int) -> Triple:
        """From the eye to where a ray starts. The index is from 0 up to `ray_count`."""
        return _ray(self._aims, self._index(index))[0]

    def ray_end(self, index: int) -> Triple:
        """From the eye to where it ends."""
        return _ray(self._aims, self._index(index))[1]

    def answer_ray(self, index: int, share: float, is_mate: bool = False) -> None:
        """Say what share of a ray is free of walls and team-mates, and whether it met a mate."""
        _answer_ray(self._aims, self._index(index), _number("share", share), bool(is_mate))

    def _index(self, index: int) -> int:
        if index not in range(self.ray_count):
            raise InputError(f"index: there are {self.ray_count} rays, and no ray {index!r:.60}")
        return int(index)

    def forget_routes(self) -> None:
        """Call it when the map changes."""
        forget(self.routes.aims[0].routes)

    def face(self, yaw: float, pitch: float) -> None:
        """Put the view somewhere at once, at rest, as at a spawn."""
        face(self._aims[0], _number("yaw", yaw), _number("pitch", pitch))

    def look(self, yaw: float, pitch: float) -> None:
        """Where to turn while no target is noticed. Otherwise it watches where one last was."""
        look(self._aims[0], _number("yaw", yaw), _number("pitch", pitch))

    def new_target(self) -> None:
        """The next target has to be noticed afresh."""
        new_target(self._aims[0])

    def observe(self, yaw: float, pitch: float) -> None:
        """Say where the view really is, before each update. Your game is then the body to learn."""
        _observe(self._aims, _number("yaw", yaw), _number("pitch", pitch))

    def kick(self, yaw: float, pitch: float) -> None:
        """The view has been knocked by so many degrees, as by recoil."""
        kick(self._aims[0], _number("yaw", yaw), _number("pitch", pitch))

    def set_parent(self, forward: Any, up: Any = (0.0, 0.0, 1.0)) -> None:
        """Give the directions of what it rides on, before each update. Angles are then relative to
        that, while offsets and velocities stay the world's."""
        set_parent(self._aims[0], Vec(*_vector("forward", forward)), Vec(*_vector("up", up)))

    def can_reach(self, offset: Any, velocity: Any = ZERO) -> bool:
        """Whether a shot could meet a target there, if that held its course."""
        place, course = _vector("offset", offset), _vector("velocity", velocity)
        return bool(can_reach(self._aims[0], Vec(*place), Vec(*course)))

    def set_skill(self, skill: float | str) -> None:
        """From 0 to 1, or novice, easy, normal, hard or expert."""
        set_skill(self._aims[0], _setting("skill", skill))

    def report(self, hit: bool) -> None:
        """Say whether a shot hit. If `hit_rate` is set, skill moves a little towards it."""
        if hit not in (True, False):
            raise InputError(f"hit: it must be True or False, not {hit!r:.60}")
        report(self._aims[0], bool(hit))

    def save(self) -> "Aim":
        """Its whole state, for `restore`. It can be pickled."""
        return deepcopy(self)

    def restore(self, state: "Aim") -> None:
        """Go back to what `save` gave."""
        if not isinstance(state, Aim) or columns(state._aims).dtype != columns(self._aims).dtype:
            raise InputError(f"restore takes what save gave for such a bot, not {state!r:.60}")
        self._aims[:] = state._aims

    def __getattr__(self, name: str) -> Any:
        if name in ("yaw", "pitch"):
            return AxisBody(self._aims, name)
        if name == "routes" and name in columns(self._aims).dtype.fields:
            return SharedRoutes(self._holder)
        if name not in FIELDS:
            raise AttributeError(f"Aim has no field {name!r}")
        value = columns(self._aims)[name].item()
        return Holding(value) if name == "holding" else value

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("_aims", "_holder"):
            vars(self)[name] = value
        elif name == "routes" and hasattr(self, name):
            if not isinstance(value, SharedRoutes):
                raise InputError(f"routes: it must be another Onno's, not {value!r:.60}")
            self._holder = value.aims
        elif name == "skill":
            self.set_skill(value)
        elif name in VECTORS:
            columns(self._aims)[name] = _vector(name, value)
        elif name == "target_altitude":
            columns(self._aims)[name] = _number(name, value)
        elif name in SETTINGS:
            columns(self._aims)[name] = _setting(name, value)
        else:
            raise AttributeError(f"{name} is not a field of Aim that can be set")

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *FIELDS, "yaw", "pitch"]


class SharedRoutes(NamedTuple):
    """`aim.routes`. Give it to another Onno as its `routes`, and both use and add to them."""

    aims: list[Any]


class AxisBody:
    """`aim.yaw` or `aim.pitch`."""

    __slots__ = ("_aims", "_axis")

    def __init__(self, aims: list[Standalone], axis: str) -> None:
        self._aims, self._axis = aims, axis

    @property
    def alpha(self) -> float:
        """The share of a request that is obeyed at once."""
        return float(getattr(self._aims[0], self._axis).alpha)

    @alpha.setter
    def alpha(self, value: float) -> None:
        getattr(self._aims[0], self._axis).alpha = _setting("alpha", value)


def _setting(name: str, value: object) -> float:
    is_word = isinstance(value, bool) or (isinstance(value, str) and name.endswith("skill"))
    given = {name: value if is_word else _number(name, value)}
    found = getattr(AimSettings.of(given), name)
    if found is None:
        raise InputError("skill: only a new Aim can have none")
    return float(found)


def _number(name: str, value: Any) -> float:
    if not (isinstance(value, float | Real) and -LARGEST < cast(float, value) < LARGEST):
        raise InputError(f"{name}: it must be a finite number, not {value!r:.60}")
    return float(value)


def _vector(name: str, value: Any) -> Triple:
    try:
        x, y, z = value
    except (TypeError, ValueError):
        raise InputError(f"{name}: it must be three numbers, not {value!r:.60}") from None
    return _number(name, x), _number(name, y), _number(name, z)


@kernel
def _update(aims: list[Standalone], seconds: float, seen: bool, *numbers: float) -> None:
    """An array and plain numbers pass to a kernel several times faster than a record and Vecs."""
    x, y, z, vx, vy, vz = numbers
    update(aims[0], seconds, seen, Vec(x, y, z), Vec(vx, vy, vz))


@kernel
def _update_onno(
    aims: list[Any], holders: list[Any], seconds: float, seen: bool, *numbers: float
) -> None:
    x, y, z, vx, vy, vz = numbers
    update_onno(aims[0], holders[0].routes, seconds, seen, Vec(x, y, z), Vec(vx, vy, vz))


@kernel
def _ray(aims: list[Standalone], index: int) -> tuple[Triple, Triple]:
    start, end = ray_start(aims[0], index), ray_end(aims[0], index)
    return (start.x, start.y, start.z), (end.x, end.y, end.z)


@kernel
def _answer_ray(aims: list[Standalone], index: int, share: float, is_mate: bool) -> None:
    answer_ray(aims[0], index, share, is_mate)


@kernel
def _observe(aims: list[Standalone], yaw: float, pitch: float) -> None:
    observe(aims[0], yaw, pitch)
