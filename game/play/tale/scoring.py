"""A move's points in the Tale: what it earns, times the chain, times the round's factor."""

from collections.abc import Iterable
from typing import NamedTuple

from ...rules import HOME, Card, Move, Position
from ...rules.cards import JACK
from ..score import CARD_HOME, EMPTY_COLUMN, LONGEST_CHAIN, TURN_OVER, Score
from .gifts import Doll, Gift, Measure


class Deed(NamedTuple):
    """What a move did."""

    turned: bool
    emptied: bool
    sent: tuple[Card, ...]
    carried: int

    @property
    def points(self) -> int:
        return TURN_OVER * self.turned + EMPTY_COLUMN * self.emptied + CARD_HOME * len(self.sent)

    def occasions(self) -> dict[Gift, int]:
        """How many times each doll who adds points would do so."""
        return {
            Gift.REAPER: self.turned,
            Gift.BERRY: sum(card.is_red for card in self.sent),
            Gift.BRIDE: sum(card.rank >= JACK for card in self.sent),
            Gift.CARRIER: self.carried if self.points else 0,
            Gift.SWEEPER: self.emptied,
        }


class Reckoning(NamedTuple):
    gained: int
    chain: int
    acted: dict[Gift, int]
    """The dolls who made a difference, each with any points that it added."""


def deed_of(score: Score, before: Position, move: Move, after: Position) -> tuple[Deed, Score]:
    """With the ordinary score after it, which remembers the columns that have been paid for."""
    plain, group = score.after(before, move, after), before.group(move.card)
    sent, carried = (group, 0) if move.to == HOME else ((), len(group) - 1)
    return Deed(after.hidden != before.hidden, plain.emptied != score.emptied, sent, carried), plain


def deeds_of(start: Position, moves: Iterable[Move]) -> list[Deed]:
    deeds, score, position = [], Score(been_home=start.home), start
    for move in moves:
        before, position = position, position.play(move)
        deed, score = deed_of(score, before, move, position)
        deeds.append(deed)
    return deeds


class Scorer:
    """For one round. A chain is counted from 0, as in `Score`."""

    def __init__(self, dolls: tuple[Doll, ...], factor: float) -> None:
        self.factor = factor
        self._amounts = {doll.gift: int(doll.amount) for doll in dolls}
        self._multiplying = [doll.gift for doll in dolls if doll.trade.measure is Measure.FACTOR]
        self.lowest = self._amounts.get(Gift.SPINNER, 1) - 1
        self.highest = self._amounts.get(Gift.DANCER, LONGEST_CHAIN) - 1

    def reckon(self, chain: int, deed: Deed) -> Reckoning:
        amounts, chain = self._amounts, max(chain, self.lowest)
        if not deed.points:
            fallen = 0 if Gift.RACER in amounts else chain - 1
            acted = {Gift.RACER: 0} if Gift.RACER in amounts and chain > self.lowest else {}
            acted |= {Gift.SPINNER: 0} if self.lowest and fallen < self.lowest else {}
            return Reckoning(0, max(fallen, self.lowest), acted)
        occasions = deed.occasions().items()
        acted = {gift: amounts[gift] * n for gift, n in occasions if n and gift in amounts}
        gained = round((deed.points + sum(acted.values())) * (chain + 1) * self.factor)
        rise = int(deed.turned or deed.emptied)
        if chain < self.highest:
            if deed.turned and Gift.DRUMMER in amounts:
                rise, acted[Gift.DRUMMER] = amounts[Gift.DRUMMER], 0
            if deed.sent and Gift.SINGER in amounts:
                rise, acted[Gift.SINGER] = rise + amounts[Gift.SINGER], 0
        if chain >= LONGEST_CHAIN:
            acted[Gift.DANCER] = 0
        acted |= dict.fromkeys(self._multiplying, 0)
        return Reckoning(gained, min(chain + rise, self.highest), acted)

    def total(self, deeds: Iterable[Deed]) -> int:
        points = chain = 0
        for deed in deeds:
            gained, chain, _ = self.reckon(chain, deed)
            points += gained
        return points

    def scored(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        deed, plain = deed_of(score, before, move, after)
        gained, chain, _ = self.reckon(score.chain, deed)
        return plain._replace(points=score.points + gained, gained=gained, chain=chain)
