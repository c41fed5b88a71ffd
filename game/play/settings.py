"""What the player can choose, and the values that each choice may take."""

from typing import NamedTuple

from ..rules import VARIANTS
from ..text.languages import LANGUAGES, SYSTEM

ANY_WINNABLE, ANY_SHUFFLE = "winnable", "any"
GRADES = ("easy", "medium", "hard")
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "instant": 1000.0}
LOUDEST = 10


class Settings(NamedTuple):
    variant: str = "russian"
    deals: str = "easy"
    open_cards: bool = False
    hints: str = "winning"
    auto_home: bool = False
    one_click: bool = True
    show_arrows: bool = True
    show_glow: bool = True
    show_movable: bool = False
    show_verdict: bool = False
    show_score: bool = True
    show_clock: bool = True
    theme: str = "forest"
    back: str = "khokhloma"
    classic_deck: bool = False
    four_colour: bool = False
    large_index: bool = False
    left_handed: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 6
    muted: bool = False
    speech: bool = False
    language: str = SYSTEM
    own_letters: bool = False
    """The language's own initials stand on the court cards and the Aces."""
    newcomer: bool = True
    draft: str = ""
    """The cards of a position that is being entered."""
    window: tuple[int, ...] = ()
    """Left, top, width and height; empty before the first start."""
    maximised: bool = False
    full_screen: bool = False


CHOICES: dict[str, tuple[object, ...]] = {
    "variant": tuple(VARIANTS),
    "deals": (*GRADES, ANY_WINNABLE, ANY_SHUFFLE),
    "hints": ("winning", "fair"),
    "theme": ("forest", "lacquer", "midnight", "amber", "frost", "contrast"),
    "back": ("khokhloma", "gzhel", "zhostovo", "palekh", "gorodets", "mezen"),
    "speed": tuple(SPEEDS),
    "language": (SYSTEM, *LANGUAGES),
    "volume": tuple(range(LOUDEST + 1)),
}


def checked(name: str, value: object) -> object:
    """A stored value as the setting holds it. Raises ValueError if it does not fit."""
    default = Settings._field_defaults[name]
    if name == "window" and isinstance(value, list):
        if len(value) in (0, 4) and all(type(n) is int and abs(n) < 100_000 for n in value):
            return tuple(value)
    elif type(value) is type(default) and value in CHOICES.get(name, (value,)):
        return value
    raise ValueError(f"{name} cannot be {value!r}")
