"""Prizes on a page: one that may not be earned yet, and the seven badges in a row."""

from ....play.progress.badges import NAMES, Ladder
from ....text import tr
from ....text.figures import number_text
from ...widgets.page import Box, Page, Spot, row

_FADED = 70


def prize(page: Page, name: str, height: float, at: Spot, earned: bool) -> None:
    """One that is still to be earned is faint, but can be made out."""
    image = page.drawing(name, height).copy()
    image.set_alpha(255 if earned else _FADED)
    page.image(image, at, "center")


def badge_picture(badge: int) -> str:
    return f"rank-{badge + 1}"


def badges(page: Page, box: Box, ladder: Ladder, best: int, figures: bool) -> None:
    """Under them stands the next to aim for, with what it takes if `figures` are shown."""
    left, top, width, height = box
    held, size = ladder.badge(best), height - 26
    for badge, (x, _, wide, _) in enumerate(row(box, len(NAMES), 0)):
        prize(page, badge_picture(badge), size, (x + wide / 2, top + size / 2), badge <= held)
    if held + 1 == len(NAMES):
        words = tr("There is no higher rank")
    elif figures:
        needs = number_text(ladder.needs[held + 1])
        words = tr("Next rank: {name}, at {figure}", name=NAMES[held + 1](), figure=needs)
    else:
        words = tr("Next rank: {name}", name=NAMES[held + 1]())
    at = left + width / 2, top + height - 9
    page.text(words, at, 15, page.theme.muted, anchor="center", fit=width)
