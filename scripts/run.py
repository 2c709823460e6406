"""Run a command in the project's own environment, making that first if need be.

python3 scripts/run.py aimy
python3 scripts/run.py pytest
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
INSTALLED_FROM = ENVIRONMENT / "installed-pyproject.toml"


def install() -> None:
    """Make .venv and install into it, unless that was done for this pyproject.toml."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if INSTALLED_FROM.exists() and INSTALLED_FROM.read_bytes() == wanted:
        return
    print("Installing Aimy into .venv; this happens once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--editable", ".[dev]"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("run.py: pip could not install Aimy; its messages are above.")
    INSTALLED_FROM.write_bytes(wanted)


def main(command: list[str]) -> int:
    if not command:
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before pip can refuse)
        sys.exit("run.py: Aimy needs Python 3.11 or newer.")
    install()
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    try:
        process = subprocess.Popen(command)
    except OSError as error:
        sys.exit(f"run.py: cannot run {command[0]}: {error.strerror}")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the command, which decides.
    return process.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
