import json

import numpy as np
import pytest

import aimy
from aimy import Aim, InputError
from aimy.aim.pipeline.dial import NORMAL, dial
from aimy.bench import run
from aimy.cli.main import app
from aimy.fit.search import search


def command(*words):
    app.meta(list(map(str, words)), exit_on_error=False)


@pytest.fixture(scope="module")
def fitted(recorded, tmp_path_factory):
    out = tmp_path_factory.mktemp("fitted") / "bot.json"
    command("fit", recorded(skill="expert"), "--out", out, "--rounds", 8, "--alpha", 0.5)
    return out


def test_the_search_finds_the_least_of_a_noisy_function():
    def residuals(values, seed):
        noise = np.random.default_rng(seed).normal(0, 0.05, 2)
        return np.log([values["a"] * values["b"] / 6, values["a"] / 3]) + noise

    ranges = dict.fromkeys("abc", (0.1, 100))
    *_, found = search(residuals, dict.fromkeys("abc", 1), ranges, 0)
    assert found == pytest.approx({"a": 3, "b": 2, "c": 1}, rel=0.1)


@pytest.mark.slow
def test_a_fitted_bot_is_harder_to_tell_from_its_players(recorded, fitted):
    flags = {"recording": recorded(skill="expert"), "baselines": False, "threads": 1}
    shipped, own = run("human", **flags), run("human", bot=str(fitted), **flags)
    for before, after in zip(shipped, own, strict=True):
        assert before["told_apart"] > 0.8
        assert after["told_apart"] < before["told_apart"] - 0.1


@pytest.mark.slow
def test_the_dial_moves_up_and_down_from_the_fitted_point(fitted):
    middle = json.loads(fitted.read_text())["middle"]["perception_error"]
    errors = [Aim(fitted, skill=level).perception_error for level in (0, 0.5, 1)]
    assert errors[0] > errors[1] == middle == Aim(fitted).perception_error > errors[2]
    assert errors[2] / middle == pytest.approx(dial(1).perception_error / NORMAL.perception_error)
    assert middle < NORMAL.perception_error


def test_a_fitted_bot_is_saved_again_with_its_middle_and_its_body(recorded, tmp_path):
    fitted = tmp_path / "bot.json"
    command("fit", recorded(1, 8, skill="expert"), "--out", fitted, "--rounds", 1, "--alpha", 0.5)
    aimy.save(aimy.load(fitted, skill="hard"), tmp_path / "again.json")
    first, again = (json.loads(path.read_text()) for path in (fitted, tmp_path / "again.json"))
    assert again["middle"] == first["middle"]
    assert (again["settings"]["skill"], again["settings"]["alpha"]) == (0.75, 0.5)


def test_too_little_play_is_refused_and_nothing_is_written(recorded, tmp_path):
    with pytest.raises(InputError, match=r"too little to fit: .* 2 flicks"):
        command("fit", recorded(1, 2, skill="expert"), "--out", tmp_path / "bot.json")
    assert not (tmp_path / "bot.json").exists()


def test_a_recording_is_never_written_over(recorded):
    folder = recorded(skill="expert")
    for source in (folder, folder / "player0.csv"):
        with pytest.raises(InputError, match=r"player0\.csv"):
            command("fit", source, "--out", folder / "player0.csv")
