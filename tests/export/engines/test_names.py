"""Any name that is accepted compiles, in every language."""

from functools import cache

import pytest

from aimy.export.settings import AimSettings, ExportSettings, Format
from aimy.export.source import source, standalone_of
from aimy.export.translator.printer import styles
from aimy.files.lookup import find_gun

NAMES = {"onno": "onno-split"} | dict.fromkeys(("fp", "class", "NULL", "vec", "m_1"), "aimy")
"""A keyword, the beginnings of the macros of C's headers, and words of the export's own."""
GAMES = {
    "c": ("h", "main.c", "{}\nint main(void) {{ return 0; }}", '#include "{0}.h"\n{1} bot_{0};\n'),
    "csharp": ("cs", "main.cs", "class Game {{ static void Main() {{ {} }} }}", "new {1}Aim();"),
    "gdscript": (
        "gd",
        "main.gd",
        "extends SceneTree\nfunc _init() -> void:\n{}\tquit()",
        '\tpreload("{0}.gd").new()\n',
    ),
    "javascript": ("mjs", "main.mjs", "{}", 'new (await import("./{0}.mjs")).{1}Aim();'),
}
"""An export's suffix, and a game's file, its text, and its line for each bot."""


@cache
def program_in(language):
    (suffix, main, game, line), files, lines = GAMES[language], {}, ""
    for given, bot in NAMES.items():
        aim = standalone_of(find_gun(bot), AimSettings.of(body="none"))[0]
        name = ExportSettings.of(name=given).name
        files[f"{name}.{suffix}"] = source(aim, Format.named(language), name)
        lines += line.format(name, styles(name)["Pascal"])
    return files | {main: game.format(lines)}


@pytest.mark.slow
@pytest.mark.parametrize("toolchain", ["c", "c++", "csharp", "gdscript", "javascript"])
def test_awkward_names_compile_in_one_program(run_program, toolchain):
    assert run_program(toolchain, program_in(toolchain.removesuffix("++"))) == ""
