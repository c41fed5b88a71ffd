"""The command line. The commands are public; these modules are private."""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword

from ..rules import IllegalMoveError, NotationError
from ..setup.alerts import alert
from ..setup.bootstrap import SetupError
from .inputs import InputError, ResourceError
from .parser import Parser
from .window import open_window

__all__ = ["main"]

# Each is a module here with `declare` and `run`, imported only when wanted.
_COMMANDS = {
    "deal": "print a deal's layout, a column a line",
    "replay": "check a record and show where it ends",
    "solve": "decide deals, or the positions where records end",
    "autoplay": "play by the fair hints alone, to the end",
    "hint": "give the fair hint where a record ends, and its reason",
    "review": "tell which move lost a game, why, and what was better",
    "find": "print fair deals of one grade, or winnable ones",
    "daily": "print the number of a day's deal",
    "puzzles": "print the Journey's levels, or the puzzles of a Rush",
    "tale": "print every round that a Tale may offer",
    "stats": "print your statistics",
    "export": "write all of your progress to one file",
    "import": "add the progress in such a file to yours",
    "shortcut": "add the game to the Start menu, Applications or the desktop's menu",
}
_FAILED, _BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command, or opens the window, and returns the exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    _make_streams_safe()
    try:
        status = _run(words)
        sys.stdout.flush()
    except (InputError, NotationError, IllegalMoveError) as error:
        _complain(str(error))
        return _BAD_INPUT
    except SetupError as error:
        alert(str(error))
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (MemoryError, ResourceError) as error:
        error.__traceback__ = None  # its frames hold on to the memory
        _complain(str(error) if isinstance(error, ResourceError) else "there is too little memory")
        return _FAILED
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:  # Python flushes once more at exit, and would complain again
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (os.name, error.errno) == ("nt", errno.EINVAL):
            return _PIPE_CLOSED
        _complain(
            ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        )
        return _FAILED
    return status


def _complain(cause: str) -> None:
    with suppress(OSError):  # standard error may be on the same full disk
        if sys.platform == "win32":  # where a console may close as soon as this is printed
            alert(f"russian-solitaire: {cause}")
        else:
            print(f"russian-solitaire: {cause}", file=sys.stderr)


def _run(words: list[str]) -> int:
    if not words:
        return open_window()
    gc.enable()
    if words[0] not in _COMMANDS:
        name = "window"
        listing = "\n".join(f"  {command:<10}{text}" for command, text in _COMMANDS.items())
        parser = Parser("", "Opens the game.", f"commands (each has its own --help):\n{listing}")
    else:
        name = words.pop(0)
        parser = Parser(name, _COMMANDS[name])
    command = import_module(f".{name}{'_' * iskeyword(name)}", __name__)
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
