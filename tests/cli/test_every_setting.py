"""Each setting of each command changes its result, or is refused.

A new setting needs a flag in CHANGES. If it acts only along with others, they go in ALONG_WITH.
"""

import re
from functools import cache
from pathlib import Path

import pytest

from aimy import InputError
from aimy.cli.main import GROUPS, app

WINDOW = "--size=640x360 --screenshot=result.png --frames=2"
ROWS = "--runs=1 --threads=1 --csv=result.csv"
BRIEFLY = {
    "watch": f"{WINDOW} --log=result.csv --decay-turns=200",
    "watch --bot=linear": f"{WINDOW} --log=result.csv --mover=hopper",
    "play": f"{WINDOW} --seed=0",
    "lab": f"{WINDOW} --pause-at=30",
    "train onno-split": "--out=result.json --rounds=1 --matches=1 --epochs=1",
    "export": "--out=result.h",
    "bench learn": f"{ROWS} --decay-turns=50",
    "bench bodies": f"{ROWS} --body=stick",
    "bench trainers": f"{ROWS} --epochs=9 --problem=xor --trainer=rprop",
    "bench duel": f"{ROWS} --gun=linear --mover=hopper --weapon=rocket --warm-up-s=0 --scored-s=40",
    "bench skill": f"{ROWS} --skill=0.4",
}
CHANGES = """
    --seed=5 --body=ballistic --alpha=0.6 --pitch-alpha=0.6 --noise=0.3 --wobble=fixed --rule=mlp
    --rate=0.3 --final-rate=0.1 --decay=linear --decay-turns=30 --no-wake --no-cap-step --explore=9
    --no-previous-turn --bootstrap --random-weights --shared --trained --roam --tactics --sight=20
    --skill=0.1 --notice-s=0.9 --fire-delay-s=2 --turn-speed=40 --perception-error=9 --lead=0.2
    --correction=0.1 --run-speed=6 --gravity=9 --jump-speed=4 --friction=2 --acceleration=3
    --air-control=0.9 --respawn-s=5 --map=terraces --weapons.rail.reload-s=3 --up=y
    --units-a-metre=2 --bot=circular --scene=forgetting --mover=circler --weapon=plasma
    --rival=head-on --speed=0.5 --cue=1:body --pause-at-phases --bots=5 --kills=1 --minutes=0.2
    --spray --splash=2 --teams=2 --countdown-s=9
    --missile-speed=9 --to=gdscript --rounds=3 --matches=2 --epochs=3 --runs=2 --sweep=seed=1,2
    --problem=blobs --trainer=batch --gun=head-on --experiment=fight --warm-up-s=9 --scored-s=9
    --data=table.csv --target=a --input=a --ignore=a --point=1,1,1 --layers=3 --activation=sigmoid
    --output=linear --spread=3 --weights=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1 --tolerance=0.45
    --validation=0.3 --early-stop --pause-at=5 --steps=2 --name=grunt
    --inherit=0.5 --latency-s=0.1 --most-up=40 --most-down=20 --reload-s=1 --hit-rate=0.4
    --self-harm=1 --range=9 --drag=0.2 --high-arc --target-radius=1 --target-height=1 --share=0.5
    --most-left=50 --most-right=50 --min-skill=0.2 --max-skill=0.8
    --decimal=comma --header --row-names --column=x=a --player=ann --tick-rate=64 --angles=radians
    --yaw-axes=+y+x --pitch-down --fine-tune
    --classes --feature=product --scale --batch-size=2 --l1=0.03 --l2=0.03 --test=0.3 --stepwise
    --stage=forward --yaw-only
    --dead-zone=3 --curve=1.4 --delay=2 --filter=3 --second-alpha=0.5 --spring-s=0.2 --step=1
    --max-acceleration=900 --max-speed=50 --quirk=backlash
    --save=result.json --log=result.log --record=result.csv
""".split()  # noqa: SIM905
ALONG_WITH = {
    ("watch", "wake"): "--cue=20:alpha-up --rule=rls",
    ("watch", "spray"): "--decay-turns= --log=",
    ("watch", "cap_step"): "--rate=2",
    ("watch", "gravity"): "--map=terraces --frames=12",
    ("watch", "jump_speed"): "--map=terraces --frames=12",
    ("watch --bot=linear", "weapons"): "--weapon=rail",
    ("lab", "stage"): "--steps=1",
    ("lab", "stepwise"): "--pause-at=",
    ("watch --bot=linear", "tactics"): "--roam",
    ("bench duel", "tactics"): "--roam",
    ("bench skill", "tactics"): "--roam",
    ("lab", "speed"): "--pause-at= --problem=spirals",
    **{
        ("train onno-split", name): "--mover=hopper --matches=3"
        for name in ("gravity", "jump_speed", "acceleration", "air_control")
    },
    ("train onno-split", "friction"): "--matches=8",
    ("train onno-split", "map"): "--matches=8",
    ("train onno-split", "epochs"): "--matches=8",
    ("train onno-split", "respawn_s"): "--matches=8",
    ("train onno-split", "weapons"): "--matches=20",
    ("train onno-split", "run_speed"): "--matches=8",
    ("train onno-split", "mover"): "--matches=8",
    ("train onno-split", "rounds"): "--matches=8",
    ("bench duel", "experiment"): "--mover=",
}
"""Flags that give a command's setting something to act on. One with no value is left out."""


def name_of(flag):
    return re.match(r"--(?:no-)?([\w-]+)", flag)[1].replace("-", "_")


def settings_of(command):
    """Those of the window and of the report say only where a result goes."""
    words = tuple(command.split()[: 1 + command.startswith("bench")])
    return GROUPS[words][0].kinds()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("aimy.ui.window.FIXED_FRAME_S", 15)
    monkeypatch.setattr("aimy.lab.lab.LONGEST_WAIT_S", None)
    monkeypatch.setattr("aimy.bench.skill.suite.HOUR_S", 60)
    Path("table.csv").write_text("a,b,c\n1,2,3\n4,5,7\n0,1,1\n")


def result_of(command, flags):
    """All that it writes, less the record of its own settings. A later flag replaces an earlier."""
    chosen = {name_of(flag): flag for flag in [*command.split()[1:], *flags] if flag[0] == "-"}
    words = [word for word in command.split() if word[0] != "-"]
    words += [flag for flag in chosen.values() if flag[-1] != "="]
    app.meta(words, exit_on_error=False, print_error=False)
    written = {path.name: path.read_bytes() for path in Path().glob("result.*")}
    for name in written:
        Path(name).unlink()
    return {name: data.rpartition(b'"networks"')[2] for name, data in written.items()}


@cache
def usual_result(command, flags):
    result = result_of(command, flags)
    assert result == result_of(command, flags), "a result that never repeats would prove nothing"
    return result


@pytest.mark.slow
@pytest.mark.parametrize(("command", "name"), [(c, n) for c in BRIEFLY for n in settings_of(c)])
def test_a_setting_has_its_effect_or_is_refused(command, name):
    flags = (*BRIEFLY[command].split(), *ALONG_WITH.get((command, name), "").split())
    (change,) = (flag for flag in CHANGES if name_of(flag) == name)
    usual = usual_result(command, flags)
    # A switch is at its default one way or the other, and which way depends on the command.
    ways = [change] if "=" in change else [f"--{no}{name.replace('_', '-')}" for no in ("", "no-")]
    try:
        outcome = any(result_of(command, (*flags, way)) != usual for way in ways)
    except InputError as refusal:
        outcome = name.replace("_", "-") in str(refusal)
    assert outcome
