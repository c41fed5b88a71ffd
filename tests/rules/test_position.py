import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import CELL, DECK, HOME, UNSEEN, VARIANTS, IllegalMoveError, Move
from game.rules import parse_card as card
from game.rules import parse_move as move
from game.rules.shortcuts import finishing_moves, natural_move, safe_moves_home, why_no_move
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


@given(positions)
def test_a_card_lands_only_where_its_game_allows(position):
    for moved, to in position.legal_moves():
        if to < HOME and not position.columns[to]:
            assert moved.rank == 13
        elif to < HOME:
            under = position.columns[to][-1]
            assert under.rank == moved.rank + 1
            in_suit = position.variant.name != "yukon"
            assert under.suit == moved.suit if in_suit else under.is_red != moved.is_red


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
