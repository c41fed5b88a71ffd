"""Moves, deals and results in words."""

from datetime import date

from ..rules import CELL, HOME, VARIANTS, Move, Position, Variant
from .game import Game, Win
from .history import Result

GAME_TITLES = {name: variant.title for name, variant in VARIANTS.items()}
_WINS = {Win.CLEAN: "Clean win", Win.UNDO: "Win with undo", Win.ASSISTED: "Assisted win"}


def move_words(position: Position, move: Move) -> str:
    """As in "9 of hearts to the 10 of hearts"."""
    if move.to == HOME:
        return f"{move.card.name} to its foundation"
    if move.to == CELL:
        return f"{move.card.name} to a cell"
    column = position.columns[move.to]
    return f"{move.card.name} to the {column[-1].name if column else 'empty column'}"


def deal_name(number: int | None, daily: date | None) -> str:
    if daily:
        return f"Daily, {daily.day} {daily:%b %Y}"
    return f"#{number}" if number else "Your own deal"


def deal_words(game: Game) -> str:
    """As in "#47 · Easy"."""
    words = [deal_name(game.number, game.daily)]
    words += [game.grade.title()] if game.grade else []
    return " · ".join(words + ["Open"] * game.open_cards + ["Assisted"] * game.assisted)


def odds_words(variant: Variant) -> str:
    if variant.odds < 0.5:
        return f"only about 1 deal in {round(1 / variant.odds)} can be won"
    return f"about {round(variant.odds * 10)} deals in 10 can be won"


def result_words(result: Result) -> str:
    unwon = "Unwinnable" if result.winnable is False else "In play" if result.in_play else "Not won"
    return (_WINS[result.win] if result.win else unwon) + ", open cards" * result.open_cards
