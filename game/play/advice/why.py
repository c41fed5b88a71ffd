"""Why a position is lost, a step at a time, giving away no face-down card unasked."""

from ...solver import Verdict
from ...solver.jobs.questions import WhyLost
from ...solver.proofs.chain import Chain
from ...text import tr
from ..game import Game
from .analysis import GLANCE, Analysis
from .answers import Advice, Help, Offer
from .chain_words import step_sentence

_AFTERWARDS = (Offer.REWIND, Offer.UNDO, Offer.NEW)


def why_lost(analysis: Analysis, game: Game, agreed: bool) -> Advice | None:
    position = game.position
    before = analysis.solution(game.positions[game.cursor - 1], GLANCE) if game.cursor else None
    if game.cursor and not before:
        return None
    better = before.moves[0] if before and before.moves else None
    # The last move is blamed only where it is the one that lost.
    chain = analysis.worker.ask(WhyLost(position, game.moves[game.cursor - 1] if better else None))
    if chain is None:
        return None
    if not chain.steps and analysis.known(position) is not Verdict.UNWINNABLE:
        words = tr("Not sure: the search found neither a win nor a proof that there is none.")
        return Advice(words, (Offer.HINT, Offer.REWIND))
    analysis.player.tell_lost(position)
    if chain.exposed and not (agreed or game.open_cards):
        words = tr(
            "It is lost, and the reason lies among the face-down cards. Show the ones that matter?"
        )
        return Advice(words, if_agreed=Help.WHY_WITH_HIDDEN)
    if chain.steps:
        return _steps(chain)
    no_chain = tr("No short reason was found, but every way to play on gets stuck somewhere.")
    if not better:
        return Advice(no_chain, _AFTERWARDS)
    instead = tr("One move earlier, the {card} keeps the win.", card=better.card)
    return Advice(f"{no_chain} {instead}", (Offer.SHOW,), hint=better, back_to=game.cursor - 1)


def _steps(chain: Chain) -> Advice | None:
    advice = None
    for number, step in reversed(list(enumerate(chain.steps, 1))):
        count = tr("Step {number} of {steps}.", number=number, steps=len(chain.steps))
        offers = () if advice else _AFTERWARDS
        advice = Advice(f"{count} {step_sentence(step)}", offers, lit=step.cards, then=advice)
    return advice
