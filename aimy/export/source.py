"""A bot's aim as one source file: its kernels translated, and its record as it stands."""

import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from aimy.aim.corrector.learner import shorten
from aimy.aim.game.calls import CALLS, build_standalone
from aimy.aim.game.controls import FIELDS
from aimy.aim.game.standalone import Standalone, update
from aimy.bots.routes.memory import BEARINGS, Routes, unpack
from aimy.bots.routes.packing import pack, paths_of
from aimy.export import addon, onno
from aimy.export.settings import AimSettings, ExportSettings, Format
from aimy.export.translator.code import is_enum
from aimy.export.translator.declarations import fields_of
from aimy.export.translator.program import Program
from aimy.files.lookup import Gun
from aimy.files.output import text_output
from aimy.kernel.records import Floats, Ints, clone, is_record, new, new_rows
from aimy.kernel.rng import new_rng
from aimy.settings.base import InputError
from aimy.settings.match import BotSettings

TEMPLATES = Path(__file__).with_name("templates")
FILES = {
    Format.C: "aimy.h",
    Format.CSHARP: "AimyAim.cs",
    Format.GDSCRIPT: "aimy_aim.gd",
    Format.JAVASCRIPT: "aimy.mjs",
}
SUFFIXES = {Path(name).suffix: language for language, name in FILES.items()}
SUFFIXES |= dict.fromkeys((".c", ".cpp", ".hpp"), Format.C) | {".js": Format.JAVASCRIPT}
EXPORTABLE = ("aimy", "linear", "onno-split")
PUBLIC = (*FIELDS, "yaw", "pitch", "routes")


def format_of(settings: ExportSettings, out: Path) -> Format:
    to = SUFFIXES.get(out.suffix.lower()) if settings.to is None else settings.to
    if to is None:
        raise InputError(f"say which language or engine, with --to {'|'.join(map(str, Format))}")
    return to


def export(gun: Gun, settings: ExportSettings, out: Path) -> None:
    to, aim = format_of(settings, out), standalone_of(gun, settings)[0]
    text = source(aim, addon.LANGUAGES.get(to, to), settings.name)
    if to in addon.LANGUAGES:
        addon.write_folder(out, addon.addon_files(aim, text, to, settings.name))
    else:
        with text_output(out) as stream:
            stream.write(text)


def standalone_of(gun: Gun, settings: AimSettings) -> list[Standalone]:
    """The gun's aim, as an array of one."""
    if gun.kind not in EXPORTABLE:
        raise InputError(f"{gun.kind} cannot be exported: only {', '.join(EXPORTABLE)} can")
    is_onno = gun.kind == "onno-split"
    if is_onno and not settings.trained:
        raise InputError("an exported Onno does not teach its network, so it cannot be untrained")
    bot = gun.make(BotSettings.of(settings.part(BotSettings)), new_rng(settings.seed, 1))
    aims: list[Any] = new_rows(onno.OnnoStandalone if is_onno else Standalone, 1)
    aim, routes = aims[0], _routes_for(gun, settings.map)
    build_standalone(aim, bot.shooter.pipeline, bot.gaze, settings)
    if is_onno:
        onno.take_predictor(aim.predictor, bot.networks()["predictor"])
        aim.target.has_many_futures, aim.trust = True, bot.mind.trust
        unpack(aim.routes, pack(paths_of(bot.mind.routes)) if routes is None else routes, 0.0)
    for axis in (aim.pipeline.corrector.yaw, aim.pipeline.corrector.pitch):
        shorten(axis.learner)
    return aims


def _routes_for(gun: Gun, name: str | None) -> Ints | None:
    """Those of one map, if the gun was trained on any."""
    if name is None and len(gun.routes) <= 1:
        return next(iter(gun.routes.values()), None)
    if name is None or name not in gun.routes:
        known = ", ".join(f"{each!r:.60}" for each in gun.routes) or "none"
        raise InputError(f"map: name one whose routes {gun.file or gun.kind} holds: {known}")
    return gun.routes[name]


def source(aim: Any, language: Format, name: str = "aimy") -> str:
    is_onno = is_record(aim, onno.OnnoStandalone)
    template = (TEMPLATES / FILES[language]).read_text(encoding="utf-8")
    template = template.replace("$version", version("aimy"))
    dropped = "aimy" if is_onno else "onno"
    template = re.sub(rf"(?ms)^\$if_{dropped}\n.*?^\$end\n|^\$(if_\w+|end)\n", "", template)
    if name != "aimy":  # A class name is global in Godot, and two unnamed exports would share it.
        template = template.replace("extends ", "class_name ${Name}Aim\nextends ")
    if not is_onno:
        program = Program(str(language), name, template, Standalone, aim, PUBLIC)
        return program.translate((update, *CALLS), _is_fixed)
    packed, aim = pack(_in_axes(path, language) for path in paths_of(aim.routes)), clone(aim)
    aim.routes = new(Routes)
    program = Program(str(language), name, template, onno.OnnoStandalone, aim, PUBLIC)
    program.share(onno.Predictor, "weights", onno.weights_in_use(aim.predictor))
    program.share(Routes, "exported", np.append(packed, 0))  # C has no empty array.
    return program.translate((onno.update, *CALLS, onno.forget_routes, onno.load_routes), _is_fixed)


def _in_axes(path: Floats, language: Format) -> Floats:
    """A log with y up is read with its x and z as Aimy's x and y. Its engine's export has ahead,
    which is z in Unity and −z in Godot and three.js, as x; and left, which is −x, as y."""
    if language == Format.C:
        return path
    (x, z, *heights, bearing), ahead = path.T, 1 if language == Format.CSHARP else -1
    turned = np.where(bearing < BEARINGS, (ahead * bearing - BEARINGS // 4) % BEARINGS, bearing)
    return np.column_stack([ahead * z, -x, *heights, turned])


def _is_fixed(record: Any, field: str) -> bool:
    """Choices, such as the rule and the kind of body, are made once and for all by exporting."""
    kind = fields_of(record)[field][0]
    return not issubclass(record, Standalone) and (kind is bool or is_enum(kind))
