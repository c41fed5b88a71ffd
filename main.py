#!/usr/bin/python3
"""Russian Solitaire. Run or double-click this file."""

import gc
import sys

if __name__ == "__main__":
    try:
        import game.setup  # noqa: F401
    except ImportError:  # Windows unpacks only the file that was double-clicked in a zip
        print("main.py needs the rest of its folder. Unpack all of it first.", file=sys.stderr)
        if sys.platform == "win32" and sys.stdin and sys.stdin.isatty():
            input("Press Enter to close.")
        sys.exit(1)

    if sys.version_info < (3, 10):  # noqa: UP036 - an older Python must hear why
        from game.setup.alerts import alert
        from game.setup.newer_python import switch_to_newer_python

        switch_to_newer_python((3, 10))
        alert("Russian Solitaire needs Python 3.10 or newer, from python.org.")
        sys.exit(1)

    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()

    gc.disable()  # until it is known what to run: imports make no garbage worth looking for
    from game.cli import main

    sys.exit(main())
