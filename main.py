#!/usr/bin/python3
"""Russian Solitaire. Run or double-click this file."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036 - an older Python must hear why
        from game.setup.alerts import alert

        alert("Russian Solitaire needs Python 3.10 or newer, from python.org.")
        sys.exit(1)

    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()

    from game.cli import main

    sys.exit(main())
