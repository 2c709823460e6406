"""The process behind `aimy` and `python -m aimy`, and how it ends when it is cut short."""

import errno
import gc
import io
import os
import signal
import sys
from contextlib import suppress

from aimy.files.signals import stop_on_signals

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)
"""Windows gives the second."""


def main() -> None:
    # At the usual 700, collecting takes a tenth of start-up and compiling.
    gc.set_threshold(50_000)
    # Jobs have the cores, and the libraries' own threads would spin while waiting for one.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # A pipe's is not, on Windows.
    try:
        stop_on_signals()
        from aimy.cli.main import run  # Here, as Ctrl-C may come while it loads.

        run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (*CLOSED_PIPE, errno.EIO) or error.filename:
            raise
        os._exit(0)
    except SystemExit as leaving:  # Rich turns a closed pipe into an exit with status 1.
        sys.exit(0 if isinstance(leaving.__context__, BrokenPipeError) else leaving.code)
    except KeyboardInterrupt as stop:
        with suppress(OSError):
            sys.stdout.flush()
        # A normal exit would wait for the threads that are still at work.
        os._exit(128 + (stop.args[0] if stop.args else signal.SIGINT))


if __name__ == "__main__":
    main()
