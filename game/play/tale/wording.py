"""A Tale in words."""

from ...text import Phrase, tr, tr_n
from .gifts import CHARMS, Doll, Gift
from .rounds import STAGES
from .run import Tale

ACT_TITLES = (
    Phrase("The birch wood"),
    Phrase("The frozen forest"),
    Phrase("The far kingdom"),
)


def doll_name(doll: Doll) -> str:
    """With a plus for each twin inside it."""
    return doll.gift.title + "+" * (doll.size - 1)


def charges_left(doll: Doll) -> str:
    if not doll.capacity:
        return ""
    return tr("Charges: {number} of {total}", number=doll.charges, total=doll.capacity)


def offer_words(tale: Tale, gift: Gift) -> tuple[str, str]:
    """Its name and what it does, as it would be once taken."""
    if gift in CHARMS:
        return gift.title, CHARMS[gift].line()
    doll = tale.joined_by(gift)
    return doll_name(doll), offer_line(doll, tale.dolls)


def offer_line(doll: Doll, company: tuple[Doll, ...]) -> str:
    charges = tr_n("{count} charge an act.", "{count} charges an act.", doll.capacity)
    return f"{doll.line(company)} {charges}" if doll.capacity else doll.line(company)


def round_words(tale: Tale) -> str:
    return tr("Round {number} of {total}", number=min(tale.stage + 1, STAGES), total=STAGES)


def level_words(level: int) -> str:
    return tr("Level {number}", number=level)


def lives_words(lives: int) -> str:
    return tr_n("{count} life", "{count} lives", lives)


def end_words(tale: Tale) -> str:
    return tr("The Firebird is free") if tale.victorious else round_words(tale)


def demand_words(points: int) -> str:
    return tr_n(
        "The villain ahead demands {count} more point.",
        "The villain ahead demands {count} more points.",
        points,
    )
