"""The title screen."""

from functools import partial
from itertools import product
from typing import Any

import pygame

from ...play.game import Game
from ...play.settings import ANY_SHUFFLE, ANY_WINNABLE, GRADES
from ...play.statistics import clock_text
from ...play.wording import GAME_TITLES, odds_words
from ...rules import VARIANTS
from ..actions import ACTIONS, action_for
from ..platform.events import Key
from ..widgets.page import WIDTH, Page, row
from .form import Form
from .scene import Open, Quit, Transition
from .starting import new_deal

_LEFT, _WIDE = 220, 520
_DEALS = {**{grade: grade.title() for grade in GRADES}, ANY_WINNABLE: "Any winnable"}
_DEALS |= {ANY_SHUFFLE: "Any shuffle"}
_ABOUT_DEALS = {
    "easy": "Proved winnable, and sensible play usually wins.",
    "medium": "Proved winnable, with a trap or two.",
    "hard": "Proved winnable, but few ways lead there.",
    ANY_WINNABLE: "Proved winnable, of any difficulty.",
}
_ELSEWHERE = {
    "daily": ("Daily deal", "calendar"),
    "deal_number": ("By number", "number"),
    "statistics": ("Statistics", "stats"),
    "tutorial": ("Tutorial", "learn"),
    "how_to_play": ("How to play", "help"),
    "settings": ("Settings", "settings"),
}


class Menu(Form):
    def build(self, page: Page) -> None:
        self._decorate(page)
        settings = self.context.settings
        variant, top = VARIANTS[settings.variant], (_LEFT, 168, _WIDE, 62)
        if game := self._game_to_continue():
            about = f"{game.title} · move {game.cursor}"
            about += f" · {clock_text(game.seconds)}" * settings.show_clock
            resume = partial(Open, "table", game=game)
            page.button(top, "Continue", resume, 22, icon="play", caption=about, primary=True)
        elif settings.newcomer:
            about = "New to Russian Solitaire? Six short lessons, then an easy deal"
            learn = partial(Open, "tutorial")
            page.button(top, "Learn to play", learn, 22, icon="learn", caption=about, primary=True)
        led = bool(page.widgets)
        y = 246 if led else 206
        page.panel((_LEFT, y, _WIDE, 262))
        left, wide = _LEFT + 16, _WIDE - 32
        page.button(
            (left, y + 194, wide, 52), f"New game of {variant.title}", self._deal, 20,
            icon="new", primary=not led,
        )  # fmt: skip
        games = page.choice(
            (left, y + 16, wide, 62), GAME_TITLES, variant.name, self._choose_game, 18
        )
        for button, each in zip(games, VARIANTS.values(), strict=True):
            build = "In suit" if each.in_suit else "On the other colour"
            button.caption = f"{build}, {each.cells} cells" if each.cells else build
        page.choice((left, y + 92, wide, 40), _DEALS, settings.deals, self._choose_deals, 15)
        about = _ABOUT_DEALS.get(settings.deals, f"Unchecked: {odds_words(variant)}.")
        page.text(about, (left + 2, y + 163), 15, page.theme.muted, fit=wide - 150)
        page.switch(
            (left + wide - 140, y + 146, 140, 34),
            "Open cards",
            settings.open_cards,
            partial(self.change, open_cards=not settings.open_cards),
            "Face-down cards show, dimmed: a game of pure planning",
        )
        self._footer(page)

    def shortcut(self, key: Key) -> Any:
        action = action_for(key, ("new", "number", "settings"))
        if action == "new":
            return self._deal()
        return action and Open("deal_number" if action == "number" else action, over=True)

    def _decorate(self, page: Page) -> None:
        corner = page.drawing("corner", 124)
        for right, bottom in product((False, True), repeat=2):
            x, y = page.surface.width - corner.width, page.surface.height - corner.height
            page.surface.blit(pygame.transform.flip(corner, right, bottom), (x * right, y * bottom))
        page.picture("logo", 104, (WIDTH / 2, 70))
        page.picture("flourish", 44, (WIDTH / 2, 138))
        page.picture("king", 290, (112, 508), "midbottom")
        page.picture("queen", 290, (WIDTH - 112, 508), "midbottom")

    def _footer(self, page: Page) -> None:
        *boxes, last = row((130, 538, 700, 72), len(_ELSEWHERE) + 1)
        for box, (name, (label, symbol)) in zip(boxes, _ELSEWHERE.items(), strict=True):
            visit = partial(Open, name, over=name != "tutorial")
            page.button(box, label, visit, 15, icon=symbol, stacked=True)
        page.button(last, "Quit", Quit, 15, icon="quit", stacked=True, tip=ACTIONS["quit"].tip)

    def _game_to_continue(self) -> Game | None:
        names = (self.context.settings.variant, *VARIANTS)
        games = (self.context.player.unfinished(VARIANTS[name]) for name in names)
        return next(filter(None, games), None)

    def _choose_game(self, name: str) -> bool:
        return self.change(variant=name)

    def _choose_deals(self, deals: str) -> bool:
        return self.change(deals=deals)

    def _deal(self) -> Transition:
        self.change(newcomer=False)
        return new_deal(self.context, VARIANTS[self.context.settings.variant])
