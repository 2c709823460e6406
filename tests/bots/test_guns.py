"""The guns against each other, by the margins that the manual claims."""

from functools import cache

import numpy as np
import pytest

from aimy.bots.names import TRAINING_MOVERS
from aimy.bots.table import maker
from aimy.match.duel import Tally, new_duel, new_fight
from aimy.settings.match import DuelSettings


@cache
def damage(gun, movers=TRAINING_MOVERS, weapon="rocket", runs=3, warm_up_s=120, **settings):
    """Per shot and per second."""
    tallies = []
    for mover in movers:
        for seed in range(runs):
            match = new_duel(DuelSettings(**settings), seed, maker(gun), maker(mover), weapon)
            match.advance(60 * warm_up_s)
            tallies.append(Tally.of_next(match, 120))
    return np.mean([(t.damage_per_shot, t.damage_per_second) for t in tallies], axis=0)


@pytest.mark.parametrize(
    ("mover", "better", "worse"),
    [
        ("runner", "linear", "head-on"),
        ("circler", "circular", "linear"),
        ("zigzag", "head-on", "linear"),
        ("zigzag", "knn", "circular"),
    ],
)
def test_a_gun_wins_where_its_assumption_holds(mover, better, worse):
    assert damage(better, (mover,))[0] > 2 * damage(worse, (mover,))[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("onno", "rival", "ratio"),
    [
        ("onno-split", "linear", 1.8),
        ("onno-split", "circular", 1.3),
        ("onno-split", "knn", 1.02),
        ("onno", "linear", 1.5),
    ],
)
def test_onno_out_shoots_the_scripted_guns(onno, rival, ratio):
    per_shot, per_second = damage(onno, runs=5) / damage(rival, runs=5)
    assert per_second >= ratio
    assert per_shot >= 1


@pytest.mark.parametrize("onno", ["onno", "onno-split"])
def test_an_untrained_onno_passes_linear_in_its_first_three_minutes(onno):
    assert damage(onno, runs=1, warm_up_s=60, trained=False)[0] > damage("linear", runs=5)[0]


@pytest.mark.parametrize("onno", ["onno", "onno-split"])
def test_onno_suits_itself_to_another_body(onno):
    assert damage(onno, ("circler",), runs=1, warm_up_s=0, alpha=0.9, pitch_alpha=0.15)[0] > 75


@pytest.mark.parametrize("onno", ["onno", "onno-split"])
@pytest.mark.parametrize(("weapon", "direct_hit"), [("rail", 100), ("plasma", 20)])
def test_onno_can_use_weapons_without_splash(onno, weapon, direct_hit):
    assert damage(onno, ("runner",), weapon, 1, 0)[0] > 0.75 * direct_hit


@pytest.mark.parametrize("onno", ["onno", "onno-split"])
def test_skill_holds_onno_back(onno):
    low, middle, high = (damage(onno, ("runner",), runs=1, skill=s)[0] for s in (0, 0.5, 1))
    assert low + 10 < middle < high - 10


def test_expected_damage_chooses_targets_better_than_the_script():
    def total(scripted):
        movers, gun = [maker(name) for name in TRAINING_MOVERS], maker("onno-split")
        matches = [
            new_fight(DuelSettings(map="courtyard"), seed, gun, movers, "rocket")
            for seed in range(4)
        ]
        for match in matches:
            match.bots[0].mind.scripted_target = scripted
        return sum(Tally.of_next(match, 180).damage for match in matches)

    assert total(scripted=False) > total(scripted=True)
