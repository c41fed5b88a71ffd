import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import DECK, VARIANTS, Record, deal, parse_record
from game.rules.deals import LAST_DEAL
from game.rules.notation import column_lines, parse_deal_number
from game.rules.variants import Dealing

# The last column, as PySolFC deals it.
PINNED = {
    1: "<7H> <9S> <KH> <KS> <QD> <JS> TS 3S JH 6C 6H",
    31999: "<6S> <AS> <8D> <7H> <5D> <7S> 5C 5H 4S KD 3S",
    32000: "<3H> <2C> <9C> <6S> <9S> <TS> 5H AH 7H KS AS",
    84928129666138836393: "<3C> <9C> <3H> <8S> <5H> <TD> QC AS 4C 6D JD",
}


@pytest.mark.parametrize("variant", [v for v in VARIANTS.values() if v.dealing == Dealing()])
@pytest.mark.parametrize("number", PINNED)
def test_a_number_always_gives_the_same_cards(variant, number):
    assert column_lines(deal(variant, number))[6] == PINNED[number]


@given(st.integers(1, LAST_DEAL))
def test_every_deal_has_the_whole_deck_in_the_right_shape(number):
    position = deal(VARIANTS["russian"], number)
    assert sorted(card for column in position.columns for card in column) == sorted(DECK)
    assert list(map(len, position.columns)) == [1, 6, 7, 8, 9, 10, 11]
    assert position.hidden == (0, 1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="deal numbers run from 1"):
        deal(VARIANTS["russian"], number)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("ms32000", "<JC> <7C> <5D> <9H> <4C> <5H> 6S 3D KH 4D AH"),
        ("ms3000000000", "<9C> <KH> <3H> <TH> <8S> <7H> 4C JH 6D 2C 9S"),
        ("ms6000000000", "<QH> <JS> <5H> <2H> <KS> <9C> 6S KD 9S 3S AC"),
    ],
)
def test_a_long_microsoft_number_is_a_deal_of_its_own(text, column):
    record = parse_record(f"russian #{text}")
    assert column_lines(record.start)[6] == column
    assert record.number != int(text[2:])
    assert f"{record.number}" == str(pickle.loads(pickle.dumps(record.number))) == text
    assert str(Record(record.start, parse_deal_number(text))) == f"russian {text}\n"


@pytest.mark.parametrize(
    "text", ["1234-5678-9012", "#0000-1234-5678-9012", "123,456,789,012", "1234 5678 9012"]
)
def test_digits_may_come_in_groups(text):
    assert parse_deal_number(text) == 123456789012
