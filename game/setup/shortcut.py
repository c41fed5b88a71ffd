"""Puts the game in the Start menu, in ~/Applications, or in a Linux desktop's menu."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .places import ROOT, SetupError, window_command
from .shell_link import write_link

NAME = "Russian Solitaire"
_ICONS = ROOT.absolute() / "assets" / "icon"
_LAUNCHERS = ("Contents/Resources/Scripts/main.scpt", "Contents/MacOS/launch")
"""Either marks a Mac app as a shortcut. The second is what version 2 wrote."""
_ENTRY = """[Desktop Entry]
Type=Application
Name={name}
Comment=Russian Solitaire and its relatives, with winnable deals
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=patience;yukon;cards;
StartupWMClass=russian-solitaire
"""


def shortcut_path() -> Path:
    """Where the shortcut is, or would be."""
    if sys.platform == "win32":
        roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
        return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{NAME}.lnk"
    if sys.platform == "darwin":
        return Path.home() / "Applications" / f"{NAME}.app"
    return _shared() / "applications" / "russian-solitaire.desktop"


def add_shortcut() -> Path:
    remove_shortcut()
    path = shortcut_path()
    with _writing():
        path.parent.mkdir(parents=True, exist_ok=True)
        _WRITERS[path.suffix](path, window_command())
    return path


def remove_shortcut() -> None:
    path = shortcut_path()
    with _writing():
        if not path.is_dir():
            path.unlink(missing_ok=True)
        elif any((path / launcher).is_file() for launcher in _LAUNCHERS):
            shutil.rmtree(path)
        else:
            raise SetupError(f"{path} is an app and not a shortcut, so it was left alone.")
        if path.suffix == ".desktop":
            _menu_icon().unlink(missing_ok=True)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = error.filename or shortcut_path()
        raise SetupError(f"{place} cannot be written: {error.strerror}.") from None


def _write_link(path: Path, command: list[str]) -> None:
    write_link(path, command, _ICONS / "app.ico")
    if "LocalCache" in path.resolve().parts:
        path.unlink()
        raise SetupError(
            "Python from the Microsoft Store cannot add to the Start menu. Python from "
            "python.org can."
        )


def _write_app(path: Path, command: list[str]) -> None:
    """An applet: macOS may deny Downloads, Desktop and Documents to an app that is a script."""
    # Left in the background, so that the applet need not stay in the Dock beside the game.
    line = f"{shlex.join(command)} >/dev/null 2>&1 &"
    script = 'do shell script "{}"'.format(re.sub(r'(["\\])', r"\\\1", line))
    _run_tool("osacompile", "-o", str(path), "-e", script)
    resources, picture = path / "Contents" / "Resources", (_ICONS / "app.png").read_bytes()
    (resources / "applet.icns").write_bytes(_chunk(b"icns", _chunk(b"ic08", picture)))
    (resources / "Assets.car").unlink(missing_ok=True)  # its icon would be shown instead
    _run_tool("codesign", "--force", "--sign", "-", str(path))  # the new icon broke the signature


def _run_tool(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, errors="replace")
    if done.returncode:
        raise SetupError(f"{command[0]} failed: {' '.join(done.stderr.split())}")


def _chunk(kind: bytes, content: bytes) -> bytes:
    """An icon file is one of these around others; `ic08` is a PNG 256 pixels wide."""
    return kind + (len(content) + 8).to_bytes(4, "big") + content


def _write_entry(path: Path, command: list[str]) -> None:
    icon = _menu_icon()
    icon.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(_ICONS / "app.png", icon)
    entry = _ENTRY.format(name=NAME, command=" ".join(map(_quoted, command)), icon=icon)
    path.write_text(entry, encoding="utf-8")


def _quoted(word: str) -> str:
    """The desktop entry format escapes twice: once for the argument, once for the file."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'


def _shared() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _menu_icon() -> Path:
    return _shared() / "icons" / "hicolor" / "256x256" / "apps" / "russian-solitaire.png"


_WRITERS = {".lnk": _write_link, ".app": _write_app, ".desktop": _write_entry}
