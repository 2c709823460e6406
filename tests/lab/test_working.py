"""What the lab writes out must come to the results that it shows, as a student would find."""

import re

import numpy as np
import pytest

from aimy.lab.race import Race
from aimy.lab.settings import LabSettings
from aimy.lab.working import Working, formula

FUNCTIONS = {
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "tanh": np.tanh,
    "relu": lambda x: max(0, x),
    "step": lambda x: float(x > 0),
}


def worked_out(text, **values):
    return eval(re.sub("[×·]", "*", text).replace("−", "-"), FUNCTIONS | values)


@pytest.mark.parametrize(
    "settings",
    [
        {"scene": "backprop", "stage": "change"},
        {"scene": "and"},
        {"problem": "circle", "layers": "3,2", "activation": "relu"},
        {"problem": "lecture-inverse", "layers": "2"},
    ],
    ids=str,
)
def test_every_line_of_a_step_adds_up(settings):
    (racer,) = Race(LabSettings.staged(trainer=["incremental"], steps=2, **settings)).racers
    step, shown = racer.last_step, Working(racer, racer.last_step)
    for line in (*shown.forward(), shown.error(), *shown.deltas()):
        sums = [part for part in line.working.split(" = ") if re.search(r"\d", part)]
        assert [worked_out(part) for part in sums] == pytest.approx(
            [line.result] * len(sums), abs=4e-3
        )
    changes = [worked_out(working) for working in shown.changes()]
    assert step.change.any()
    assert changes == pytest.approx(step.change, abs=2e-3)


def test_a_perceptrons_formula_is_in_the_units_of_the_data():
    (racer,) = Race(LabSettings.of(problem="curve", layers="0", pause_at=200)).racers
    name, _, right = formula(racer).partition(" = ")
    assert (name, worked_out(right, x=2)) == (
        "y",
        pytest.approx(racer.net.predict([2]).item(), 0.01),
    )
