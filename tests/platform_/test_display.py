"""The window and the keyboard, with each system's behaviour simulated."""

import pygame
import pytest

from game.ui.platform import display
from game.ui.platform.display import Display, fit_on_screen
from game.ui.platform.events import Translator

SCREENS = [pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1280, 0, 1280, 1024)]


@pytest.fixture
def opened(open_player):
    made = []
    yield lambda: made.append(Display(open_player())) or made[-1]
    for each in made:
        each.close()


@pytest.mark.parametrize(
    ("stored", "place", "maximised"),
    [
        ((100, 50, 900, 700), (100, 50, 900, 700), False),
        ((-1200, 40, 900, 700), (-1200, 40, 900, 700), False),
        ((5000, 50, 900, 700), (510, 202, 900, 700), False),
        ((100, 0, 900, 700), (100, 72, 900, 700), False),
        ((1200, -200, 900, 700), (1020, 72, 900, 700), False),
        ((0, 30, 2560, 1400), (0, 72, 1920, 960), True),
    ],
)
def test_a_remembered_place_is_kept_while_its_title_bar_can_be_reached(stored, place, maximised):
    assert fit_on_screen(stored, SCREENS) == (place, maximised)


@pytest.mark.parametrize("size", [(1093, 614), (1366, 768), (800, 600)])
def test_a_small_screen_gets_a_maximised_window_that_fits(size):
    place, maximised = fit_on_screen((), [pygame.Rect((0, 0), size)])
    assert maximised
    assert place.top >= 31 and place.bottom <= size[1] - 40


def test_with_no_display_the_game_does_not_run_unseen(opened, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(pygame.error, match="No display"):
        opened()
    assert not pygame.display.get_init()


@pytest.mark.parametrize(("rates", "rate"), [([144, 75], 144), ([0, 0], 60), ([500, 75], 240)])
def test_a_frame_lasts_as_long_as_on_the_screen_in_use(opened, monkeypatch, rates, rate):
    monkeypatch.setattr(display, "_screens", lambda: SCREENS)
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: rates)
    window = opened()
    assert window.frame_time == 1 / rate
    window.window.position = (-1280, 50)
    assert window.frame_time == 1 / (rates[1] or 60)


def test_text_input_is_on_only_while_asked_for(opened, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    window = opened()
    for on in (False, True, True, False):
        window.text_input(on)
    assert calls == ["off", "on", "off"]


# As pygame reports each key on X11 with text input off.
@pytest.mark.parametrize(
    ("key", "place", "unicode", "shift", "text"),
    [
        ("/", pygame.KSCAN_SLASH, "/", True, "?"),
        ("/", pygame.KSCAN_SLASH, "/", False, "/"),
        ("ß", pygame.KSCAN_MINUS, "", True, "?"),
        (",", pygame.KSCAN_M, ",", True, "?"),
        ("=", pygame.KSCAN_EQUALS, "=", True, "+"),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, "", False, "7"),
        ("-", pygame.KSCAN_MINUS, "_", True, "_"),
    ],
)
def test_keys_type_with_text_input_off(opened, key, place, unicode, shift, text):
    opened()
    code, held = ord(key) if isinstance(key, str) else key, pygame.KMOD_LSHIFT * shift
    raw = pygame.Event(pygame.KEYDOWN, key=code, scancode=place, unicode=unicode, mod=held)
    assert Translator().translate(raw, 1).text == text


def test_the_window_shows_only_once_it_has_its_limits(opened, monkeypatch):
    made, limits = [], []

    class Watched(pygame.Window):
        def __init__(self, *arguments, **options):
            made.append(options["hidden"])
            super().__init__(*arguments, **options)

        def show(self):
            limits.append(self.minimum_size)

    monkeypatch.setattr(pygame, "Window", Watched)
    opened()
    assert all(made) and limits == [display.SMALLEST]
