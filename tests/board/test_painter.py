"""What the painter puts on the screen."""

import random
from itertools import combinations

import pygame
import pytest

from game.rules import DECK, HOME, Card, Move, Suit, deal, parse_card
from game.rules.deals import opening
from game.rules.variants import RUSSIAN, RUSSIAN_CELL, UKRAINIAN
from game.ui.art.deck import Deck, DeckStyle
from game.ui.art.felt import Felt
from game.ui.art.theme import THEMES
from game.ui.board.frame import Frame
from game.ui.board.layers import patches
from game.ui.board.layout import Layout
from game.ui.board.marks import Marks
from game.ui.board.motion import Altitude, Motion
from game.ui.board.painter import Painter
from game.ui.board.win_animation import WinAnimation

SIZE, THEME, NO_MARKS = (800, 600), THEMES["forest"], Marks()
CLUBS = DECK[:13]


def pixels(surface, rect=None):
    return pygame.image.tobytes(surface.subsurface(rect) if rect else surface, "RGB")


class Table:
    def __init__(self, position, open_cards=False):
        self.frame = Frame(SIZE, position.variant, left_handed=False)
        self.deck, self.open_cards = Deck(self.frame.unit, DeckStyle()), open_cards
        self.motion = Motion(self.lay_out(position).spots)
        self.painter, self.screen, self.loose = self.new_painter(), self.picture(), set()

    def lay_out(self, position):
        self.layout = Layout(self.frame, position, self.deck.strip, DECK * self.open_cards)
        return self.layout

    def new_painter(self):
        return Painter(Felt(SIZE, THEME), self.deck, THEME, self.open_cards, lively=True)

    def step(self, seconds):
        self.motion.step(seconds, 1, True, self.frame.unit)

    def picture(self, marks=NO_MARKS):
        surface = pygame.Surface(SIZE)
        layers = self.new_painter().paint(self.layout, self.motion, marks, 1, self.layout)
        layers.backdrop.draw(surface)
        surface.fblits(layers.low + layers.high)
        return surface

    def touch_up(self):
        layers = self.painter.paint(self.layout, self.motion, NO_MARKS, 1, self.layout)
        before, self.loose = self.loose, {*layers.low, *layers.high}
        for patch in patches([*layers.repainted, *before ^ self.loose]):
            self.screen.set_clip(patch)
            layers.backdrop.draw(self.screen)
            self.screen.fblits(layers.low + layers.high)
        return self.screen


def columns(variant, *first):
    rest = [card for card in DECK if not any(card in column for column in first)]
    return opening(variant, [*first, *[()] * (6 - len(first)), rest], [0] * 7)


def test_redrawing_what_changed_gives_the_same_picture_as_drawing_everything():
    chance, position = random.Random(5), deal(RUSSIAN_CELL, 3)
    table = Table(position)
    for _ in range(10):
        move = chance.choice(position.legal_moves())
        for turn in range(8):
            if turn < 2:
                hand = pygame.Vector2(chance.randrange(-40, 760), chance.randrange(-40, 500))
                table.motion.hold(position.group(move.card), hand)
            elif turn == 2:
                position = position.play(move)
                table.motion.send(table.lay_out(position).spots)
            table.step(0.05)
            for sprite in table.motion.sprites.values():
                sprite.tilt = 0  # a leaning card may lag by a fraction of a degree
            assert pixels(table.touch_up()) == pixels(table.picture())


def test_patches_cover_everything_once():
    chance = random.Random(1)
    for _ in range(50):
        rects = [pygame.Rect([chance.randrange(1, n) for n in (900, 900, 99, 99)]) for _ in DECK]
        found = patches((pygame.Surface(rect.size), rect.topleft) for rect in rects)
        assert all(any(patch.contains(rect) for patch in found) for rect in rects)
        assert not any(one.colliderect(other) for one, other in combinations(found, 2))


def test_no_picture_shows_below_the_index_of_a_covered_card():
    courts = [card for card in DECK if card.rank > 10]
    table = Table(columns(RUSSIAN, courts[:6], courts[6:]))
    picture, strip = table.picture(), table.deck.strip
    for card in courts[:5] + courts[6:11]:
        x, y, width, height = table.layout.showing(card)
        assert height > strip + 5
        for row in range(strip, height):  # a shadow may fall on it, but evenly
            greens = [picture.get_at((x + n, y + row)).g for n in range(12, width - 12)]
            assert max(greens) - min(greens) < 12, card


def test_lifting_a_card_shows_the_whole_of_the_one_beneath():
    queen, two = parse_card("QH"), parse_card("2C")
    table, alone = Table(columns(RUSSIAN, [queen, two])), Table(columns(RUSSIAN, [queen]))
    table.motion.hold((two,), pygame.Vector2(300, 300))
    table.step(0.01)
    rect = alone.layout.rect(queen)
    assert pixels(table.picture(), rect) == pixels(alone.picture(), rect)


def test_only_a_game_that_keeps_spaces_for_kings_marks_them_with_a_k():
    russian, ukrainian = Table(columns(RUSSIAN)), Table(columns(UKRAINIAN))
    middle = russian.frame.slots[0].inflate(-40, -60)
    lightest = [max(pixels(each.picture(), middle)[::3]) for each in (russian, ukrainian)]
    assert lightest[0] > 100 > lightest[1]


def test_a_risky_card_differs_from_a_safe_one_without_colour():
    table = Table(deal(RUSSIAN, 1))
    card = frozenset(table.layout.piles[0])
    marks = NO_MARKS, Marks(glowing=card), Marks(risky=card)
    greys = [pygame.transform.grayscale(table.picture(each)) for each in marks]
    for one, other in combinations(greys, 2):
        alike = pygame.mask.from_threshold(one, "black", (50, 50, 50), other).count()
        assert SIZE[0] * SIZE[1] - alike > 300


@pytest.mark.parametrize("depth", [1, 7, 10])
def test_a_goal_stays_in_sight_under_other_marks(depth):
    table = Table(deal(RUSSIAN, 1), open_cards=True)
    card = table.layout.piles[6][depth]
    middle = table.layout.rect(card).move(table.deck.width * 0.6, 3).move_to(size=(13, 14))
    others = Marks(hint=Move(card, HOME), locked=(card,), movable=frozenset([card]))
    goal, both = (table.picture(each._replace(goal=(card,))) for each in (NO_MARKS, others))
    middle = middle.inflate(-4, -4).move(0, 3)
    assert pixels(goal, middle) == pixels(both, middle) != pixels(table.picture(others), middle)


def test_a_whole_suit_leaves_card_by_card_in_an_arc():
    position = columns(UKRAINIAN, CLUBS[::-1])
    table = Table(position)
    king, ace = (table.motion.sprites[Card.of(rank, Suit.CLUBS)] for rank in (13, 1))
    where, start = table.layout.showing(king.card), ace.at.y
    table.motion.send(table.lay_out(position.play(Move(king.card, HOME))).spots, CLUBS)
    landed, lowest = [], 0
    while table.motion.moving:
        table.step(1 / 60)
        lowest = max(lowest, ace.at.y)
        landed += [c for c in CLUBS if not table.motion.sprites[c].level and c not in landed]
        if len(landed) == 1:
            assert king.level is Altitude.WAITING
            inside = where.inflate(-12, -6)
            assert pixels(table.picture(), inside) == pixels(Table(position).picture(), inside)
    assert tuple(landed) == CLUBS
    assert lowest > start
    assert tuple(king.at) == table.frame.slots[table.frame.foundations[0]].topleft


def test_a_ripple_settles_one_column_a_frame():
    table = Table(deal(RUSSIAN, 1))
    spots = table.layout.spots
    motion = Motion({card: spot._replace(y=spot.y + 10) for card, spot in spots.items()})
    motion.send(spots)
    motion.ripple(7)
    resting = set()
    while motion.moving:
        motion.step(1 / 60, 1, True, table.frame.unit)
        resting.add(frozenset(each.spot.pile for each in motion.stacked()[Altitude.STILL]))
    assert resting == {frozenset(range(count)) for count in range(8)}
    assert all(tuple(each.at) == each.spot[:2] for each in motion.sprites.values())


def test_the_win_leaves_no_trail():
    frame, deck = Frame(SIZE, RUSSIAN, left_handed=False), Deck(50, DeckStyle())
    dance, screen, fresh = WinAnimation(random.Random(1)), *map(pygame.Surface, (SIZE, SIZE))
    dance.arrange(frame, deck, Felt(SIZE, THEME))
    dance.draw(screen, 0, stale=None)
    while dance.moving:
        dance.step(0.2)
        parts = dance.draw(screen, 0, stale=[])
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
    dance.draw(fresh, 0, stale=None)
    assert pixels(screen) == pixels(fresh)
