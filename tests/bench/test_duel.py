import json

import numpy as np
import pytest

from aimy.bench import run
from aimy.bench.duel.suite import SUITE
from aimy.bots.names import Onno
from aimy.files.trace import write_trace
from aimy.settings.base import InputError
from aimy.training.command import train_and_save
from aimy.training.settings import TrainSettings

BRIEF = {"runs": 2, "warm_up_s": 5, "scored_s": 20}


def seed_rows(**settings):
    return [row for job in SUITE.jobs(SUITE.resolve(BRIEF | settings)) for row in job()]


def test_the_all_knowing_gun_hardly_misses():
    rows = seed_rows(gun=["all-knowing"], mover=["jinker", "hopper"])
    assert len(rows) == 12
    assert min(row["hit_rate"] for row in rows) > 0.95


def test_differences_are_paired_by_seed():
    rows = seed_rows(gun=["head-on", "linear"], mover=["runner"], weapon=["rocket"], runs=3)
    head_on, linear = SUITE.summarise(rows)
    gains = -np.diff(np.reshape([row["damage_per_shot"] for row in rows], (3, 2)))
    assert (head_on["versus"], "versus" in linear) == ("linear", False)
    assert head_on["gain_per_shot"] == pytest.approx(gains.mean())
    margin = 4.303 * gains.std(ddof=1) / np.sqrt(3)
    assert head_on["gain_per_shot_ci95"] == pytest.approx(margin, rel=1e-3)


@pytest.fixture
def players(tmp_path):
    for speed in (2, 4, 6, 8):
        rows = [(t, speed * np.sin(t), speed * t, 0) for t in np.arange(0, 50.01, 0.1)]
        write_trace(tmp_path / f"p{speed}.csv", rows)
    return {"mover": [str(tmp_path)], "weapon": ["rocket"]}


def test_a_folders_interval_is_over_its_players(players, capsys):
    rows = seed_rows(gun=["head-on"], **players)
    assert "4 players, 3.3 minutes at 10 Hz" in capsys.readouterr().err
    means = np.reshape([row["damage_per_second"] for row in rows], (2, 4)).mean(axis=0)
    (summary,) = SUITE.summarise(rows)
    assert (summary["runs"], summary["damage_per_second"]) == (4, pytest.approx(means.mean()))
    margin = 3.182 * means.std(ddof=1) / 2
    assert summary["damage_per_second_ci95"] == pytest.approx(margin, rel=1e-3)


def test_a_sweep_reads_its_traces_once_and_a_changed_one_is_read_again(players, tmp_path, capsys):
    run("duel", gun="linear", sweep="alpha=0.3,0.4,0.5", **BRIEF, **players)
    assert capsys.readouterr().err.count("4 players") == 1
    write_trace(tmp_path / "p2.csv", [(t, t, 0, 0) for t in np.arange(0, 9, 0.1)])
    run("duel", gun="linear", **BRIEF, **players)
    assert "4 players, 2.6 minutes" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("taught", "measured", "seconds"),
    [
        (["p2"], ["p2"], 10),
        (["p2"], ["p4"], 50),
        (["p2", "p4", "p6"], [], 50),
        (["p2", "p4", "p6"], ["p4"], 0),
    ],
)
def test_no_gun_is_scored_on_a_stretch_that_one_has_met(
    players, tmp_path, taught, measured, seconds
):
    training = TrainSettings(mover=players["mover"], player=taught, rounds=1, matches=1, epochs=1)
    train_and_save(Onno.ONNO_SPLIT, training, tmp_path / "mine.json")
    guns = ["knn", str(tmp_path / "mine.json")]
    plan = SUITE.resolve(players | {"gun": guns, "player": measured, "runs": 1})
    if not seconds:
        with pytest.raises(InputError, match="trained on all of"):
            SUITE.jobs(plan)
        return
    times = [(job.args[0].warm_up_s, job.args[0].scored_s) for job in SUITE.jobs(plan)]
    assert times == [pytest.approx((seconds / 2, seconds / 2))] * 2


def test_every_experiment_is_reported_and_plotted(tmp_path):
    rows = run(
        "duel", **BRIEF | {"runs": 1}, json=tmp_path / "duel.json", plot=tmp_path / "duel.png"
    )
    assert rows == json.loads((tmp_path / "duel.json").read_bytes())["rows"]
    assert all({"gun", "mover", "weapon", "damage_per_shot", "hit_rate"} <= set(r) for r in rows)
    assert len({row["experiment"] for row in rows}) == 6
    pairs = {(r["gun"], r["versus"]) for r in rows if r["experiment"] == "paired differences"}
    assert {("onno-split", "onno"), ("onno-split", "onno-split, scripted target")} <= pairs
    assert (tmp_path / "duel.png").stat().st_size > 20_000


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"gun": ["lineal"]}, "one of .*linear"),
        ({"mover": ["absent.csv"]}, "cannot read absent.csv"),
        ({"weapon": ["bow"]}, "one of rail"),
        ({"gun": ["all-knowing"], "mover": ["dodger"], "weapon": ["rocket"]}, "nothing to measure"),
    ],
)
def test_a_wrong_choice_is_refused_before_any_match(settings, message):
    with pytest.raises(InputError, match=message):
        SUITE.jobs(SUITE.resolve(settings))
