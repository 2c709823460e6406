import json
import re

import numpy as np
import pytest

from aimy.bots.names import Onno
from aimy.bots.table import maker
from aimy.files.lookup import find_gun, find_mover
from aimy.files.trace import write_trace
from aimy.match.duel import Tally, new_duel
from aimy.settings.base import InputError
from aimy.settings.files import ASSETS
from aimy.settings.match import DuelSettings
from aimy.training.command import train_and_save
from aimy.training.scenes import Players, random_walk
from aimy.training.settings import TrainSettings


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "rounds"), [(Onno.ONNO_SPLIT, 2), (Onno.ONNO, 5)])
def test_a_short_training_beats_the_linear_gun(tmp_path, kind, rounds):
    out = tmp_path / "onno.json"
    train_and_save(kind, TrainSettings(mover=["circler"], rounds=rounds, matches=10), out)
    trained, linear = (
        Tally.of_next(new_duel(DuelSettings(), 0, gun, maker("circler"), "rocket"), 30)
        for gun in (find_gun(str(out)).make, maker("linear"))
    )
    assert trained.damage > 1.5 * linear.damage


def test_training_on_a_trace_is_repeatable(tmp_path):
    write_trace(tmp_path / "me.csv", [(t, 5 * np.sin(t), 0, 0) for t in np.arange(0, 20, 0.1)])
    settings = TrainSettings(mover=[str(tmp_path / "me.csv")], rounds=1, matches=2, epochs=1)
    settings = settings.replace(fine_tune=False)
    files = [tmp_path / f"{name}.json" for name in "abc"]
    for file, seed in zip(files, (0, 0, 1), strict=True):
        train_and_save(Onno.ONNO_SPLIT, settings.replace(seed=seed), file)
    first, again, other = (json.loads(file.read_bytes())["networks"] for file in files)
    assert first == again != other


@pytest.mark.parametrize(
    ("flags", "message"), [({"share": 0.001}, "too short"), ({"map": "absent.toml"}, "absent.toml")]
)
def test_a_training_that_cannot_work_says_why_at_once(tmp_path, flags, message):
    write_trace(tmp_path / "me.csv", [(t, 5 * np.sin(t), 0, 0) for t in np.arange(0, 9, 0.1)])
    settings = TrainSettings(mover=[str(tmp_path / "me.csv")], rounds=1, matches=1, **flags)
    with pytest.raises(InputError, match=message):
        train_and_save(Onno.ONNO_SPLIT, settings, tmp_path / "mine.json")


def test_whole_players_are_kept_back_for_validation():
    walks = [random_walk(np.random.default_rng(seed)) for seed in range(10)]
    players = Players.of(walks)
    assert len(players.watched) == 2
    assert sorted(w.fingerprint for w in players.taught + players.watched) == sorted(
        w.fingerprint for w in walks
    )


@pytest.mark.slow
def test_training_on_a_games_logs_beats_the_shipped_onno_on_its_other_players(tmp_path):
    t = np.arange(0, 200, 0.05)
    for number, rate in enumerate((2.0, 2.2, 2.4, 2.1)):
        rows = zip(t, 4 * np.sin(rate * t), np.sin(3 * rate * t), strict=True)
        write_trace(tmp_path / f"{number}.csv", rows)
    settings = TrainSettings(mover=[str(tmp_path)], player=["0", "1", "2"], rounds=3, matches=10)
    train_and_save(Onno.ONNO_SPLIT, settings, tmp_path / "mine.json")
    other = find_mover(str(tmp_path / "3.csv"), settings.replace(player=()))
    mine, shipped = (
        # Any longer, and the shipped one has learned this player's route for itself.
        sum(
            Tally.of_next(new_duel(DuelSettings(), n, gun, other, "rocket"), 5).damage
            for n in range(4)
        )
        for gun in (find_gun(str(tmp_path / "mine.json")).make, maker("onno-split"))
    )
    assert mine > 1.2 * shipped


@pytest.mark.parametrize("kind", Onno)
def test_the_shipped_weights_came_from_the_default_settings(kind):
    settings = json.loads((ASSETS / f"{kind}.json").read_bytes())["settings"]
    effort = {"seed", "mover", "rounds", "matches", "epochs", "map", "fine_tune"}
    assert TrainSettings().model_dump(mode="json", include=effort).items() <= settings.items()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:5000], "cut short"),
        (lambda text: "[1]", "no format name"),
        (lambda text: re.sub(r'(?<="format_version":)\d+', "99", text), "newer"),
        (lambda text: text.replace('"bot":"onno-split"', '"bot":"onno"'), "no network called"),
        (lambda text: text.replace('"weights":[', '"weights":[1,'), "weights has shape"),
    ],
)
def test_a_spoiled_file_of_weights_gets_its_cause(tmp_path, spoil, message):
    (tmp_path / "bad.json").write_text(spoil((ASSETS / "onno-split.json").read_text()))
    with pytest.raises(InputError, match=message):
        find_gun(str(tmp_path / "bad.json"))
