"""Entering a position by pointing at its cards. What is entered stays until it is played."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....play.outside.draft import Draft, DraftError
from ....play.progress.unfinished import shelf_of_outside_game
from ....play.storage import saves
from ....play.wording import listed
from ....rules import CELL, DECK, HOME, VARIANTS, Card
from ....text import tr, tr_in, tr_n
from ....text.cards import card_name
from ...actions import Action
from ...context import Context
from ...widgets.cards import PileButton
from ...widgets.page import Box, Page, row
from ..routes import Arrival, ToTable, Transition
from .card_form import CardForm

_PILES = (322, 146, 604, 364)
_LABEL, _BACK_STEP = 34, 8


class Entering(CardForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        variant = VARIANTS[context.settings.variant]
        self.draft = Draft.read(variant, context.settings.draft)
        self._earlier: list[Draft] = []
        game = saves.current(context.player.database, shelf_of_outside_game(variant))
        self._unfinished = game if game and not game.position.won else None

    def actions(self) -> Mapping[Action, Callable[[], Any]]:
        actions: dict[Action, Callable[[], Any]] = {Action.NEXT_PILE: self._next_pile}
        if self._earlier:
            actions[Action.UNDO] = self._undo
        if self._unfinished:
            actions[Action.PREVIOUS_GAME] = partial(ToTable, self._unfinished, Arrival.RESUMED)
        return {**super().actions(), **actions}

    def build(self, page: Page) -> None:
        draft, theme = self.draft, page.theme
        page.heading(Action.ENTER.label)
        page.panel((24, 72, 280, 552))
        deck = page.deck(62)
        for card in DECK:
            key = 32 + 67 * card.suit, 80 + 41.5 * (card.rank - 1), 62, 37
            self.card_button(page, key, card, deck.head(card, deck.strip), draft.has(card))
        page.panel((312, 72, 624, 552))
        page.text(self._prompt(), (624, 98), 17, anchor="center", fit=600)
        how = tr("Point at a card again to take it out.")
        about = listed(draft.variant.title(), how)
        page.text(about, (624, 124), 15, theme.muted, anchor="center", fit=600)
        for at, box in zip(draft.places, self._boxes(), strict=False):
            self._pile(page, at, box)
        self._controls(page)
        self.back_button(page)
        if resume := self.actions().get(Action.PREVIOUS_GAME):
            page.button((756, 18, 180, 42), Action.PREVIOUS_GAME.label, resume, 16)

    def point(self, card: Card) -> bool:
        try:
            self._change(self.draft.point(card))
        except DraftError as error:
            return self._refuse(error)
        self.context.audio.play("place" if self.draft.has(card) else "pick")
        if self.draft.just_dealt and self.draft.is_complete:
            self.focus_on(tr("Start"))
        return True

    def _prompt(self) -> str:
        draft = self.draft
        if draft.just_dealt and draft.is_complete:
            return tr("Every face-up card is entered.")
        if draft.at == HOME:
            return tr("Point at the top card of each foundation.")
        if draft.at == CELL:
            return tr("Point at the cards in the cells.")
        return tr(
            "Column {number}: point at its face-up cards, the most covered first.",
            number=draft.at + 1,
        )

    def _boxes(self) -> list[Box]:
        if self.draft.just_dealt:
            return row(_PILES, HOME, 4)
        *columns, (left, top, width, height) = row(_PILES, HOME + 1, 2)
        return [*columns, (left, top, width, 210), (left, top + 214, width, height - 214)]

    def _pile(self, page: Page, at: int, box: Box) -> None:
        draft, (left, top, width, height) = self.draft, box
        down, chosen = draft.hidden[at] if at < HOME else 0, at == draft.at
        name = {HOME: tr("Foundations"), CELL: tr("Cells")}.get(at)
        names = [tr_n("{count} face down", "{count} face down", down)] * bool(down)
        names += map(card_name, draft.piles[at])
        spoken = name or tr("Column {number}", number=at + 1)
        spoken += f": {', '.join(names) or tr_in('of a pile', 'empty')}"
        label = "" if at == HOME else name or str(at + 1)
        button = PileButton(page.rect(box), label, 16 * page.scale, partial(self._choose, at))
        button.chosen, button.spoken, button.tip = chosen, spoken, name or ""
        button.icon = "home" if at == HOME else ""
        page.add(button)

        deck = page.deck(62)
        cards: list[Card | None] = [*draft.piles[at]]
        if chosen and draft.gap is not None:
            cards.insert(draft.gap, None)
        x, y = left + (width - 62) / 2, top + _LABEL
        if not down and not cards:
            page.image(deck.slot(None, "cell" if at == CELL else ""), (x, y))
        for _ in range(down):
            page.image(deck.back(), (x, y))
            y += _BACK_STEP
        room = top + height - 6 - y - deck.height / page.scale
        step = min(deck.strip / page.scale * 1.15, room / max(len(cards) - 1, 1))
        for depth, card in enumerate(cards, 1):
            if not card:
                page.image(deck.blank(), (x, y))
            else:
                last = depth == len(cards)
                page.image(deck.face(card) if last else deck.head(card, step * page.scale), (x, y))
            y += step

    def _controls(self, page: Page) -> None:
        draft = self.draft
        tip = tr("Switch it off for a game in which moves have been made")
        page.switch((322, 518, 230, 42), tr("Just dealt"), draft.just_dealt, self._switch, tip)
        if not draft.just_dealt and draft.at < HOME:
            down = draft.hidden[draft.at]
            words = tr_n("{count} face down", "{count} face down", down)
            page.text(words, (774, 539), 17, anchor="center", fit=176)
            for left, step, label, name in (
                (622, -1, "−", tr("One face-down card fewer")),
                (870, 1, "+", tr("One face-down card more")),
            ):
                count = partial(self._change, draft.with_face_down(down + step))
                page.button((left, 518, 56, 42), label, count, 22, tip=name, spoken=name)
        undo, clear, start = row((322, 570, 604, 46), 3)
        page.action(undo, Action.UNDO, self._undo, enabled=bool(self._earlier))
        blank = partial(self._change, Draft.blank(draft.variant))
        page.button(clear, tr("Clear"), blank, 16, icon="close")
        page.button(start, tr("Start"), self._start, 18, icon="play", primary=draft.is_complete)

    def _change(self, draft: Draft) -> bool:
        if draft != self.draft:
            self._earlier.append(self.draft)
        return self._keep(draft)

    def _keep(self, draft: Draft) -> bool:
        self.draft = draft
        return self.change(draft=draft.text)

    def _undo(self) -> bool:
        return self._keep(self._earlier.pop())

    def _switch(self) -> bool:
        return self._change(self.draft.switched())

    def _choose(self, at: int) -> bool:
        return self._keep(self.draft.choose(at))

    def _next_pile(self) -> bool:
        places = self.draft.places
        return self._choose(places[(places.index(self.draft.at) + 1) % len(places)])

    def _start(self) -> Transition | bool:
        try:
            game = self.draft.game()
        except DraftError as error:
            return self._refuse(error)
        self.change(draft="")
        return ToTable(game, Arrival.NEW)

    def _refuse(self, error: DraftError) -> bool:
        self.context.toast.say(str(error))
        self.context.audio.play("refuse")
        return False
