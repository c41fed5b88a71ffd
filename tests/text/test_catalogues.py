"""The catalogues against the source. `python -m assets.makers.locale.update` lists what to do."""

import ast
import copy
from pathlib import Path

import pytest

from assets.makers.locale import catalogues
from assets.makers.locale.faults import faults
from game.text.languages import LANGUAGES
from game.text.letters import OWN
from game.ui.art import text

GAME = Path(__file__).parents[2] / "game"
each_language = pytest.mark.parametrize("code", catalogues.TRANSLATED)


@pytest.fixture(scope="module")
def source():
    return catalogues.in_source()


@pytest.fixture(scope="module")
def read():
    return {code: catalogues.read(code) for code in catalogues.TRANSLATED}


@each_language
def test_no_message_is_missing_or_stale(code, source, read):
    assert set(map(catalogues.key, read[code])) == set(map(catalogues.key, source))


@each_language
def test_no_translation_is_empty_fuzzy_or_ill_formed(code, read):
    assert [(message.id, fault) for message, fault in faults(read[code])] == []


@each_language
def test_the_compiled_catalogue_is_up_to_date(code, read):
    assert (catalogues.FOLDER / f"{code}.mo").read_bytes() == catalogues.as_mo(read[code])


@pytest.mark.parametrize("weight", ["Regular", "Semibold", "Bold", "Black"])
def test_the_font_has_every_glyph(weight, read):
    used = set("".join([*LANGUAGES.values(), *map("".join, OWN.values())]))
    for catalogue in read.values():
        for message in catalogue:
            used.update(*message.id, *message.string)
    used.discard("\n")
    assert lacking(used | {"猫"}, weight) == ["猫"]


def lacking(letters, weight):
    face = text.font(16, weight)
    missing = bytes(face.render("\U0010ffff", True, "black").get_buffer())
    return [
        each
        for each in letters
        if bytes(face.render(each, True, "black").get_buffer()) == missing
        or text._printable(each) != each
    ]


@pytest.mark.parametrize(
    ("context", "english", "wrong", "fault"),
    [
        (None, "Send the {card} home", "", "not translated"),
        (None, "Send the {card} home", "Отправьте {карту}", "no blank"),
        (None, "Send the {card} home", "Отправьте {card:его|её}", "left out"),
        (None, "Send the {card} home", "Отправьте {card:akk}", "not one of the cases"),
        (None, "Send the {card} home", "{card} {card:а|б|в|г}", "a word for each"),
        (None, "Send the {card} home", "Отправьте {card", "expected"),
        ("rank", "King", "король", "gender"),
        ("rank", "King", "m: король; короля", "each case"),
        ("suits", "clubs; diamonds; hearts; spades", "треф; пик", "4 words"),
    ],
)
def test_each_kind_of_fault_is_seen(context, english, wrong, fault, read, monkeypatch):
    monkeypatch.setattr(read["ru"].get(english, context), "string", wrong)
    assert [fault in why for each, why in faults(read["ru"]) if each.id == english] == [True]


def test_a_fuzzy_translation_is_a_fault_and_is_not_compiled(read):
    catalogue = copy.deepcopy(read["de"])
    catalogue["Coach"].flags.add("fuzzy")
    assert (catalogue["Coach"], "fuzzy") in faults(catalogue)
    assert b"\0Coach\0" in catalogues.as_mo(read["de"])
    assert b"\0Coach\0" not in catalogues.as_mo(catalogue)


def test_every_message_in_the_source_is_a_literal_that_was_extracted(source):
    known = {message.id[0] if message.pluralizable else message.id for message in source}
    computed = []
    for path in sorted(GAME.rglob("*.py")):
        code = path.read_text(encoding="utf-8")
        if "text" not in code or path.name == "sentences.py":
            continue
        for call in ast.walk(ast.parse(code)):
            name = getattr(getattr(call, "func", None), "id", "")
            if name in ("tr", "tr_n", "tr_in", "Phrase", "look_up"):
                message = call.args[name in ("tr_in", "look_up")]
                if getattr(message, "value", None) not in known:
                    computed.append(ast.unparse(call))
    assert computed == []
