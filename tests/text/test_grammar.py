"""Cards, numbers and dates in each language."""

import re
from datetime import date
from string import Formatter

import pytest
from babel import dates, numbers

from assets.makers.locale import catalogues
from game.rules import parse_card
from game.rules.cards import DECK
from game.text import tr, tr_in, tr_n
from game.text.cards import Rank, card_name, cases
from game.text.figures import date_text, factor_text, month_text, number_text, rate_text
from game.text.languages import use_language

each_language = pytest.mark.parametrize("code", catalogues.TRANSLATED)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("ru", "Даму червей не положить на короля червей, который уже в доме."),
        ("uk", "Чирвову даму не покласти на чирвового короля, що вже в домі."),
        ("de", "Die Herz-Dame kann nicht auf den Herz-König, der schon abgelegt ist."),
        ("fr", "La dame de cœur ne peut pas aller sur le roi de cœur, qui est déjà monté."),
        ("es", "La dama de corazones no puede ir sobre el rey de corazones, que ya ha subido."),
    ],
)
def test_a_card_takes_its_case_and_opens_a_sentence_with_a_capital(code, said):
    use_language(code)
    message = "The {card} cannot go on the {other}, which has gone home."
    assert tr(message, card=parse_card("QH"), other=parse_card("KH")) == said


def test_words_agree_with_a_card_or_a_rank():
    use_language("ru")
    down = [tr("The {card} is face down", card=parse_card(card)) for card in ("AD", "9C")]
    assert down == ["Туз бубен закрыт", "Девятка треф закрыта"]
    use_language("de")
    words = tr("The {card} goes only on a red {rank}", card=parse_card("TS"), rank=Rank(11))
    assert words == "Die Pik-10 passt nur auf einen roten Buben"
    use_language("fr")
    words = tr("That frees the {card}.", card=parse_card("AC"))
    assert words == "Cela libère l’as de trèfle."


def test_plurals_agree_with_the_count_and_with_other_numbers():
    use_language("ru")
    points = [tr_n("{count} point", "{count} points", count) for count in (1, 3, 11, 21)]
    assert points == ["1 очко", "3 очка", "11 очков", "21 очко"]
    odds = "With every card known, about {deals} deals in 10 can be won."
    assert "3 расклада из" in tr(odds, deals=3) and "9 раскладов из" in tr(odds, deals=9)
    use_language("fr")
    assert tr_n("{count} point", "{count} points", 0) == "0 point"


@each_language
def test_every_card_has_its_own_name_in_every_case(code):
    use_language(code)
    for case in cases():
        assert len({card_name(card, case) for card in DECK}) == 52


@each_language
def test_every_message_can_be_said_of_every_rank(code):
    use_language(code)
    for message in catalogues.read(code):
        if not message.id or message.context in ("card", "date", "over a calendar"):
            continue
        english = message.id[-1] if message.pluralizable else message.id
        names = {name for _, name, _, _ in Formatter().parse(english) if name} - {"count"}
        cards = set(re.findall(r"(?:[Tt]he|a|red|black) \{(card|other|last|landing|one)", english))
        cards |= names & {"card", "landing"}
        for count, card in enumerate(DECK[:13] if names else ()):
            blanks = {name: card if name in cards else count for name in names}
            blanks |= {"rank": Rank(card.rank)}
            if message.pluralizable:
                said = tr_n(*message.id, count, **blanks)
            else:
                said = tr_in(message.context or "", english, count=count, **blanks)
            assert not set(said) & set("{|}"), said


@each_language
def test_numbers_and_months_are_as_unicode_has_them(code):
    def plain(words):
        return words.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")

    use_language(code)
    assert number_text(1234567) == plain(numbers.format_decimal(1234567, locale=code))
    assert factor_text(1.5) == "×" + numbers.format_decimal(1.5, locale=code)
    assert rate_text(0.37) == plain(numbers.format_percent(0.37, locale=code))
    for month in range(1, 13):
        day = date(2026, month, 14)
        assert month_text(day).lower().startswith(dates.format_date(day, "LLLL", code).lower())
        assert date_text(day).split()[1][:3] == dates.format_date(day, "MMM", code)[:3]
