import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import CELL, DECK, HOME, UNSEEN, VARIANTS, IllegalMoveError, Move
from game.rules import parse_card as card
from game.rules import parse_move as move
from game.rules.shortcuts import finishing_moves, natural_move, safe_moves_home, why_no_move
from tests.solver.unpruned import layout
from tests.support.positions import table, wandered

positions = st.builds(
    lambda *choices: wandered(*choices).position,
    st.sampled_from(list(VARIANTS)),
    st.integers(1, 10**6),
    st.integers(0, 60),
    st.integers(0, 99),
)


@given(positions)
def test_the_listed_moves_are_exactly_those_not_refused(position):
    every = [Move(each, to) for each in DECK for to in range(CELL + 1)]
    assert sorted(position.legal_moves()) == [m for m in every if not position.refusal(m)]


@given(positions)
def test_a_move_keeps_52_cards_and_carries_its_group_in_order(position):
    for chosen in position.legal_moves():
        after = position.play(chosen)
        in_play = [each for column in after.columns for each in column]
        in_play += filter(None, after.cells)
        assert sorted(in_play + list(filter(after.is_home, DECK))) == sorted(DECK)
        assert all(n < len(c) or n == 0 for c, n in zip(after.columns, after.hidden, strict=True))
        assert sum(position.hidden) - sum(after.hidden) in (0, 1)
        if chosen.to < HOME:
            landed_on = position.columns[chosen.to]
            assert after.columns[chosen.to] == landed_on + position.group(chosen.card)


FITS = {
    "russian": lambda moved, under: under == moved + 1,
    "russian-cell": lambda moved, under: under == moved + 1,
    "yukon": lambda moved, under: under.rank == moved.rank + 1 and under.is_red != moved.is_red,
    "alaska": lambda moved, under: abs(under - moved) == 1,
    "ukrainian": lambda moved, under: (
        under.suit == moved.suit and under.rank == moved.rank % 13 + 1
    ),
}


@given(positions)
def test_a_card_lands_exactly_where_its_game_allows(position):
    name, legal = position.variant.name, position.legal_moves()
    for source, cards in enumerate(position.columns):
        for moved in cards[position.hidden[source] :]:
            for to, column in enumerate(position.columns):
                takes_a_space = moved.rank == 13 or name == "ukrainian"
                fits = FITS[name](moved, column[-1]) if column else takes_a_space
                assert (Move(moved, to) in legal) == (fits and to != source)


@given(positions)
def test_masking_hides_face_down_cards_and_changes_no_move(position):
    view = position.masked()
    assert sum(column.count(UNSEEN) for column in view.columns) == sum(position.hidden)
    assert view.legal_moves() == position.legal_moves()


@given(positions)
def test_a_click_gives_a_legal_move_or_a_reason(position):
    for each in DECK:
        natural = natural_move(position, each)
        assert natural in position.legal_moves() if natural else why_no_move(position, each)


@pytest.mark.parametrize(
    ("name", "attempt", "reason"),
    [
        ("russian", "9H-2", "The 9 of hearts goes only on the 10 of hearts"),
        ("yukon", "9H-3", "The 9 of hearts goes only on a black 10"),
        ("russian", "9H-4", "Only a King goes into an empty column"),
        ("russian", "9H-F", "The Ace of hearts must go home first"),
        ("russian", "AC-F", "Uncover the Ace of clubs to send it home"),
        ("russian", "2C-3", "The 2 of clubs is face down"),
        ("russian", "9H-C", "Russian Solitaire has no cells"),
        ("russian-cell", "AC-C", "A cell holds only one card"),
    ],
)
def test_a_refusal_says_why(name, attempt, reason):
    position = table(name, "<2C> AC 9H", "TS", "TH", "", "", "", "KS", home=False).position
    with pytest.raises(IllegalMoveError, match=reason):
        position.play(move(attempt))


def test_only_russian_cell_lets_a_card_come_back():
    assert table("russian", "KH").position.refusal(move("QH-1"))
    assert table("russian-cell", "KH").position.play(move("QH-1")).columns[0][-1] == card("QH")


def test_in_yukon_a_card_is_safe_only_when_its_riders_are_home():
    position = table("yukon", "KH", "KS QS", "KC", "KD").position
    assert card("KH") in position.can_go_home()
    assert card("KH") not in position.can_go_home_safely()
    assert safe_moves_home(position)[0] == move("QS-F")


def test_a_click_prefers_safe_home_then_a_column_then_a_cell_and_takes_no_risk():
    assert natural_move(table("russian", "QH", "KH").position, card("QH")) == move("QH-F")
    yukon = table("yukon", "QH", "KS", "KH JS QS").position
    assert natural_move(yukon, card("QH")) == move("QH-2")
    assert natural_move(yukon.play(move("QH-2")), card("QH")) is None
    assert natural_move(table("russian-cell", "KH JH QH").position, card("QH")) == move("QH-C")


def test_the_finish_needs_only_moves_home():
    assert len(finishing_moves(table("russian", "KH QH", "KS").position)) == 3
    assert not finishing_moves(table("russian", "QH KH").position)
    assert len(finishing_moves(table("russian", "<KH> QH").position)) == 2


SUIT = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"


def test_in_ukrainian_only_a_whole_suit_in_sight_goes_home():
    position = layout("ukrainian", SUIT)
    assert position.can_go_home_safely() == [card("KH")]
    assert position.play(move("KH-F")).won
    assert "whole suit" in position.refusal(move("AH-F"))
    assert not layout("ukrainian", "<KH>" + SUIT[2:]).can_go_home()
    assert not layout("ukrainian", SUIT[:-3], "AH").can_go_home()


def test_a_king_goes_on_its_ace_only_in_ukrainian():
    assert not layout("ukrainian", SUIT[3:], "KH").refusal(move("KH-1"))
    assert layout("alaska", SUIT[3:], "KH").refusal(move("KH-1"))


@pytest.mark.parametrize(
    ("columns", "is_safe"),
    [
        pytest.param(["<KH> JH TH", "<KS> QH QS"], True, id="on its rider"),
        pytest.param(["<KH> <JH> TH", "<KS> QH QS"], False, id="on a rider that is face down"),
        pytest.param(["<KH> JH KS", "QH", "TH"], False, id="its rider may need it"),
        pytest.param(["<KS> KH JH", "QH", "TH"], True, id="its suit can follow"),
        pytest.param(["<KS> <KH> JH", "QH", "TH"], False, id="not if that takes a peek"),
        pytest.param(["KH QH JH KS", "TH"], True, id="its suit waits in order"),
        pytest.param(
            ["KH QH JH KS", "TH", "QS", "JS", "TS", "9S", "8S"],
            False,
            id="a King needs that column",
        ),
    ],
)
def test_which_cards_are_safe_in_alaska(columns, is_safe):
    position = layout("alaska", *columns)
    assert card("TH") in position.can_go_home()
    assert (card("TH") in position.can_go_home_safely()) is is_safe


def test_a_card_is_not_safe_if_it_would_pin_a_lower_one_that_is_needed():
    """The King goes on the Ace, which cannot come back from under the Four."""
    variant = VARIANTS["russian"]._replace(steps=(2, -12), take_back=True)
    position = layout(variant, "KH QH JH TH 9H 8H 7H 6H 5H", "4H")
    assert position.can_go_home() == [card("4H")]
    assert not position.can_go_home_safely()
