"""Messages for a person who double-clicked, and so may have no terminal. Runs on any Python 3."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

_TITLE = "Russian Solitaire"
_DIALOGS = (
    ("zenity", "--error", "--no-markup", "--text"),
    ("kdialog", "--error"),
    ("xmessage", "-center"),
)


def announce(text: str) -> None:
    """Says what is going on, without waiting."""
    _print(text)
    if _unwatched() and shutil.which("notify-send"):
        _run("notify-send", _TITLE, text)


def alert(text: str) -> None:
    """Reports a failure, and waits until it is read if it would otherwise vanish."""
    _print(text)
    if sys.platform == "win32":
        import ctypes

        # A console that was opened for this program closes with it.
        if not _redirected():
            ctypes.windll.user32.MessageBoxW(None, text, _TITLE, 0x10)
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


def _redirected() -> bool:
    """A script is reading the messages, and must not be held up by a dialog."""
    return bool(sys.__stderr__ and not sys.__stderr__.isatty())


def _unwatched() -> bool:
    # A desktop starts programs with no terminal, and so with no TERM.
    return os.environ.get("TERM", "linux") == "linux" and not os.isatty(2)


def _run(*command: str) -> None:
    with suppress(OSError):
        subprocess.call(command, stderr=subprocess.DEVNULL)
