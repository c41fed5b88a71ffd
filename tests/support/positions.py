"""Games that several tests need."""

import random
from datetime import datetime, timedelta
from functools import cache

from game.play.game import Game, Win
from game.play.history import result_of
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
    chance, moves = random.Random(count), winning_moves("russian", 47)
    game = Game.dealt(RUSSIAN, 47)
    game.play(moves, apart=True)
    query, template = result_of(game)
    rows = {}
    for n in range(count):
        won = chance.random() < 0.3 + 0.5 * n / count
        begun = datetime(today.year, today.month, today.day, 9) - timedelta(
            hours=7 * (count - n) % 9000
        )
        daily = (
            (today - timedelta((count - n) // 3)).isoformat()
            if n % 3 == 0 and count - n < 60
            else None
        )
        rows[n] = query, (
            f"past{n}", "russian", str(chance.randint(1, 10**8)), begun.isoformat(" "),
            chance.choice(list(Win)).value if won else None, won or chance.random() < 0.8,
            chance.uniform(120, 900), chance.randint(70, 120), chance.randint(2000, 7000),
            chance.random() < 0.1, False, daily, template[-1],
        )  # fmt: skip
    database.write(rows)
