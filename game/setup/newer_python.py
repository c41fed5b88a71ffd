"""Finds a Python that is new enough. Runs on any Python 3.

On macOS `python3` may still be Apple's old one after a new one is installed.
"""

import glob
import os
import subprocess
import sys

_FOLDERS = (
    "/Library/Frameworks/Python.framework/Versions/*/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
)


def switch_to_newer_python(least: "tuple[int, int]") -> None:
    """Carries on in the newest that works. Returns only if there is none."""
    folders = [*map(glob.escape, os.get_exec_path()), *_FOLDERS]
    found = [
        path for each in folders for path in glob.glob(os.path.join(each, "python3.[1-9][0-9]"))
    ]
    probe = "import sys; sys.exit(sys.version_info < " + repr(least) + ")"
    for python in sorted(found, key=os.path.basename, reverse=True):
        try:
            if not subprocess.call([python, "-c", probe], stderr=subprocess.DEVNULL):
                os.execv(python, [python, *sys.argv])
        except OSError:
            continue
