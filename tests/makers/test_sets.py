"""The no-guess sifter's moves, held to the rules of Russian Solitaire."""

import random

from assets.makers.deals.russian.sets import each, going_home, movable, moved, turns_over
from game.rules import HOME, deal
from game.rules.variants import RUSSIAN
from game.solver.board import pack
from game.solver.proofs.winning import split


def worth_making(position):
    """A move for each card. A King that stands on the floor gains nothing by another space."""
    on_the_floor = {column[0] for column in position.columns if column}
    return {
        1 << move.card: move
        for move in position.legal_moves()
        if move.to != HOME
        and not position.is_home(move.card)
        and (position.columns[move.to] or move.card not in on_the_floor)
    }


def test_the_sets_offer_and_make_the_moves_of_the_rules():
    chance, spaces_filled = random.Random(0), 0
    for number in range(1, 101):
        position = deal(RUSSIAN, number)
        sets, under = split(pack(position))
        while True:
            home = {1 << move.card: move for move in position.legal_moves() if move.to == HOME}
            assert each(going_home(sets)) == sorted(home)
            moves = {min(home): home[min(home)]} if home else worth_making(position)
            assert each(movable(sets, under)) == sorted(moves)
            if not moves:
                break
            card = chance.choice(sorted(moves))
            after = position.play(moves[card])
            assert turns_over(sets, under, card) == (after.hidden != position.hidden)
            spaces_filled += not home and not position.columns[moves[card].to]
            position, sets = after, moved(sets, under, card)
            assert sets == split(pack(position))[0]
    assert spaces_filled > 20
