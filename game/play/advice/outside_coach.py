"""Fair hints and odds. The solver is never shown where a card stands in for an unknown one."""

from math import factorial

from ...rules.unknown import blanked
from ...solver.hints import plan_of
from ...solver.jobs.chances import WhatAreTheChances
from ...solver.luck.chances import BATCHES, EVERY_ORDER_UP_TO, Chances
from ...text import tr, tr_n
from ..game import Game
from .analysis import Analysis
from .answers import Advice, Help, Offer
from .coach import GameCoach


class OutsideCoach:
    def __init__(self, analysis: Analysis, game: Game) -> None:
        self._analysis, self._game = analysis, game
        self._coach = GameCoach(analysis, game)

    def answer(self, question: Help, fair: bool, repeats: int) -> Advice | None:
        game, analysis = self._game, self._analysis
        if not game.unknown:
            return self._coach.answer(question, fair, repeats)
        if question is Help.HINT:
            return self._coach.answer(question, True, repeats)
        if (line := analysis.fair_line(game.positions, game.cursor)) is None:
            return None
        view, plan = blanked(game.position, game.unknown), plan_of(game.position, line)
        counts, count = Chances(), len(game.unknown)
        for batch in range(BATCHES):
            if (more := analysis.worker.ask(WhatAreTheChances(view, plan, batch))) is None:
                return None
            counts = counts.joined(more)
        every_order = count <= EVERY_ORDER_UP_TO and counts.tried == factorial(count)
        return Advice(odds_words(counts, every_order), (Offer.HINT,))


def odds_words(counts: Chances, every_order: bool) -> str:
    tried, won, undecided, kept = counts
    if tried == undecided:
        return tr("Not sure: the search found neither a win nor a proof that there is none.")
    if every_order:
        words = tr_n(
            "The unknown cards can lie in {count} order. Knowing it, you could win in {won}.",
            "The unknown cards can lie in {count} orders. Knowing which, you could win in {won}.",
            tried,
            won=won,
        )
    else:
        words = tr_n(
            "In a sample of {count} order of the unknown cards, a player who saw every card "
            "could win {won}.",
            "In a sample of {count} orders of the unknown cards, a player who saw every card "
            "could win {won}.",
            tried,
            won=won,
        )
    sentences = [words]
    if kept:
        sentences.append(tr("The hint keeps the win in at least {kept} of those.", kept=kept))
    if undecided:
        sentences.append(tr("Orders that the search left unsettled: {count}.", count=undecided))
    if not won and (undecided or not every_order):
        sentences.append(tr("That is no proof that the game is lost."))
    return " ".join(sentences)
