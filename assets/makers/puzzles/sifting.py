"""Finds a Ukrainian endgame, with the game's solver as the judge.

A winnable draft reaches too many positions for the compiled search, and a random one can hardly be
lost. So each is made backwards, from a table on which no move is left.
"""

from itertools import count, pairwise
from random import Random

from game.rules import HOME, Card, Move, Position
from game.rules.cards import KING, SUITS
from game.rules.moves import COLUMNS
from game.rules.puzzles import Aim, Goal, Puzzle
from game.solver import Verdict, solve
from game.solver.board import ALL_HOME, mover_for, pack
from game.solver.shortest import shortest

from .compose import LONGEST_COLUMN, Brief
from .endgames import cruxes
from .study import Choice, SolutionStep

_WIN = Goal(Aim.WIN)
_TRIES, _LONGEST_TRY = 60, 150


def sift(brief: Brief, source: Random) -> Puzzle:
    assert brief.technique
    while True:
        start = _before_the_king(_stuck(brief, source), source)
        moves = _shortest_win(start, brief)
        steps = steps_of(start, moves)
        tallest = max((len(each) for step in steps for each in step.position.columns), default=0)
        sound = tallest <= LONGEST_COLUMN and cruxes(steps, brief.technique)
        if moves and sound and not falls_to_careless_play(start, brief.careless, source):
            return Puzzle("", start, _WIN, None, moves)


def steps_of(start: Position, moves: tuple[Move, ...]) -> list[SolutionStep]:
    """Of the failing moves, only a King's are sought. Each is proved to lose."""
    steps, position = [], start
    for move in moves:
        options = position.legal_moves()
        failing = [
            _choice(position, each)
            for each in options
            if each.card.rank == KING
            and solve(position.play(each), max_positions=300).verdict is Verdict.UNWINNABLE
        ]
        choice = _choice(position, move)
        steps.append(SolutionStep(position, choice, move, len(options), failing, bool(failing)))
        position = position.play(move)
    return steps


def falls_to_careless_play(start: Position, most: float, source: Random) -> bool:
    """Whether over this share is won by going home if possible, and else to any new position."""
    mover, wins = mover_for(start.variant), 0
    for _ in range(_TRIES):
        board = pack(start)
        seen: set[frozenset[bytes]] = set()
        while len(seen) < _LONGEST_TRY:
            seen.add(frozenset(board[0]))
            new = [pair for pair in mover.moves(board) if frozenset(pair[1][0]) not in seen]
            if not new:
                break
            _, board = source.choice([pair for pair in new if pair[0][1] == HOME] or new)
        wins += board[2] == ALL_HOME
        if wins > most * _TRIES:
            return True
    return False


def _shortest_win(start: Position, brief: Brief) -> tuple[Move, ...]:
    """Nothing, if it is longer than the brief's or slow to find."""
    most, searched = brief.length + brief.cards // KING, count()
    return shortest(start, start, _WIN, most, lambda: next(searched) > brief.positions) or ()


def _stuck(brief: Brief, source: Random) -> Position:
    """Each column is a run under the run that it should go on. The Kings' come first."""
    suits = SUITS[: brief.cards // KING]
    knots: list[tuple[Card, ...]] = []
    for index, suit in enumerate(suits):
        cards = [Card.of(rank, suit) for rank in range(KING, 0, -1)]
        pairs = len(range(index, COLUMNS, len(suits)))
        cuts = [0, *sorted(source.sample(range(1, KING), 2 * pairs - 1)), KING]
        runs = [tuple(cards[start:end]) for start, end in pairwise(cuts)]
        runs = runs[1:] + runs[:1]  # a King goes on its own Ace
        knots += [runs[n + 1] + runs[n] for n in range(0, len(runs), 2)]
    knots.sort(key=lambda column: column[0].rank != KING)
    home = tuple(0 if suit in suits else KING for suit in SUITS)
    return Position(brief.variant, tuple(knots), (0,) * COLUMNS, home, ())


def _before_the_king(stuck: Position, source: Random) -> Position:
    """Takes back the King's move to its column."""
    king, *others = stuck.columns
    source.shuffle(others)
    return stuck._replace(columns=((), others[0] + king, *others[1:]))


def _choice(position: Position, move: Move) -> Choice:
    if move.to == HOME:
        return Choice(move.card, "home")
    column = position.columns[move.to]
    return Choice(move.card, column[-1] if column else "space")
