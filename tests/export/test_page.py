"""`aimy export --out lesson.html`, without a browser."""

import math
import re
from pathlib import Path

import pytest

from aimy.aim.corrector import measure
from aimy.cli.main import app
from aimy.export import lesson
from aimy.export.page import TEMPLATES, PageSettings, new_lesson
from aimy.settings.base import InputError

HELD = Path(__file__).parents[2] / "docs" / "index.html"
REMAKE = "aimy export --out docs/index.html"


def export(out, *words):
    app.meta(["export", *words, "--out", str(out)], exit_on_error=False)
    return out.read_text("utf-8")


def trained(**values):
    made = new_lesson(PageSettings(**values))
    lesson.start(made, True)
    return made


def test_the_copy_in_the_docs_is_up_to_date(tmp_path):
    """But for the last digits of numbers, which differ between systems."""
    texts = HELD.read_text("utf-8"), export(tmp_path / "new.html")
    held, new = (re.sub(r"(\.\d{10})\d+", r"\1", text) for text in texts)
    if held != new:
        pytest.fail(f"the page or its kernels have changed; run: {REMAKE}")


def test_it_is_small_and_little_of_it_is_written_by_hand(tmp_path):
    assert len(export(tmp_path / "lesson.HTML", "--rule", "delta").encode()) < 150_000
    assert sum(path.read_text("utf-8").count("\n") for path in TEMPLATES.glob("*.*")) < 600


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["onno-split"], "a new Aimy, and not onno-split"),
        (["--skill", "hard"], "--skill would have no effect"),
        (["--rule", "mpc"], "--rule would have no effect"),
        (["--body", "stick"], "--body would have no effect"),
        (["--to", "c"], "--to would have no effect"),
        (["--seed", str(2**32)], "seed: .* 4294967295"),
    ],
)
def test_what_the_page_cannot_show_is_refused(tmp_path, words, message):
    with pytest.raises(InputError, match=message):
        export(tmp_path / "lesson.html", *words)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("seed", range(5))
def test_with_no_noise_the_weights_end_on_the_inverse(seed):
    twins = trained(alpha=0.5, pitch_alpha=0.25, noise=0, seed=seed).twins
    assert twins.yaw.learner.unit.weights == pytest.approx([2, -1, 0], abs=0.01)
    assert twins.pitch.learner.unit.weights == pytest.approx([4, -3, 0], abs=0.05)


@pytest.mark.parametrize("control", measure.Control)
def test_its_turn_error_is_the_windows(control):
    made = trained(noise=0, decay_turns=60)
    learner, body = made.twins.yaw.learner, made.aimy.yaw_body
    expected = measure.turn_error(measure.new_probe(control), learner, body, 250, math.inf)
    found = lesson.turn_error(made, learner, body.alpha, control)
    assert found == pytest.approx(expected, rel=1e-3, abs=1e-9)
