import re
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_examples_run_and_do_what_the_page_says(tmp_path, monkeypatch):
    pytest.importorskip("gymnasium", reason="needs the gym extra")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)), names)
    assert names["corrector"].weights == pytest.approx((2.5, -1.5, 0), abs=0.2)
    assert names["match"].fighters[0].score.kills > 0
    assert names["seen"].shape == (64, 11)
