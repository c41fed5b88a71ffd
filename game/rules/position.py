"""A position, and the only judge of what may be played in it."""

from typing import NamedTuple

from ..text import tr
from . import refusals
from .cards import ACE, DECK, KING, SUITS, UNSEEN, Card
from .moves import CELL, HOME, IllegalMoveError, Move
from .powers import Power
from .variants import Variant


class Position(NamedTuple):
    """Where every card lies. Immutable and hashable."""

    variant: Variant
    columns: tuple[tuple[Card, ...], ...]
    """Each column, deepest card first."""
    hidden: tuple[int, ...]
    """How many cards of each column lie face down."""
    home: tuple[int, ...]
    """How many cards of each suit are home."""
    cells: tuple[Card | None, ...]
    """The variant's, and any that a power has added. None is free while there are such."""
    powers: tuple[Power, ...] = ()
    """Those not yet spent, one entry for each use."""

    @property
    def won(self) -> bool:
        return sum(self.home) == 4 * KING

    @property
    def builds_by_power(self) -> bool:
        """A card may have more landings than its game gives it."""
        return Power.UPWARD in self.powers or Power.ANY_SUIT in self.powers

    def masked(self) -> "Position":
        """What the player sees: every face-down card is `UNSEEN`."""
        columns = zip(self.columns, self.hidden, strict=True)
        return self._replace(columns=tuple((UNSEEN,) * n + cards[n:] for cards, n in columns))

    def is_home(self, card: Card) -> bool:
        return card.rank <= self.home[card >> 4]

    def place_of(self, card: Card) -> int | None:
        """The card's column, `HOME` or `CELL`; None where it is face down."""
        for place, column in enumerate(self.columns):
            if card in column:
                return place if column.index(card) >= self.hidden[place] else None
        if card in self.cells:
            return CELL
        return HOME if self.is_home(card) else None

    def group(self, card: Card) -> tuple[Card, ...]:
        """The cards that come along when `card` is picked up; none if it cannot be."""
        return self._group(card, self.place_of(card))

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, in a sentence; None if it is legal."""
        reason = self._own_refusal(move)
        return None if reason and self.power_for(move) else reason

    def power_for(self, move: Move) -> Power | None:
        """The power that the move would spend."""
        if not self.powers or not self._own_refusal(move):
            return None
        return next((each for each in self.powers if not self._bent(each).refusal(move)), None)

    def legal_moves(self) -> list[Move]:
        """Every legal move, useful or not. Those that spend a power come last."""
        moves = self._own_moves()
        for power in dict.fromkeys(self.powers):
            moves += [move for move in self._bent(power).legal_moves() if move not in moves]
        return moves

    def _own_moves(self) -> list[Move]:
        wanted: dict[Card, list[int]] = {}
        into_spaces = _KINGS if self.variant.kings_only else DECK
        for place, column in enumerate(self.columns):
            riders = self.variant.riders(column[-1]) if column else into_spaces
            for rider in riders:
                wanted.setdefault(rider, []).append(place)
        moves = []
        for source, column in enumerate(self.columns):
            for card in column[self.hidden[source] :]:
                moves += [Move(card, to) for to in wanted.get(card, ()) if to != source]
        in_cells = [card for card in self.cells if card]
        back = [Card.of(n, suit) for suit, n in zip(SUITS, self.home, strict=True) if n]
        back = back if self._takes_back else []
        moves += [Move(card, to) for card in in_cells + back for to in wanted.get(card, ())]
        moves += [Move(card, HOME) for card in self.can_go_home()]
        if None in self.cells:
            moves += [Move(card, CELL) for card in self._uncovered() + back]
        return moves

    def can_go_home(self) -> list[Card]:
        """Where whole suits go home, their Kings."""
        if self.variant.whole_suits:
            rests = (suit.above(n) for suit, n in zip(SUITS, self.home, strict=True))
            return [rest[0] for rest in rests if rest and self.group(rest[0]) == rest]
        free = self._uncovered() + [card for card in self.cells if card]
        return [card for card in free if card.rank == self.home[card >> 4] + 1]

    def can_go_home_safely(self) -> list[Card]:
        """Those that no card could still need to land on, so that sending them loses nothing."""
        return [card for card in self.can_go_home() if not self._may_be_needed(card)]

    def play(self, move: Move) -> "Position":
        """The position after a move, with any uncovered card turned over."""
        if power := self.power_for(move):
            spent = self.powers.index(power)
            left = self.powers[:spent] + self.powers[spent + 1 :]
            return self._bent(power).play(move)._replace(variant=self.variant, powers=left)
        card, to = move
        source = self.place_of(card)
        group = self._group(card, source)
        if reason := self._refusal(move, source, group):
            raise IllegalMoveError(reason)
        assert source is not None
        columns, hidden, home, cells = list(self.columns), self.hidden, self.home, self.cells
        if source == CELL:
            at, stays = cells.index(card), len(cells) <= self.variant.cells
            cells = cells[:at] + (None,) * stays + cells[at + 1 :]
        elif source == HOME:
            home = _added(home, card >> 4, -1)
        else:
            columns[source] = columns[source][: -len(group)]
            if 0 < len(columns[source]) == hidden[source]:
                hidden = _added(hidden, source, -1)
        if to == HOME:
            home = _added(home, card >> 4, len(group))
        elif to == CELL:
            free = cells.index(None)
            cells = (*cells[:free], card, *cells[free + 1 :])
        else:
            columns[to] += group
        return Position(self.variant, tuple(columns), hidden, home, cells, self.powers)

    def _bent(self, power: Power) -> "Position":
        cells = self.cells + (None,) * (power is Power.PARK)
        return self._replace(variant=power.bend(self.variant), cells=cells, powers=())

    @property
    def _takes_back(self) -> bool:
        return self.variant.take_back and not self.variant.whole_suits

    def _may_be_needed(self, card: Card) -> bool:
        """As a landing, by a card that stays in play. docs/solver.md has the argument."""
        variant = self.variant
        gone = list(card.suit.above(0) if variant.whole_suits else (card,))
        rules = (variant, *(power.bend(variant) for power in self.powers))
        for each in gone:
            for rider in (rider for bent in rules for rider in bent.riders(each)):
                if rider in gone:
                    continue
                if not self.is_home(rider):
                    return not self._is_of_no_use(card)
                if self._takes_back:  # it may come back, as a landing for another
                    gone.append(rider)
            if self._takes_back and each.rank > ACE and each - 1 not in gone:
                gone.append(Card(each - 1))  # which could no longer come back
        return False

    def _is_of_no_use(self, card: Card) -> bool:
        """Although a card that could land on it is still in play."""
        variant = self.variant
        if variant.take_back or variant.whole_suits or not variant.kings_only:
            return False
        if self.cells or self.powers:
            return False
        if card.rank < KING and self._pinned_to_last_rider(card):
            return True
        higher = card.suit.above(card.rank)
        return variant.in_suit and (self._can_follow(card, higher) or self._can_wait(higher))

    def _can_follow(self, card: Card, higher: tuple[Card, ...]) -> bool:
        """The rest of its suit is in sight, and can go home straight after it."""
        lying_on = (self.group(each) for each in higher)
        return all(
            group and all(card <= other <= group[0] for other in group) for group in lying_on
        )

    def _can_wait(self, higher: tuple[Card, ...]) -> bool:
        """These head a column in order, and there is a column for each King without theirs."""
        shown = [cards for cards, n in zip(self.columns, self.hidden, strict=True) if not n]
        usable = sum(not cards or cards[0].rank == KING for cards in shown)
        kings = sum(count < KING for count in self.home)
        return usable >= kings and any(cards[: len(higher)] == higher for cards in shown)

    def _pinned_to_last_rider(self, card: Card) -> bool:
        """It lies on the only card that could land on it, and has nowhere else to go."""
        variant = self.variant
        place = self.place_of(card)
        assert place is not None
        beneath = self.columns[place][self.hidden[place] :][-2:-1]
        near = (*variant.riders(card), *variant.landings(card))
        return all(other in beneath or self.is_home(other) for other in near)

    def _uncovered(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    def _group(self, card: Card, source: int | None) -> tuple[Card, ...]:
        if source is None:
            return ()
        if source == HOME:
            on_top = card.rank == self.home[card >> 4]
            return (card,) if on_top and self._takes_back else ()
        if source == CELL:
            return (card,)
        column = self.columns[source]
        return column[column.index(card) :]

    def _own_refusal(self, move: Move) -> str | None:
        source = self.place_of(move.card)
        return self._refusal(move, source, self._group(move.card, source))

    def _refusal(self, move: Move, source: int | None, group: tuple[Card, ...]) -> str | None:
        card, to = move
        if source is None:
            return tr("The {card} is face down", card=card)
        if to == source:
            return tr("The {card} is already there", card=card)
        if not group:
            if self._takes_back:
                return tr("Only the top card of a foundation can come back")
            return tr(
                "Cards do not come back from a foundation in {game}", game=self.variant.title()
            )
        if to == HOME:
            return refusals.at_home(self.variant, group, self.home[card.suit])
        if to == CELL:
            if self.cells or Power.PARK in self.powers:
                return refusals.at_cell(group, self.cells)
            return tr("{game} has no cells", game=self.variant.title())
        if not 0 <= to < len(self.columns):
            return tr("There is no column {number}", number=to + 1)
        return refusals.at_column(self.variant, card, self.columns[to], self.builds_by_power)


def _added(counts: tuple[int, ...], index: int, step: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + step, *counts[index + 1 :])


_KINGS = tuple(Card.of(KING, suit) for suit in SUITS)
