import numpy as np
import pytest

from aimy.kernel.records import new
from aimy.kernel.rng import Rng, below, new_rng, next_word, normal, uniform


def test_words_are_those_of_the_reference_generator():
    rng = new(Rng)
    rng.a, rng.b, rng.c, rng.d = 1, 2, 3, 4
    published = [11520, 0, 5927040, 70819200, 2031721883, 1637235492]
    assert [next_word(rng) for _ in published] == published


@pytest.mark.parametrize(
    ("draw", "mean", "variance"),
    [(lambda r: uniform(r, 2.0, 8.0), 5, 3), (normal, 0, 1), (lambda r: below(r, 5), 2, 2)],
)
def test_draws_have_their_distributions_moments(draw, mean, variance):
    rng = new_rng(1)
    values = [draw(rng) for _ in range(20_000)]
    assert np.mean(values) == pytest.approx(mean, abs=0.04)
    assert np.var(values) == pytest.approx(variance, rel=0.04)


def test_streams_repeat_for_a_seed_and_differ_from_each_other():
    firsts = [next_word(new_rng(*key)) for key in [(1, 0), (1, 0), (1, 1), (2, 0)]]
    assert firsts[0] == firsts[1]
    assert len(set(firsts)) == 3
