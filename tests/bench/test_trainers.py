import json
import subprocess
import sys

import numpy as np
import pytest

from aimy.bench.settings import TrainersSuiteSettings
from aimy.bench.trainers.suite import SUITE
from aimy.lab.problems import table_of
from aimy.settings.nn import Problem


def results(**settings):
    jobs = SUITE.jobs(TrainersSuiteSettings.of(**settings))
    return SUITE.summarise([row for job in jobs for row in job()])


def test_the_encoder_is_solved_in_the_published_numbers_of_epochs():
    batch, quickprop, rprop = results(problem=["encoder"], trainer=["batch", "quickprop", "rprop"])
    assert batch["solved"] == quickprop["solved"] == rprop["solved"] == 25
    assert 100 <= batch["epochs_to_solve"] <= 170
    assert quickprop["epochs_to_solve"] <= 25
    assert rprop["epochs_to_solve"] <= 30


def test_quickprop_and_rprop_learn_the_two_spirals():
    quickprop, rprop = results(problem=["spirals"], trainer=["quickprop", "rprop"], runs=10)
    assert min(quickprop["solved"], rprop["solved"]) >= 8


def test_xor_defeats_every_trainer_of_one_layer_and_none_of_two():
    solved = [(row["experiment"], row["solved"]) for row in results(problem=["xor"], runs=2)]
    assert solved == [("xor, 2-1", 0)] * 6 + [("xor, 2-4-1", 2)] * 6


def test_the_ballistic_inverse_needs_a_hidden_layer():
    flat, bent = results(problem=["ballistic-inverse"], trainer=["rprop"], runs=3)
    assert flat["rms_test_error_degrees"] > 1.5 * bent["rms_test_error_degrees"]


def test_many_hidden_units_overfit_unless_stopped_early():
    rows = {row["hidden_units"]: row for row in results(problem=["curve"], runs=5)}
    few, many = rows["3"], rows["40"]
    assert many["training_error"] < few["training_error"]
    assert many["test_error"] > max(few["test_error"], many["test_error_stopped_early"])


def test_the_spirals_are_the_classic_ones():
    table = table_of(Problem.SPIRALS)
    assert table.x.shape == (194, 2)
    assert table.x[[0, 8, 96, 97]] == pytest.approx(
        np.array([[0, 6.5], [6, 0], [0, 0.5], [0, -6.5]])
    )
    assert table.y[[0, 96, 97], 0].tolist() == [1, 1, 0]


@pytest.mark.parametrize("problem", Problem, ids=str)
def test_every_table_names_its_columns_and_repeats_for_a_seed(problem):
    table = table_of(problem, 3)
    assert np.hstack([table.x, table.y]).shape[1] == len(table.names)
    assert np.array_equal(table.y, table_of(problem, 3).y)


@pytest.mark.slow
def test_the_command_writes_json_and_a_plot(tmp_path):
    flags = ["--runs=2", "--epochs=20", "--problem=xor", "--problem=curve", "--trainer=rprop"]
    command = [sys.executable, "-m", "aimy", "bench", "trainers", *flags, "--json", "-"]
    output = subprocess.check_output([*command, "--plot", tmp_path / "races.svg"])
    assert [row.get("trainer") for row in json.loads(output)["rows"]] == ["rprop"] * 2 + [None] * 7
    assert "xor, 2-4-1: rprop" in (tmp_path / "races.svg").read_text(encoding="utf-8")
