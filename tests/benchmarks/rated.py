"""How simple players fare, by the rating of the puzzle: python -m tests.benchmarks.rated"""

from itertools import islice, pairwise
from random import Random
from statistics import mean

from assets.makers.puzzles import blocker_bot
from game.play.puzzles.collection import collection, parse_puzzle
from game.play.puzzles.rated import is_turning_point
from game.play.puzzles.rush import rush_puzzles
from game.rules import HOME
from game.rules.puzzles import Aim

BANDS = (400, 600, 800, 1000, 1200, 1400, 1600, 1800, 3000)
TRIES = 20


def by_the_bot(puzzle):
    """At a turning point it picks among its moves for each column, or guesses if it has none."""
    if is_turning_point(puzzle):
        moves = blocker_bot.first_moves(puzzle.start) or puzzle.start.legal_moves()
        return (puzzle.moves[0] in moves) / len(moves)
    return float(blocker_bot.solves(puzzle.start, puzzle.goal, puzzle.limit))


def by_careless_play(puzzle, chance):
    """It reaches the goal or sends a card home if one move does it, and else moves at random."""
    start = position = puzzle.start
    if is_turning_point(puzzle):
        return 1 / len(start.legal_moves())
    for _ in range(puzzle.limit):
        if not (moves := position.legal_moves()):
            break
        if any(puzzle.goal.reached(start, position.play(move)) for move in moves):
            return 1
        position = position.play(chance.choice([m for m in moves if m.to == HOME] or moves))
    return 0


def line(name, puzzles):
    chance = Random(1)
    careless = mean(by_careless_play(each, chance) for each in puzzles for _ in range(TRIES))
    print(f"| {name} | {len(puzzles)} | {mean(map(by_the_bot, puzzles)):.0%} | {careless:.0%} |")


def main():
    print("| Puzzles | How many | Blocker bot | Careless play |\n| --- | --- | --- | --- |")
    opening = [each for seed in range(40) for each in islice(rush_puzzles(seed), 15)]
    with_a_card = [each for each in opening if each.goal.aim is not Aim.SPACE]
    line("Rush's first fifteen, with a card to free", with_a_card)
    rated = [parse_puzzle(each) for lines in collection("rated").values() for each in lines]
    for low, high in pairwise(BANDS):
        name = f"Rated {low} to {high - 10}" if high < BANDS[-1] else f"Rated {low} and up"
        line(name, [each for each in rated if low <= int(each.id) < high])
    line("Of those, turning points", list(filter(is_turning_point, rated)))


if __name__ == "__main__":
    main()
