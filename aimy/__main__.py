"""The process behind `aimy` and `python -m aimy`, and how it ends when it is cut short."""

import gc
import os
import sys

INTERRUPTED = 130


def main() -> None:
    # At the usual 700, collecting takes a tenth of start-up and compiling.
    gc.set_threshold(50_000)
    try:
        from aimy.cli.main import run  # Here, as Ctrl-C may come while it loads.

        run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        os._exit(0)
    except SystemExit as leaving:  # Rich turns a closed pipe into an exit with status 1.
        sys.exit(0 if isinstance(leaving.__context__, BrokenPipeError) else leaving.code)
    except KeyboardInterrupt:
        sys.stdout.flush()
        os._exit(INTERRUPTED)  # A normal exit would wait for the threads that are still at work.


if __name__ == "__main__":
    main()
