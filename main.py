"""Russian Solitaire. Run or double-click this file."""

import sys

if __name__ == "__main__":
    from game.cli import main

    sys.exit(main())
