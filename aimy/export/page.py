"""The lesson as one HTML file: `lesson.py` translated, within the page's drawing and input."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from aimy.aim.corrector.axes import build_corrector, enter_lesson
from aimy.aim.corrector.measure import Control, new_probe
from aimy.aim.gaze import LARGEST_TURN, build_gaze
from aimy.export.lesson import ENTRIES, Controls, Lesson
from aimy.export.settings import ExportSettings
from aimy.export.translator.code import is_enum
from aimy.export.translator.program import Program
from aimy.files.output import text_output
from aimy.kernel.records import fields_of, fill, new
from aimy.kernel.rng import WORD, seed_rng, uniform
from aimy.settings.aim import LessonSettings
from aimy.settings.base import InputError, Values
from aimy.settings.nn import Decay, Rate

TEMPLATES = Path(__file__).with_name("templates") / "lesson"
SCRIPTS = ("drawing.js", "parts.js", "main.js")
FLAGS = (*fields_of(Controls), "final_rate", "decay_turns", "explore", "cap_step", "previous_turn")


class PageSettings(LessonSettings):
    """It starts from no correction, at a rate low enough to watch."""

    rate: Rate = 0.32
    final_rate: Rate = Field(default_factory=lambda values: values.get("rate", 1) / 8)
    random_weights: bool = False
    wake: bool = False
    """The body never changes during a run."""
    seed: Annotated[int, Field(ge=0, le=WORD)] = 0


def export(bot: str, values: Values, meant: Sequence[str], out: Path) -> None:
    if bot.lower() != "aimy":
        raise InputError(f"the page holds the lesson of a new Aimy, and not {bot}")
    settings = PageSettings.of({name: values[name] for name in FLAGS if name in values})
    usual = ExportSettings().model_dump() | settings.model_dump()
    for name in meant:
        if name not in FLAGS and values.get(name) != usual[name]:
            flag = name.replace("_", "-")
            raise InputError(f"--{flag} would have no effect: the page has no such setting")
    with text_output(out) as stream:
        stream.write(page(settings))


def page(settings: PageSettings) -> str:
    def read(name: str) -> str:
        return (TEMPLATES / name).read_text(encoding="utf-8")

    program = Program("javascript", "aimy", read("kernels.mjs"), Lesson, new_lesson(settings))
    described = {name.replace("_", "-"): _described(settings, name) for name in fields_of(Controls)}
    described = {"part": {"value": 1, "words": [1, 2, 3]}} | described
    data = {"settings": described, "captions": tomllib.loads(read("captions.toml"))}
    parts = {
        "style": read("style.css"),
        "data": f"const data = {json.dumps(data, ensure_ascii=False, indent=1)};",
        "kernels": program.translate(ENTRIES, _is_fixed),
        "scripts": re.sub(r"(?m)^import .*\n", "", "\n".join(map(read, SCRIPTS))),
    }
    return re.sub(r"/\* \$(\w+) \*/", lambda blank: parts[blank[1]], read("index.html"))


def new_lesson(settings: PageSettings) -> Lesson:
    """As it is before `start`, which draws all that depends on the seed."""
    made, rng = new(Lesson), new_probe(Control.IDEAL).first_rng
    fill(made.controls, settings)
    seed_rng(made.rng, 0, 0)
    build_corrector(made.twins, settings.replace(random_weights=False), made.rng)
    enter_lesson(made.twins, settings)
    for gaze in (made.aimy, made.other):
        build_gaze(gaze, settings, made.rng)
    made.tested = made.aimy.yaw_body
    made.exam[:] = [round(uniform(rng, -LARGEST_TURN, LARGEST_TURN), 2) for _ in made.exam]
    return made


def _is_fixed(record: Any, field: str) -> bool:
    kind = fields_of(record)[field]
    return record is not Controls and (kind is bool or is_enum(kind))


def _described(settings: PageSettings, name: str) -> Values:
    """Its default, and the words or the bounds by which the page checks its address."""
    field, value = PageSettings.model_fields[name], settings.model_dump()[name]
    if isinstance(value, bool | str):
        return {"value": value, "words": [*map(str, Decay)] if name == "decay" else [True, False]}
    bounds = {k: getattr(m, k) for m in field.metadata for k in ("gt", "ge", "le") if hasattr(m, k)}
    return {"value": value, "isWhole": field.annotation is int, **bounds}
