"""Where things lie, and where a drop lands."""

from itertools import combinations, product
from types import SimpleNamespace

import pygame
import pytest

from game.rules import DECK, deal, parse_card
from game.rules.deals import opening
from game.rules.variants import RUSSIAN, RUSSIAN_CELL
from game.ui.art.deck import Deck, DeckStyle
from game.ui.board.frame import Frame
from game.ui.board.input.mouse import Mouse
from game.ui.board.layout import Layout
from game.ui.platform.events import Hover, Press
from tests.support.relatives import SHORT, short

SIZES = [(w, h) for w in (800, 811, 1024, 1366, 1920, 3840) for h in (600, 768, 1080, 2160)]


def laid_out(size, position):
    frame = Frame(size, position.variant, left_handed=False)
    return Layout(frame, position, Deck(frame.unit, DeckStyle()).strip)


@pytest.mark.parametrize("columns", SHORT)
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_panel_is_roomy_and_nothing_overlaps(columns, left_handed):
    for size, cells in product(SIZES, range(7)):
        frame = Frame(size, short(columns, cells=cells), left_handed)
        assert frame.unit >= Frame(size, short(7, cells=cells), left_handed).unit
        spread = frame.slots[0].union(frame.slots[columns - 1])
        assert abs(spread.centerx - frame.columns.centerx) <= 1
        assert frame.panel.width >= 175 and frame.panel.height >= max(250, size[1] * 0.4), size
        assert frame.sidebar.contains(frame.panel)
        areas = [*frame.slots, frame.panel]
        assert all(pygame.Rect((0, 0), size).contains(area) for area in [*areas, frame.sidebar])
        assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_columns_lie_between_the_cells_and_the_foundations(left_handed):
    frame = Frame((1366, 768), RUSSIAN_CELL, left_handed)
    left, right = sorted(frame.slots[pile].x for pile in (frame.cells[0], frame.foundations[0]))
    assert all(left < slot.x < right for slot in frame.slots[:7])


def test_a_deal_fills_most_of_a_laptop_screen():
    layout = laid_out((1366, 768), deal(RUSSIAN, 1))
    assert layout.frame.unit >= 130
    assert layout.top(6).bottom > 768 * 2 / 3


def test_face_down_cards_are_either_far_enough_apart_or_counted():
    for hidden in (1, 6):
        counted = []
        for length in range(hidden + 1, 53):
            columns = [DECK[:length], DECK[length:], *[()] * 5]
            layout = laid_out((1366, 768), opening(RUSSIAN, columns, [hidden, *[0] * 6]))
            counted.append(layout.packed == {0: hidden})
            assert counted[-1] or layout.spots[DECK[0]].showing >= 13
        assert counted[-1] and not counted[0]


def test_a_drop_anywhere_below_a_legal_column_lands_on_it():
    five, six, nine = map(parse_card, ("5H", "6H", "9C"))
    rest = [card for card in DECK if card not in (five, six, nine)]
    columns = [[five], [], [six], [], [nine], [], rest]
    layout = laid_out((1366, 768), opening(RUSSIAN, columns, [0] * 7))
    board = SimpleNamespace(layout=layout, position=layout.position, hold=lambda *_: None)
    mouse = Mouse(SimpleNamespace(now=0, appearance=SimpleNamespace(density=1)), board)
    mouse.handle(Press(layout.rect(five).center, right=False))

    def target(pile, y, aside=0):
        mouse.handle(Hover((layout.top(pile).centerx + aside, y)))
        return mouse.target()

    assert {target(2, y) for y in range(100, 768, 23)} == {2}
    assert target(4, 110) == 4, "a drop on a card is an attempt, and gets its refusal"
    assert target(4, 700) is None
    assert target(2, 700, aside=layout.frame.unit * 0.9) is None
