"""A bot with one idea: move the card that is in the way, or else whatever covers its landing."""

from game.rules import HOME, Card, Move, Position
from game.rules.puzzles import Aim, Goal


def solves(start: Position, goal: Goal, limit: int) -> bool:
    """Where any of several columns would do, it is given a try at each."""
    return any(_frees(start, goal, limit, column) for column in _columns(start, goal))


def first_moves(start: Position) -> set[Move]:
    """What it would play in a whole game, for each card that it might want to turn over."""
    blockers = (start.columns[at][start.hidden[at]] for at in _columns(start, Goal(Aim.TURN)))
    return {move for card in blockers if (move := _shifting(start, card))}


def _columns(start: Position, goal: Goal) -> list[int]:
    if goal.card:
        return [0]  # it follows the card, wherever that is carried
    return [
        place
        for place, column in enumerate(start.columns)
        if column and bool(start.hidden[place]) == (goal.aim is Aim.TURN)
    ]


def _frees(start: Position, goal: Goal, limit: int, column: int) -> bool:
    position = start
    for _ in range(limit):
        if goal.card:
            wanted = Card.of(position.home[goal.card.suit] + 1, goal.card.suit)
            over = position.group(wanted)[1:]
            move = _shifting(position, over[0]) if over else Move(wanted, HOME)
        else:
            over = position.columns[column][position.hidden[column] :]
            move = _shifting(position, over[0]) if over else None
        if not move or position.refusal(move):
            return False
        position = position.play(move)
        if goal.reached(start, position):
            return True
    return False


def _shifting(position: Position, blocker: Card) -> Move | None:
    """Follows the chain of covered landings until a card can move."""
    moves = {move.card: move for move in position.legal_moves()}
    tried = set()
    while blocker not in moves and blocker not in tried:
        tried.add(blocker)
        for landing in position.variant.landings(blocker):
            if over := position.group(landing)[1:]:
                blocker = over[0]
    return moves.get(blocker)
