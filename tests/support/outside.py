"""Games whose face-down cards are known to the test, and not to the program."""

from game.rules import VARIANTS, Record, deal
from game.text.cards import card_name


def masked_record(name="russian", number=47):
    return str(Record(deal(VARIANTS[name], number).masked(), None))


def turned(before, after):
    """The card that a move turned over, if any."""
    columns = zip(after.columns, before.hidden, after.hidden, strict=True)
    return next((cards[now] for cards, was, now in columns if now < was), None)


def typed(card):
    return list(str(card).lower())


def answer(driver, card):
    """By the mouse, once the question has stood long enough to be read."""
    driver.wait(0.6)
    driver.push(card_name(card))
