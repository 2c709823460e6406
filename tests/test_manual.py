"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path
from shutil import copytree

import numpy as np
import pytest

from aimy.aim.pipeline.dial import dial
from aimy.cli.main import app
from aimy.files.trace import write_trace
from aimy.settings.skill import Limits

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
WINDOW = {"--frames": "2", "--size": "640x360"}
BRIEFLY = {
    "watch": WINDOW,
    "lab": WINDOW,
    "play": WINDOW,
    "train": {"--rounds": "1", "--matches": "1", "--epochs": "1"},
    "fit": {"--rounds": "1"},
    "human": {"--threads": "1"},
    "learn": {"--runs": "1"},
    "trainers": {"--runs": "1", "--epochs": "2", "--threads": "1"},
    "duel": {"--runs": "1", "--warm-up-s": "1", "--scored-s": "5", "--experiment": "duels"},
    "bodies": {"--runs": "1", "--body": "stick"},
    "skill": {"--runs": "1", "--skill": "0.5"},
    "speed": {"--seconds": "0.01", "--only": "corrector-rls"},
}


@pytest.fixture(autouse=True)
def _readers_folder(tmp_path, monkeypatch, recorded):
    """With the files that the manual takes its reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    copytree(recorded(skill="expert", apart=5.0), "matches")
    Path("assets").mkdir()
    Path("houses.csv").write_text("address,price,rooms\nHigh St,300,3\nLow Rd,200,2\n")
    examples = blocks("python.md", "python") + blocks("bodies.md", "python")
    classes = (b for b in examples if re.search("class (Hedger|Damped)", b))
    Path("mine.py").write_text("\n".join(classes))
    write_trace(Path("me.csv"), [(t, 5 * np.sin(t), 0, 0) for t in np.arange(0, 20, 0.1)])


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def aimy(line):
    """Run a command, cut short by flags that take the place of its own."""
    words = shlex.split(line, comments=True)
    for flag, value in BRIEFLY.get(words[words[0] == "bench"], {}).items():
        if flag in words:
            del words[words.index(flag) : words.index(flag) + 2]
        words += [flag, value]
    app.meta(words, exit_on_error=False)


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted(set(PAGES) - {"architecture.md"}))
def test_every_command_runs_and_writes_the_files_that_it_names(page):
    in_blocks = re.findall(r"^aimy (.*)", PAGES[page], re.MULTILINE)
    in_tables = re.findall(r"\| `aimy (.*?)` \|", PAGES[page])
    in_text = re.findall(r"`aimy (bench learn[^.`]*)`", PAGES[page])
    lines = [line for line in in_blocks + in_tables + in_text if not re.search("TABLE|tcp", line)]
    assert lines
    for line in lines:
        aimy(line)
        for name in re.findall(r"--(?:out|plot|csv|save|screenshot) (\S+)", line):
            assert Path(name).stat().st_size > 100


def test_the_settings_file_the_map_and_the_weapon_are_good():
    for name, text in zip(
        ("settings", "map", "weapon"), blocks("settings.md", "toml"), strict=True
    ):
        Path(f"{name}.toml").write_text(text)
    aimy("watch --config settings.toml --map map.toml --save bot.json")
    assert '"alpha":0.45' in Path("bot.json").read_text()
    aimy("play --config weapon.toml --weapon shotgun")


def test_the_python_examples_do_what_the_page_says():
    pytest.importorskip("gymnasium", reason="needs the gym extra")
    names = {}
    exec("\n".join(blocks("python.md", "python")), names)
    assert names["corrector"].weights == pytest.approx((2.5, -1.5, 0), abs=0.2)
    assert names["match"].fighters[0].score.kills > 0
    assert names["seen"].shape == (64, 11)


def test_the_table_of_skill_is_the_dial():
    for name in Limits.model_fields:
        row = re.search(rf"\| `--{name.replace('_', '-')}` \|.*", PAGES["playing.md"])[0]
        listed = [float(cell) for cell in row.split("|")[-4:-1]]
        assert listed == pytest.approx([getattr(dial(at), name) for at in (0, 0.5, 1)], rel=0.02)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_leads_to_a_file_and_a_heading(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        assert (folder / name).exists()
        headings = re.findall(r"^#+ (.*)", PAGES.get(Path(name).name or page, ""), re.MULTILINE)
        assert anchor in [
            "",
            *(re.sub(r"[^\w ]", "", h).lower().replace(" ", "-") for h in headings),
        ]
