import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.play.settings import CHOICES
from game.setup.bootstrap import ROOT
from game.ui.app import App
from game.ui.art.deck import BACKS, Deck, DeckStyle
from game.ui.art.theme import THEMES
from game.ui.board.frame import Frame
from game.ui.board.layout import Layout
from game.ui.launch import LOG_NAME
from game.ui.platform.partial_update import flip_parts
from game.ui.scenes import SCENES, routes, scene_for
from tests import screenshots
from tests.support.monkey import run_monkey
from tests.support.positions import long_column, winning_moves
from tests.support.sessions import resumed

SIZES = [(800, 600), (1280, 800), (1920, 1080), (3840, 2160), (3440, 1440), (900, 1600)]


def laid_out(size, game, left_handed=False):
    frame = Frame(size, game.variant, left_handed)
    return Layout(frame, game.position, Deck(frame.unit, DeckStyle()).strip)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("left_handed", [False, True])
def test_every_card_of_any_column_is_on_screen_and_can_be_picked(size, left_handed):
    for length, hidden in ((5, 0), (20, 6), (36, 6), (52, 6), (52, 0)):
        layout = laid_out(size, long_column(length, hidden), left_handed)
        for card, spot in layout.spots.items():
            assert pygame.Rect((0, 0), size).contains(layout.rect(card))
            assert not layout.rect(card).colliderect(layout.frame.sidebar)
            if spot.face_up:
                assert layout.showing(card).height >= 8
                assert layout.card_at(layout.showing(card).center) == card


def test_face_down_cards_are_squeezed_first():
    roomy, tight = (laid_out((1280, 800), long_column(length, 6)) for length in (10, 22))
    down, up = ([each.spots[each.piles[3][n]].showing for each in (roomy, tight)] for n in (0, 7))
    assert down[1] < down[0]
    assert up[1] >= Deck(tight.frame.unit, DeckStyle()).strip - 1


def test_a_column_of_25_leaves_30_pixels_for_each_index():
    layout = laid_out((1280, 800), long_column(25, 6))
    assert min(layout.showing(card).height for card in layout.piles[3][6:]) >= 30


def test_a_column_of_30_leaves_20_pixels_for_each_index():
    layout = laid_out((1280, 800), long_column(30))
    assert min(layout.showing(card).height for card in layout.piles[3]) >= 20


@pytest.mark.parametrize("size", SIZES)
def test_the_sidebar_has_room_for_everything(start, size):
    driver = start("russian-cell 1", size=size)
    frame = driver.layout.frame
    rects = [*frame.slots[7:11], *(widget.rect for widget in driver.scene.group.widgets)]
    assert all(
        frame.sidebar.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects
    )
    assert driver.widget("Undo").rect.top - frame.slots[10].bottom > 120


def test_nothing_is_drawn_or_searched_when_nothing_changes(start):
    driver = start("russian 47")
    driver.settle()
    assert driver.scene.marks().glowing
    drawn = driver.app.frames_drawn
    driver.point((40, 550))
    driver.wait(10)
    assert driver.app.frames_drawn == drawn and not driver.context.thinking


def test_the_kept_background_matches_a_fresh_drawing(start):
    driver = start("russian 47", show_movable=True, show_clock=False)
    driver.play(*winning_moves("russian", 47)[:25])
    driver.keys("u", "u")
    driver.settle()
    kept = pygame.image.tobytes(driver.picture(), "RGB")
    driver.resize((900, 700))
    driver.resize((800, 600))
    assert pygame.image.tobytes(driver.picture(), "RGB") == kept


def assert_same_as_whole_frames(driver, elapsed):
    screen, display = driver.picture(), driver.app.display
    display.show = lambda parts: screen.blits((display.surface, part, part) for part in parts)
    for _ in range(70):
        driver.frame(elapsed=elapsed)
        partly = pygame.image.tobytes(screen, "RGB")
        driver.post(pygame.WINDOWEXPOSED)
        driver.frame(elapsed=0)
        assert pygame.image.tobytes(driver.picture(), "RGB") == partly


def test_redrawing_only_what_moved_gives_the_same_frames(start):
    driver = start("russian 47")
    driver.play("AC-F", "9H-1", "TH-3")
    assert_same_as_whole_frames(driver, 1 / 60)


def test_the_win_leaves_no_trail_around_its_panel(start):
    driver = start("russian 47")
    driver.win(winning_moves("russian", 47))
    assert_same_as_whole_frames(driver, 0.04)


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 flips in parts")
def test_sdl_takes_a_frame_in_parts(start):
    parts = [pygame.Rect(-20, 10, 90, 90), pygame.Rect(), pygame.Rect(700, 500, 9000, 9000)]
    assert flip_parts(start("russian 47").app.display.window, parts)


def test_every_theme_and_back_can_be_stored():
    assert (CHOICES["theme"], CHOICES["back"]) == (tuple(THEMES), tuple(BACKS))


def test_reduced_motion_has_no_decoration(start):
    driver = start("russian 47", reduced_motion=True)
    assert not driver.scene.moving
    driver.win(winning_moves("russian", 47))
    assert not driver.scene.moving


def test_minimising_does_not_forget_that_the_window_was_maximised(start):
    driver, states = start(), []
    for change in ("MAXIMIZED", "MINIMIZED", "RESTORED", "RESTORED"):
        driver.post(getattr(pygame, f"WINDOW{change}"))
        driver.frame()
        states.append(driver.context.settings.maximised)
    assert states == [True, True, True, False]


@pytest.fixture
def script(monkeypatch):
    """Runs `main` for real, with these steps taken on its first frames."""

    def run(words, *steps):
        frame, waiting = App.frame, list(steps)

        def scripted(app, elapsed):
            waiting.pop(0)(app) if waiting else pygame.event.post(pygame.Event(pygame.QUIT))
            frame(app, elapsed)

        monkeypatch.setattr(App, "frame", scripted)
        return main(words)

    return run


def press(key):
    return lambda app: pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))


def test_the_game_plays_and_quits_with_no_audio_device(script, monkeypatch, open_player):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    assert script(["--variant", "yukon", "--deal", "47"], press(pygame.K_a)) == 0
    assert resumed(open_player(), "yukon").game.cursor == 1


def test_m_mutes(start, monkeypatch):
    monkeypatch.setattr("game.ui.platform.audio._may_have_a_device", lambda: True)
    driver = start("russian 47", volume=10)
    audio = driver.context.audio
    audio.start()
    driver.keys("m")
    audio.play("win")
    assert not pygame.mixer.get_busy()
    driver.keys("m")
    audio.play("win")
    assert pygame.mixer.get_busy()


def test_a_record_on_the_command_line_opens_the_table(script, tmp_path):
    (tmp_path / "game.txt").write_text("russian-cell 47\nKH-C")
    titles = []
    script([str(tmp_path / "game.txt")], lambda app: titles.append(app.display.window.title))
    assert titles == ["Russian Cell #47"]


def test_an_unexpected_error_is_logged_and_the_game_is_intact(
    script, home, open_player, monkeypatch
):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))

    def wreck(app):
        app.scene.session.game.moves.clear()
        raise RuntimeError("unforeseen")

    assert script(["--deal", "47"], press(pygame.K_a), wreck) == 1
    assert str(home / LOG_NAME) in shown[0]
    assert "RuntimeError: unforeseen" in (home / LOG_NAME).read_text(encoding="utf-8")
    assert resumed(open_player()).game.cursor == 1


def test_the_screenshot_script_saves_each_screen(tmp_path, monkeypatch):
    monkeypatch.setattr(screenshots, "SERIES", [screenshots.rush])  # tests/text walks them all
    screenshots.main(tmp_path, "800x600")
    pictures = {path.read_bytes() for path in tmp_path.glob("800x600-*.png")}
    assert len(pictures) == 7


@pytest.mark.slow
def test_a_monkey_breaks_nothing(home):
    visited = run_monkey(home, events=5000, seed=1)
    arcade = {
        "JourneyMap",
        "PuzzleTable",
        "RushLobby",
        "RushTable",
        "RushResult",
        "Today",
        "TaleTable",
    }
    assert len(visited) >= 16 and arcade <= set(visited)


def test_every_route_has_a_scene():
    assert all(map(scene_for, SCENES))
    named = {route for name, route in vars(routes).items() if name.startswith("To")}
    assert set(SCENES) == named


def test_the_menu_comes_up_without_the_solver():
    script = (
        "import gc, os, sys; from game.cli import main;"
        "gc.freeze = lambda: (print(*sys.modules, flush=True), os._exit(0)); main([])"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).decode().split())
    assert "game.ui.scenes.title.menu" in loaded
    assert not {"game.solver", "game.rules.reading"} & loaded
