"""Runs the tests and the real window on Windows Python under Wine: python -m tests.shipping.wine

Needs Debian's wine and wine64, micromamba, and what tests/support/desktop.py names.
The window runs under pythonw at 150% scaling, from a folder with spaces and Cyrillic in its name.
"""

import shutil
import subprocess
import sys

from game.setup.bootstrap import ROOT, requirements

from ..support.desktop import PIPES, desktop
from .real_window import play_through

WORK = ROOT / "build" / "wine"
PYTHON = WORK / "python"
CLONE = WORK / "Мои игры" / "Русский пасьянс"
_VERSION = "3.11"  # from 3.12 on, pytest's first call to `platform` needs more than Wine 8 has


def windows_path(path):
    return "Z:" + str(path.absolute()).replace("/", "\\")


def install_python():
    packages = PYTHON / "Lib" / "site-packages"
    if not (packages / "pytest").exists():
        conda = ["--platform", "win-64", "-c", "conda-forge", f"python={_VERSION}"]
        subprocess.run(["micromamba", "create", "-qy", "-p", PYTHON, *conda], check=True)
        target = ["--target", packages, "--platform", "win_amd64", "--python-version", _VERSION]
        # pip picks dependencies for this system, and pytest needs colorama on Windows.
        wanted = [*requirements(for_tests=True), "colorama"]
        pip = [sys.executable, "-m", "pip", "install", "-q", "--only-binary=:all:"]
        subprocess.run([*pip, *target, *wanted], check=True)


def main():
    install_python()
    shutil.rmtree(CLONE.parent, ignore_errors=True)
    shutil.copytree(
        ROOT, CLONE, ignore=shutil.ignore_patterns(".*", "build", "dist", "__pycache__")
    )
    with desktop((2400, 1500)) as here:
        here.env |= {"WINEPREFIX": str(WORK / "prefix"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        here.env["WINEPATH"] = windows_path(PYTHON / "Library" / "bin")

        def wine(*words, **options):
            subprocess.run(["wine", *words], env=here.env, check=True, **options)

        wine("winecfg", "-v", "win10")
        scaling = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", "144", "/f"]
        wine("reg", "add", r"HKCU\Control Panel\Desktop", *scaling)
        subprocess.run(["wineserver", "--wait"], env=here.env, check=True)
        home = CLONE.parent / "Сохранённые игры"
        command = ["wine", PYTHON / "pythonw.exe", windows_path(CLONE / "main.py")]
        env = {"RUSSIAN_SOLITAIRE_HOME": windows_path(home)}
        play_through(here, command, home, WORK / "screenshots", env, patience=3)
        command = ["wine", PYTHON / "python.exe", "tests/run.py", *sys.argv[1:]]
        with subprocess.Popen(command, env=here.env, cwd=CLONE, errors="replace", **PIPES) as tests:
            sys.stdout.writelines(tests.stdout)
        return tests.returncode


if __name__ == "__main__":
    sys.exit(main())
