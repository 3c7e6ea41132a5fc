"""What only a whole process needs: its streams, its signals and its memory."""

import gc
import io
import os
import sys

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def run_as_process() -> int:
    # Imports and packs make many objects and hardly any garbage, so collect rarely.
    gc.set_threshold(1_000_000, 20, 20)
    # The dense products of odds are small, so more threads would only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows, a file or a pipe would get a code page that lacks most letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        from regelwerk.cli.dispatch import dispatch  # Ctrl-C may come while importing

        status = dispatch(sys.argv[1:])
        print(end="", flush=True)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # The output is gone or full, and Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED if isinstance(error, BrokenPipeError) else 1
    return status
