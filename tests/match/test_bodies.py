import numpy as np
import pytest

from aimy.aim.corrector.axes import exploration
from aimy.aim.corrector.learning import restart_schedule
from aimy.bench import run
from aimy.bots.table import maker, new_bot
from aimy.kernel.rng import new_rng
from aimy.match.duel import Tally, new_duel
from aimy.settings.match import BotSettings, DuelSettings


def hits(gun, **settings):
    match = new_duel(DuelSettings.of(settings), 1, maker(gun), maker("zigzag"), "rail")
    match.advance(600)
    tally = Tally.of_next(match, 300)
    return tally.hit_rate * tally.shots


@pytest.mark.slow
@pytest.mark.parametrize("body", ["delayed", "spring", "rounded", "gamepad"])
@pytest.mark.parametrize(
    ("gun", "settings"), [("aimy", {"trained": False}), ("aimy", {"skill": 0.9}), ("onno", {})]
)
def test_a_bot_hits_nearly_as_often_in_a_games_body(gun, settings, body):
    assert hits(gun, body=body, **settings) > 0.7 * hits(gun, **settings | {"trained": True})


def test_a_bot_that_wakes_in_a_match_makes_no_random_turns():
    twins = new_bot("aimy", BotSettings(), new_rng(0)).shooter.pipeline.corrector
    twins.yaw.learner.wakes, twins.yaw.learner.error_power = 1, 1.0
    restart_schedule(twins.yaw.learner)
    assert exploration(twins, twins.yaw.learner) == 0
    twins.is_in_lesson = True
    assert exploration(twins, twins.yaw.learner) > 10


def test_the_benchmark_finds_the_best_pd_and_the_rule_beats_it():
    def settling(**settings):
        rows = run("bodies", runs=1, noise=0, **settings)
        return {row["controller"]: row["turns_to_settle"] for row in rows}

    lecture, late = settling(body="lecture"), settling(body="delayed")
    # The lecture's inverse is a PD controller, so a fair search must match it.
    assert lecture["pd"] <= lecture["rls"] < 2.2 < lecture["uncorrected"]
    assert np.diff([late["mpc"], 0.5 * late["pd"], late["rls"], late["uncorrected"]]).min() > 0
    # With no noise, a Smith predictor can make each 45° in one turn after the delay of 2.
    assert late["smith"] <= 3 * lecture["rls"] < late["pd"]


def test_the_benchmark_has_bodies_of_other_kinds():
    rows = {row["controller"]: row for row in run("bodies", runs=1, quirk="backlash", rule="mpc")}
    assert list(rows) == ["uncorrected", "pd", "smith", "mpc"]
    assert rows["mpc"]["turns_to_settle"] < 0.3 * rows["uncorrected"]["turns_to_settle"]
