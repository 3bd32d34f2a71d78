"""The `sitegen` command. However it ends, it does so with at most one message and an exit code.

Little is imported at the top, since Ctrl-C cannot be answered until `main` runs.
"""

import signal
import sys
import threading

from generator.garbage import collect_rarely


def main(arguments: list[str] | None = None) -> None:
    collect_rarely()
    interrupted = False

    def interrupt(number: int, frame: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    # Only a process's main thread hears signals, and a shell starts its background jobs deaf to them.
    listening = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    listening &= threading.current_thread() is threading.main_thread()
    try:
        if listening:
            signal.signal(signal.SIGINT, interrupt)
        _run(arguments)
    except (KeyboardInterrupt, Exception) as error:
        # A library that is stopped while it loads may call that an ImportError, or anything else.
        if interrupted or isinstance(error, KeyboardInterrupt):
            sys.exit(130)
        raise
    finally:
        if listening:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _run(arguments: list[str] | None) -> None:
    from generator.cli.commands import app
    from generator.cli.terminal import plain_output
    from generator.errors import InputError

    with plain_output():
        try:
            app(arguments, prog_name="sitegen")
        except InputError as error:
            sys.stderr.write(f"error: {error}\n")
            sys.exit(2)
        except OSError as error:
            sys.stderr.write(f"error: {InputError(f'{error.strerror or error}.', error.filename)}\n")
            sys.exit(2)
