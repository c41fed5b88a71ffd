"""The list of keys."""

from collections.abc import Iterable

from ....rules import Suit
from ....text import tr, tr_in
from ....text.letters import key_name, letters
from ...actions import ANYWHERE, READING, READING_CARDS, Action
from ...context import Context
from ...platform.devices import CANCEL, CONFIRM, GO, Device, button_name, device
from ...widgets.page import Page, row
from ..form import Form

_AT_THE_TABLE = (
    *(Action.UNDO, Action.REDO, Action.SEND_HOME, Action.PAUSE, Action.SET_BOOKMARK),
    *(Action.TO_BOOKMARK, Action.RESTART, Action.NEW, Action.PREVIOUS_GAME, Action.BY_NUMBER),
    *(Action.COPY, Action.SETTINGS, Action.MORE, Action.MENU),
)
_HELP = (
    *(Action.HINT, Action.PLAY_HINT, Action.COACH, Action.VERDICT),
    *(Action.REWIND, Action.WHY, Action.SHOW, Action.REVIEW),
)
_WATCHING = (
    *(Action.FIRST, Action.BACK, Action.PLAY, Action.FORWARD, Action.LAST, Action.SLOWER),
    *(Action.FASTER, Action.MISTAKE, Action.PRACTISE, Action.TAKE_OVER, Action.CLOSE),
)
_ON_THE_GAMEPAD = (
    *(Action.UNDO, Action.REDO, Action.HINT, Action.PLAY_HINT, Action.SEND_HOME),
    *(Action.PAUSE, Action.MORE, Action.MENU, Action.SKIP, Action.PAGE_BACK, Action.PAGE_ON),
)
_Sections = dict[str, dict[str, str]]


class Keys(Form):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = len(_tabs()) - 1 if device() is Device.GAMEPAD else 0

    def build(self, page: Page) -> None:
        page.heading(tr("Keys"))
        tabs = _tabs()
        page.choice((130, 72, 700, 38), dict(enumerate(tabs)), self._tab, self._choose)
        columns = list(tabs.values())[self._tab]
        for box, sections in zip(row((24, 120, 912, 504), len(columns), 12), columns, strict=True):
            page.panel(box)
            left, right, y = box[0] + 18, box[0] + box[2] - 18, box[1] + 26
            for title, lines in sections.items():
                page.title(title, (left, y))
                for label, keys in lines.items():
                    y += 30
                    page.entry(label, keys, left, right, y)
                y += 42
        self.back_button(page)

    def _choose(self, tab: int) -> bool:
        self._tab = tab
        return True


def _tabs() -> dict[str, tuple[_Sections, ...]]:
    cards = {
        tr("Go from pile to pile"): tr("Left, Right"),
        tr("Reach a buried card"): tr("Up, Down"),
        tr("Pick up, put down"): key_name("space"),
        tr("Send it to its place"): tr("Enter, or click"),
        tr("Find the 9 of hearts"): tr("9, then {hearts}", hearts=letters().suits[Suit.HEARTS]),
        tr("Find an Ace or a 10"): tr("A or 1, T or 0"),
        tr("Reach the buttons"): tr("Tab, or Down"),
        tr("Lift a covered card"): tr("Press and hold"),
        Action.SEND_HOME.label: tr("Right-click the felt"),
    }
    steering = {
        tr("Go from pile to pile"): tr("Left, Right"),
        tr("Reach a buried card"): tr("Up, Down"),
        tr("Pick up, put down"): button_name(CONFIRM),
        tr("Choose among its places"): tr("Left, Right"),
        tr("Put back, go back"): button_name(CANCEL),
        tr("Send it to its place"): button_name(GO),
        tr("Reach the buttons"): tr("Down from a column's end"),
    }
    buttons = {action.label: button_name(action.buttons[0]) for action in _ON_THE_GAMEPAD}
    first, *_, last = Action.READ_NUMBERED.key_names
    hearing = _listed(READING_CARDS) | {
        Action.READ_NUMBERED.label: tr_in(
            "a range of keys", "{first} to {last}", first=first, last=last
        ),
        tr("Choose the move before"): key_name(f"shift+{Action.NEXT_MOVE.keys[0]}"),
        tr("Play the chosen move"): key_name("enter"),
    }
    return {
        tr("Playing"): (
            {tr("Handling cards"): cards},
            {tr("At the table"): _listed(_AT_THE_TABLE)},
        ),
        tr_in("from the coach", "Help"): (
            {tr("Asking the coach"): _listed(_HELP)},
            {tr("Watching a game"): _listed(_WATCHING)},
        ),
        tr("Anywhere"): ({tr("On every screen"): _listed(ANYWHERE)},),
        Action.SPEECH.label: (
            {tr("With speech on"): _listed((Action.SPEECH, *READING))},
            {tr("Hearing the cards"): hearing},
        ),
        tr("Gamepad"): ({tr("Handling cards"): steering}, {tr("At the table"): buttons}),
    }


def _listed(actions: Iterable[Action]) -> dict[str, str]:
    return {action.label: ",  ".join(action.key_names[:2]) for action in actions}
