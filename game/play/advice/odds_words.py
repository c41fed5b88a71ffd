"""Mistake or bad luck, from only what the player could see."""

from functools import reduce
from typing import NamedTuple

from ...rules import Move, Position
from ...solver import Verdict
from ...solver.hints.reasons import moves_in_brief, plan_of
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
from .verdicts import GLANCE, Verdicts

_LONGEST_SAFER = 10


class Judgement(NamedTuple):
    text: str
    is_avoidable: bool = False
    """The odds favour a line that also wins with the cards as they lay."""
    line: Line = ()
    """A safer line that it names."""
    batches: int | None = None
    """Until it is final, how much of the sample is drawn."""
    is_bad_luck: bool = False


def mistake_or_luck(
    verdicts: Verdicts, before: Position, played: Move, better: Line, fair: Line
) -> Judgement:
    """`better` keeps the win with the cards as they lay, and `fair` is the fair hint's line."""
    view, fair = before.masked(), plan_of(before, fair)
    lines = tuple(dict.fromkeys(filter(None, ((played,), better, fair))))
    trials: list[Trial] = []
    for batch in range(BATCHES):
        if (more := verdicts.ask(HowOften(view, lines, batch))) is None:
            return _weighing(batch)
        trials += more
    duel = Duel.of(trials, 1)
    mistake = tr("By the odds, it was a mistake.")
    if duel.shows_a_mistake:
        return Judgement(f"{mistake} {_figures(duel)}", is_avoidable=True)
    if shows_bad_luck(trials):
        luck = tr("By the odds, it was a sound move and bad luck.")
        blameless = tr("No move could have been much safer.")
        return Judgement(" ".join((luck, _figures(duel), blameless)), is_bad_luck=True)
    if (last := Duel.of(trials, len(lines) - 1)).shows_a_mistake:
        return _safer(verdicts, before, fair, last)
    if loses_in_plain_sight(before, played):
        return Judgement(mistake, is_avoidable=True)
    if can_weigh(view):
        if (odds := verdicts.ask(WhatWereTheOdds(view, played))) is None:
            return _weighing(BATCHES - 1)
        if odds.samples:
            return _against_every_line(verdicts, before, odds)
    if duel.size < FEWEST:
        return Judgement(
            tr(
                "Mistake or bad luck? "
                "The search settled too few orders of the face-down cards to tell."
            )
        )
    sentences = [tr("Mistake or bad luck? This sample cannot tell."), _figures(duel)]
    if undecided := len(trials) - duel.size:
        sentences.append(
            tr_n(
                "The search left {count} more unsettled.",
                "The search left {count} more unsettled.",
                undecided,
            )
        )
    return Judgement(" ".join((*sentences, *_caution(duel))))


def _weighing(batches: int) -> Judgement:
    words = tr("Mistake or bad luck? Trying other orders of the face-down cards…")
    return Judgement(words, batches=batches)


def _figures(duel: Duel) -> str:
    return tr_n(
        "Of {count} winnable order of the face-down cards, "
        "your move keeps the win in {played}, and the other way in {other}.",
        "Of {count} winnable orders of the face-down cards, "
        "your move keeps the win in {played}, and the other way in {other}.",
        duel.size,
        played=duel.played,
        other=duel.rival,
    )


def _caution(duel: Duel) -> list[str]:
    """Hindsight must not be learnt as a rule."""
    if duel.rival > duel.played:
        return []
    return [tr("The other way suits these cards, but was no safer in the sample.")]


def _safer(verdicts: Verdicts, before: Position, line: Line, duel: Duel) -> Judgement:
    if not (solution := verdicts.solution(reduce(Position.play, line, before), GLANCE)):
        return _weighing(BATCHES - 1)
    moves = moves_in_brief(before, line, _LONGEST_SAFER)
    sentences = [tr("By the odds, it was a mistake, and this was safer: {moves}.", moves=moves)]
    sentences += [tr("That turns over a card."), _figures(duel)]
    if solution.verdict is Verdict.UNWINNABLE:
        sentences.append(tr("With these cards, that would have lost too."))
    return Judgement(" ".join(sentences), solution.verdict is Verdict.WINNABLE, line)


def _against_every_line(verdicts: Verdicts, before: Position, odds: Odds) -> Judgement:
    if odds.better and odds.best - odds.played >= CLEARLY_BETTER:
        played, best = (round(share * odds.samples) for share in (odds.played, odds.best))
        return _safer(verdicts, before, odds.better, Duel(odds.samples, played, best, 0))
    words = tr(
        "It was a guess, and bad luck. Your move had a chance of {played} in 100 to keep the win, "
        "and nothing did clearly better.",
        played=round(100 * odds.played),
    )
    return Judgement(words, is_bad_luck=True)
