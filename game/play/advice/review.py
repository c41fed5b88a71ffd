"""What a game teaches: where it was lost, and whether that was a mistake or bad luck."""

from typing import NamedTuple

from ...rules import Move, Position
from ...solver import Verdict
from ...solver.hints.reasons import move_sentence
from ...solver.jobs.questions import WhatWereTheOdds
from ...solver.luck.odds import Odds, can_weigh
from ...text import tr, tr_n
from ..game import Game
from .analysis import GLANCE, Analysis, Survey

_CLEARLY_BETTER = 0.15
"""Sampled odds that differ by less may differ by chance, and would read the same in tenths."""


class Comment(NamedTuple):
    text: str
    mistake: Move | None = None
    better: Move | None = None
    avoidable: bool | None = None
    """Whether it is shown that thought could have avoided the loss; None while thinking."""


def comment(analysis: Analysis, game: Game, survey: Survey) -> Comment:
    """On the position at the game's cursor, and the move that was played from it."""
    index = game.cursor
    if game.position.won:
        return Comment(tr("Won: all 52 cards are home."))
    if index == survey.last_winnable == survey.first_lost - 1 and game.can_redo:
        mistake = game.moves[index]
        analysis.player.tell_lost(game.positions[index + 1])
        fault = tr("Moving the {card} there lost the game.", card=mistake.card)
        verdict = _mistake_or_luck(analysis, game) or Comment(tr("Thinking…"))
        return verdict._replace(text=f"{fault} {verdict.text}", mistake=mistake)
    if index <= survey.last_winnable:
        state = tr("Still winnable.")
    elif survey.first_lost == 0:
        state = tr("This deal could never be won.")
    elif index >= survey.first_lost == survey.last_winnable + 1:
        state = tr("Lost since move {number}.", number=survey.first_lost)
    elif index >= survey.first_lost:
        state = tr("No win is left.")
    else:
        state = (
            tr("The search could not decide this position.") if survey.complete else tr("Thinking…")
        )
    following = move_sentence(game.position, game.moves[index]) if game.can_redo else ""
    return Comment(f"{state} {following}".strip())


def _mistake_or_luck(analysis: Analysis, game: Game) -> Comment | None:
    position, played = game.position, game.moves[game.cursor]
    if not (solution := analysis.solution(position, GLANCE)):
        return None
    winning = solution.moves[0] if solution.moves else None
    if winning and (game.open_cards or not any(position.hidden)):
        words = tr(
            "Every card was in sight, and the {card} first keeps the win.", card=winning.card
        )
        return Comment(words, better=winning, avoidable=True)
    if can_weigh(position):
        if not (odds := analysis.worker.ask(WhatWereTheOdds(position.masked(), played))):
            return None
        if odds.samples:
            if not (kept := analysis.solution(_after(position, odds.better), GLANCE)):
                return None
            return _by_the_odds(odds, winning, kept.verdict)
    return _by_fair_play(analysis, game, winning)


def _by_the_odds(odds: Odds, winning: Move | None, after_better: Verdict) -> Comment:
    if odds.played == 1:
        kept = tr("From what you could see, it kept the win in every arrangement tried.")
    elif odds.played == 0:
        kept = tr("From what you could see, it never kept the win.")
    else:
        kept = tr_n(
            "From what you could see, it kept the win {count} time in 10.",
            "From what you could see, it kept the win {count} times in 10.",
            _tenths(odds.played),
        )
    if not odds.better or odds.best - odds.played < _CLEARLY_BETTER:
        luck = tr("Nothing did clearly better: that was bad luck.")
        return Comment(f"{kept} {luck}", better=winning, avoidable=False)
    card = odds.better[0].card
    if odds.best == 1:
        better = tr("The {card} first keeps it every time.", card=card)
    else:
        better = tr_n(
            "The {card} first keeps it {count} time in 10.",
            "The {card} first keeps it {count} times in 10.",
            _tenths(odds.best),
            card=card,
        )
    words = f"{kept} {better}"
    if after_better is Verdict.UNWINNABLE:
        words += " " + tr("With these cards, that would have lost too.")
    return Comment(words, better=odds.better[0], avoidable=after_better is Verdict.WINNABLE)


def _tenths(share: float) -> int:
    """Never 0 or 10, which would say never or always."""
    return max(1, min(9, round(share * 10)))


def _by_fair_play(analysis: Analysis, game: Game, winning: Move | None) -> Comment | None:
    line = analysis.fair_line(game.positions, game.cursor)
    if line is None or not (fair := analysis.solution(_after(game.position, line), GLANCE)):
        return None
    if line and fair.verdict is Verdict.WINNABLE:
        words = tr(
            "Seeing only what you saw, the coach moves the {card} and keeps the win.",
            card=line[0].card,
        )
        return Comment(words, better=line[0], avoidable=True)
    # That the coach goes wrong too does not show that nobody could have seen better.
    words = tr("Whether that could have been foreseen is not known.")
    return Comment(words, better=winning, avoidable=False)


def _after(position: Position, line: tuple[Move, ...]) -> Position:
    for move in line:
        position = position.play(move)
    return position
