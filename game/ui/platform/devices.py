"""Which device the player last used, and what a gamepad's buttons are called."""

from enum import Enum, auto

from ...text import Phrase
from ...text.letters import key_name

# A gamepad's keys: the four directions, then these. The first three stand for keys of a keyboard.
CONFIRM, CANCEL, GO = "space", "escape", "enter"
BUTTONS = (CONFIRM, CANCEL, GO, "top", "l1", "r1", "l2", "r2", "select", "start")


class Device(Enum):
    KEYBOARD = auto()
    """With a mouse or a trackpad."""
    FINGER = auto()
    GAMEPAD = auto()


_SHAPES = (
    *(Phrase("Cross", "gamepad button"), Phrase("Circle", "gamepad button")),
    *(Phrase("Square", "gamepad button"), Phrase("Triangle", "gamepad button")),
)
_XBOX = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Start")
_MAKES: dict[tuple[str, ...], tuple[str | Phrase, ...]] = {
    ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"): (
        *_SHAPES,
        *("L1", "R1", "L2", "R2", "Share", "Options"),
    ),
    # SDL goes by the letters on these, not by where they lie.
    ("nintendo", "joy-con"): ("A", "B", "X", "Y", "L", "R", "ZL", "ZR", "−", "+"),
    ("steam",): ("A", "B", "X", "Y", "L1", "R1", "L2", "R2", "View", "Start"),
}
_device, _model = Device.KEYBOARD, ""


def use_device(device: Device, model: str = "") -> None:
    global _device, _model
    _device, _model = device, model


def device() -> Device:
    return _device


def prompting() -> tuple[Device, str]:
    """All that the prompts depend on."""
    return _device, _model


def button_name(button: str) -> str:
    """As the gamepad in use has it printed."""
    if button not in BUTTONS:
        return key_name(button)  # a direction
    model = _model.lower()
    fitting = (names for words, names in _MAKES.items() if any(word in model for word in words))
    name = next(fitting, _XBOX)[BUTTONS.index(button)]
    return name if isinstance(name, str) else name()
