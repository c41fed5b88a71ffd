"""Players who move by `game.rules`, and share no choice with those who sifted the catalogue."""

from itertools import islice

from game.rules import HOME, Move
from game.solver import Verdict, solve
from game.solver.board import pack
from game.solver.proofs.winning import can_win, split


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
    """The index of the first lost position; None if the solver leaves that undecided."""

    def verdict(index):
        return solve(positions[index], max_positions=budget).verdict

    low, high = 0, len(positions) - 1
    if (found := verdict(low)) is not Verdict.WINNABLE:
        return 0 if found is Verdict.UNWINNABLE else None
    if verdict(high) is not Verdict.UNWINNABLE:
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


def lines_to_a_turn_over(position, most):
    """The shortest first. A safe move home is always made at once."""
    seen, waiting, found = {position}, [(position, ())], []
    for now, line in waiting:
        safe = [Move(card, HOME) for card in now.can_go_home_safely()]
        for move in safe[:1] or useful_moves(now):
            after = now.play(move)
            if after.hidden != now.hidden:
                found.append((*line, move))
            elif after not in seen:
                seen.add(after)
                waiting.append((after, (*line, move)))
        if len(found) >= most:
            break
    return found


def after_line(position, line):
    for move in line:
        position = position.play(move)
    return position


def winnable(position):
    return can_win(*split(pack(position)))


def careful_win(position, chance, count=30, lines=100):
    """Russian Solitaire. Plays the line that loses fewest of its own winnable samples."""
    while any(position.hidden) and winnable(position):  # a lost game is only cut short
        dealt = (reshuffled(position, chance) for _ in range(300 * count))
        samples = list(islice(filter(winnable, dealt), count))
        best, fewest = (), len(samples) + 1
        for line in lines_to_a_turn_over(position, lines):
            losing = (sample for sample in samples if not winnable(after_line(sample, line)))
            if (losses := len(list(islice(losing, fewest)))) < fewest:
                best, fewest = line, losses
            if not fewest:
                break
        position = after_line(position, best)
    return solve(position).verdict is Verdict.WINNABLE
