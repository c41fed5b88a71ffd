"""What lies over the table: a pop-up list of actions, and the curtain that hides the cards."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame

from ..actions import Action
from ..art import text
from ..art.icons import picture
from ..art.shapes import draw_plate
from ..art.theme import Theme
from ..widgets.buttons import Button, MenuItem
from ..widgets.widget import FINGER
from .frame import Frame
from .notice import Panel


class Curtain(NamedTuple):
    title: str
    text: str = ""
    offers: tuple[Action, ...] = ()
    """With none, the title is a count, and is set very large."""


def popup_panel(
    actions: Sequence[Action],
    usable: Collection[Action],
    frame: Frame,
    theme: Theme,
    act: Callable[[Action], Any],
) -> Panel:
    """Beside the foot of the sidebar, where the button that opened it is."""
    em = frame.type_size
    pad, high = round(em * 0.45), round(em * FINGER)
    font = text.font(round(em), "Semibold")
    width = max(font.size(each.label + each.prompt)[0] for each in actions) + round(em * 4.4)
    rect = pygame.Rect(0, 0, width + 2 * pad, len(actions) * (high + 3) - 3 + 2 * pad)
    rect.bottomleft = frame.columns.bottomleft
    if not frame.left_handed:
        rect.right = frame.columns.right
    items: list[Button] = []
    for line, action in enumerate(actions):
        box = pygame.Rect(rect.left + pad, rect.top + pad + line * (high + 3), width, high)
        item = MenuItem(box, action.label, em, partial(act, action), action.icon, action.prompt)
        item.enabled, item.tip = action in usable, action.tip if action.value.helps else ""
        items.append(item)
    return Panel(
        rect, draw_plate(rect.size, em * 0.8, theme.panel, theme.panel_edge, em / 10), items
    )


def curtain_panel(
    curtain: Curtain, frame: Frame, theme: Theme, act: Callable[[Action], Any]
) -> Panel:
    em, area = frame.type_size * 1.2, frame.columns
    title = text.line(curtain.title, em * (2.4 if curtain.offers else 9), theme.accent, "Black")
    parts = [picture("queen", round(em * 10))] * bool(curtain.offers) + [title]
    parts += [text.paragraph(curtain.text, em, theme.text, area.width * 0.8)] * bool(curtain.text)
    high, gap = round(em * 2.5), round(em * 0.5)
    height = sum(part.height + gap for part in parts) + len(curtain.offers) * (high + gap)
    rect = pygame.Rect(0, 0, max(em * 14, *(part.width for part in parts)), height)
    rect.center = area.center
    image, y = pygame.Surface(rect.size, pygame.SRCALPHA), 0
    for part in parts:
        image.blit(part, part.get_rect(midtop=(rect.width // 2, y)))
        y += part.height + gap
    buttons = []
    for line, action in enumerate(curtain.offers):
        box = pygame.Rect(rect.centerx - em * 7, rect.top + y + line * (high + gap), em * 14, high)
        press = partial(act, action)
        buttons.append(Button(box, action.label_with_key, em, press, action.icon, primary=not line))
    return Panel(rect, image, buttons)
