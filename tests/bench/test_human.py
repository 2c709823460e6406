import numpy as np
import pytest
from scipy.stats import norm

from aimy import InputError
from aimy.bench import run
from aimy.bench.human.judge import judge, judge_people, telltales

GROUPS = np.repeat(np.arange(6), 100)


def features(seed, shift=0.0):
    plain, moved = np.random.default_rng(seed).normal(size=(2, len(GROUPS)))
    return {"plain": plain, "moved": moved + shift}


@pytest.mark.parametrize("shift", [0, 1, 3])
def test_the_judge_comes_near_the_best_that_is_possible(shift):
    verdict = judge(features(0), [features(1, shift), features(2, shift)], GROUPS, len(GROUPS))
    assert verdict.told_apart == pytest.approx(norm.cdf(shift / 2), abs=0.045)
    assert 0.01 < verdict.margin < 0.07


def test_the_judge_cannot_pass_by_knowing_the_players():
    """Each player has a mark of their own, which says nothing about another."""
    people = features(0) | {"mark": 10.0 * GROUPS}
    assert judge_people(people, GROUPS, 0) < 0.6
    assert judge_people(people, GROUPS % 3, 0) is None


def test_the_feature_that_differs_is_named_first():
    assert list(telltales(features(0), [features(1, 1)])) == ["moved", "plain"]


@pytest.mark.slow
def test_a_bot_passes_for_itself_and_a_spring_does_not(recorded, tmp_path):
    folder, plot = recorded(fights=20, skill="hard"), tmp_path / "human.png"
    rows = run("human", recording=folder, skill="hard", plot=plot, threads=1)
    assert [(row["kind"], row["players"]) for row in rows] == [("tracking", 4), ("flicks", 4)]
    # A bot fires through a whole second only when it tracks well, so those seconds flatter it.
    assert rows[0]["told_apart"] < 0.78
    assert max(rows[1]["told_apart"], *(row["people_apart"] for row in rows)) < 0.65
    assert rows[1]["spring_apart"] > 0.75
    assert plot.stat().st_size > 20_000


def test_with_too_little_data_it_says_so(recorded):
    flags = {"baselines": False, "threads": 1}
    tracking, flicks = run("human", recording=recorded(1, 20, skill="expert"), **flags)
    assert "one player" in tracking["note"]
    assert (flicks["told_apart"], flicks["note"][:15]) == (None, "too little data")
    with pytest.raises(InputError, match="too little data"):
        run("human", recording=recorded(1, 2, skill="expert"))


def test_only_an_aimy_can_be_judged(recorded):
    with pytest.raises(InputError, match="only an Aimy"):
        run("human", recording=recorded(1, 2, skill="expert"), bot="knn")
