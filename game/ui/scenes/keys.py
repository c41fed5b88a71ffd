"""The list of keys."""

from collections.abc import Iterable

from ..actions import ANYWHERE, PLAYING, REVIEWING, WATCHING, Action
from ..widgets.page import Page, row
from .form import Form

_HANDLING = {
    "Move the cursor": "Arrows",
    "Pick up, put down": "Space",
    "Send to its place": "Enter, or click",
    "Find the 9 of hearts": "9, then H",
    "Find an Ace, a 10": "1, 0",
    "Reach the buttons": "Tab",
    "Lift a covered card": "Hold right button",
    "Send safe cards home": "Right-click felt",
}


class Keys(Form):
    def build(self, page: Page) -> None:
        page.heading("Keys")
        columns = (
            {"At the table": _listed(PLAYING.values())},
            {"Handling cards": _HANDLING, "Anywhere": _listed(ANYWHERE.values())},
            {"Watching a game": _listed((WATCHING | REVIEWING).values())},
        )
        for box, sections in zip(row((24, 78, 912, 538), 3, 12), columns, strict=True):
            page.panel(box)
            left, right, y = box[0] + 16, box[0] + box[2] - 16, box[1] + 26
            for title, lines in sections.items():
                page.text(title, (left, y), 19, page.theme.accent, "Bold")
                y += 31
                for label, keys in lines.items():
                    page.text(label, (left, y), 15.5)
                    page.text(keys, (right, y), 15, page.theme.accent, "Semibold", "midright")
                    y += 26.8
                y += 20
        self.back_button(page)


def _listed(actions: Iterable[Action]) -> dict[str, str]:
    return {action.label: "  or  ".join(action.key_names[:2]) for action in actions}
