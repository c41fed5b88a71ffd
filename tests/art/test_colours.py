"""Contrast, as WCAG measures it."""

import pygame
import pytest

from game.rules.cards import SUITS, Card
from game.ui.art import svg
from game.ui.art.deck import Deck, DeckStyle
from game.ui.art.felt import Felt
from game.ui.art.theme import THEMES, Colour, Theme

each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))


def luminance(colour: Colour) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def colour_at(surface: pygame.Surface, x: int, y: int) -> Colour:
    red, green, blue, _ = surface.get_at((x, y))
    return red, green, blue


def darkest_paper(deck: Deck) -> Colour:
    return colour_at(deck.face(Card.of(4, SUITS[0])), deck.width // 2, deck.height - 3)


def test_the_measure_agrees_with_known_values() -> None:
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((119, 119, 119), (255, 255, 255)) == pytest.approx(4.48, abs=0.01)


@each_theme
def test_text_can_be_read_on_every_ground(theme: Theme) -> None:
    for ink in ("text", "muted", "accent", "good", "bad"):
        for ground in ("felt", "felt_edge", "panel", "button", "button_hover"):
            assert contrast(getattr(theme, ink), getattr(theme, ground)) >= 4.5, (ink, ground)
    assert contrast(theme.on_accent, theme.accent) >= 4.5


@each_theme
def test_a_mark_shows_against_both_card_and_felt(theme: Theme) -> None:
    paper = darkest_paper(Deck(119, DeckStyle(high_contrast=theme.high_contrast)))
    # No colour has much more than this against both: the two ratios multiply to a fixed number.
    assert contrast(theme.mark, paper) >= 2.4
    assert contrast(theme.mark, theme.felt) >= 2.4


@each_theme
def test_the_drawn_felt_is_nowhere_lighter_than_its_theme_says(theme: Theme) -> None:
    cloth = Felt((203, 151), theme).whole()
    assert cloth.get_size() == (203, 151)
    assert not cloth.get_flags() & pygame.SRCALPHA
    drawn = {colour_at(cloth, x, y) for x in range(203) for y in range(151)}
    assert max(map(luminance, drawn)) <= luminance(theme.felt)
    assert (len(drawn) == 1) == theme.high_contrast


@pytest.mark.parametrize("chapter", range(1, 11))
def test_text_and_marks_keep_their_contrast_on_the_scenery(chapter: int) -> None:
    drawn = svg.render(f"art/scenery/chapter-{chapter}", (160, 60))
    spots = [(x, y) for x in range(160) for y in range(60) if drawn.get_at((x, y)).a > 128]
    lightest = max({colour_at(drawn, *spot) for spot in spots}, key=luminance)
    for theme in THEMES.values():
        for ink in (theme.text, theme.muted, theme.accent, theme.good, theme.bad):
            assert contrast(ink, lightest) >= 4.5, theme
        assert theme.high_contrast or contrast(theme.mark, lightest) >= 2.4, theme


@each_theme
@pytest.mark.parametrize("size", [(200, 150), (300, 60), (90, 200), (1, 1)])
def test_scenery_changes_only_the_foot_and_can_be_redrawn_in_parts(theme, size) -> None:
    felt, (width, height) = Felt(size, theme, scenery="chapter-5"), size
    plain, whole, patched = Felt(size, theme).whole(), felt.whole(), pygame.Surface(size)
    assert colour_at(whole, width // 2, 0) == colour_at(plain, width // 2, 0) or height < 100
    foot = width // 2, height - 1
    assert (colour_at(whole, *foot) == colour_at(plain, *foot)) == theme.high_contrast
    for top in range(0, height, 37):
        patched.set_clip(0, top, width, 37)
        felt.draw(patched)
    assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_ink_can_be_read_on_the_card(four_colour: bool, high_contrast: bool) -> None:
    deck = Deck(119, DeckStyle(four_colour=four_colour, high_contrast=high_contrast))
    inks = {deck.ink(suit) for suit in SUITS}
    assert len(inks) == (4 if four_colour else 2)
    assert min(contrast(ink, darkest_paper(deck)) for ink in inks) >= 4.5
