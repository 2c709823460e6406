import re

import pytest

from aimy.cli.main import GROUPS, run


@pytest.mark.parametrize("command", GROUPS, ids=" ".join)
def test_help_fits_a_screen_and_every_flag_is_one_step_away(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    run([*command, "--help"])
    short = capsys.readouterr().out
    assert len(short.splitlines()) <= 50
    assert "--help-all" in short
    run([*command, "--help-all"])
    listed = set(re.findall(r"--([\w-]+)", capsys.readouterr().out))
    names = {name for group in GROUPS[command] for name in group.kinds()}
    assert {name.replace("_", "-") for name in names} <= listed
