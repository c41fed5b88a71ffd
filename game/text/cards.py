"""The names of cards, in every case that the language has. docs/languages.md has the notation."""

from typing import NamedTuple, Protocol, TypeGuard

from .languages import look_up


class AnyCard(Protocol):
    """`rules` speaks through this package, so its `Card` cannot be imported here."""

    @property
    def rank(self) -> int: ...

    @property
    def suit(self) -> int: ...


class Rank(NamedTuple):
    """A rank as a blank, as in "a red Queen"."""

    number: int


def is_card(value: object) -> TypeGuard[AnyCard]:
    return hasattr(value, "suit")


def card_name(card: AnyCard, case: str = "") -> str:
    # Translators: A card's name, in each case or once for all.
    pattern = _in_case(look_up("card", "{rank} of {suit}"), case)
    # Translators: As they stand in a card's name.
    suit = look_up("suits", "clubs; diamonds; hearts; spades").split("; ")[card.suit]
    return pattern.format(rank=_Declined(Rank(card.rank), case), suit=suit)


def rank_name(rank: Rank, form: str = "") -> str:
    """In the case that `form` names. With a form such as "his|her", the word that agrees."""
    gender, _, names = _entry(rank).rpartition(": ")
    if "|" in form:
        return form.split("|")[genders().index(gender) if gender else 0]
    return _in_case(names, form)


def cases() -> list[str]:
    # Translators: Your names for the forms of a card's name. The first is the default.
    return look_up("cases", "plain").split("; ")


def genders() -> list[str]:
    # Translators: Your names for the genders of the ranks.
    return look_up("genders", "none").split("; ")


class _Declined(NamedTuple):
    rank: Rank
    case: str

    def __format__(self, form: str) -> str:
        return rank_name(self.rank, form or self.case)


def _in_case(forms: str, case: str) -> str:
    each = forms.split("; ")
    return each[cases().index(case) if case and len(each) > 1 else 0]


def _entry(rank: Rank) -> str:
    return (
        # Translators: The gender and a colon, then the name in each case or once for all.
        look_up("rank", "Ace"),
        *(look_up("rank", "2"), look_up("rank", "3"), look_up("rank", "4")),
        *(look_up("rank", "5"), look_up("rank", "6"), look_up("rank", "7")),
        *(look_up("rank", "8"), look_up("rank", "9"), look_up("rank", "10")),
        *(look_up("rank", "Jack"), look_up("rank", "Queen"), look_up("rank", "King")),
    )[rank.number - 1]
