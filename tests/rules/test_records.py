import random
import re
import subprocess
import sys
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import IllegalMoveError, NotationError, Record, deal, parse_card, parse_record
from game.rules.notation import column_lines, parse_variant
from game.rules.records import MAX_MOVES, MAX_RECORD_BYTES, read_pasted
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, VARIANTS, YUKON, Dealing
from game.setup.bootstrap import ROOT
from game.text.languages import LANGUAGES, use_language
from tests.support.fuzzing import fuzz_records

MOVES = "AC-F TH-3 JD-6 6C-1 9H-6"
CLEAN = f"russian 47\n{MOVES}\n"
START = deal(RUSSIAN, 47)
COLUMNS = column_lines(START)
MARKED = "\n".join(COLUMNS)
UNMARKED = MARKED.replace("<", "").replace(">", "")
HALF_PLAYED = parse_record("russian-cell 47 AC-F 7C-C").end()


def each_line(form, text):
    return "\n".join(form.format(line, at=at) for at, line in enumerate(text.splitlines(), 1))


def played_on(position, count, chance):
    moves = []
    while len(moves) < count and (legal := position.legal_moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
    return position, tuple(moves)


@pytest.mark.parametrize("variant", [RUSSIAN, RUSSIAN_CELL, YUKON, ALASKA, UKRAINIAN])
@settings(max_examples=15)
@given(number=st.integers(1, 10**20 - 1), depth=st.integers(0, 60), face_up=st.booleans())
def test_a_record_from_any_position_reads_back(variant, number, depth, face_up):
    chance, dealt = random.Random(number), deal(variant, number)
    start, _ = played_on(dealt._replace(hidden=(0,) * 7) if face_up else dealt, depth, chance)
    for record in (
        Record(dealt, number, played_on(dealt, depth, chance)[1]),
        Record(start, None, played_on(start, 5, chance)[1]),
    ):
        assert read_pasted(str(record), None) == (record, None)


def test_a_won_position_and_a_gap_in_the_cells_read_back():
    won = HALF_PLAYED._replace(columns=((),) * 7, hidden=(0,) * 7, home=(13,) * 4)
    for start in (
        won._replace(cells=(None, None)),
        HALF_PLAYED._replace(cells=HALF_PLAYED.cells[::-1]),
    ):
        assert parse_record(str(Record(start, None))).start == start


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.lower(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        *(CLEAN.encode(code) for code in ("utf-16", "utf-16-be", "utf-16-le", "utf-32")),
        CLEAN.replace("-", "–").encode("cp1252"),
        f"# café\n{CLEAN}".replace(" ", "\xa0").encode("cp1252"),
        *(f"# Моя партия\n{CLEAN}".encode(code) for code in ("cp1251", "cp866", "koi8-r")),
        f"Моя партия\n{CLEAN}Спасибо, Иван".encode("cp1251"),
        f"Russian Solitaire – deal 47\n{MOVES.replace('-', ' — ')}\nThat’s it".encode("cp1252"),
        *(CLEAN.replace("AC-", "A♣→").encode(code) for code in ("utf-8", "utf-16")),
        CLEAN.replace("AC", "🃑").replace("TH", "🂺").replace("JD", "🃋"),
        f"&#{'9' * 5000};\n{CLEAN}",
        CLEAN.translate(str.maketrans("ACHT", "АСНТ")),
        "# from a friend\n\nRussian Solitaire #47\nA♣-F, 10♥-3, J♦-6,\n6♣-1 9♥-6 # stuck",
        f"russian #ms47 {MOVES}",
        f"russian\n47\n{MOVES}",
        f"Russian Solitaire, deal 47: {MOVES}.",
        f"russian 47 #1 try\nMoves: {MOVES}",
        *(CLEAN.replace("-", arrow) for arrow in (" => ", "->", " --> ", "→", " ⇒ ", ">", " to ")),
        *(
            "russian 47\n" + gap.join(each_line(form, MOVES.replace(" ", "\n")).split("\n"))
            for form in (
                "{at}. {}",
                "{at}.{}",
                "{at}) {}",
                "({at}) {}",
                "Move {at}: {}",
                "{at}: {}",
                "{at} {}",
            )
            for gap in (" ", "\n")
        ),
        "russian 47\n1. AC-F 2. TH-3 3.\nJD-6 4. 6C-1 5. 9H-6",
        "russian 47\n- AC-F\n- TH-3\n* JD-6\n• 6C-1\n- 9H-6",
        each_line("> > {}", CLEAN),
        each_line("&gt; {}", CLEAN),
        each_line("\x1b[1;32m{}\x1b[0m", CLEAN),
        f"```text\n{CLEAN}```",
        f"```{CLEAN.strip()}```",
        f"**russian 47**\n`{MOVES}`",
        f"Yukon was too easy. Is 9H-6 wrong?\n\n{CLEAN}\nWhere does the 7C go?\nThanks, Al",
        f"Subject: Russian Solitaire #47\nDate: 3 May 2026\n\n{CLEAN}-- \nFlat 4-C, 555-0100",
        f"[12:03] Me: russian 47\n{MOVES} (stuck here)",
        each_line("[10:02, 3/4/2026] Me: {}", CLEAN),
        f"[code]russian 47\n{MOVES}[/code] :)",
        f"9H-6 was my last move\nrussian 47\n{MOVES} and now I’m stuck",
        f"Try russian 47\n{MOVES}. Any ideas?",
        f"russian 47\n{MARKED}\n{MOVES}",
    ],
)
def test_a_record_as_people_save_it_reads_like_the_clean_one(saved):
    assert parse_record(saved) == parse_record(CLEAN)


@pytest.mark.parametrize(
    "typo",
    [
        "9H-9",
        "9X-6",
        "9H6",
        "9H",
        "9H-",
        "H9-6",
        "9HH-6",
        "9H=6",
        "QZF",
        "KZ-home",
        "9HÐ6",
        "9H67C2",
        "ASF",
        "9?-6",
        "9??6",
        "9ÐÑÐÑ6",
    ],
)
@pytest.mark.parametrize("form", ["{} {}", "{}\n{}", "{}\n\n> {}\n\nThanks", "{}\n{}\n7C-2"])
def test_a_mistyped_move_is_never_passed_over(typo, form):
    with pytest.raises(NotationError, match=re.escape(f"'{typo}'")):
        parse_record(form.format("russian 47\nAC-F TH-3 JD-6 6C-1", typo))


@pytest.mark.parametrize("form", ["{}", "{at}: {}", "{at}. {}", ": {}", "Column {at}: {}", "> {}"])
@pytest.mark.parametrize("columns", [MARKED, UNMARKED])
def test_columns_read_with_any_label_and_the_usual_cards_face_down(form, columns):
    record, note = read_pasted(f"russian\n{each_line(form, columns)}\n{MOVES}", None)
    assert record == parse_record(CLEAN)._replace(number=None)
    assert note is None if columns == MARKED else "the usual 21" in note


@pytest.mark.parametrize("move", ["A♣→F", "A♣-F", "AC→F"])
@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_a_short_utf_8_file_loses_no_move(move, end):
    assert str(parse_record(f"russian 16\n{move}{end}".encode())) == "russian 16\nAC-F\n"


@pytest.mark.parametrize("move", ["АС-F", "АС–F", "ТН–3", "6С-1", "АС-С", "АС–С", "7C-С", "АС F"])
@pytest.mark.parametrize("form", ["{}", "{}!", "AC-F {}", "{}\nAC-F", "AC-F and then {}"])
def test_bytes_that_hide_a_card_are_never_passed_over(move, form):
    with pytest.raises(NotationError, match=r"line 2.*UTF-8"):
        parse_record(f"russian-cell 47\n{form.format(move)}".encode("cp1251"))


@pytest.mark.parametrize("text", ["Юкон 47", f"russian\n{MARKED}".replace("TC", "ТС")])
def test_bytes_that_hide_the_game_or_a_layouts_card_are_refused(text):
    with pytest.raises(NotationError, match="UTF-8"):
        parse_record(text.encode("cp1251"))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"# mine\n```\nrussian\n47\nMoves:\n{MOVES} (stuck)\n```\n-----", None),
        (f"{CLEAN}Any ideas?", "1 line was passed over as talk."),
        ("Hello\n\nrussian 47\nAC-F\nand next\nTH-3\n--\nAl", "3 lines were passed over as talk."),
        (f"russian\nLook here\n{MARKED}", "1 line was passed over as talk."),
        (f"{CLEAN}Спасибо".encode("cp1251"), "1 line was passed over as talk."),
    ],
)
def test_the_lines_passed_over_are_counted(text, note):
    assert read_pasted(text, None).note == note


@pytest.mark.parametrize("window", ["en", "uk"])
@pytest.mark.parametrize("written_in", LANGUAGES)
def test_a_games_name_is_read_in_any_language(window, written_in):
    use_language(written_in)
    titles = {variant.title(): variant for variant in VARIANTS.values()}
    use_language(window)
    for title, variant in titles.items():
        assert parse_variant(title) == variant
        assert read_pasted(f"{title} 47", None) == (Record(deal(variant, 47), 47), None)


@pytest.mark.parametrize("variant", [RUSSIAN, RUSSIAN_CELL, YUKON, ALASKA])
@pytest.mark.parametrize(("count", "cards"), [(4, 5), (5, 4), (6, 6), (7, 4)])
def test_a_short_game_reads_back_with_its_columns(variant, count, cards):
    dealt = deal(variant._replace(dealing=Dealing.of(*[(1, cards - 1)] * count)), 47)
    for start in (dealt, played_on(dealt, 30, random.Random(1))[0]):
        record, note = read_pasted(str(Record(start, 47)), None)
        assert (record.start[1:], record.start.variant.columns) == (start[1:], count)
        assert (record.number, note) == (None, None)
        assert parse_record(str(record)) == record


def test_a_short_game_need_not_count_its_columns():
    dealt = deal(RUSSIAN._replace(dealing=Dealing.of(*[(1, 4)] * 4)), 47)
    text = str(Record(dealt, None))
    record, note = read_pasted(text.replace("Columns: 4", ""), None)
    assert record == parse_record(text)
    assert "short game" in note
    with pytest.raises(NotationError, match="'Columns: 5'"):
        parse_record(text.replace("Columns: 4", "Columns: 5"))


def test_writing_a_game_again_does_not_shuffle_again(monkeypatch):
    assert str(Record(START, 47)) == "russian 47\n"
    monkeypatch.setattr("game.rules.records.deal", None)
    assert str(Record(START, 47)) == "russian 47\n"
    assert str(Record(START._replace(hidden=(0,) * 7), 47)).startswith("russian\nface-up")


def test_the_usual_cards_follow_the_shape_of_the_game():
    start = deal(UKRAINIAN, 5)
    unmarked = "\n".join(column_lines(start._replace(hidden=(0,) * 7)))
    assert parse_record(f"ukrainian\n{unmarked}").start == start
    record, note = read_pasted(f"russian\n{unmarked}", None)
    assert not any(record.start.hidden)
    assert "every card is face up" in note


def test_every_card_is_face_up_when_asked_or_when_the_moves_need_it():
    face_up = START._replace(hidden=(0,) * 7)
    assert read_pasted(f"face-up\nrussian\n{UNMARKED}", None) == (Record(face_up, None), None)
    record, note = read_pasted(f"russian\n{UNMARKED}\n4H-5", None)
    assert record.start == face_up
    assert "legal only with every card face up" in note


@pytest.mark.parametrize(
    "form",
    [
        "russian-cell\nFoundations: H-0 C-A D-0 S-0\nFreecells:  7C   -   -\n{colons}",
        "Russian Cell #47 after 2 moves: in play\n{numbers}\nFoundations: AC\nCells: 7C\n"
        "Legal moves: 7C-1 TH-3",
        "russian cell\n-\n{filled}\ncells: 7c\nfoundations: a♣\n--\nMe",
    ],
)
def test_a_half_played_position_opens(form):
    lines = column_lines(HALF_PLAYED)
    text = form.format(
        colons="\n".join(f": {line}" for line in lines),
        numbers="\n".join(f"{at}: {line}" for at, line in enumerate(lines, 1)),
        filled="\n".join(lines[1:]),
    )
    assert parse_record(text) == Record(HALF_PLAYED, None)


@pytest.mark.parametrize("text", [MARKED, "47", "#47", "Deal 47", f"Look at this\n{MARKED}"])
def test_the_chosen_game_serves_where_none_is_named(text):
    record, note = read_pasted(text, YUKON)
    assert record.start == deal(YUKON, 47)
    assert "Yukon" in note
    assert read_pasted(CLEAN, YUKON) == (parse_record(CLEAN), None)


DOWN_THE_PAGE = "\n".join(
    " ".join(row) for row in zip_longest(*map(str.split, COLUMNS), fillvalue="  ")
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("spider 47", "line 1. 'spider' is an unknown game"),
        ("Double Yukon 47", "'Double Yukon' is an unknown game"),
        ("russian 0", "line 1. There is no deal '0'"),
        ("russian 4 7", "'4 7' is not a deal number"),
        ("russian 1-100", "'1-100' is not a deal number"),
        ("russian ms8589934592", "ms1 to ms8589934591"),
        ("russian", "A deal number, or seven columns"),
        ("russian\n" + "\n".join(UNMARKED.split()), "list of 52 cards"),
        ("russian 47\nyukon 48", "Two games"),
        (CLEAN * 2, "Two games"),
        (f"AC-F\n{CLEAN}", "first line"),
        (MARKED, "first line"),
        (f"Hello\n{MARKED}", "first line"),
        ("russian 47\n\nAC-F 1X-3", "line 3. '1X' is not a card"),
        ("russian 47\nAC-F 9H-1", "Move 2 on line 2, '9H-1', is illegal"),
        ("Russian Solitaire #47 after 80 moves: won", "no position"),
        (f"russian\n{MARKED}".replace("7C", "7X"), "line 2. '7X' is not a card"),
        (f"russian\n{MARKED}".replace("7C", "AS"), "AS is dealt twice"),
        (f"russian\n{MARKED}".replace(" AC", ""), "missing: AC"),
        (f"russian\n{MARKED}".replace("7C\n", ""), "seven columns, a line each, not 6"),
        (f"russian\n{MARKED}\nCells: 7C".replace("7C\n", "-\n"), "too few cells"),
        (f"russian\n{DOWN_THE_PAGE}", "run down the page"),
        ('<?xml version="1.0"?>\n<kpat-game game-type="yukon">', "KPatience"),
        ('<state game="yukon 5">', "XML"),
        ('{"game": "russian", "deal": 47}', "JSON"),
        (b"\x89PNG\r\n\x1a\n\x00\x01", "not a text file"),
        pytest.param("#" * (MAX_RECORD_BYTES + 1), "over 1 MB", id="huge"),
        pytest.param("я" * (MAX_RECORD_BYTES // 2 + 1), "over 1 MB", id="huge in bytes"),
        pytest.param(CLEAN + "talk " * 10_000, "10,000 words", id="talkative"),
        pytest.param("russian 47\n" + "KS-F " * (MAX_MOVES + 1), "20,000 moves", id="long"),
    ],
)
def test_a_bad_record_names_its_cause(text, cause):
    with pytest.raises((NotationError, IllegalMoveError), match=cause):
        parse_record(text)


def test_numbers_and_comments_do_not_count_against_a_long_game():
    there_and_back = "KC→C\nKC to 1\n" * 5001
    start = HALF_PLAYED._replace(
        columns=((parse_card("KC"),), *[()] * 6), hidden=(0,) * 7, home=(12, 13, 13, 13)
    )._replace(cells=(None, None))
    text = f"{Record(start, None)}{each_line('Move {at}: {} # again', there_and_back)}"
    assert len(parse_record(text).moves) == 10_002


def test_a_mangled_record_is_read_or_refused_in_one_line():
    read, refused = fuzz_records(600, random.Random(1))
    assert read > 20
    assert refused > 200


def test_a_file_is_read_with_no_dependency():
    code = "from game.rules import parse_record; print(parse_record(b'yukon 5'), end='')"
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True)
    assert (done.stdout.split(), done.stderr) == ([b"yukon", b"5"], b"")
