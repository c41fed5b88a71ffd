"""Messages for a person who double-clicked, and so may have no terminal. Runs on any Python 3."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .console import is_ours_alone, message_box, showing

_TITLE = "Russian Solitaire"
_DIALOGS = (
    ("zenity", "--error", "--no-markup", "--text"),
    ("kdialog", "--error"),
    ("xmessage", "-center"),
)


@contextmanager
def announcing(text: str) -> "Iterator[None]":
    """Says what is going on while the block runs, without waiting."""
    _print(text)
    if sys.platform == "win32":
        with showing(text):
            yield
        return
    if _unwatched() and sys.platform == "darwin":
        _apple_script("display notification (item 2 of argv) with title (item 1 of argv)", text)
    elif _unwatched() and shutil.which("notify-send"):
        _run("notify-send", _TITLE, text)
    yield


def alert(text: str) -> None:
    """Reports a failure, and waits until it is read if it would otherwise vanish."""
    _print(text)
    if sys.platform == "win32":
        if sys.__stderr__ is None or is_ours_alone():
            message_box(_TITLE, text)
    elif _unwatched() and sys.platform == "darwin":
        _apple_script("display alert (item 1 of argv) message (item 2 of argv)", text)
    elif _unwatched() and (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        dialog = next((words for words in _DIALOGS if shutil.which(words[0])), None)
        if dialog:
            _run(*dialog, text)
        else:
            _run(sys.executable, "-c", _TK_DIALOG, _TITLE, text)


_TK_DIALOG = (
    "import sys, tkinter, tkinter.messagebox as box;"
    "tkinter.Tk().withdraw(); box.showerror(*sys.argv[1:])"
)


def _print(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def _apple_script(statement: str, text: str) -> None:
    # The text goes as an argument, so it needs no quoting.
    _run("osascript", "-e", "on run argv", "-e", statement, "-e", "end run", _TITLE, text)


def _unwatched() -> bool:
    # A desktop starts programs with no terminal, and so with no TERM.
    return os.environ.get("TERM", "linux") == "linux" and not os.isatty(2)


def _run(*command: str) -> None:
    with suppress(OSError):
        subprocess.call(command, stderr=subprocess.DEVNULL)
