"""Builds a double-clickable app in dist/, which needs no Python: python3 .ci/build_app.py"""

import os
import subprocess
import sys
from pathlib import Path

NAME = "Russian Solitaire"
_UNUSED = ("numpy", "tkinter", "pkg_resources", "setuptools", "pygame.examples", "pygame.tests")


def main() -> int:
    root = Path(__file__).resolve().parents[1]
    sys.path.insert(0, str(root))
    from game.setup import bootstrap

    # PyInstaller needs Pillow to turn the icon into the kind that macOS wants.
    tools = {"pyinstaller": (6,)} | ({"pillow": (10,)} if sys.platform == "darwin" else {})
    try:
        private = bootstrap.environment(bootstrap.requirements() | tools)
    except bootstrap.SetupError as error:
        sys.exit(str(error))
    python = bootstrap.interpreter(private) if private else sys.executable
    # Commands and scenes are imported by name, where PyInstaller cannot see it.
    sources = (path.relative_to(root).with_suffix("") for path in root.glob("game/**/*.py"))
    modules = [".".join(source.parts).removesuffix(".__init__") for source in sources]
    return subprocess.call(
        [
            *(python, "-m", "PyInstaller", "--noconfirm", "--windowed", "--log-level=WARN"),
            *("--name", NAME, "--specpath", "build", "--icon", root / "assets/icon/app.ico"),
            f"--add-data={root / 'assets'}{os.pathsep}assets",
            f"--add-data={root / 'game/solver/hints/*.weights'}{os.pathsep}game/solver/hints",
            "--collect-all=font_source_sans_pro",
            *(f"--hidden-import={module}" for module in modules),
            *(f"--exclude-module={module}" for module in _UNUSED),
            "main.py",
        ],
        cwd=root,
    )


if __name__ == "__main__":
    sys.exit(main())
