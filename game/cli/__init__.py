"""The command line. The commands are public; these modules are private."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..rules import IllegalMoveError, NotationError
from ..setup.bootstrap import SetupError
from .inputs import InputError, Parser

__all__ = ["main"]

# Each is a module here with `declare` and `run`, imported only when wanted.
_COMMANDS = {
    "deal": "print a deal's layout, a column a line",
    "replay": "check a record and show where it ends",
    "solve": "decide deals, or the positions where records end",
    "autoplay": "play by the fair hints alone, to the end",
    "find": "print winnable deals of one grade",
    "stats": "print your statistics",
    "shortcut": "add the game to the desktop's application menu (Linux)",
}
_BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command, or opens the window, and returns the exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    _make_streams_safe()
    try:
        status = _run(words)
        sys.stdout.flush()
    except (InputError, NotationError, IllegalMoveError) as error:
        print(f"russian-solitaire: {error}", file=sys.stderr)
        return _BAD_INPUT
    except SetupError as error:
        from ..setup.alerts import alert

        alert(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.errno != errno.EPIPE and (os.name, error.errno) != ("nt", errno.EINVAL):
            raise
        # The reader has gone. Python flushes once more at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


def _run(words: list[str]) -> int:
    if not words or words[0] not in _COMMANDS:
        name = "window"
        listing = "\n".join(f"  {command:<10}{text}" for command, text in _COMMANDS.items())
        parser = Parser("", "Opens the game.", f"commands (each has its own --help):\n{listing}")
    else:
        name = words.pop(0)
        parser = Parser(name, _COMMANDS[name])
    command = import_module(f".{name}", __name__)
    command.declare(parser)
    status: int = command.run(parser.parse_intermixed_args(words))
    return status


def _make_streams_safe() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # under pythonw, and in the packaged app
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):  # a Windows pipe cannot encode suit symbols
            stream.reconfigure(errors="backslashreplace")
