"""The window: its place, its size, and how dense its pixels are."""

import os
import sys
from contextlib import suppress

import pygame

from ...play.player import Player
from ...text import tr
from ..art.svg import ASSETS
from .partial_update import flip_parts

TITLE = "Russian Solitaire"
SMALLEST = (800, 600)
_USUAL = (1280, 800)
_DECORATIONS = 96
_ABOVE, _BELOW = 72, 48
"""Room for a title bar under a menu bar or panel, and for a task bar."""
_THINNEST_TITLE_BAR = 20
_USUAL_RATE, _SLOWEST_RATE, _FASTEST_RATE = 60, 24, 240
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_PROBE = (400, 400)
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "russian-solitaire",
    # Only numbers and codes are typed here, and X11 takes 10 ms to read its table of accents.
    "XCOMPOSEFILE": os.devnull,
}


class Display:
    def __init__(self, player: Player) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "russian-solitaire"  # pygame has set it to main.py
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
            pygame.display.quit()
            raise pygame.error(tr("No display was found."))
        self._x11 = driver == "x11"
        if self._x11:  # without a GPU, this makes a flip 30 times faster
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.key.set_repeat(350, 70)
        self._player = player
        settings = player.settings
        self._screens = _screens()
        self._rates = pygame.display.get_desktop_refresh_rates()
        place, cramped = fit_on_screen(settings.window, self._screens)
        self._asked_for = place.topleft
        self._creep = (0, 0)
        self._minimised = False
        self.window = pygame.Window(
            TITLE,
            place.size,
            place.topleft,
            resizable=True,
            hidden=True,  # on X11, limiting a maximised window that shows takes 0.1 s
            allow_high_dpi=True,
            maximized=settings.maximised or (cramped and driver not in _UNSEEN_DRIVERS),
        )
        self.window.minimum_size = min(SMALLEST[0], place.width), min(SMALLEST[1], place.height)
        self.window.show()
        self._typing = True  # SDL starts that way
        self.text_input(False)
        if settings.full_screen:
            self.window.set_fullscreen(desktop=True)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Surface pixels to one of the window's, in which the mouse is measured.

        Read it every frame: on another monitor it may change while the surface's size does not.
        """
        return self.surface.width / max(self.window.size[0], 1)

    @property
    def frame_time(self) -> float:
        """The seconds that one frame lasts on the screen where the window now is."""
        middle = pygame.Rect(self.window.position, self.window.size).center
        screens = zip(self._screens, self._rates, strict=False)
        rate = next((rate for screen, rate in screens if screen.collidepoint(middle)), 0)
        return 1 / min(rate if rate >= _SLOWEST_RATE else _USUAL_RATE, _FASTEST_RATE)

    def text_input(self, on: bool) -> None:
        """For text fields alone: while it is on, an input method may swallow letter keys."""
        if on != self._typing:
            self._typing = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def keep_lit(self, lit: bool) -> None:
        """A desktop does not count a gamepad as use, and would blank the screen during play."""
        pygame.display.set_allow_screensaver(not lit)

    def show(self, parts: list[pygame.Rect]) -> None:
        """Puts the frame on screen. Only these parts of it have changed."""
        in_parts = self._x11 and parts != [self.surface.get_rect()]
        if not (in_parts and flip_parts(self.window, parts)):
            self.window.flip()

    def show_icon(self) -> None:
        self.window.set_icon(pygame.image.load(ASSETS / "icon" / "app.png"))

    def name(self, title: str) -> None:
        if self.window.title != title:
            self.window.title = title

    def toggle_full_screen(self) -> None:
        wanted = not self._player.settings.full_screen
        with suppress(pygame.error):
            if wanted:
                self.remember()
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self._player.choose(full_screen=wanted)

    def note_first_place(self) -> None:
        """X11 shifts a new window by its title bar, which would add up from start to start."""
        x, y = (
            now - asked for now, asked in zip(self.window.position, self._asked_for, strict=True)
        )
        if 0 <= x <= y <= _DECORATIONS:
            self._creep = x, y

    def note_state(self, change: int) -> None:
        """A window that comes back from being minimised is still as large as it was."""
        back = self._minimised and change == pygame.WINDOWRESTORED
        self._minimised = change == pygame.WINDOWMINIMIZED
        if not back and not self._minimised:
            self._player.choose(maximised=change == pygame.WINDOWMAXIMIZED)

    def remember(self) -> None:
        settings = self._player.settings
        if not (settings.full_screen or settings.maximised or self._minimised):
            place = pygame.Rect(self.window.position, self.window.size)
            self._player.choose(window=tuple(place.move(-self._creep[0], -self._creep[1])))

    def close(self) -> None:
        self.window.destroy()


def fit_on_screen(stored: tuple[int, ...], screens: list[pygame.Rect]) -> tuple[pygame.Rect, bool]:
    """The stored place, moved to lie on a screen that is there today, and whether it was shrunk.

    SDL places the inside of a window, so the title bar needs room above that.
    """
    screen = screens[0]
    if stored:
        place = pygame.Rect(stored)
        screen = next((each for each in screens if each.collidepoint(place.center)), screen)
    else:
        place = pygame.Rect(0, 0, max(_USUAL[0], screen.w * 0.66), max(_USUAL[1], screen.h * 0.76))
    place.size = max(SMALLEST[0], place.width), max(SMALLEST[1], place.height)
    if stored and screen.contains(place) and place.top >= screen.top + _THINNEST_TITLE_BAR:
        return place, False
    room = pygame.Rect(screen.x, screen.y + _ABOVE, screen.w, screen.h - _ABOVE - _BELOW)
    wanted, place.size = place.size, (min(place.width, room.width), min(place.height, room.height))
    if not stored or not screen.collidepoint(place.center):
        place.center = room.center
    return place.clamp(room), place.size != wanted


def _screens() -> list[pygame.Rect]:
    """In the units that windows are measured in."""
    screens = [pygame.Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    # pygame does not say where each screen lies, and on Windows gives its size in pixels.
    # A hidden window centred on it tells both.
    if len(screens) > 1 or sys.platform == "win32":
        for index, screen in enumerate(screens):
            centred = pygame.WINDOWPOS_CENTERED | index
            probe = pygame.Window("", _PROBE, (centred, centred), hidden=True, allow_high_dpi=True)
            if sys.platform == "win32":
                screen.scale_by_ip(probe.size[0] / probe.get_surface().width)
            screen.center = pygame.Rect(probe.position, probe.size).center
            probe.destroy()
    return screens
