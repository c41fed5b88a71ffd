"""`shortcut`"""

import os
import re
import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..setup.bootstrap import ROOT
from .inputs import InputError

_ENTRY = """[Desktop Entry]
Type=Application
Name=Russian Solitaire
Comment=Russian Solitaire, Russian Cell and Yukon, with winnable deals
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=patience;yukon;cards;
StartupWMClass=russian-solitaire
"""


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out of the menu again")


def run(options: Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise InputError("shortcut works only on Linux desktops")
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = share / "applications" / "russian-solitaire.desktop"
    icon = share / "icons" / "hicolor" / "256x256" / "apps" / "russian-solitaire.png"
    try:
        for path in (entry, icon):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
        if not options.remove:
            shutil.copyfile(ROOT / "assets" / "icon" / "app.png", icon)
            command = " ".join(map(_quoted, _command()))
            entry.write_text(_ENTRY.format(command=command, icon=icon), encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {error.filename}: {error.strerror}") from None
    print(f"{'Removed' if options.remove else 'Added'} {entry}")
    return 0


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    if (ROOT / "main.py").is_file():
        return [sys.executable, str(ROOT.absolute() / "main.py")]
    return [os.path.abspath(sys.argv[0])]


def _quoted(word: str) -> str:
    """The desktop entry format escapes twice: once for the argument, once for the file."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
