"""Sets up what the tests need, and runs them.

Arguments go to pytest; with none, every core is used.
"""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from game.setup import bootstrap

    try:
        private = bootstrap.environment(bootstrap.requirements(for_tests=True))
    except bootstrap.SetupError as error:
        sys.exit(str(error))
    python = bootstrap.interpreter(private) if private else sys.executable
    sys.exit(
        subprocess.call(
            [python, "-m", "pytest", *(sys.argv[1:] or ["-n", "auto"])], cwd=bootstrap.ROOT
        )
    )
