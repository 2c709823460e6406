from itertools import product

import pytest
from matplotlib.figure import Figure

from aimy.bench import run
from aimy.bench.sweep_plot import plot_sweep
from aimy.cli.main import app


@pytest.fixture(scope="module")
def figure():
    rows = (
        {"delay": delay, "noise": noise, "controller": who, "runs": 3}
        | {"turns_to_settle": 60.0 if who == "pd" else 5.0, "turns_to_settle_ci95": 0.0}
        | {"tracking_error": 9.0, "tracking_error_ci95": 4000.0}
        for delay, noise, who in product((3, 1), (0.0, 0.1), ("pd", "mpc"))
    )
    plot_sweep(figure := Figure(), "bodies", ["delay", "noise"], rows)
    return figure


def test_a_rule_keeps_its_colour_and_a_second_setting_gets_its_own_charts(figure):
    colours = {tuple(bars[0].get_color() for bars in chart.containers) for chart in figure.axes}
    assert [len(set(each)) for each in colours] == [2]
    assert [text.get_text() for text in figure.legends[0].texts] == ["pd", "mpc"]
    assert [chart.get_title() for chart in figure.axes] == ["noise = 0.0", "noise = 0.1"] * 2


def test_axes_have_units_and_an_error_is_never_drawn_below_zero(figure):
    settling, _, tracking, _ = figure.axes
    assert tracking.get_xlabel() == "delay (turns)"
    assert tracking.get_ylabel() == "tracking error (degrees)"
    assert tracking.containers[0][2][0].get_segments()[0].tolist() == [[1, 0], [1, 4009]]
    assert settling.get_yticklabels()[-1].get_text() == "never"


def test_a_sweep_that_changes_the_title_of_the_table_is_drawn_whole(tmp_path):
    brief = {"gun": "linear", "mover": "runner", "runs": 1, "warm_up_s": 0, "scored_s": 5}
    run("duel", sweep="weapon=rail,plasma", plot=tmp_path / "out.svg", **brief)
    assert all(f"<!-- {n} -->" in (tmp_path / "out.svg").read_text() for n in ("rail", "plasma"))


def test_tables_with_other_labels_share_a_plot(tmp_path):
    brief = {"runs": 1, "epochs": 2, "trainer": ["adam", "rprop"], "threads": 1}
    run("trainers", sweep="problem=xor,curve", plot=tmp_path / "out.svg", **brief)
    assert "rprop" in (tmp_path / "out.svg").read_text()


def test_a_flick_that_never_settles_is_printed_as_never(capsys):
    app.meta(["bench", "learn", "--body", "delayed", "--delay", "6", "--runs", "2"])
    printed = capsys.readouterr().out
    assert "never" in next(line for line in printed.splitlines() if "uncorrected" in line)
