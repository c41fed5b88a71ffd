"""Prints every figure: python -m tests.benchmarks [--quick] [PART...]"""

import os
import platform
import sys
from importlib import import_module

PARTS = (
    "launch",
    "frames",
    "tour",
    "storage",
    "pastes",
    "solver",
    "hints",
    "grades",
    "luck",
    "tale",
)

if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    chosen = [word for word in sys.argv[1:] if word != "--quick"] or PARTS
    if unknown := set(chosen) - set(PARTS):
        sys.exit(f"no benchmark is called {unknown.pop()}; the parts are {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| What | Measured |\n| --- | --- |")
    for part in chosen:
        for row in import_module(f"tests.benchmarks.{part}").figures("--quick" in sys.argv):
            print(f"| {' | '.join(row)} |", flush=True)
