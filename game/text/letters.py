"""The letters that stand for cards, on their corners and on the keyboard, and the names of keys."""

import sys
from functools import cache
from typing import NamedTuple

from .languages import language
from .sentences import Phrase


class Letters(NamedTuple):
    ranks: str
    """Jack, Queen, King and Ace."""
    suits: str
    """Clubs, diamonds, hearts and spades."""


LATIN = Letters("JQKA", "CDHS")
OWN = {
    "de": Letters("BDKA", "XKHP"),  # Kreuz and Karo share an initial, so Kreuz is a cross
    "es": Letters("SDRA", "TDCP"),
    "fr": Letters("VDRA", "TKCP"),  # K for carreau, as in bridge
    "ru": Letters("ВДКТ", "ТБЧП"),
    "uk": Letters("ВДКТ", "ТБЧП"),
}
_RANKS = (11, 12, 13, 1)
_CYRILLIC_KEYS = dict(zip("вдктбчп", "dlrn,xg", strict=True))
"""Keys are named by their Latin labels, so these work whichever layout is on."""
_SPARE_KEYS = {"n": "f9", "r": "f5", "b": "f6", "v": "f7", "s": "f8", "d": "ctrl+k", "l": "ctrl+l"}
_KEY_NAMES = {
    "ctrl": Phrase("Ctrl", "key"),
    "shift": Phrase("Shift", "key"),
    "escape": Phrase("Esc", "key"),
    "enter": Phrase("Enter", "key"),
    "backspace": Phrase("Backspace", "key"),
    "space": Phrase("Space", "key"),
    "pause": Phrase("Pause", "key"),
    "left": Phrase("Left", "key"),
    "right": Phrase("Right", "key"),
    "up": Phrase("Up", "key"),
    "down": Phrase("Down", "key"),
    "home": Phrase("Home", "key"),
    "end": Phrase("End", "key"),
    "page up": Phrase("Page Up", "key"),
    "page down": Phrase("Page Down", "key"),
}
_own = False


def use_own_letters(wanted: bool) -> None:
    global _own
    _own = wanted


def letters() -> Letters:
    return OWN.get(language(), LATIN) if _own else LATIN


def rank_keys() -> dict[str, int]:
    """The keys that the language's own letters add to the Latin ones."""
    return _rank_keys(letters())


def suit_keys() -> dict[str, int]:
    """The Latin keys too, unless the language has another use for one."""
    return {_key(letter): n for each in (LATIN, letters()) for n, letter in enumerate(each.suits)}


def free_key(key: str) -> str:
    """Where an action goes whose usual key now begins the name of a card."""
    return _SPARE_KEYS.get(key, key) if key in rank_keys() else key


def key_name(chord: str) -> str:
    """As the keyboard's label has it, such as "Strg+Z" for "ctrl+z"."""
    parts = chord.split("+") if chord != "+" else [chord]
    if sys.platform == "darwin":
        parts = ["cmd" if part == "ctrl" else part for part in parts]
    return "+".join(_KEY_NAMES[part]() if part in _KEY_NAMES else part.title() for part in parts)


@cache
def _rank_keys(used: Letters) -> dict[str, int]:
    pairs = zip(_RANKS, used.ranks, LATIN.ranks, strict=True)
    return {_key(letter): rank for rank, letter, latin in pairs if letter != latin}


def _key(letter: str) -> str:
    return _CYRILLIC_KEYS.get(letter.lower(), letter.lower())
