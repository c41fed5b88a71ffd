import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import VARIANTS, IllegalMoveError, NotationError, parse_record
from game.rules.records import MAX_RECORD_BYTES
from tests.support.fuzzing import fuzz_records
from tests.support.positions import wandered

CLEAN = "russian 47\nAC-F TH-3 JD-6 6C-1 9H-6\n"


@given(st.sampled_from(list(VARIANTS)), st.integers(1, 10**20 - 1), st.booleans())
def test_a_written_record_reads_back(name, number, by_number):
    record = wandered(name, number, 30).record()._replace(number=number if by_number else None)
    assert parse_record(str(record)) == record


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.lower(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("-", "–").encode("cp1252"),
        "# from a friend\n\nRussian Solitaire #47\nA♣-F, 10♥-3, J♦-6,\n6♣-1 9♥-6 # stuck",
        "russian #ms47 AC-F TH-3 JD-6 6C-1 9H-6",
    ],
)
def test_a_record_as_people_save_it_reads_like_the_clean_one(saved):
    assert parse_record(saved) == parse_record(CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("spider 47", "line 1: unknown game 'spider'"),
        ("russian 0", "line 1: there is no deal '0'"),
        ("russian #ms40000", "a shuffle that this game lacks"),
        ("russian", "a deal number, or seven columns"),
        ("russian 47\n\nAC-F 1X-3", "line 3: '1X' is not a card"),
        ("russian 47\nAC-F 9H-1", "line 2: move 2, '9H-1', is illegal"),
        (b"\x89PNG\r\n\x1a\n\x00\x01", "not a text file"),
        pytest.param("#" * (MAX_RECORD_BYTES + 1), "over 1 MB", id="huge"),
    ],
)
def test_a_bad_record_names_its_cause(text, cause):
    with pytest.raises((NotationError, IllegalMoveError), match=cause):
        parse_record(text)


def test_a_mangled_record_is_read_or_refused_in_one_line():
    read, refused = fuzz_records(1500, random.Random(1))
    assert read > 50
    assert refused > 500
