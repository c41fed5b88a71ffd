"""The cards in words. Only `Sight` decides whether a card may be named."""

from typing import NamedTuple

from ...rules import CELL, HOME, Card, Move, Position, Suit
from ...rules.cards import KING
from ...text import Phrase, tr, tr_in, tr_n
from ...text.cards import card_name
from ..board.frame import place_of
from .words import labelled, phrases, sentences

_FOUNDATIONS = (
    *(Phrase("Foundation of clubs"), Phrase("Foundation of diamonds")),
    *(Phrase("Foundation of hearts"), Phrase("Foundation of spades")),
)


class Sight(NamedTuple):
    """What a sighted player can see of a position."""

    position: Position
    playable: list[Move]
    open_cards: bool
    lit: tuple[Card, ...] = ()

    def sees(self, card: Card) -> bool:
        return self.open_cards or card in self.lit or self.position.place_of(card) is not None

    def name(self, card: Card) -> str:
        """Of a card that it sees."""
        face_up = self.position.place_of(card) is not None
        return card_name(card) if face_up else tr("{card} face down", card=card)

    def column_of(self, card: Card) -> int | None:
        return next((n for n, cards in enumerate(self.position.columns) if card in cards), None)

    def column(self, index: int) -> str:
        """From its head down to its uncovered card."""
        if index >= len(self.position.columns):
            return tr("There is no column {number}", number=index + 1)
        cards = self.position.columns[index]
        seen = list(filter(self.sees, cards))
        unseen, down = len(cards) - len(seen), self.position.hidden[index]
        names = list(map(self.name, seen))
        if unseen:
            names.insert(0, tr_n("{count} face down", "{count} face down", unseen))
        elif down > 1:  # to say so of each would take too long
            backs = phrases(*map(card_name, cards[:down]))
            fronts = labelled(tr("Face up"), phrases(*names[down:]))
            return sentences(_column(index), labelled(tr("Face down"), backs), fronts)
        return labelled(_column(index), phrases(*names) or tr_in("of a pile", "empty"))

    def columns(self) -> list[str]:
        filled = [self.column(n) for n, cards in enumerate(self.position.columns) if cards]
        return filled + [self._spaces()] * (() in self.position.columns)

    def ends(self) -> list[str]:
        """The uncovered card of each column."""
        return [
            labelled(str(n + 1), card_name(cards[-1]) if cards else tr_in("of a pile", "empty"))
            for n, cards in enumerate(self.position.columns)
        ]

    def foundations(self) -> str:
        counts = zip(Suit, self.position.home, strict=True)
        tops = [card_name(Card.of(count, suit)) for suit, count in counts if count]
        return labelled(tr("Foundations"), phrases(*tops) or tr_in("of a pile", "empty"))

    def cells(self) -> str:
        if not self.position.cells:
            return ""
        held = [card_name(card) for card in self.position.cells if card]
        free = len(self.position.cells) - len(held)
        spare = tr_n("{count} free", "{count} free", free) if free else None
        return labelled(tr("Cells"), phrases(*held, spare))

    def cursor(self, pile: int, card: Card | None) -> str:
        if not card:
            return labelled(self._pile(pile), tr_in("of a pile", "empty"))
        return sentences(
            phrases(self.name(card), self._pile(pile), self._cover(card)), self.ways(card)
        )

    def target(self, pile: int, card: Card | None, held: Card) -> str:
        """The pile under a card that has been picked up."""
        there = labelled(self._pile(pile), card_name(card) if card else tr_in("of a pile", "empty"))
        place = place_of(self.position, pile)
        if self.position.place_of(held) == place:
            return sentences(self._pile(pile), tr("It came from here."))
        fits = Move(held, place) in self.playable
        return sentences(there, tr("It fits.") if fits else None)

    def picked_up(self, card: Card) -> str:
        if more := len(self.position.group(card)) - 1:
            words = tr_n(
                "Holding the {card} and {count} more card.",
                "Holding the {card} and {count} more cards.",
                more,
                card=card,
            )
        else:
            words = tr("Holding the {card}.", card=card)
        return sentences(words, self.ways(card))

    def ways(self, card: Card) -> str:
        position = self.position
        if position.place_of(card) is None:
            return ""
        places = [move.to for move in self.moves() if move.card == card]
        columns = [place for place in places if place < HOME]
        numbers = phrases(*(str(place + 1) for place in columns))
        return sentences(
            tr("Can go home.") if HOME in places else None,
            tr("Can move to column {numbers}.", numbers=numbers) if columns else None,
            tr("Can go into a cell.") if places == [CELL] else None,
            None if places else tr("No move."),
        )

    def landings(self, card: Card) -> list[str]:
        position = self.position
        landings = position.variant.landings(card)
        lines = [self._whereabouts(each) for each in landings if self.sees(each)]
        if unseen := len(landings) - len(lines):
            one = tr("Its landing is face down.")
            some = tr_n(
                "{count} of its landings is face down.",
                "{count} of its landings are face down.",
                unseen,
            )
            lines.append(one if len(landings) == 1 else some)
        if card.rank == KING or not position.variant.kings_only:
            lines.append(self._spaces())
        return lines or [tr("It goes on no other card.")]

    def moves(self) -> list[Move]:
        """Moves home first, then those that turn a card. A whole column is not just shifted."""
        position = self.position
        heads = {cards[0] for cards in position.columns if cards}

        def shifts(move: Move) -> bool:
            return move.to < HOME and move.card in heads and not position.columns[move.to]

        def order(move: Move) -> tuple[bool, ...]:
            back, turns = position.is_home(move.card), self._turns(move)
            return back, move.to == CELL, move.to != HOME, not turns

        return sorted((move for move in self.playable if not shifts(move)), key=order)

    def offer(self, move: Move) -> str:
        """A move that could be made, and what it would do."""
        position, source = self.position, self.position.place_of(move.card)
        effect = None
        if move.to == HOME and move.card not in position.can_go_home_safely():
            effect = tr("but a card may still need it")
        elif source == HOME:
            effect = tr("back from its foundation")
        elif self._turns(move):
            effect = tr("turns over a card")
        elif source is not None and source < HOME:
            left = position.columns[source][: -len(position.group(move.card))]
            effect = tr("uncovers the {card}", card=left[-1]) if left else tr("empties a column")
        spends = tr("spends a charge") if position.power_for(move) else None
        return phrases(move_words(position, move), effect, spends)

    def _pile(self, pile: int) -> str:
        past = pile - len(self.position.columns)
        if past >= len(_FOUNDATIONS):
            return tr("Cell {number}", number=past - len(_FOUNDATIONS) + 1)
        return _FOUNDATIONS[past]() if past >= 0 else _column(pile)

    def _spaces(self) -> str:
        numbers = (str(n + 1) for n, cards in enumerate(self.position.columns) if not cards)
        return labelled(tr("Empty columns"), phrases(*numbers) or tr_in("no value", "none"))

    def _turns(self, move: Move) -> bool:
        columns = zip(self.position.columns, self.position.hidden, strict=True)
        return any(down and cards[down] == move.card for cards, down in columns)

    def _cover(self, card: Card) -> str:
        if (index := self.column_of(card)) is None:
            return ""
        cards = self.position.columns[index]
        above = cards[cards.index(card) + 1 :]
        if not above:
            return tr_in("of a card", "uncovered")
        if not self.sees(above[0]):
            return tr_n("under {count} card", "under {count} cards", len(above))
        if len(above) == 1:
            return tr("under the {card}", card=above[0])
        return tr_n(
            "under the {card} and {count} more",
            "under the {card} and {count} more",
            len(above) - 1,
            card=above[0],
        )

    def _whereabouts(self, card: Card) -> str:
        if (index := self.column_of(card)) is not None:
            place = _column(index)
        else:
            place = (
                tr("in a cell") if card in self.position.cells else tr_in("of a card", "gone home")
            )
        return labelled(tr("Landing"), phrases(self.name(card), place, self._cover(card)))


def move_words(before: Position, move: Move) -> str:
    card = move.card
    if move.to == HOME:
        if before.variant.whole_suits:
            return tr("{card} home, with its whole suit", card=card)
        return tr("{card} home", card=card)
    if move.to == CELL:
        return tr("{card} into a cell", card=card)
    if column := before.columns[move.to]:
        return tr(
            "{card} onto {landing} in column {number}",
            card=card,
            landing=column[-1],
            number=move.to + 1,
        )
    return tr("{card} into empty column {number}", card=card, number=move.to + 1)


def _column(index: int) -> str:
    return tr("Column {number}", number=index + 1)
