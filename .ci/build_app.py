"""Builds a double-clickable app in dist/, which needs no Python: python3 .ci/build_app.py"""

import os
import plistlib
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from game.setup import bootstrap  # noqa: E402
from game.setup.shortcut import NAME  # noqa: E402

_BUNDLE_ID = "org.russian-solitaire.game"
_UNUSED = (
    *("numpy", "numba", "tkinter", "pkg_resources", "setuptools"),
    *("pygame.examples", "pygame.tests"),
)
_NOTICE = """{name} {version} includes the following. Each folder here holds a licence.

{packages}

pygame-ce is under the GNU LGPL 2.1 or later. It is unchanged, and lies in this app as separate
files, which you may replace. Its source is at https://github.com/pygame-community/pygame-ce.

pygame-ce brings SDL, SDL_image, SDL_mixer and SDL_ttf, copyright Sam Lantinga, under the zlib
licence (https://www.libsdl.org/license.php), with libraries for fonts, pictures and sound. Their
licences are in docs/licenses of pygame-ce's source.
"""


def main() -> int:
    # PyInstaller needs Pillow to turn the icon into the kind that macOS wants.
    tools = {"pyinstaller": bootstrap.Versions((6,))}
    if sys.platform == "darwin":
        tools["pillow"] = bootstrap.Versions((10,))
    try:
        private = bootstrap.environment(bootstrap.requirements() | tools)
    except bootstrap.SetupError as error:
        sys.exit(str(error))
    if private:
        return subprocess.call([bootstrap.interpreter(private), "-I", __file__])
    gather_licences(licences := ROOT / "build" / "licences")
    if status := subprocess.call(_command(licences), cwd=ROOT):
        return status
    if sys.platform == "darwin":
        set_version(app := ROOT / "dist" / f"{NAME}.app")
        # Changing Info.plist breaks the signature, without which Apple silicon runs nothing.
        return subprocess.call(["codesign", "--force", "--sign", "-", app])
    return 0


def gather_licences(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    stdlib = Path(sysconfig.get_path("stdlib"))
    python = [*stdlib.glob("LICENSE*.txt"), *Path(sys.base_prefix).glob("LICENSE*.txt")]
    texts = {f"Python {sysconfig.get_python_version()}": python}
    for name in bootstrap.requirements():
        package = distribution(name)
        texts[f"{name} {package.version}"] = [
            Path(file.locate())
            for file in package.files or ()
            if re.match("LICEN[CS]E|LGPL|COPYING", file.name)
        ]
    for name, files in texts.items():
        if not files:
            sys.exit(f"The app cannot be built: the licence of {name} was not found.")
        (folder / name).mkdir(parents=True)
        for file in files:
            shutil.copy(file, folder / name)
    notice = _NOTICE.format(name=NAME, version=__version__, packages="\n".join(texts))
    (folder / "README.txt").write_text(notice, encoding="utf-8")


def set_version(app: Path) -> None:
    """PyInstaller's command line has no flag for it."""
    path = app / "Contents" / "Info.plist"
    versions = dict.fromkeys(("CFBundleShortVersionString", "CFBundleVersion"), __version__)
    path.write_bytes(plistlib.dumps(plistlib.loads(path.read_bytes()) | versions))


def _command(licences: Path) -> list[str | Path]:
    # Commands and scenes are imported by name, where PyInstaller cannot see it.
    sources = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/*.py"))
    modules = [".".join(source.parts).removesuffix(".__init__") for source in sources]
    data = {ROOT / "assets": Path("assets"), licences: Path("licences")}
    return [
        *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--windowed", "--log-level=WARN"),
        *("--name", NAME, "--specpath", "build", "--icon", ROOT / "assets/icon/app.ico"),
        *("--osx-bundle-identifier", _BUNDLE_ID),
        *(f"--add-data={source}{os.pathsep}{place}" for source, place in data.items()),
        *("--collect-all=font_source_sans_pro", "--hidden-import=tqdm"),
        *(f"--hidden-import={module}" for module in modules),
        *(f"--exclude-module={module}" for module in _UNUSED),
        "main.py",
    ]


if __name__ == "__main__":
    sys.exit(main())
