"""Input as the scenes see it: in surface pixels, and the same on every keyboard."""

from typing import NamedTuple

import pygame

Point = tuple[float, float]


class Press(NamedTuple):
    at: Point
    right: bool = False
    finger: bool = False


class Release(NamedTuple):
    at: Point
    right: bool = False
    finger: bool = False


class Hover(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    up: int


class Key(NamedTuple):
    name: str
    text: str = ""
    ctrl: bool = False
    shift: bool = False
    repeat: bool = False
    pad: bool = False
    """It is a direction or one of the `BUTTONS` of a gamepad."""

    @property
    def chord(self) -> str:
        """As the table of actions spells it, such as "ctrl+shift+z"."""
        if self.ctrl:
            return f"ctrl+{'shift+' * self.shift}{self.name}"
        return self.text if self.text in ("?", "+") else self.name


class Blur:
    """The window lost the focus, so a button now down may never be seen to come up."""


class Unplugged(Blur):
    """A gamepad was pulled out."""


Input = Press | Release | Hover | Wheel | Key | Blur
NOWHERE = (-1.0, -1.0)
LONG_PRESS = 0.5
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_BY_PLACE = {
    **{pygame.KSCAN_A + n: letter for n, letter in enumerate("abcdefghijklmnopqrstuvwxyz")},
    **{pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")},
    **{pygame.KSCAN_KP_1 + n: digit for n, digit in enumerate("1234567890")},
    pygame.KSCAN_COMMA: ",",
}
_RENAMED = {"return": "enter", "[+]": "+", "[-]": "-"}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


class Translator:
    def __init__(self) -> None:
        self._down: set[tuple[int, int]] = set()

    def translate(self, raw: pygame.Event, density: float) -> Input | None:
        kind = raw.type
        if kind == pygame.MOUSEMOTION:
            return Hover((raw.pos[0] * density, raw.pos[1] * density))
        # The wheel also arrives as buttons 4 and 5.
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and raw.button in (1, 3):
            made = Press if kind == pygame.MOUSEBUTTONDOWN else Release
            at = raw.pos[0] * density, raw.pos[1] * density
            return made(at, raw.button == 3, getattr(raw, "touch", False))
        if kind == pygame.MOUSEWHEEL and raw.y:
            return Wheel(1 if raw.y > 0 else -1)
        if kind == pygame.KEYDOWN:
            return self._key(raw)
        if kind == pygame.KEYUP:
            self._down.discard((raw.key, getattr(raw, "scancode", 0)))
        elif kind == pygame.WINDOWFOCUSLOST:
            self._down.clear()
            return Blur()
        return None

    def _key(self, raw: pygame.Event) -> Key | None:
        place, held = getattr(raw, "scancode", 0), getattr(raw, "mod", 0)
        repeat = (raw.key, place) in self._down
        self._down.add((raw.key, place))
        if held & pygame.KMOD_LALT or pygame.KSCAN_LCTRL <= place <= pygame.KSCAN_RGUI:
            return None
        name = pygame.key.name(raw.key)
        # On a Russian layout the Z key types Я, so its place has to name it.
        if not 0 < raw.key < 128 or (_BY_PLACE.get(place, "").isdigit() and not name.isdigit()):
            name = _BY_PLACE.get(place, name)
        text, shift = getattr(raw, "unicode", ""), bool(held & pygame.KMOD_SHIFT)
        name = _RENAMED.get(name, name)
        if text in ("", name):
            text = _untyped(name, place, shift) or text
        return Key(name, text, bool(held & _COMMAND), shift, repeat)


def _untyped(name: str, place: int, shift: bool) -> str:
    """With text input off pygame ignores Shift and the keypad, so the usual layouts decide."""
    if not shift:
        return name if name.isdigit() else ""
    if name == "=":
        return "+"
    asks = (
        name == "/"
        or (place == pygame.KSCAN_SLASH and name == ".")  # Russian, by the key's Latin label
        or (place == pygame.KSCAN_M and name == ",")  # French
        or (place == pygame.KSCAN_MINUS and name not in ("-", ")"))  # most of Europe
    )
    return "?" if asks else ""
