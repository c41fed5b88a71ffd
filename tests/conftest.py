import os
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the player's real data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RUSSIAN_SOLITAIRE_HOME", str(folder))
    monkeypatch.setenv("APPDATA", str(tmp_path / "roaming"))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever this machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    monkeypatch.setattr("game.text.languages._language", "en")
    monkeypatch.setattr("game.text.letters._own", False)


@pytest.fixture(autouse=True, scope="session")
def drawings_traced_once():
    """Every test has an empty cache folder, and would trace the same cards again."""
    from game.ui.art import svg

    traced = lru_cache(maxsize=400)(svg.trace)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(svg, "trace", lambda markup: traced(markup).copy())
        yield


@pytest.fixture
def start(home):
    """Opens the real app. Opening it again closes the one before, like a new start."""
    from tests.support.driver import Driver

    drivers = []

    def opened(game=None, **options):
        if drivers:
            drivers[-1].close()
        drivers.append(Driver(home, game, **options))
        return drivers[-1]

    yield opened
    if drivers:
        drivers[-1].close()


@pytest.fixture
def open_player(home):
    from game.play.player import Player
    from game.play.storage.database import Database

    players = []

    def opened():
        players.append(Player(Database(home)))
        return players[-1]

    yield opened
    for player in players:
        player.database.close()


@pytest.fixture
def player(open_player):
    """One for whom it is always `TODAY`."""
    from tests.support.driver import TODAY

    player = open_player()
    player.today = lambda: TODAY
    return player
