"""Looks a message up, and fills its blanks."""

from dataclasses import dataclass
from datetime import date
from string import Formatter

from .cards import Rank, card_name, is_card, rank_name
from .figures import date_text, number_text


def tr(message: str, /, **blanks: object) -> str:
    return _filled(message, blanks)


def tr_n(one: str, many: str, count: int, /, **blanks: object) -> str:
    """A message that agrees with a number, which fills the blank `count`."""
    return _filled(one if count == 1 else many, {"count": count, **blanks})


def tr_in(context: str, message: str, /, **blanks: object) -> str:
    """For an English word with two meanings. The context says which."""
    return _filled(message, blanks)


@dataclass(frozen=True)
class Phrase:
    """A message kept in a table. Calling it gives the words, in the language of that moment."""

    english: str

    def __call__(self, **blanks: object) -> str:
        return tr(self.english, **blanks)


class _Blanks(Formatter):
    def format_field(self, value: object, form: str) -> str:
        if is_card(value):
            return card_name(value)
        if isinstance(value, Rank):
            return rank_name(value)
        if isinstance(value, date):
            return date_text(value)
        return number_text(value) if type(value) is int else format(value, form)


def _filled(message: str, blanks: dict[str, object]) -> str:
    return _Blanks().vformat(message, (), blanks) if blanks else message
