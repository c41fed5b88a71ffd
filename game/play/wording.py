"""Deals, goals and results in words."""

from datetime import date

from ..rules import VARIANTS, Building, Variant
from ..rules.puzzles import Aim, Puzzle
from ..text import Phrase, tr, tr_n
from .game import Game, Win
from .progress.history import Result
from .settings import ANY_SHUFFLE, ANY_WINNABLE

GRADE_NAMES = {"easy": Phrase("Easy"), "medium": Phrase("Medium"), "hard": Phrase("Hard")}
WIN_NAMES = {
    Win.CLEAN: Phrase("Clean win"),
    Win.UNDO: Phrase("Win with undo"),
    Win.ASSISTED: Phrase("Assisted win"),
}


def listed(*labels: str | None) -> str:
    """Labels that each stand alone, side by side."""
    return " · ".join(filter(None, labels))


def game_names() -> dict[str, str]:
    return {name: variant.title() for name, variant in VARIANTS.items()}


def deal_kinds() -> dict[str, str]:
    grades = {grade: name() for grade, name in GRADE_NAMES.items()}
    return grades | {ANY_WINNABLE: tr("Any winnable"), ANY_SHUFFLE: tr("Any shuffle")}


def game_title(game: Game) -> str:
    if not game.number:
        return game.variant.title()
    return tr("{game} #{number}", game=game.variant.title(), number=str(game.number))


def deal_name(number: int | None, daily: date | None) -> str:
    if daily:
        return tr("Daily deal, {day}", day=daily)
    return tr("#{number}", number=str(number)) if number else tr("Your own deal")


def deal_labels(game: Game) -> tuple[str, ...]:
    """As in "#47" and "Easy"."""
    labels = (
        deal_name(game.number, game.daily),
        GRADE_NAMES[game.grade]() if game.grade else None,
        tr("Open cards") if game.open_cards else None,
        tr("Assisted") if game.assisted else None,
    )
    return tuple(filter(None, labels))


def goal_words(puzzle: Puzzle) -> str:
    goal = puzzle.goal
    if goal.card:
        return tr("Send the {card} home", card=goal.card)
    if goal.aim is Aim.SPACE:
        if not (spaces := puzzle.start.columns.count(())):
            return tr("Empty a column")
        return tr_n("Have {count} empty column", "Have {count} empty columns", spaces + 1)
    if goal.aim is Aim.WIN:
        return tr("Send every card home")
    columns = zip(puzzle.start.columns, puzzle.start.hidden, strict=True)
    card, *others = (column[hidden - 1] for column, hidden in columns if hidden)
    return tr("Uncover a face-down card") if others else tr("Uncover the {card}", card=card)


def building_words(variant: Variant) -> str:
    """What sets a game apart, in a few words."""
    if variant.whole_suits:
        return tr("Only whole suits go home")
    if variant.building is Building.ANY_SUIT:
        return tr("On any suit")
    if variant.building is Building.OTHER_SUIT:
        return tr("On any other suit")
    if variant.building is Building.OTHER_COLOUR:
        return tr("On the other colour")
    if len(variant.steps) > 1:
        return tr("In suit, up or down")
    return tr("In suit, with cells") if variant.cells else tr("Down in suit")


def odds_words(variant: Variant) -> str:
    if variant.odds is None:
        return ""
    if variant.odds < 0.5:
        deals = round(1 / variant.odds)
        return tr("With every card known, only about 1 deal in {deals} can be won.", deals=deals)
    deals = round(variant.odds * 10)
    return tr("With every card known, about {deals} deals in 10 can be won.", deals=deals)


def result_words(result: Result) -> str:
    if result.win:
        words = WIN_NAMES[result.win]()
    elif result.winnable is False:
        words = tr("Unwinnable")
    else:
        words = tr("In play") if result.in_play else tr("Not won")
    return listed(words, tr("Open cards") if result.open_cards else None)
