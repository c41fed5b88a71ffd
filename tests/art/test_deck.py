"""The cards as they are drawn, with no display open."""

from itertools import combinations

import pygame
import pytest

from game.rules.cards import DECK, SUITS, Card, Suit
from game.ui.art import svg
from game.ui.art.deck import BACKS, Deck, DeckStyle
from game.ui.art.stretched import StretchedDeck


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def inked(deck: Deck, card: Card, visible: int | None = None) -> pygame.Mask:
    """Where the card is roughly the colour of its suit."""
    face = deck.face(card) if visible is None else deck.head(card, visible)
    ink = pygame.mask.from_threshold(face, deck.ink(card.suit), (70, 70, 70, 255))
    return ink.overlap_mask(pygame.mask.from_surface(face), (0, 0))


def within(mask: pygame.Mask, width: int, height: int) -> pygame.Mask:
    return pygame.Mask((width, height), fill=True).overlap_mask(mask, (0, 0))


@pytest.mark.parametrize("width", [40, 77, 322])
def test_cards_and_slots_are_card_sized_with_round_corners(width: int) -> None:
    deck = Deck(width, DeckStyle())
    cards = [deck.back(), deck.face(DECK[0]), deck.face(DECK[9]), deck.face(DECK[-1])]
    for surface in (*cards, deck.slot(Suit.CLUBS)):
        assert surface.get_size() == (deck.width, deck.height)
        assert surface.get_at((0, 0)).a < 128
    assert {card.get_at(card.get_rect().center).a for card in cards} == {255}


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("large_index", [False, True])
def test_a_number_card_has_its_number_of_separate_pips(large_index: bool, classic: bool) -> None:
    deck = Deck(119, DeckStyle(large_index=large_index, classic=classic))
    for card in DECK:
        if 2 <= card.rank <= 10:
            blots = inked(deck, card).get_bounding_rects()
            pips = [blot for blot in blots if blot.top >= deck.strip and blot.height > 12]
            assert len(pips) == card.rank, card


@pytest.mark.parametrize("visible", [9, 11, 14, 20, 27, 35])
def test_the_index_fills_what_shows_and_tells_all_cards_apart_by_shape(visible: int) -> None:
    deck = Deck(119, DeckStyle())
    shapes = {}
    for card in DECK:
        index = within(inked(deck, card, visible), deck.width * 6 // 10, deck.strip)
        first, *others = index.get_bounding_rects()
        extent = first.unionall(others)
        assert extent.bottom < visible, card
        assert extent.height >= 0.6 * visible, card
        shapes[card] = index
    for one, other in combinations(DECK, 2):
        shared = shapes[one].overlap_area(shapes[other], (0, 0))
        assert shapes[one].count() + shapes[other].count() - 2 * shared >= 6, (one, other)


def test_even_the_smallest_deck_can_be_drawn() -> None:
    for width in range(1, 16):
        deck = Deck(width, DeckStyle())
        for surface in (
            deck.back(),
            deck.face(DECK[4]),
            deck.head(DECK[4], 0),
            deck.slot(None, "K"),
        ):
            assert surface.get_width() == width


def test_a_large_index_is_larger() -> None:
    usual, large = (Deck(119, DeckStyle(large_index=flag)) for flag in (False, True))
    usual_ink, large_ink = (within(inked(d, DECK[7]), d.width, d.strip) for d in (usual, large))
    assert large_ink.count() > 1.4 * usual_ink.count()


@pytest.mark.parametrize("classic", [False, True])
def test_every_face_back_and_slot_has_its_own_picture(classic: bool) -> None:
    deck = Deck(77, DeckStyle(classic=classic))
    below_index = (0, deck.strip, deck.width, deck.height - deck.strip)
    surfaces = [deck.face(card) for card in DECK]
    surfaces += [Deck(77, DeckStyle(back)).back() for back in BACKS]
    surfaces += [deck.slot(suit) for suit in SUITS]
    surfaces += [deck.slot(None, mark) for mark in ("", "K", "cell")]
    assert len({pixels(surface.subsurface(below_index)) for surface in surfaces}) == len(surfaces)


@pytest.mark.parametrize("large_index", [False, True])
def test_a_classic_card_is_blank_beside_its_index(large_index: bool) -> None:
    deck = Deck(77, DeckStyle(large_index=large_index, classic=True))
    beside = (deck.width * 2 // 3, 0, deck.width // 3, deck.strip)
    for card in DECK:
        for paper in (deck.face(card), deck.head(card, 12)):
            assert pixels(paper.subsurface(beside)) == pixels(deck.blank().subsurface(beside)), card


@pytest.mark.parametrize("rank", ["jack", "queen", "king"])
def test_a_classic_court_is_the_same_upside_down(rank: str) -> None:
    for suit in SUITS:
        drawn = svg.render(f"art/classic/{rank}-{suit.name.lower()}", (100, 112))
        figure = drawn.subsurface(7, 3, 86, 102)
        turned = pygame.transform.rotate(figure, 180)
        alike = pygame.mask.from_threshold(figure, "black", (40, 40, 40, 255), turned)
        assert alike.count() > 0.97 * figure.width * figure.height, suit


@pytest.mark.parametrize("high_contrast", [False, True])
def test_classic_courts_and_aces_wear_the_four_colours(high_contrast: bool) -> None:
    deck = Deck(119, DeckStyle(four_colour=True, high_contrast=high_contrast, classic=True))
    for card in (Card.of(rank, suit) for rank in (1, 11, 12, 13) for suit in SUITS):
        picture = deck.face(card).subsurface(0, deck.strip, deck.width, deck.height - deck.strip)
        worn = pygame.mask.from_threshold(picture, deck.ink(card.suit), (6, 6, 6, 255))
        assert worn.count() > 300, card


def test_a_classic_card_shows_its_languages_letter() -> None:
    latin, own = (Deck(77, DeckStyle(classic=True, letters=each)) for each in ("JQKA", "BDKA"))
    same = [pixels(latin.face(card)) == pixels(own.face(card)) for card in DECK]
    assert same == [card.rank not in (11, 12) for card in DECK]


def test_nothing_is_drawn_until_asked_for_or_drawn_twice(monkeypatch: pytest.MonkeyPatch) -> None:
    def everything(deck: Deck) -> list[pygame.Surface]:
        return [deck.back(), deck.face(DECK[11]), deck.slot(None, "K"), deck.shadow(True)]

    used = Deck(119, DeckStyle())
    first = everything(used)
    monkeypatch.delattr(svg, "render")
    assert Deck(120, DeckStyle()).height == 166
    assert all(old is new for old, new in zip(first, everything(used), strict=True))


def test_squeezing_makes_few_heads_and_forgets_old_ones() -> None:
    deck = Deck(322, DeckStyle())
    whole = deck.head(DECK[1], deck.strip)
    assert deck.head(DECK[1], 1000) is whole
    assert len({deck.head(DECK[1], visible) for visible in range(100)}) < 32
    for card in DECK[2:10]:
        for visible in range(100):
            deck.head(card, visible)
    again = deck.head(DECK[1], deck.strip)
    assert again is not whole
    assert pixels(again) == pixels(whole)


def test_a_large_deck_keeps_only_the_faces_last_used() -> None:
    deck = Deck(322, DeckStyle())
    used, unused = deck.face(DECK[1]), deck.face(DECK[2])
    for card in DECK[13:]:
        deck.face(card)
        assert deck.face(DECK[1]) is used
    assert deck.face(DECK[2]) is not unused


@pytest.mark.parametrize("high_contrast", [False, True])
def test_four_colours_keep_the_red_and_black_sides_apart(high_contrast: bool) -> None:
    deck = Deck(119, DeckStyle(four_colour=True, high_contrast=high_contrast))
    for suit in SUITS:
        red, _, blue = deck.ink(suit)
        assert (red > blue + 100) if suit.is_red else (blue >= red), suit
        corner = deck.head(Card.of(5, suit), deck.strip).subsurface(80, 6, 31, deck.strip - 6)
        dark = pygame.mask.from_threshold(
            pygame.transform.grayscale(corner.copy()), "black", [150] * 3
        )
        (sign,) = dark.get_bounding_rects()
        assert dark.get_at(sign.center) != suit.is_red, "a ring for red, a spot for black"


@pytest.mark.parametrize("lifted", [False, True])
def test_a_shadow_centres_on_the_card_and_fades_to_nothing(lifted: bool) -> None:
    deck = Deck(119, DeckStyle())
    shadow = deck.shadow(lifted)
    area = shadow.get_rect()
    assert area.width - deck.width == area.height - deck.height > 0
    assert (area.width - deck.width) % 2 == 0
    assert shadow.get_at(area.center).a > 50
    for edge in (area.midtop, area.midleft, (area.right - 1, area.centery)):
        assert shadow.get_at(edge).a <= 3


@pytest.mark.parametrize("width", [42, 84, 170])
def test_a_stretched_card_stays_opaque_and_its_shadow_as_faint(width):
    source = Deck(130, DeckStyle())
    deck = StretchedDeck(width, source, smooth=True)
    face = deck.face(DECK[0])
    paper = face.subsurface(face.get_rect().inflate(-2 * deck.radius, -2 * deck.radius))
    assert set(pixels(paper)[3::4]) == {255}
    assert face.get_at((0, 0)).a < 128
    was, now = (max(pixels(each.shadow(lifted=True))[3::4]) for each in (source, deck))
    assert abs(now - was) <= 3
