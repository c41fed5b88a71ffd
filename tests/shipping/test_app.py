"""What the packaged app carries beside the game."""

import plistlib
import runpy

import pytest

from game import __version__
from game.setup.bootstrap import ROOT, requirements


@pytest.fixture(scope="module")
def build():
    return runpy.run_path(str(ROOT / ".ci" / "build_app.py"))


def test_it_carries_the_licence_of_all_that_it_bundles(build, tmp_path):
    build["gather_licences"](tmp_path / "licences")
    held = {path.parent.name.split()[0]: path for path in tmp_path.glob("licences/*/*")}
    assert set(held) == {"Python", *requirements()}
    assert "LESSER GENERAL PUBLIC" in held["pygame-ce"].read_text(encoding="utf-8")
    assert "SDL" in (tmp_path / "licences" / "README.txt").read_text(encoding="utf-8")


def test_on_a_mac_it_has_the_games_version(build, tmp_path):
    (plist := tmp_path / "Contents" / "Info.plist").parent.mkdir()
    plist.write_bytes(plistlib.dumps({"CFBundleShortVersionString": "0.0.0", "CFBundleName": "R"}))
    build["set_version"](tmp_path)
    facts = plistlib.loads(plist.read_bytes())
    assert (facts["CFBundleShortVersionString"], facts["CFBundleName"]) == (__version__, "R")
