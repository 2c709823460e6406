"""From what a user asked of `aimy watch` to the settings and the bot that it runs with."""

from dataclasses import dataclass
from typing import Any, Self

from aimy.arena.stage import armoury
from aimy.bots.names import SHOOTERS, unused_without_traces
from aimy.files.lookup import Gun, find_gun
from aimy.settings.aim import BodySettings, LessonSettings
from aimy.settings.arena import PhysicsSettings
from aimy.settings.base import InputError, Values, merged
from aimy.settings.match import IMMORTAL
from aimy.settings.scenes import scene_values
from aimy.settings.trace import TraceSettings
from aimy.watch.settings import FINAL_SHARE, WatchSettings

LESSON = {"sight": 360, "respawn_s": 0.5, "tactics": False}
SPRAYS = {"trained": True, "roam": False, "tactics": False, "map": "field", "weapon": "rifle"}
AS_ANY_BOT = LessonSettings().model_dump(include={"random_weights", "rate", "final_rate"})
OF_THE_LESSON = ("cue", "pause_at_phases", "yaw_only")
OF_ITS_START = ("bootstrap", "random_weights", "yaw_only")


def _gentle_start(values: Values) -> Values:
    """The lesson's rate falls by the same factor from any start. Random weights need more."""
    asked = WatchSettings.of(values)
    return AS_ANY_BOT if asked.random_weights else {"final_rate": FINAL_SHARE * asked.rate}


@dataclass(frozen=True)
class Setup:
    values: Values
    """What was asked for. A restart and the printed command build on it."""
    settings: WatchSettings
    gun: Gun
    is_restart: bool = False

    @classmethod
    def of(cls, is_restart: bool = False, /, **values: Any) -> Self:
        plain = WatchSettings.of(values)
        gun, staged = find_gun(plain.bot), merged(scene_values("watch", values), values)
        is_beyond_a_lesson = gun.kind != "aimy" or plain.spray or plain.trained or plain.save
        if plain.rule.is_users and (is_beyond_a_lesson or gun.saved):
            raise InputError(f"{plain.rule} runs only in a new Aimy's lesson, and is not saved")
        ground = "field" if len(plain.mover) == 1 else "courtyard"
        usual = AS_ANY_BOT | {"trained": True, "roam": False, "tactics": False, "map": ground}
        if gun.kind == "aimy":
            is_spray = WatchSettings.of(staged).spray
            usual = AS_ANY_BOT | SPRAYS if is_spray else LESSON | _gentle_start(staged)
        return cls(values, gun.resolve(WatchSettings, staged, usual), gun, is_restart)

    @property
    def is_lesson(self) -> bool:
        """Whether the bot is an Aimy, new or saved. Any other is watched in a duel."""
        return self.gun.kind == "aimy" and not self.settings.spray

    @property
    def is_lectures_lesson(self) -> bool:
        """Whether a perceptron is to learn the lecture's own body from the start."""
        settings = self.settings
        is_new = not (settings.trained or self.gun.saved) and settings.scene in (None, "lesson")
        is_lectures = settings.part(BodySettings) == dict(BodySettings())
        return self.is_lesson and is_new and is_lectures and settings.rule.traits.has_perceptron

    def rival(self) -> Self:
        """The same for the gun that it is compared with, on the same ground."""
        ground = {name: getattr(self.settings, name) for name in ("map", "roam", *LESSON)}
        return self.of(**self.values | ground | {"bot": self.settings.rival, "trained": True})

    def unused(self) -> dict[str, str]:
        settings, duel = self.settings, ("mover", "weapon", "rival", *TraceSettings.model_fields)
        if settings.spray:
            if self.gun.kind != "aimy":
                raise InputError(f"--spray is for an Aimy, not for {self.gun.kind}")
            idle = {*duel, *OF_THE_LESSON, "lead", *PhysicsSettings.model_fields} - {"weapon"}
            unused = dict.fromkeys(idle, "Aimy sprays a still target")
            return unused | settings.unused_by(settings.bot)
        if not self.is_lesson:
            unused = dict.fromkeys(OF_THE_LESSON, f"{settings.bot} has no lesson")
            unused |= {} if self.gun.kind in SHOOTERS else {"save": "your own bot is not saved"}
            traces = unused_without_traces(*settings.mover)
            return unused | traces | IMMORTAL | settings.unused_by(settings.bot)
        unused = dict.fromkeys(duel, "Aimy's lesson is a drill; try --bot linear or onno-split")
        unused |= {"fire_delay_s": "in its lesson Aimy fires by the clock"}
        unused |= {"tactics": "the lesson's targets do not fight back"}
        unused |= {} if armoury(settings)["rail"]["speed"] else {"lead": "the rail hits at once"}
        has_perceptron = settings.rule.traits.has_perceptron
        is_level = settings.bootstrap and has_perceptron
        unused |= {} if is_level else {"yaw_only": "pitch is unlocked from the start"}
        unused |= settings.unused_by_body() if has_perceptron else settings.unused()
        begun = OF_ITS_START if settings.trained or self.gun.saved else ()
        return unused | dict.fromkeys(begun, "this Aimy is past the start of its lesson")
