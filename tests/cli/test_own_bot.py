"""A user's files and names do no harm to a benchmark's results, and come to none."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from aimy import InputError
from aimy.bench import run
from aimy.files.output import check_writable
from aimy.files.tables import print_tables
from aimy.files.trace import write_trace

BRIEF = "--runs 3 --warm-up-s 0 --scored-s 5 --mover runner --weapon rail --threads 1"
BOT = """
import os, aimy.kernel.cache
print("loading")
class Mine:
    made = 0
    def __init__(self):
        import helper
        self.lead = helper.SHARE * float(open("weights.txt").read())
        Mine.made += 1
        if Mine.made == 3 and os.path.exists("stop"):
            aimy.kernel.cache.prune()  # As on any run that compiles.
            raise KeyboardInterrupt
    def predict(self, enemy, seconds):
        print("aiming")
        return enemy.position
"""


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"mine.py": BOT, "helper.py": "SHARE = 1", "weights.txt": "1"}.items():
        Path(name).write_text(text)

    def bench(flags=""):
        # The journal is kept out of the user's cache folder, and the kernels are left in it.
        main = "import aimy.bench.journal as j, pathlib; j.user_cache_path = pathlib.Path; "
        main += "from aimy.__main__ import main; main()"
        words = f"bench duel --gun mine.py:Mine {BRIEF} {flags}".split()
        command = [sys.executable, "-P", "-c", main, *words]
        return subprocess.run(command, capture_output=True, text=True)

    return bench


def test_what_a_bot_prints_stays_out_of_piped_results(bench):
    done = bench("--json -")
    assert json.loads(done.stdout)["rows"][0]["runs"] == 3
    assert done.stderr.startswith("loading\naiming")


@pytest.mark.slow
@pytest.mark.parametrize("edited", ["mine.py", "helper.py", "weights.txt", "notes.txt"])
def test_a_run_goes_on_only_with_the_bot_that_began_it(bench, edited):
    Path("stop").touch()
    assert "Add --resume" in bench().stderr
    Path("stop").unlink()
    with Path(edited).open("a") as file:
        file.write("\n")
    done = bench("--resume")
    is_refused = edited != "notes.txt"
    assert (done.returncode, f"{edited} has changed" in done.stderr) == (2 * is_refused, is_refused)


def test_no_file_in_a_folder_that_is_read_is_written_over(tmp_path):
    (recording := tmp_path / "matches" / "day1" / "p01.csv").parent.mkdir(parents=True)
    recording.write_text("t,x,y")
    with pytest.raises(InputError, match="already reads"):
        run("duel", mover=str(tmp_path / "matches"), csv=recording)
    check_writable(recording.with_name("new.json"), reading=[tmp_path / "matches"])


@pytest.mark.parametrize("sweep", [[], ["run_speed=5,9"]])
def test_names_are_drawn_as_they_were_typed(tmp_path, monkeypatch, sweep):
    monkeypatch.chdir(tmp_path)
    names = ["$x^$.csv", "_b.csv"]
    for name in names:
        write_trace(Path(name), [(t / 10, t / 2, 0.0) for t in range(99)])
    brief = {"runs": 1, "weapon": "rail", "gun": "linear", "sweep": sweep}
    run("duel", mover=names, plot="out.svg", **brief)
    assert all(name in Path("out.svg").read_text(encoding="utf-8") for name in names)


def test_names_are_printed_as_they_were_typed(capsys):
    print_tables([{"experiment": "duels with [/b]:cat:", "weapons.[red]a.damage": 1.0}])
    printed = capsys.readouterr().out
    assert "[/b]:cat:" in printed
    assert "[red]a" in printed
