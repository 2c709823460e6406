"""Settings of `aimy export` and of `aimy.Aim`."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, model_validator

from aimy.settings.aim import LessonSettings, Rule
from aimy.settings.base import Choice, Seeded
from aimy.settings.game import GameSettings
from aimy.settings.skill import LevelOrNone, SkillSettings


class Format(Choice):
    """A file in a language, or a folder for an engine."""

    C, CSHARP, GDSCRIPT, JAVASCRIPT, GODOT, UNITY = range(6)


def _identifier(name: str) -> str:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]{1,31}", name):
        raise ValueError(f"{name!r:.60} is not a letter and 1 to 31 letters, digits or underscores")
    return re.sub("(?<=[a-z])(?=[A-Z])|_+", "_", name).lower().strip("_")


class AimSettings(LessonSettings, SkillSettings, GameSettings, Seeded):
    rule: Rule = Rule.MPC
    """How the corrector learns. mpc learns any game's body, and the others only the lecture's."""
    skill: LevelOrNone = 0.5
    """0 to 1, or novice, easy, normal, hard or expert; none for no limits. A saved bot keeps its
    own unless given."""
    trained: bool = True
    """Export a bot that has had its lesson; otherwise it learns in your game."""
    map: str | None = None
    """Whose routes an Onno takes, if it was trained on logs of several."""

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.min_skill > self.max_skill:
            raise ValueError("min_skill is above max_skill")
        if self.most_up < -self.most_down or self.most_left < -self.most_right:
            raise ValueError("the stops cross: most_up is below most_down, or left is past right")
        return self


class ExportSettings(AimSettings):
    name: Annotated[str, AfterValidator(_identifier)] = "aimy"
    """What its names begin with: grunt gives Grunt and grunt_init in C, and the class GruntAim."""
    to: Format | None = None
    """godot for an add-on or unity for a package, in the folder --out; or the language of one file.
    The default goes by the suffix of --out."""

    def unused(self) -> dict[str, str]:
        begun = ("bootstrap", "random_weights") if self.trained else ()
        return super().unused() | dict.fromkeys(begun, "it has had its lesson; add --no-trained")
