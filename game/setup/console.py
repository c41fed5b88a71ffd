"""The console that Windows opens for a double-click. Runs on any Python 3."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_OUR_PROGRAMS = re.compile(r"(py|pymanager|python[\d.t]*|russian-solitaire)\.exe", re.IGNORECASE)
_QUERY_LIMITED_INFORMATION, _DETACHED_PROCESS, _ICON_ERROR = 0x1000, 0x8, 0x10


def is_ours_alone() -> bool:
    """No shell shares the console, so it closes when the game ends, and kills it when closed."""
    if not (sys.__stderr__ and sys.__stderr__.isatty()):
        return False
    # A count would not tell: Python's launcher shares a console just as a shell does.
    programs = _programs()
    return bool(programs) and all(map(_OUR_PROGRAMS.fullmatch, programs))


def hand_over(arguments: "list[str]") -> bool:
    """Starts the game again with no console, if this one is ours alone. Says whether it did."""
    if not is_ours_alone():
        return False
    from .places import window_command  # which an old Python cannot import

    try:
        subprocess.Popen([*window_command(), *arguments], creationflags=_DETACHED_PROCESS)
    except OSError:
        return False
    return True


@contextmanager
def showing(text: str) -> "Iterator[None]":
    """Where there is no console, opens one with this text for as long as the block runs."""
    if sys.platform == "win32" and sys.__stderr__ is None:
        from ctypes import windll

        if windll.kernel32.AllocConsole():
            try:
                with open("CONOUT$", "w", encoding="utf-8") as console:
                    print(text, file=console)
                yield
            finally:
                windll.kernel32.FreeConsole()
            return
    yield


def message_box(title: str, text: str) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.MessageBoxW(None, text, title, _ICON_ERROR)


def _programs() -> "list[str]":
    """The file name of each program on this console; empty for one that will not say."""
    names: list[str] = []
    if sys.platform == "win32":
        from ctypes import WinDLL, byref, create_unicode_buffer, wintypes

        kernel = WinDLL("kernel32")
        kernel.OpenProcess.restype = wintypes.HANDLE
        ids = (wintypes.DWORD * 16)()
        for each in ids[: kernel.GetConsoleProcessList(ids, len(ids))]:
            process = wintypes.HANDLE(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, each))
            path, size = create_unicode_buffer(1024), wintypes.DWORD(1024)
            kernel.QueryFullProcessImageNameW(process, 0, path, byref(size))
            kernel.CloseHandle(process)
            names.append(os.path.basename(path.value))
    return names
