"""Mistake or bad luck, from only what the player could see."""

from functools import reduce
from typing import NamedTuple

from ...rules import Move, Position
from ...solver import Verdict
from ...solver.hints.reasons import moves_in_brief
from ...solver.jobs.questions import HowOften, WhatWereTheOdds
from ...solver.luck.odds import Odds, can_weigh
from ...solver.luck.sampling import (
    BATCHES,
    CLEARLY_BETTER,
    FEWEST,
    Duel,
    Line,
    Trial,
    shows_bad_luck,
)
from ...solver.proofs.chain import loses_in_plain_sight
from ...text import tr, tr_n
from .alternatives import LONGEST, Alternatives
from .verdicts import GLANCE, Verdicts

# By what share a line must be safer to be told in the place of an easier one.
_A_MOVE_TO_READ, _A_NEW_SUBJECT = 0.01, 0.12
_WORTH_A_WORD, _A_LEANING = 0.05, 0.1


class Judgement(NamedTuple):
    text: str
    line: Line = ()
    """It wins with the cards as they lay. Empty until the judgement is final."""
    is_avoidable: bool = False
    """The odds show that line to be safer."""
    leans_to_it: bool = False
    """They favour it, though by too little to blame the move."""
    batches: int | None = None
    """Until it is final, how much of the sample is drawn."""
    is_bad_luck: bool = False
    safer: Line = ()
    """Another line that it names, with better odds but no known win."""


def mistake_or_luck(
    verdicts: Verdicts, before: Position, played: Move, rivals: Alternatives
) -> Judgement:
    view, lines = before.masked(), (*rivals.winning, *rivals.others)
    trials: list[Trial] = []
    for batch in range(BATCHES):
        if (more := verdicts.ask(HowOften(view, ((played,), *lines), batch))) is None:
            return weighing(batch)
        trials += more
    duels = {line: Duel.of(trials, number) for number, line in enumerate(lines, 1)}

    def worth_telling(line: Line) -> tuple[bool, float]:
        effort = _A_MOVE_TO_READ * len(line) + _A_NEW_SUBJECT * (line not in rivals.telling)
        return duels[line].shows_a_risk, duels[line].lead - effort

    line = max(rivals.winning, key=worth_telling)
    duel = duels[line]
    if duel.shows_a_mistake:
        return _mistake(line, duel)
    if duel.shows_a_risk:
        risk = tr("By the odds, it was a small mistake.")
        return Judgement(f"{risk} {_figures(duel)}", line, is_avoidable=True)
    if shows_bad_luck(trials):
        return _bad_luck(line, duel)
    if safer := next((each for each in rivals.others if duels[each].shows_a_mistake), None):
        return _safer(verdicts, before, line, safer, duels[safer])
    if loses_in_plain_sight(before, played):
        return _mistake(line, None)
    if can_weigh(view):
        if (odds := verdicts.ask(WhatWereTheOdds(view, played))) is None:
            return weighing(BATCHES - 1)
        if odds.samples:
            return _against_every_line(verdicts, before, line, odds)
    return _in_doubt(line, duel, len(trials) - duel.size)


def weighing(batches: int) -> Judgement:
    words = tr("Mistake or bad luck? Trying other orders of the face-down cards…")
    return Judgement(words, batches=batches)


def _mistake(line: Line, duel: Duel | None) -> Judgement:
    sentences = tr("By the odds, it was a mistake."), _figures(duel) if duel else ""
    return Judgement(" ".join(sentences).strip(), line, is_avoidable=True)


def _bad_luck(line: Line, duel: Duel) -> Judgement:
    sentences = [tr("By the odds, it was a sound move and bad luck."), _figures(duel)]
    is_never_worse = duel.lead > 0 and not duel.only_played
    if is_never_worse:
        sentences.append(tr("Still, the other way was never worse."))
    elif duel.lead < _WORTH_A_WORD:
        sentences.append(tr("No move could have been much safer."))
    return Judgement(" ".join(sentences), line, leans_to_it=is_never_worse, is_bad_luck=True)


def _in_doubt(line: Line, duel: Duel, unsettled: int) -> Judgement:
    if duel.size < FEWEST:
        words = tr(
            "Mistake or bad luck? The search settled too few orders of the face-down cards to tell."
        )
        return Judgement(words, line)
    was_safer, leans = duel.reversed.shows_a_risk, duel.lead >= _A_LEANING
    verdict = (
        tr("By the odds, your move was the safer of the two: the other only suits these cards.")
        if was_safer
        else tr("Mistake or bad luck? This sample cannot tell.")
    )
    sentences = [verdict, _figures(duel)]
    if unsettled:
        sentences.append(
            tr_n(
                "The search left {count} more unsettled.",
                "The search left {count} more unsettled.",
                unsettled,
            )
        )
    if duel.lead <= 0 and not was_safer:  # hindsight must not be learnt as a rule
        sentences.append(tr("The other way suits these cards, but was no safer in the sample."))
    elif leans:
        sentences.append(tr("That leans to the other way."))
    return Judgement(" ".join(sentences), line, leans_to_it=leans)


def _figures(duel: Duel) -> str:
    return tr_n(
        "Of {count} winnable shuffle of the face-down cards, "
        "your move keeps the win in {played}, and the other way in {other}.",
        "Of {count} winnable shuffles of the face-down cards, "
        "your move keeps the win in {played}, and the other way in {other}.",
        duel.size,
        played=duel.played,
        other=duel.rival,
    )


def _safer(
    verdicts: Verdicts, before: Position, winning: Line, safer: Line, duel: Duel
) -> Judgement:
    if not (solution := verdicts.solution(reduce(Position.play, safer, before), GLANCE)):
        return weighing(BATCHES - 1)
    if solution.verdict is Verdict.WINNABLE:
        return _mistake(safer, duel)
    moves = moves_in_brief(before, safer, LONGEST)
    sentences = [tr("By the odds, it was a mistake, and this was safer: {moves}.", moves=moves)]
    sentences += [tr("That turns over a card."), _figures(duel)]
    if solution.verdict is Verdict.UNWINNABLE:
        sentences.append(tr("With these cards, that would have lost too."))
    return Judgement(" ".join(sentences), winning, safer=safer)


def _against_every_line(
    verdicts: Verdicts, before: Position, winning: Line, odds: Odds
) -> Judgement:
    if odds.better and odds.best - odds.played >= CLEARLY_BETTER:
        played, best = (round(share * odds.samples) for share in (odds.played, odds.best))
        return _safer(verdicts, before, winning, odds.better, Duel(odds.samples, played, best, 0))
    words = tr(
        "It was a guess, and bad luck. Your move had a chance of {played} in 100 to keep the win, "
        "and nothing did clearly better.",
        played=round(100 * odds.played),
    )
    return Judgement(words, winning, is_bad_luck=True)
