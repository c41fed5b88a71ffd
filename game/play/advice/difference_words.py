"""What a losing move spoiled, and what to do instead."""

from functools import reduce

from ...rules import HOME, Card, Move, Position
from ...solver.hints.reasons import moves_in_brief, plan_of, reason
from ...solver.luck.difference import Difference, Harm, hops_of
from ...solver.luck.sampling import Line
from ...solver.proofs.chain import Circle, what_holds
from ...text import Phrase, tr, tr_n
from .alternatives import LONGEST
from .answers import Advice
from .chain_words import links_in_words

_HARMS = {
    Harm.COVERED_LANDING: Phrase(
        "The move covered the {landing}. One way to win uses it for the {card}."
    ),
    Harm.TIED: Phrase(
        "A way to win puts the {card} on the {landing}. "
        "The move joined their groups, so the one would carry the other along."
    ),
    Harm.REVERSED: Phrase(
        "The move put the {landing} on the {card}. One way to win has them the other way round."
    ),
    Harm.SENT_LANDING_HOME: Phrase(
        "The move took the {landing} out of play. One way to win uses it for the {card}."
    ),
    Harm.PUT_LANDING_IN_CELL: Phrase(
        "No card can go on the {landing} in a cell. One way to win puts the {card} on it."
    ),
    Harm.KEPT_FROM_HOME: Phrase(
        "The move covered the {card}. A way to win sends it home, and for that it must be free."
    ),
    Harm.KEPT_FROM_CELL: Phrase(
        "The move covered the {card}. A way to win puts it in a cell, and for that it must be free."
    ),
    Harm.TOOK_SPACE: Phrase(
        "The move filled an empty column. One way to win uses it for the {card}."
    ),
    Harm.TOOK_CELL: Phrase(
        "The move filled a cell. One way to win uses every cell, the last of them for the {card}."
    ),
    Harm.SPENT_POWER: Phrase(
        "The move spent a doll's charge. One way to win uses it for the {card}."
    ),
    Harm.OUT_OF_REACH: Phrase("One way to win puts the {card} on the {landing}."),
}
_RULES = {
    Harm.COVERED_LANDING: Phrase("Leave the {landing} free for the {card}."),
    Harm.TIED: Phrase("Put the {card} on the {landing} before you move the {moved}."),
    Harm.SENT_LANDING_HOME: Phrase("Keep the {landing} on the table for the {card}."),
    Harm.REVERSED: Phrase("Build the other way round: the {card} on the {landing}."),
    Harm.KEPT_FROM_HOME: Phrase("Leave the {card} free to go home."),
    Harm.KEPT_FROM_CELL: Phrase("Leave the {card} free to go into a cell."),
    Harm.TOOK_SPACE: Phrase("Keep the empty column for the {card}."),
    Harm.TOOK_CELL: Phrase("Keep the cell for the {card}."),
    Harm.SPENT_POWER: Phrase("Keep the charge for the {card}."),
}
_RULES[Harm.PUT_LANDING_IN_CELL] = _RULES[Harm.SENT_LANDING_HOME]
_RULES[Harm.OUT_OF_REACH] = _RULES[Harm.TIED]
_HABITS = {
    Harm.COVERED_LANDING: Phrase("Before you cover a card, look for another that needs it more."),
    Harm.TIED: Phrase("Before you join two groups, see whether one needs a card of the other."),
    Harm.SENT_LANDING_HOME: Phrase(
        "Before you take a card off the columns, see whether another must still go on it."
    ),
    Harm.REVERSED: Phrase("Where two cards fit either way, ask which must get out of the way."),
    Harm.KEPT_FROM_HOME: Phrase("Before you cover a card, see whether it could go home."),
    Harm.TOOK_SPACE: Phrase(
        "Before you fill an empty column, compare what each card that could go there would free."
    ),
    Harm.TOOK_CELL: Phrase("Before you fill a cell, see how the card would get out again."),
}
_HABITS[Harm.PUT_LANDING_IN_CELL] = _HABITS[Harm.SENT_LANDING_HOME]


def harm_done(before: Position, played: Move, difference: Difference) -> list[Advice]:
    """About the position after the move. It gives away the place of no face-down card."""
    after, harm, blocked = before.play(played), difference.harm, difference.blocked
    outlook = _outlook(after, difference.most_turned)
    if not harm or not blocked:
        words = tr("No short reason was found, but every way to play on gets stuck somewhere.")
        return [Advice(f"{words} {outlook}".strip())]
    named = [card for card in (blocked.card, blocked.landing) if card]
    sentences = [_HARMS[harm](card=blocked.card, landing=blocked.landing)]
    sentences += [
        tr("The {card} was still face down.", card=card)
        for card in named
        if before.place_of(card) is None
    ]
    if difference.for_good and (blocked.landing or harm is Harm.TOOK_SPACE):
        sentences.append(tr("Now the {card} can never get there.", card=blocked.card))
    first = Advice(" ".join(sentences), lit=_in_sight(after, (*named, played.card)))
    is_stuck = difference.for_good and difference.is_stuck
    if not is_stuck or not (links := what_holds(after, played.card)):
        return [first._replace(text=f"{first.text} {outlook}".strip())]
    hard = tr("That is hard to put right.")
    undoing = f"{hard} {links_in_words(links)} {outlook}".strip()
    lit = _in_sight(after, tuple(card for link in links for card in link.placed))
    return [first, Advice(undoing, lit=lit)]


def better_way(
    before: Position,
    played: Move,
    difference: Difference,
    line: Line,
    gain: str,
    victim: Card | None,
) -> Advice:
    """About the position before the move. `victim` is the card that was said to be trapped."""
    better, blocked = difference.better, difference.blocked
    view = reduce(Position.play, line[:-1], before.masked())
    sentences = [reason(view, (line[-1], *(difference.rest if line == better else ()))), gain]
    is_that_win = line == (better + difference.rest)[: len(line)] and len(line) >= len(better)
    if is_that_win and victim and blocked and _only_borrows(blocked.card, difference):
        words = tr(
            "The {card} can give up its place again later, which the {moved} cannot.",
            card=blocked.card,
            moved=played.card,
        )
        sentences.append(words)
        if victim != blocked.card:
            sentences.append(tr("So the {card} is not trapped, and gets its turn.", card=victim))
    if difference.only_early and line == better:
        sentences.append(tr("After that, your move would have been safe."))
    return way_to_win(before, line, *sentences)


def way_to_win(position: Position, line: Line, *remarks: str) -> Advice:
    moves = moves_in_brief(position, line, LONGEST)
    words = tr("With these cards, this keeps the win: {moves}.", moves=moves)
    return Advice(" ".join(filter(None, (words, *remarks))), hint=line[0], plan=line)


def what_to_do(
    before: Position,
    played: Move,
    difference: Difference,
    line: Line,
    habit: str,
    circle: Circle = (),
) -> str:
    """For where the odds bear the line out. Otherwise it would teach hindsight."""
    harm, blocked = difference.harm, difference.blocked
    if not harm or not blocked:
        return habit
    if any(before.place_of(card) is None for card in (blocked.card, blocked.landing) if card):
        # A card that the player could not see makes no rule of its own.
        if habit or harm is Harm.TIED or not plan_of(before, line):
            return habit
        if before.play(played).hidden != before.hidden:
            return tr("Before you take a place, ask whether a face-down card may need it.")
        return tr("Turn over what you can first: a face-down card may need that place.")
    is_in_circle = any(wait.card == blocked.card for wait in circle)
    is_led_to = is_in_circle or not circle or _only_borrows(blocked.card, difference)
    habit = habit or (_HABITS[harm]() if harm in _HABITS else "")
    if blocked not in hops_of(before, line) or not is_led_to:
        return habit
    rule = _RULES[harm](card=blocked.card, landing=blocked.landing, moved=played.card)
    return f"{rule} {habit}".strip()


def _only_borrows(card: Card, difference: Difference) -> bool:
    """Whether the better line gives it the space or cell, and the win moves it on, but not home."""
    if difference.harm not in (Harm.TOOK_SPACE, Harm.TOOK_CELL) or not difference.crux:
        return False
    return any(move.card == card and move.to != HOME for move in difference.rest)


def _outlook(after: Position, most_turned: int | None) -> str:
    if most_turned is None or most_turned == sum(after.hidden):
        return ""
    if not most_turned:
        return tr("However you go on, no card can be turned over.")
    return tr_n(
        "However you go on, only {count} more card can be turned over.",
        "However you go on, at most {count} more cards can be turned over.",
        most_turned,
    )


def _in_sight(position: Position, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in dict.fromkeys(cards) if position.place_of(card) is not None)
