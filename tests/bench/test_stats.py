import pytest

from aimy.bench.stats import student_95, summarise


@pytest.mark.parametrize(
    ("freedom", "published"), [(1, 12.706), (2, 4.303), (9, 2.262), (99, 1.984), (10**6, 1.960)]
)
def test_student_quantiles_match_the_published_table(freedom, published):
    assert student_95(freedom) == pytest.approx(published, abs=1e-3)


def test_rows_with_the_same_labels_merge():
    rows = [
        {"gun": "a", "seed": seed, "score": score, "time": time, "won": score > 1}
        for seed, (score, time) in enumerate([(1.0, 1.0), (2.0, None), (3.0, 9.0)])
    ]
    first, second = summarise([*rows, rows[0] | {"gun": "b"}], medians=["time"])
    assert (first["runs"], first["score"], first["time"], first["won"]) == (3, 2, 5, 2)
    assert first["score_ci95"] == pytest.approx(4.303 / 3**0.5, abs=1e-3)
    assert (second["gun"], second["score_ci95"]) == ("b", None)
