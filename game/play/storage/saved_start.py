"""Where a game starts: as a record, or as a line of JSON where it bends the rules."""

import json
from functools import lru_cache
from typing import Any

from ...rules import (
    DECK,
    VARIANTS,
    Building,
    Position,
    Power,
    Record,
    Variant,
    deal,
    parse_card,
    parse_record,
)
from ...rules.notation import column_lines, parse_deal_number
from ...rules.variants import Dealing
from ...text import Phrase
from .troubles import GARBLED


@lru_cache(maxsize=4)
def start_text(start: Position, number: int | None) -> str:
    variant = start.variant
    plain = len(start.cells) == variant.cells and len(start.columns) == variant.columns
    if VARIANTS.get(variant.name) == variant and plain and not start.powers:
        return str(Record(start, number))
    fields = {
        "variant": variant._asdict() | {"building": variant.building.value},
        "number": number and str(number),
        "columns": column_lines(start),
        "home": start.home,
        "cells": [card and str(card) for card in start.cells],
        "powers": [power.value for power in start.powers],
    }
    return json.dumps(fields) + "\n"


def read_start(text: str) -> Record:
    """Raises ValueError if damaged."""
    if text.startswith("{"):
        try:
            return _bent(json.loads(text))
        except GARBLED as error:
            raise ValueError(repr(error)) from None
    match text.split():
        case [name, digits] if name in VARIANTS:
            return Record(deal(VARIANTS[name], number := parse_deal_number(digits)), number)
    return parse_record(text)


def _bent(fields: dict[str, Any]) -> Record:
    stored = Variant(**fields["variant"])
    variant = stored._replace(
        title=Phrase._make(stored.title),
        building=Building(stored.building),
        steps=tuple(map(int, stored.steps)),
        dealing=Dealing(*stored.dealing),
    )
    lines = fields["columns"]
    start = Position(
        variant,
        tuple(tuple(parse_card(word.strip("<>")) for word in line.split()) for line in lines),
        tuple(line.count("<") for line in lines),
        tuple(map(int, fields["home"])),
        tuple(card and parse_card(card) for card in fields["cells"]),
        tuple(map(Power, fields["powers"])),
    )
    cards = [card for pile in (*start.columns, start.cells) for card in pile if card]
    if sorted(cards) != [card for card in DECK if not start.is_home(card)]:
        raise ValueError("the cards do not make a deck")
    return Record(start, fields["number"] and parse_deal_number(fields["number"]))
