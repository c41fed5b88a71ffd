"""The one answer to a lost game: where it went wrong, why, what was better, and by what odds."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules import VARIANTS, Move, Position
from ...solver import Verdict
from ...solver.hints.reasons import moves_in_brief, plan_of
from ...solver.jobs.questions import WhatWasBetter, WhyLost
from ...solver.luck.difference import Difference
from ...solver.proofs.chain import Circle
from ...text import tr
from ..game import Game
from .alternatives import LONGEST, alternatives
from .answers import Advice
from .chain_words import links_in_words
from .contrast_words import Contrast, contrast
from .difference_words import better_way, harm_done, way_to_win, what_to_do
from .odds_words import Judgement, mistake_or_luck, weighing
from .verdicts import THOUGHT, Survey, Verdicts


class ReviewPage(NamedTuple):
    at: int
    """It speaks of the position after so many moves."""
    advice: Advice


class PostMortem(NamedTuple):
    """As far as it is worked out. Pages are added at the end, and the last may change."""

    survey: Survey
    pages: tuple[ReviewPage, ...]
    is_whole: bool
    batches: int | None = None
    """While the odds are sampled, how far that has got."""
    withheld: bool = False
    """With a peek at the face-down cards, a circle would follow the first page."""
    lost_at: int | None = None
    """The move that is proved to lose, counted from 1."""
    better: Move | None = None
    avoidable: bool = False
    """It is shown that thought could have avoided the loss."""
    is_bad_luck: bool = False
    """It is shown that no move had clearly better odds."""
    with_cells: Position | None = None
    """For a hopeless deal, the same cards in a game that can be won."""


def post_mortem(verdicts: Verdicts, game: Game, peek: bool) -> PostMortem:
    """About all of the game's moves, wherever its cursor is. Ask again until it is whole.

    Only with `peek` does it place a card that the game never turned over.
    """
    peek = peek or game.open_cards
    survey, end = verdicts.survey(game.positions), len(game.moves)
    if survey.last_winnable == end:
        won = game.positions[end].won
        words = tr("Won: all 52 cards are home.") if won else tr("You can still win.")
        return PostMortem(survey, (ReviewPage(end, Advice(words)),), True)
    if survey.first_lost == 0:
        return _hopeless(verdicts, game, survey, peek)
    if survey.has_gap:
        return PostMortem(survey, _in_doubt(verdicts, game, survey), survey.complete)
    return _lost_by_a_move(verdicts, game, survey, peek)


def _in_doubt(verdicts: Verdicts, game: Game, survey: Survey) -> tuple[ReviewPage, ...]:
    (winnable, lost, complete), end = survey, len(game.moves)
    if winnable < 0 and lost > end and not complete:
        return (ReviewPage(end, Advice(tr("Thinking…"))),)
    if winnable < 0:
        sentences = [tr("Not sure: no win was found at any point of this game.")]
    else:
        sentences = [
            tr("Not sure which move lost the game.")
            if lost <= end
            else tr("Not sure whether the game is lost."),
            tr("It could still be won before move {number}.", number=winnable + 1),
        ]
    sentences += [tr("The search goes on…")] * (not complete)
    if not complete or winnable < 0:
        return (ReviewPage(end, Advice(" ".join(sentences))),)
    there = game.positions[winnable]
    win = verdicts.solution(there, THOUGHT)
    line = win and (plan_of(there, win.moves[:LONGEST]) or win.moves[:1])
    pages = [ReviewPage(winnable, Advice(" ".join(sentences)))]
    if line:
        pages.append(ReviewPage(winnable, way_to_win(there, line)))
    return tuple(pages)


def _hopeless(verdicts: Verdicts, game: Game, survey: Survey, peek: bool) -> PostMortem:
    pages = [ReviewPage(0, Advice(tr("This deal could never be won, whatever you played.")))]
    if (circle := verdicts.ask(WhyLost(game.start, None))) is None:
        return PostMortem(survey, tuple(pages), False)
    withheld = not peek and _exposes(circle, game.positions[-1])
    pages += [] if withheld else _circle_pages(circle, 0)
    kinder = _with_cells(game.start)
    solution = kinder and verdicts.solution(kinder, THOUGHT)
    found = PostMortem(survey, tuple(pages), not kinder or solution is not None, withheld=withheld)
    if solution and solution.verdict is Verdict.WINNABLE:
        pages.append(ReviewPage(0, Advice(tr("With cells, the same deal can be won."))))
        return found._replace(pages=tuple(pages), with_cells=kinder)
    return found


def _lost_by_a_move(verdicts: Verdicts, game: Game, survey: Survey, peek: bool) -> PostMortem:
    index, lost_at = survey.last_winnable, survey.first_lost
    before, played = game.positions[index], game.moves[index]
    move = moves_in_brief(before, [played])
    where = tr("Move {number} lost the game: {move}.", number=lost_at, move=move)
    pages = [ReviewPage(index, Advice(where, mistake=played))]
    so_far = PostMortem(survey, tuple(pages), False, lost_at=lost_at)
    fair = verdicts.fair_line([before], 0)
    if fair is None or not (findings := _findings(verdicts, before, played, fair)):
        return so_far
    circle, difference = findings

    withheld = not peek and _exposes(circle, game.positions[-1])
    circle = () if withheld else circle
    pages += _circle_pages(circle, lost_at) or [
        ReviewPage(lost_at, advice) for advice in harm_done(before, played, difference)
    ]
    so_far = so_far._replace(withheld=withheld)
    if game.open_cards or sum(before.hidden) < 2:
        known = tr("Every card was known, so luck had no part in it.")
        odds = Judgement(known, difference.better, is_avoidable=True)
    elif rivals := alternatives(verdicts, before, played, difference, fair):
        odds = mistake_or_luck(verdicts, before, played, rivals)
    else:
        odds = weighing(0)
    if not (line := odds.line):  # the odds choose which line is told
        pages.append(ReviewPage(index, Advice(odds.text, mistake=played)))
        return so_far._replace(pages=tuple(pages), batches=odds.batches)

    victim = circle[0].card if circle else None
    # Unless the odds are on its side, a line that won with these cards is only hindsight.
    teaches = odds.is_avoidable or odds.leans_to_it
    gain, habit = contrast(before, played, line) if teaches else Contrast()
    lesson = what_to_do(before, played, difference, line, habit, circle) if teaches else ""
    weighed = odds.safer or line
    verdict = Advice(f"{odds.text} {lesson}".strip(), hint=weighed[0], plan=weighed)
    better = better_way(before, played, difference, line, gain, victim)
    pages += ReviewPage(index, better), ReviewPage(index, verdict)
    return so_far._replace(
        pages=tuple(pages),
        is_whole=True,
        better=line[0],
        avoidable=odds.is_avoidable,
        is_bad_luck=odds.is_bad_luck,
    )


def _findings(
    verdicts: Verdicts, before: Position, played: Move, fair: tuple[Move, ...]
) -> tuple[Circle, Difference] | None:
    """Where they can, the two speak of the same card."""
    after = before.play(played)
    win, circle = verdicts.solution(before, THOUGHT), verdicts.ask(WhyLost(after, played.card))
    if not win or circle is None:
        return None
    victim = circle[0].card if circle else None
    if not (difference := verdicts.ask(WhatWasBetter(before, played, win.moves, fair, victim))):
        return None
    if circle and difference.blocked and difference.blocked.card != victim:
        if (own := verdicts.ask(WhyLost(after, played.card, difference.blocked.card))) is None:
            return None
        if own and _exposes(own, after) <= _exposes(circle, after):
            return own, difference
    return circle, difference


def _exposes(circle: Circle, position: Position) -> bool:
    placed = (card for wait in circle for link in wait.links for card in link.placed)
    return any(position.place_of(card) is None for card in placed)


def _circle_pages(circle: Circle, at: int) -> Sequence[ReviewPage]:
    if not circle:
        return []
    arrows = tuple((wait.card, wait.waits_for) for wait in circle if wait.card != wait.waits_for)
    pages = []
    for wait in circle:
        lit = tuple(dict.fromkeys(card for link in wait.links for card in link.placed))
        words = links_in_words(wait.links)
        if wait.only_home:
            words = " ".join((tr("The {card} has only one way out: home.", card=wait.card), words))
        pages.append(ReviewPage(at, Advice(words, lit=lit, circle=arrows)))
    closing = (
        tr("So they wait for each other in a circle, and every other way out is blocked too.")
        if arrows
        else tr("So the {card} is stuck for good.", card=circle[0].card)
    )
    waiting = tuple(wait.card for wait in circle)
    return [*pages, ReviewPage(at, Advice(closing, lit=waiting, circle=arrows))]


def _with_cells(start: Position) -> Position | None:
    """The same cards in the game that differs only by having cells."""
    own = start.variant
    for other in VARIANTS.values():
        bare = other._replace(name=own.name, title=own.title, odds=own.odds, cells=0)
        if other.cells and not start.cells and bare._replace(take_back=own.take_back) == own:
            return start._replace(variant=other, cells=(None,) * other.cells)
    return None
