"""Compiled kernels are kept between runs, and a change to a callee is never missed."""

import os
import shutil
import subprocess
import sys

import pytest

from aimy.kernel.cache import PACKAGE

PROGRAM = """
from aimy.aim.corrector import api
print(api.TurningModel(noise=0).turn(10), sum(api._turn.stats.cache_hits.values()))
"""


@pytest.fixture
def run(tmp_path):
    """Runs a copy of the package. Gives the turn that it makes, and its hits in the cache."""
    shutil.copytree(PACKAGE, tmp_path / "aimy")

    def run(cache, folder=tmp_path, program=PROGRAM):
        environment = os.environ | {"NUMBA_CACHE_DIR": str(cache), "NUMBA_DISABLE_JIT": "0"}
        environment.pop("PYTHONSAFEPATH", None)  # It would hide the copy.
        command = [sys.executable, "-B", "-c", program]
        return subprocess.check_output(command, cwd=folder, env=environment, text=True).strip()

    return run


def test_a_kernel_is_cached_until_a_callee_in_another_file_changes(run, tmp_path):
    cache, body = tmp_path / "un caché", tmp_path / "aimy" / "aim" / "body.py"
    assert [run(cache), run(cache)] == ["4.0 0", "4.0 1"]
    body.write_bytes(body.read_bytes().replace(b"body.alpha * push", b"2.0 * push"))
    assert run(cache) == "20.0 0"


def test_kernels_still_compile_where_no_cache_can_be_written(run, tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "cache") == "4.0 0"


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_that_is_cut_short_is_compiled_again_and_mended(run, tmp_path, suffix):
    run(cache := tmp_path / "cache")
    for file in cache.rglob(f"*.{suffix}"):
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert [run(cache), run(cache)] == ["4.0 0", "4.0 1"]


@pytest.mark.slow
def test_only_kernels_that_no_installation_can_use_are_removed(run, tmp_path):
    def size():
        return len(list(cache.rglob("*.nbc")))

    cache, other, body = tmp_path / "cache", tmp_path / "other", tmp_path / "aimy/aim/body.py"
    shutil.copytree(PACKAGE, other / "aimy")
    run(cache)
    one = size()
    run(cache, other)
    recent, ancient, users = (cache / name for name in ("a" * 16, "b" * 16, "their_kernels"))
    for folder in (recent, ancient, users):
        folder.mkdir()
        os.utime(folder, None if folder == recent else (0, 0))
    body.write_bytes(body.read_bytes() + b"# A new release.")
    assert [run(cache), run(cache, other), size()] == ["4.0 0", "4.0 1", 2 * one]
    assert [folder.exists() for folder in (recent, ancient, users)] == [True, False, True]
    shutil.rmtree(other)
    body.write_bytes(body.read_bytes() + b"# Another.")
    assert [run(cache), size()] == ["4.0 0", one]


HOST = """
import warnings, numba
def state():
    return numba.types.Record.__repr__, numba.config.CACHE_DIR, "subtype" in str(warnings.filters)
before = state()
from aimy.aim.corrector import api
api.TurningModel().turn(10)
from numba.np import arraymath
print(arraymath._HAVE_BLAS, state() == before)
"""


def test_aimy_changes_nothing_in_numba_for_its_host(run, tmp_path):
    assert run(tmp_path / "cache", program=HOST) == "True True"
