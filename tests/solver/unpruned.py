"""Small seeded positions, and their verdicts by trying every legal move of `game.rules`."""

import random
from functools import cache

from game.rules import VARIANTS, Move, Position, Variant, parse_card
from game.solver import solve
from tests.support.variants import endgame, wander

CARDS_LEFT = {
    "russian": (20, 32),
    "russian-cell": (30, 44),
    "yukon": (18, 30),
    "alaska": (26, 38),
    "ukrainian": (26, 45),
}


def is_winnable(start: Position, limit: int = 300) -> bool | None:
    """None if there are too many positions to try."""
    seen, waiting = {_shape(start)}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        if len(seen) > limit:
            return None
        for after in sorted(map(position.play, position.legal_moves()), key=_promise):
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                waiting.append(after)
    return False


def can_gain(start: Position, limit: int = 300) -> bool | None:
    """Whether a card can be turned over, or more be got home. None as above."""
    seen, waiting = {_shape(start)}, [start]
    for position in waiting:
        for after in map(position.play, position.legal_moves()):
            if after.hidden != start.hidden or sum(after.home) > sum(start.home):
                return True
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                waiting.append(after)
        if len(seen) > limit:
            return None
    return False


def _shape(position: Position) -> object:
    """The rules treat all columns alike, and Kings would otherwise tour the empty ones."""
    columns = frozenset(zip(position.columns, position.hidden, strict=True))
    return columns, frozenset(position.cells), position.powers


def _promise(position: Position) -> int:
    return sum(position.home) - sum(position.hidden)


@cache
def judged(name: str, count: int = 100) -> list[tuple[Position, bool]]:
    """Endgames, each with whether it can be won.

    Only the rules are trusted: a win is a line that they accept, from whatever source, and any
    position for which the solver has no line gets the unpruned search.
    """
    source, cases = random.Random(name), []
    for _ in range(count):
        position = endgame(VARIANTS[name], source, CARDS_LEFT[name], 3 if name == "alaska" else 5)
        position = wander(position, source.randrange(12), source)
        if (
            won := along(position, solve(position).moves)[-1].won or is_winnable(position)
        ) is not None:
            cases.append((position, won))
    wins = sum(won for _, won in cases)
    assert min(wins, len(cases) - wins) >= count // 8, "too one-sided to test anything"
    return cases


def layout(game: str | Variant, *columns: str, cells: str = "") -> Position:
    """A position from columns such as "<3H> <9H> 8H". Cards that are not named are home."""
    variant = VARIANTS[game] if isinstance(game, str) else game
    lines = [column.split() for column in (*columns, *[""] * (7 - len(columns)))]
    piles = tuple(tuple(parse_card(word.strip("<>")) for word in line) for line in lines)
    held = [parse_card(word) for word in cells.split()]
    left = [*held, *(card for pile in piles for card in pile)]
    home = tuple(13 - sum(card.suit == suit for card in left) for suit in range(4))
    assert all(card.rank > home[card.suit] for card in left)
    hidden = tuple(sum(word.startswith("<") for word in line) for line in lines)
    return Position(variant, piles, hidden, home, (*held, *[None] * (variant.cells - len(held))))


def along(position: Position, moves: tuple[Move, ...]) -> list[Position]:
    """The position, and the position after each move."""
    positions = [position]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions
