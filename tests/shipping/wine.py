"""Tries the game on Windows Python under Wine: python -m tests.shipping.wine [pytest's arguments]

Needs Debian's wine and wine64, micromamba, and what tests/support/desktop.py names.
The window runs under pythonw at 150% scaling, from a folder with spaces and Cyrillic in its name.
"""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from game.setup.bootstrap import ROOT, requirements

from ..support.desktop import PIPES, desktop, running
from .real_window import play_through

WORK = ROOT / "build" / "wine"
PYTHON = WORK / "python"
CLONE = WORK / "Мои игры" / "Русский пасьянс"
HOME = CLONE.parent / "Сохранённые игры"
_DRIVE_C = WORK / "prefix" / "drive_c"
_VERSION = "3.11"  # from 3.12 on, pytest's first call to `platform` needs more than Wine 8 has
_OPEN = """
import ctypes, os, subprocess, sys
ctypes.oledll.ole32.CoInitialize(None)
os.startfile(sys.argv[1], arguments=subprocess.list2cmdline(sys.argv[2:]))
"""


def windows_path(path):
    drive, root = ("C:", _DRIVE_C) if path.is_relative_to(_DRIVE_C) else ("Z:", "/")
    return "\\".join([drive, *path.relative_to(root).parts])


def install_python():
    if not PYTHON.exists():
        conda = ["--platform", "win-64", "-c", "conda-forge", f"python={_VERSION}"]
        subprocess.run(["micromamba", "create", "-qy", "-p", PYTHON, *conda], check=True)
    packages = PYTHON / "Lib" / "site-packages"
    # pip picks dependencies for this system, and pytest needs colorama on Windows.
    wanted = [*requirements(for_tests=True), "colorama"]
    if not all(any(packages.glob(f"{name.replace('-', '_')}-*")) for name in wanted):
        target = ["--target", packages, "--platform", "win_amd64", "--python-version", _VERSION]
        pip = [sys.executable, "-m", "pip", "install", "-q", "--only-binary=:all:"]
        subprocess.run([*pip, *target, *wanted], check=True)


def wine(here, *words):
    done = subprocess.run(["wine", *words], env=here.env, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode(errors="replace")


@contextmanager
def windows():
    """A desktop with a fresh clone on it."""
    install_python()
    shutil.rmtree(CLONE.parent, ignore_errors=True)
    left_out = shutil.ignore_patterns(".git", ".runtime", ".*_cache", "build", "dist", "__pyc*")
    shutil.copytree(ROOT, CLONE, ignore=left_out)
    with desktop((2400, 1500)) as here:
        here.env |= {"WINEPREFIX": str(WORK / "prefix"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        here.env["WINEDLLOVERRIDES"] = "winemenubuilder.exe=d"  # or Wine adds to the real menu
        here.env["WINEPATH"] = windows_path(PYTHON / "Library" / "bin")
        here.env["RUSSIAN_SOLITAIRE_HOME"] = windows_path(CLONE.parent / "Другие игры")
        wine(here, "winecfg", "-v", "win10")
        scaling = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", "144", "/f"]
        wine(here, "reg", "add", r"HKCU\Control Panel\Desktop", *scaling)
        subprocess.run(["wineserver", "--wait"], env=here.env, check=True)
        yield here


def start_as_explorer_does(here, *words):
    """With a new console, if the program wants one. Returns the open windows once it is up."""
    command = ["wine", PYTHON / "pythonw.exe", "-c", _OPEN, *words]
    with running(command, env=here.env, **PIPES):
        window = here.window("Russian Solitaire")
        time.sleep(8)
        listed = subprocess.check_output(["wmctrl", "-l"], env=here.env, text=True)
        here.do("windowactivate", "--sync", window, "key", "ctrl+q")
        subprocess.run(["wineserver", "--wait"], env=here.env, check=True, timeout=60)
    return [line.split(maxsplit=3)[-1] for line in listed.splitlines()]


def double_click_and_start_menu(here):
    python, main = windows_path(PYTHON / "python.exe"), windows_path(CLONE / "main.py")
    assert (left := start_as_explorer_does(here, python, main)) == ["Russian Solitaire"], left
    subprocess.run(["wine", python, main, "shortcut"], env=here.env, check=True, **PIPES)
    (link,) = _DRIVE_C.glob("users/**/Start Menu/Programs/Russian Solitaire.lnk")
    assert (left := start_as_explorer_does(here, windows_path(link))) == ["Russian Solitaire"], left
    link.unlink()
    print("A double-click and the Start menu each opened the game, and left no console.")


def main():
    with windows() as here:
        double_click_and_start_menu(here)
        command = ["wine", PYTHON / "pythonw.exe", windows_path(CLONE / "main.py")]
        env = {"RUSSIAN_SOLITAIRE_HOME": windows_path(HOME)}
        play_through(here, command, HOME, WORK / "screenshots", env, patience=3)
        command = ["wine", PYTHON / "python.exe", "tests/run.py", *sys.argv[1:]]
        with subprocess.Popen(command, env=here.env, cwd=CLONE, errors="replace", **PIPES) as tests:
            sys.stdout.writelines(tests.stdout)
        return tests.returncode


if __name__ == "__main__":
    sys.exit(main())
