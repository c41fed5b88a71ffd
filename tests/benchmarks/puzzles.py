"""What puzzles cost in CPU time: python -m tests.benchmarks.puzzles"""

from datetime import date, timedelta
from itertools import islice
from statistics import median
from time import process_time

from game.play.puzzles.daily import daily_puzzle
from game.play.puzzles.journey import chapters
from game.play.puzzles.rush import rush_puzzles
from game.solver.shortest import shortest


def timed(work, *arguments):
    began = process_time()
    work(*arguments)
    return process_time() - began


def hint_seconds(puzzle):
    """The slower of a hint at the start, and one after the first legal move that is not ours."""
    _, start, goal, limit, moves = puzzle
    astray = start.play(next(move for move in start.legal_moves() if move != moves[0]))
    return max(
        timed(shortest, start, start, goal, limit),
        timed(shortest, start, astray, goal, limit and limit - 1),
    )


def main():
    print(f"the first puzzle of a Rush: {1000 * timed(next, rush_puzzles(0)):.1f} ms")
    print(f"each later one: {timed(list, islice(rush_puzzles(1), 1000)):.2f} ms")
    levels = [level for chapter in chapters() for level in chapter.levels]
    days = [daily_puzzle(date(2027, 1, 4) + timedelta(days)) for days in range(56)]
    for name, puzzles in (("levels", levels), ("days", days)):
        times = sorted((hint_seconds(puzzle), puzzle.id) for puzzle in puzzles)
        middle = median(seconds for seconds, _ in times)
        slowest = ", ".join(f"{seconds:.2f} s ({id})" for seconds, id in times[:-4:-1])
        print(f"hints on {len(times)} {name}: median {middle:.3f} s, slowest {slowest}")


if __name__ == "__main__":
    main()
