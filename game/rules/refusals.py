"""Why a foundation, a cell or a column refuses what is put on it. None where it does not."""

from ..text import tr
from ..text.cards import Rank
from .cards import ACE, KING, Card
from .variants import Building, Variant


def at_home(variant: Variant, group: tuple[Card, ...], home: int) -> str | None:
    """So many cards of the suit are `home`."""
    card = group[0]
    wanted = Card.of(home + 1, card.suit)
    if variant.whole_suits:
        if group == card.suit.above(home):
            return None
        if home:
            return tr("A suit goes home only whole, from its King down to the {card}", card=wanted)
        return tr("Only a whole suit goes home, in order from King down to Ace")
    if card != wanted:
        if wanted.rank == ACE:
            return tr("The {card} must go home first", card=wanted)
        return tr("The {card} must go home next", card=wanted)
    return tr("Uncover the {card} to send it home", card=card) if len(group) > 1 else None


def at_cell(group: tuple[Card, ...], cells: tuple[Card | None, ...]) -> str | None:
    if len(group) > 1:
        return tr("A cell holds only one card")
    return None if None in cells else tr("No cell is free")


def at_column(variant: Variant, card: Card, column: tuple[Card, ...], bends: bool) -> str | None:
    """Where a power `bends` the building, it would be untrue to say where alone the card goes."""
    if not column:
        fits = card.rank == KING or not variant.kings_only
        return None if fits else tr("Only a King goes into an empty column")
    if column[-1] in variant.landings(card):
        return None
    rule = None if bends else goes_on(variant, card)
    return rule or tr("The {card} does not go on that card", card=card)


def goes_on(variant: Variant, card: Card) -> str | None:
    """Where in the columns a card may go, if a short sentence can say it."""
    landings = variant.landings(card)
    if not landings:
        if card.rank == KING or not variant.kings_only:
            return tr("The {card} goes only into an empty column", card=card)
        return tr("The {card} goes on no other card", card=card)
    if len(landings) == 1:
        return tr("The {card} goes only on the {landing}", card=card, landing=landings[0])
    if variant.in_suit and len(landings) == 2:
        one, other = landings
        return tr(
            "The {card} goes only on the {one} or the {other}", card=card, one=one, other=other
        )
    if len({landing.rank for landing in landings}) > 1:
        return None
    rank = Rank(landings[0].rank)
    if variant.building is Building.ANY_SUIT:
        return tr("The {card} goes only on a {rank}", card=card, rank=rank)
    if variant.building is Building.OTHER_SUIT:
        return tr("The {card} goes only on a {rank} of another suit", card=card, rank=rank)
    if card.is_red:
        return tr("The {card} goes only on a black {rank}", card=card, rank=rank)
    return tr("The {card} goes only on a red {rank}", card=card, rank=rank)
