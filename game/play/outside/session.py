"""A move that turns a card over waits until the player has said which card that is."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules import Card, Move
from ...rules.unknown import turned_column
from ..events import Exchanged
from ..game import new_attempt
from ..session import Session


class Turning(NamedTuple):
    moves: tuple[Move, ...]
    """The last of them turns the card over."""
    column: int


class OutsideSession(Session):
    turning: Turning | None = None
    """What was asked for, and is not yet played."""

    def play(self, moves: Sequence[Move], apart: bool = False) -> None:
        position = self.game.position
        for count, move in enumerate(moves if self.game.unknown and not self.paused else (), 1):
            if position.refusal(move):
                break
            if (column := turned_column(position, move)) is not None:
                self.turning = Turning(tuple(moves[:count]), column)
                return
            position = position.play(move)
        super().play(moves, apart)

    def lying(self, turning: Turning) -> Card:
        """The card in the place that turns over. Unless it is unknown, it was named before."""
        position = self.game.position
        return position.columns[turning.column][position.hidden[turning.column] - 1]

    def turn_over(self, turning: Turning, card: Card) -> None:
        """Plays the moves, and the card that turns is this one, of those that are face down."""
        game, lying = self.game, self.lying(turning)
        assert game.unknown
        unknown = (game.unknown | {lying}) - {card}
        game.unknown = unknown if len(unknown) > 1 else frozenset()  # the last needs no naming
        self._exchange(lying, card)
        super().play(turning.moves)

    def correct(self, wrong: Card, right: Card) -> int:
        """The card in sight as `wrong` was `right` all along. Returns how many moves that undoes.

        If it undoes any, the game as it was stays on its shelf.
        """
        game, made = self.game, self.game.cursor
        if game.unknown and right in game.unknown:
            game.unknown = game.unknown - {right} | {wrong}
        self._exchange(wrong, right)
        if game.cursor < made:
            game.attempt = new_attempt()
        self._changed(None)
        return made - game.cursor

    def _exchange(self, one: Card, other: Card) -> None:
        self.game.exchange(one, other)
        self._emit(Exchanged(self.game.position))
