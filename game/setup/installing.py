"""Builds the private environment. It appears whole or not at all, so an interruption is safe."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Sequence
from pathlib import Path

from .places import Needs, SetupError, interpreter, packages

_DRAFT = "unfinished-"
_ABANDONED_AFTER = 3600


def install(needs: Needs, places: Sequence[Path]) -> Path:
    """Installs in the first of the places that can be written to."""
    place, draft = _make_draft(places)
    try:
        _fill(draft, [f"{name}{versions}" for name, versions in needs.items()])
        if place.exists():
            place.rename(draft.with_name(f"{draft.name}-old"))
        draft.rename(place)
    except (OSError, subprocess.CalledProcessError) as error:
        raise SetupError(_report(error, needs, place.parent / "setup.log")) from None
    finally:
        for leftover in place.parent.glob(f"{_DRAFT}*"):
            ours = leftover.name.startswith(draft.name)
            if ours or time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(leftover, ignore_errors=True)
    return place


def _make_draft(places: Sequence[Path]) -> tuple[Path, Path]:
    for place in places:
        try:
            # On Windows `mkdtemp` shuts other users out, and spins in a read-only folder.
            draft = place.with_name(f"{_DRAFT}{os.urandom(4).hex()}")
            draft.mkdir(parents=True)
            return place, draft
        except OSError:
            continue
    folders = " or ".join(str(place.parent) for place in places)
    raise SetupError(f"Russian Solitaire could not be set up: it cannot write to {folders}.")


def _fill(draft: Path, wanted: list[str]) -> None:
    pip = [str(interpreter(draft)), "-m", "pip", "install"]
    try:
        _run(sys.executable, "-m", "venv", str(draft))
    except subprocess.CalledProcessError as error:
        # Debian leaves pip out of new environments unless python3-venv is installed.
        try:
            _run(sys.executable, "-m", "pip", "--version")
        except subprocess.CalledProcessError:
            raise error from None
        _run(sys.executable, "-m", "venv", "--clear", "--without-pip", str(draft))
        pip = [sys.executable, "-m", "pip", "install", "--target", str(packages(draft))]
    # Building from source would take minutes, and then fail for want of a compiler's libraries.
    _run(
        *pip,
        "--only-binary=:all:",
        "--no-user",
        "--disable-pip-version-check",
        "--no-input",
        *wanted,
    )


def _run(*command: str) -> None:
    subprocess.run(
        command,
        check=True,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        # Packages on PYTHONPATH would pass for installed, and be left out.
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
    )


def _report(error: OSError | subprocess.CalledProcessError, needs: Needs, log: Path) -> str:
    output = str(getattr(error, "output", None) or error).strip()
    if isinstance(error, OSError):
        cause = output
    elif "ensurepip" in output:
        cause = "This Python has no pip. On Debian or Ubuntu, install the package python3-venv."
    elif re.search("Connection|Proxy|SSL|timed out", output):
        cause = f"{output.splitlines()[-1]}\nCheck the internet connection."
    elif missing := re.search(r"No matching distribution found for ([\w-]+)", output):
        cause = (
            f"No build of {missing[1]} was found for Python {platform.python_version()} on "
            f"{sysconfig.get_platform()}. If this Python is very new, use the one before it."
        )
    else:
        cause = output.splitlines()[-1]
    report = f"Russian Solitaire could not install {', '.join(needs)}.\n{cause}"
    try:
        log.write_text(output, encoding="utf-8")
    except OSError:
        return report
    return f"{report}\nThe details are in {log}"
