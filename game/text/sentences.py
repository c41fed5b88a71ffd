"""Looks a message up, and fills its blanks."""

from datetime import date
from string import Formatter
from typing import NamedTuple

from .cards import Rank, card_name, is_card, rank_name
from .figures import date_text, number_text
from .languages import look_up, look_up_plural, plural_form


def tr(message: str, /, **blanks: object) -> str:
    return _filled(look_up("", message), blanks)


def tr_n(one: str, many: str, count: int, /, **blanks: object) -> str:
    """A message that agrees with a number, which fills the blank `count`."""
    return _filled(look_up_plural(one, many, count), {"count": count, **blanks})


def tr_in(context: str, message: str, /, **blanks: object) -> str:
    """For an English word with two meanings. The context says which."""
    return _filled(look_up(context, message), blanks)


class Phrase(NamedTuple):
    """A message kept in a table. Calling it gives the words, in the language of that moment."""

    english: str
    context: str = ""

    def __call__(self, **blanks: object) -> str:
        return tr_in(self.context, self.english, **blanks)


def _filled(message: str, blanks: dict[str, object]) -> str:
    if not blanks:
        return message
    said = ""
    for literal, name, form, _ in Formatter().parse(message):
        said += literal
        if name:
            opens = not said or said.endswith((". ", "? ", "! ", "¿", "¡"))
            said += _blank(blanks[name], form or "", opens)
    return said


def _blank(value: object, form: str, opens_sentence: bool) -> str:
    """`form` is a case, or words between bars, of which the one that agrees is taken."""
    if is_card(value):
        words = rank_name(Rank(value.rank), form) if "|" in form else card_name(value, form)
    elif isinstance(value, Rank):
        words = rank_name(value, form)
    elif isinstance(value, date):
        return date_text(value)
    elif type(value) is int:
        return form.split("|")[plural_form(value)] if "|" in form else number_text(value)
    else:
        return format(value, form)
    return words[:1].upper() + words[1:] if opens_sentence else words
