"""Players who know only `game.rules`, and share no choice with those who sifted the catalogue."""

from game.rules import HOME, Move
from game.solver import Verdict, solve


def useful_moves(position):
    """Without taking a card back, or moving a whole column to another space."""
    whole = {column[0] for column in position.columns if column}
    return [
        move
        for move in position.legal_moves()
        if not position.is_home(move.card)
        and not (move.card in whole and move.to < HOME and not position.columns[move.to])
    ]


def careless_game(position, chance, greedy=True, patience=200):
    """The positions and moves of a game: safe moves home, then turn-overs, then anything new."""
    positions, moves, seen = [position], [], {position}
    while len(moves) < patience:
        safe = [Move(card, HOME) for card in position.can_go_home_safely()]
        after = {move: position.play(move) for move in safe or useful_moves(position)}
        fresh = [move for move in after if after[move] not in seen]
        turning = [move for move in fresh if greedy and after[move].hidden != position.hidden]
        if not fresh:
            break
        moves.append(chance.choice(turning or fresh))
        position = after[moves[-1]]
        positions.append(position)
        seen.add(position)
    return positions, moves


def first_lost(positions, budget):
    """The index of the first lost position; None unless the solver decides all that it needs."""

    def verdict(index):
        return solve(positions[index], max_positions=budget).verdict

    low, high = 0, len(positions) - 1
    if verdict(high) is not Verdict.UNWINNABLE or verdict(low) is not Verdict.WINNABLE:
        return None
    while high - low > 1:
        middle = (low + high) // 2
        if (found := verdict(middle)) is Verdict.UNKNOWN:
            return None
        low, high = (middle, high) if found is Verdict.WINNABLE else (low, middle)
    return high


def reshuffled(position, chance):
    """With the face-down cards dealt again, in an order that owes nothing to the real one."""
    stacks = list(zip(position.columns, position.hidden, strict=True))
    cards = sorted(card for column, hidden in stacks for card in column[:hidden])
    chance.shuffle(cards)
    columns = ((*(cards.pop() for _ in range(n)), *column[n:]) for column, n in stacks)
    return position._replace(columns=tuple(columns))
