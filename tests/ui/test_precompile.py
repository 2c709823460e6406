import pytest

from aimy.ui import window


@pytest.fixture
def start(tmp_path, monkeypatch):
    """With receipts of its own, though the kernels go to the usual cache."""
    monkeypatch.setattr(window, "OWN", tmp_path / "receipts")
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "0")
    return window.start_precompiling.__wrapped__


def test_every_step_runs_and_is_not_run_again(start):
    with start(other_modes=True) as process:
        assert process.wait(timeout=900) == 0
    assert (start(other_modes=True), start(other_modes=False)) == (None, None)


@pytest.mark.slow
def test_the_process_ends_with_the_window_that_started_it(start):
    with start(other_modes=True) as process:
        process.stdin.close()
        assert process.wait(timeout=120) == 0


def test_no_process_starts_where_its_work_could_not_be_kept(start):
    window.OWN.touch()
    assert start(other_modes=True) is None
