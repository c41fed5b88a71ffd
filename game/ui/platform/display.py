"""The window: its place, its size, and how dense its pixels are."""

import os
import sys
from contextlib import suppress

import pygame

from ...play.player import Player
from ..art.svg import ASSETS

TITLE = "Russian Solitaire"
SMALLEST = (800, 600)
_USUAL = (1280, 800)
_DECORATIONS = 96
_PROBE = (400, 400)
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "russian-solitaire",
}


class Display:
    def __init__(self, player: Player) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "russian-solitaire"  # pygame has set it to main.py
        pygame.display.init()
        self._x11 = pygame.display.get_driver() == "x11"
        if self._x11:  # without a GPU, this makes a flip 30 times faster
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.key.set_repeat(350, 70)
        self._player = player
        settings = player.settings
        place = fit_on_screen(settings.window, _screens())
        self._asked_for = place.topleft
        self._creep = (0, 0)
        self._minimised = False
        self.window = pygame.Window(
            TITLE,
            place.size,
            place.topleft,
            resizable=True,
            allow_high_dpi=True,
            maximized=settings.maximised,
        )
        self.window.minimum_size = SMALLEST
        if settings.full_screen:
            self.window.set_fullscreen(desktop=True)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Surface pixels to one of the window's, in which the mouse is measured."""
        return self.surface.width / max(self.window.size[0], 1)

    def show(self, parts: list[pygame.Rect]) -> None:
        """Puts the frame on screen. Only these parts of it have changed."""
        from .partial_update import flip_parts  # ctypes would hold up the first frame

        partly = self._x11 and parts != [self.surface.get_rect()]
        if not (partly and flip_parts(self.window, parts)):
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


def fit_on_screen(stored: tuple[int, ...], screens: list[pygame.Rect]) -> pygame.Rect:
    """The stored place, moved and shrunk if need be to lie on a screen that is there today."""
    screen = screens[0]
    if stored:
        place = pygame.Rect(stored)
        screen = next((each for each in screens if each.collidepoint(place.center)), screen)
    else:
        place = pygame.Rect(0, 0, max(_USUAL[0], screen.w * 0.66), max(_USUAL[1], screen.h * 0.76))
        place.height = min(place.height, screen.height - _DECORATIONS)
    place.size = (
        max(SMALLEST[0], min(place.width, screen.width)),
        max(SMALLEST[1], min(place.height, screen.height)),
    )
    if not stored or not screen.collidepoint(place.center):
        place.center = screen.center
    return place.clamp(screen)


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
