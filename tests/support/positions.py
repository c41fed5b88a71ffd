"""Games that several tests need."""

import random
from datetime import datetime, timedelta
from functools import cache

from game.play.game import Game, Win
from game.play.progress import rating
from game.play.progress.runs import Run, save
from game.play.puzzles.collection import collection
from game.play.puzzles.journey import LEVEL_IDS
from game.play.puzzles.rated import Pick, is_turning_point
from game.play.score import SCORING
from game.play.settings import GRADES
from game.play.storage.saved_game import record_text
from game.rules import DECK, VARIANTS, deal, parse_card, parse_move
from game.rules.deals import opening
from game.rules.variants import RUSSIAN, RUSSIAN_CELL
from game.solver import Verdict, solve

WINNABLE = [("russian", 47), ("russian-cell", 3), ("yukon", 2)]


@cache
def winning_moves(name, number):
    solution = solve(deal(VARIANTS[name], number))
    assert solution.verdict is Verdict.WINNABLE
    return solution.moves


@cache
def losing_line(number=44):
    """Moves that keep a Russian deal winnable, then one that loses it."""
    position, played = deal(RUSSIAN, number), []
    for good in winning_moves("russian", number):
        for move in position.legal_moves():
            if len(played) > 1 and solve(position.play(move)).verdict is Verdict.UNWINNABLE:
                return (*played, move)
        played.append(good)
        position = position.play(good)
    raise AssertionError("no move loses this deal")


def table(name, *lines, home=True):
    """A game from its columns. The other cards are home, or else face down in the last column."""
    columns = [[parse_card(word.strip("<>")) for word in line.split()] for line in lines]
    hidden = [line.count("<") for line in lines]
    columns += [[] for _ in range(7 - len(lines))]
    hidden += [0] * (7 - len(lines))
    rest = [card for card in DECK if not any(card in column for column in columns)]
    if not home:
        columns[6], hidden[6] = rest + columns[6], hidden[6] + len(rest)
        rest = []
    start = opening(VARIANTS[name], columns, hidden)
    homes = tuple(sum(card.suit == suit for card in rest) for suit in range(4))
    return Game(start._replace(home=homes), None)


def long_column(length, hidden=0):
    """One column of this many cards, and the rest spread over the others."""
    cards = random.Random(length).sample(DECK, 52)
    others = [cards[length + n :: 6] for n in range(6)]
    columns = [*others[:3], cards[:length], *others[3:]]
    return Game(opening(RUSSIAN, columns, [0, 0, 0, hidden, 0, 0, 0]), None)


def wandered(name, number, count, seed=0):
    """A game after random moves, fewer if it comes to an end."""
    game, chance = Game.dealt(VARIANTS[name], number), random.Random(seed)
    while game.cursor < count and (moves := game.position.legal_moves()):
        game.play([chance.choice(moves)])
    return game


def marathon(count):
    """A game of this many moves, in which an Ace goes to and fro."""
    game = Game.dealt(RUSSIAN_CELL, 47)
    game.play([parse_move("AC-F"), parse_move("AC-C")] * (count // 2), apart=True)
    return game


def fill_history(database, count, today):
    """A made-up past, for the screens and the benchmarks."""
    chance, won, lost = random.Random(count), Game.dealt(RUSSIAN, 47), Game.dealt(RUSSIAN, 44)
    won.play(winning_moves("russian", 47), apart=True)
    lost.play(losing_line(), apart=True)
    rows, records = [], {True: record_text(won), False: record_text(lost)}
    for n in range(count):
        winning = chance.random() < 0.3 + 0.5 * n / count
        begun = datetime(today.year, today.month, today.day, 9) - timedelta(
            hours=7 * (count - n) % 9000
        )
        daily = today - timedelta((count - n) // 3) if n % 3 == 0 and count - n < 60 else None
        won_on = (daily or begun.date()) + timedelta(chance.random() < 0.2)
        rows.append((
            f"past{n}", 0, "russian", str(chance.randint(1, 10**8)),
            begun.isoformat(" "), daily and daily.isoformat(), chance.choice(GRADES),
            chance.random() < 0.1, True, True, True, not daily,
            chance.choice(list(Win)).value if winning else None,
            won_on.isoformat() if winning else None, winning or chance.random() < 0.8,
            chance.uniform(120, 900), chance.randint(70, 120),
            chance.randint(2000, 9000) // (1 if winning else 4), SCORING, records[winning],
        ))  # fmt: skip
    insert = f"INSERT INTO results VALUES (NULL{', ?' * 20})"
    database.change(lambda connection: connection.executemany(insert, rows).close())


def fill_arcade(database, levels, today, runs=7):
    """So many levels solved, and some runs of Rush."""
    chance = random.Random(levels)
    ids = [level for chapter in LEVEL_IDS for level in chapter][:levels]
    ids += [f"day-{today - timedelta(n)}" for n in (1, 2, 5)]
    pages = [(level, chance.randint(1, 3), today.isoformat()) for level in ids]

    database.change(
        lambda sql: sql.executemany("INSERT INTO puzzles VALUES (?, 1, 0, ?, ?)", pages)
    )
    for n in range(runs):
        day, outcomes = today - timedelta(n + 1), "".join(chance.choices("+++-", k=20))
        begun, score = datetime(day.year, day.month, day.day), chance.randint(20, 150) * 50
        save(
            database,
            Run(f"run{n}", begun, n, day if n < 3 else None, True, day, score, outcomes, 0),
        )


def turning_point():
    """The pick of a rated puzzle that is one."""
    rated = collection("rated").items()
    picks = (Pick(int(label), len(lines) - 1, 0) for label, lines in rated)
    return next(pick for pick in picks if is_turning_point(pick.puzzle()))


def leave_on_the_table(database, pick):
    rating.save(database, pick, Game(pick.puzzle().start, None, open_cards=True), None)
