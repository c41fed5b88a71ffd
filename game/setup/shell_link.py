"""Writes a Windows shortcut. The scripting host would do it in a line, but only for ANSI paths."""

import subprocess
import sys
from pathlib import Path
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1
# Each method's place in its interface's table.
_QUERY, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20


def write_link(path: Path, command: list[str], icon: Path) -> None:
    """Raises OSError if Windows refuses."""
    if sys.platform == "win32":
        from ctypes import HRESULT, WINFUNCTYPE, byref, c_int, c_void_p, c_wchar_p, oledll, windll

        def call(interface: c_void_p, method: int, *arguments: object) -> None:
            kinds = [c_int if isinstance(each, int) else c_void_p for each in arguments]
            WINFUNCTYPE(HRESULT, *kinds)(method, "method")(interface, *arguments)

        link, file = c_void_p(), c_void_p()
        started = windll.ole32.CoInitialize(None) >= 0  # SDL may have done it in another way
        try:
            create = oledll.ole32.CoCreateInstance
            create(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, byref(link))
            call(link, _SET_PATH, c_wchar_p(command[0]))
            call(link, _SET_ARGUMENTS, c_wchar_p(subprocess.list2cmdline(command[1:])))
            call(link, _SET_ICON, c_wchar_p(str(icon)), 0)
            call(link, _QUERY, _I_PERSIST_FILE, byref(file))
            call(file, _SAVE, c_wchar_p(str(path)), 1)
        finally:
            for interface in filter(None, (file, link)):
                call(interface, _RELEASE)
            if started:
                windll.ole32.CoUninitialize()
