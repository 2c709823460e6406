"""A corrector of the user's own, named as --rule FILE.py:CLASS."""

import pytest

from aimy.aim.corrector.measure import Control
from aimy.bench import run
from aimy.bots.table import USER_BOTS
from aimy.settings.base import InputError
from aimy.watch.lesson import Lesson
from aimy.watch.setup import Setup


class Inverse:
    """The closed-form inverse of the lecture's body at α = 0.4."""

    def __init__(self):
        self.last, self.turns = 0.0, 0

    def request(self, desired):
        return (desired - 0.6 * self.last) / 0.4

    def observe(self, actual):
        self.last, self.turns = actual, self.turns + 1


def admitted(kind, monkeypatch):
    monkeypatch.setitem(USER_BOTS, "mine.py:Mine", kind)
    return "mine.py:Mine"


def test_the_lesson_turns_by_it_and_measures_only_copies_of_it(monkeypatch):
    made = []
    rule = admitted(type("Kept", (Inverse,), {"__init__": _noting(made)}), monkeypatch)
    lesson = Lesson(Setup.of(rule=rule, noise=0))
    lesson.advance(300)
    yaw = lesson.log.latest()["yaw"]
    assert yaw["actual"] == pytest.approx(yaw["desired"], abs=1e-9)
    assert lesson.turn_error("yaw", Control.LEARNED) < 1e-9 < abs(yaw["actual"]).max()
    assert [each.turns for each in made] == [100, 100]


@pytest.mark.slow
def test_the_benchmarks_find_the_exact_inverse_as_good_as_can_be(monkeypatch):
    rule = admitted(Inverse, monkeypatch)
    rows = {r["controller"]: r for r in run("bodies", runs=1, body="lecture", noise=0, rule=rule)}
    assert rows[rule]["turns_to_settle"] == rows["mpc"]["turns_to_settle"] < 2.2
    rows = [row for row in run("learn", runs=1, rule=rule) if row["experiment"] == "rules"]
    floors = {row["axis"]: row["floors"] for row in rows if row["rule"] == rule}
    assert floors["yaw"] == pytest.approx(1, abs=0.02)
    assert floors["pitch"] > 2, "its α is yaw's"


def _noting(made):
    return lambda self: Inverse.__init__(self) or made.append(self)


@pytest.mark.parametrize(
    ("methods", "message"),
    [
        ({"request": lambda *_: 1 / 0}, "ZeroDivisionError"),
        ({"request": lambda *_: None}, "a number of degrees, not None"),
        ({"request": lambda *_: float("nan")}, "a number of degrees, not nan"),
        ({"observe": None}, "no observe"),
    ],
)
def test_a_fault_in_it_is_named(methods, message, monkeypatch):
    rule = admitted(type("Faulty", (Inverse,), methods), monkeypatch)
    with pytest.raises(InputError, match=message):
        Lesson(Setup.of(rule=rule)).advance(30)


def test_code_that_no_flag_named_is_not_run():
    with pytest.raises(InputError, match="runs only if --rule names it"):
        Lesson(Setup.of(rule="other.py:Mine"))
