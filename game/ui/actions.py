"""Every action, declared once. Buttons, tooltips, shortcuts and the list of keys all read this."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from ..play.advice.answers import Offer
from ..text import Phrase, tr
from ..text.letters import free_key, key_name
from .platform.devices import CANCEL, CONFIRM, GO, Device, button_name, device
from .platform.events import Key


class _About(NamedTuple):
    label: Phrase
    keys: tuple[str, ...]
    icon: str = ""
    repeats: bool = False
    helps: bool = False
    button: str = ""
    """On a gamepad. An action needs none, since the directions reach its button on the screen."""
    brief: Phrase | None = None
    """For where the label is too long."""


_ON_A_GAMEPAD_TOO = (CONFIRM, CANCEL, GO, "left", "right")


class Action(Enum):
    # T, J, Q, K and the digits are left free: they begin the name of a card.
    UNDO = _About(Phrase("Undo"), ("u", "ctrl+z"), "undo", repeats=True, button="l1")
    REDO = _About(Phrase("Redo"), ("ctrl+y", "ctrl+shift+z"), "redo", repeats=True, button="r1")
    SEND_HOME = _About(
        Phrase("Send safe cards home"),
        ("a",),
        "home",
        button="l2",
        brief=Phrase("Collect", "send the safe cards home"),
    )
    PAUSE = _About(Phrase("Pause"), ("z", "ctrl+p", "pause"), "pause", button="start")
    RESUME = _About(
        Phrase("Resume"), ("z", "enter", "space", "ctrl+p", "pause"), "play", button="start"
    )
    SET_BOOKMARK = _About(Phrase("Set a bookmark"), ("x",), "bookmark")
    TO_BOOKMARK = _About(Phrase("Back to the bookmark"), ("ctrl+b",), "bookmark-back")
    RESTART = _About(Phrase("Restart"), ("r",), "restart")
    NEW = _About(Phrase("New deal"), ("n",), "new")
    PREVIOUS_GAME = _About(Phrase("Previous game"), ("p",), "left")
    BY_NUMBER = _About(Phrase("Deal by number"), ("g",), "number")
    ENTER = _About(Phrase("Enter a position"), ("i",), "target")
    NEXT_PILE = _About(Phrase("Next column"), ("page down",), "right", button="r1")
    CORRECT = _About(Phrase("Correct a card"), ("c",), "practice")
    COPY = _About(Phrase("Copy the game"), ("ctrl+c",), "copy")
    SHARE = _About(Phrase("Share"), ("ctrl+s",), "share")
    SETTINGS = _About(Phrase("Settings"), ("o",), "settings")
    MORE = _About(Phrase("More"), ("f10",), "more", button="select")
    MENU = _About(Phrase("Menu"), ("escape",), "menu")

    HINT = _About(Phrase("Hint"), ("h",), "hint", helps=True, button="top")
    PLAY_HINT = _About(Phrase("Play the hint"), ("enter",), "check")
    COACH = _About(Phrase("Coach"), ("i",), "coach")
    VERDICT = _About(Phrase("Can I still win?"), ("w",), "winnable", helps=True)
    REWIND = _About(Phrase("Take me back"), ("b",), "rewind", helps=True)
    WHY = _About(Phrase("What went wrong?"), ("y",), "lock", helps=True)
    SHOW = _About(Phrase("Show me"), ("s",), "show", helps=True)
    REVIEW = _About(Phrase("Review"), ("v",), "review", helps=True)
    NEXT_STEP = _About(Phrase("Next step"), ("enter",), "right")
    PREVIOUS_STEP = _About(Phrase("Step before"), ("backspace",), "left", button="l2")
    PEEK = _About(Phrase("Show the hidden cards"), ("y",), "show")
    CELLS = _About(Phrase("Try it with cells"), ("c",), "star")
    # Not Enter, which follows the typing of a card too often.
    AGREE = _About(Phrase("Yes"), ("y",), "check", button="top")
    DECLINE = _About(Phrase("No"), ("escape", "n"), "close")

    FIRST = _About(Phrase("First move"), ("home",), "first")
    BACK = _About(Phrase("Step back"), ("left",), "previous", repeats=True, button="l1")
    PLAY = _About(Phrase("Play or stop"), ("space",), "play")
    FORWARD = _About(Phrase("Step forward"), ("right",), "next", repeats=True, button="r1")
    LAST = _About(Phrase("Last move"), ("end",), "last")
    SLOWER = _About(Phrase("Slower"), ("-", "down"), "slower")
    FASTER = _About(Phrase("Faster"), ("+", "=", "up"), "faster")
    MISTAKE = _About(Phrase("Losing move"), ("b",), "rewind")
    PRACTISE = _About(Phrase("Practise it"), ("p",), "practice")
    TAKE_OVER = _About(Phrase("Play on from here"), ("enter",), "check")
    CLOSE = _About(Phrase("Close"), ("escape",), "close")

    PREVIOUS_LESSON = _About(Phrase("Previous lesson"), ("p", "page up"), "left")
    NEXT_LESSON = _About(Phrase("Next lesson"), ("n", "page down"), "right", button="r2")
    FIRST_DEAL = _About(Phrase("Play an easy deal"), ("n", "page down"), "new", button="r2")
    DEAL = _About(Phrase("Deal the cards"), ("n", "page down"), "new", button="r2")
    FIRST_LEVEL = _About(Phrase("First level"), ("n", "page down"), "right", button="r2")
    OPEN_DOLL = _About(Phrase("Open the doll"), ("n", "page down"), "right", button="r2")
    NEXT_PUZZLE = _About(Phrase("Next puzzle"), ("n", "page down"), "right", button="r2")
    SKIP = _About(Phrase("Skip"), ("n",), "next", button="r2")
    GIVE_UP = _About(Phrase("Give up"), ("g",), "flag")
    TRY_AGAIN = _About(Phrase("Try again"), ("r",), "restart")
    GO_ON = _About(Phrase("Go on"), ("n", "page down"), "right", button="r2")
    PAGE_BACK = _About(Phrase("Previous page"), ("page up",), "left", repeats=True, button="l1")
    PAGE_ON = _About(Phrase("Next page"), ("page down",), "right", repeats=True, button="r1")

    PASTE = _About(Phrase("Open a copied game"), ("ctrl+v",), "paste")
    MUTE = _About(Phrase("Mute"), ("m",), "mute")
    FULL_SCREEN = _About(Phrase("Full screen"), ("f11", "ctrl+f"))  # macOS keeps F11 for itself
    SPEECH = _About(Phrase("Speech"), ("f2",))
    KEYS = _About(Phrase("Keys"), ("f1", "?"), "help")
    QUIT = _About(Phrase("Quit"), ("ctrl+q",), "quit")

    # These work only while speech is on.
    READ_SCREEN = _About(Phrase("Read the screen"), ("f3",))
    NEXT_LINE = _About(Phrase("Read the next line"), ("ctrl+down",), repeats=True)
    PREVIOUS_LINE = _About(Phrase("Read the line before"), ("ctrl+up",), repeats=True)
    SAY_AGAIN = _About(Phrase("Say it again"), ("f4",))
    READ_STATUS = _About(Phrase("Goal, clock and score"), ("ctrl+t",))
    READ_COLUMN = _About(Phrase("This column"), ("d",))
    READ_NUMBERED = _About(Phrase("A column by its number"), tuple(f"ctrl+{n}" for n in "1234567"))
    READ_COLUMNS = _About(Phrase("Every column"), ("ctrl+0",))
    READ_ENDS = _About(Phrase("The end of each column"), ("ctrl+d",))
    READ_HOME = _About(Phrase("Foundations and cells"), ("f",))
    READ_LANDING = _About(Phrase("Where this card's landing is"), ("l",))
    READ_MOVES = _About(Phrase("Every move available"), ("ctrl+e",))
    NEXT_MOVE = _About(Phrase("Choose a move"), ("e",))

    @property
    def label(self) -> str:
        return self.value.label()

    @property
    def brief(self) -> str:
        return (self.value.brief or self.value.label)()

    @property
    def icon(self) -> str:
        return self.value.icon

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(map(free_key, self.value.keys))

    @property
    def key_names(self) -> list[str]:
        return [key_name(key) for key in self.keys]

    @property
    def buttons(self) -> list[str]:
        """Those of a gamepad."""
        own = [self.value.button] if self.value.button else []
        return own + [key for key in self.value.keys if key in _ON_A_GAMEPAD_TOO]

    @property
    def prompt(self) -> str:
        """What sets it off on the device last used, if anything does."""
        if device() is Device.KEYBOARD:
            return key_name(self.keys[0])
        return button_name(self.buttons[0]) if device() is Device.GAMEPAD and self.buttons else ""

    @property
    def label_with_key(self) -> str:
        return f"{self.label} ({prompt})" if (prompt := self.prompt) else self.label

    @property
    def tip(self) -> str:
        if self.value.helps:
            return tr("{action} · counts as help", action=self.label_with_key)
        return self.label_with_key


ANYWHERE = (Action.PASTE, Action.MUTE, Action.SPEECH, Action.FULL_SCREEN, Action.KEYS, Action.QUIT)
READING = (
    *(Action.READ_SCREEN, Action.NEXT_LINE, Action.PREVIOUS_LINE),
    *(Action.SAY_AGAIN, Action.READ_STATUS),
)
READING_CARDS = (
    *(Action.READ_COLUMN, Action.READ_NUMBERED, Action.READ_COLUMNS, Action.READ_ENDS),
    *(Action.READ_HOME, Action.READ_LANDING, Action.READ_MOVES, Action.NEXT_MOVE),
)
OFFERED = {
    Offer.UNDO: Action.UNDO,
    Offer.HINT: Action.HINT,
    Offer.WHY: Action.WHY,
    Offer.SHOW: Action.SHOW,
    Offer.RESTART: Action.RESTART,
    Offer.NEW: Action.NEW,
}


def action_for(key: Key, actions: Iterable[Action]) -> Action | None:
    """The first of these actions that a key sets off."""
    for action in actions:
        keys = action.buttons if key.pad else action.keys
        if key.chord in keys and (action.value.repeats or not key.repeat):
            return action
    return None
