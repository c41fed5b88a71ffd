"""Tells what might be a card or a move, however mistyped, from talk."""

import re

CARD = r"(?:10|[2-9atjqk])[cdhs]"
LOST = "\ufffd"
"""It stands for bytes that could not be decoded."""
BRACKETED = re.compile(r"< ?([^<> ]*) ?>")
_ARROW = re.compile(r" ?(?:[-=~]{0,3}>>?|--?) ?|(?<=[\datjqk][cdhs]) to (?=\w\b)", re.IGNORECASE)
_MOVE_LIKE = re.compile(
    rf"{CARD}(?:-.*|[^a-z0-9]{{0,3}}(?:\d\d?|[fc]))"  # 9H-, 9H-33, 9H3, 9H/3
    rf"|(?:{CARD}[1-7fc]){{2}}.*"  # ACFTH3
    rf"|.*{CARD}-[1-7fc](?![a-z]{{3}}).*"  # a move with something stuck to it
    r"|\w{1,3}-\w|\w{1,4}-(?:[1-7fc]|home|cell)"  # 9X-3, 9H-8, 9HH-3
    r"|(?:10|[2-9atjqk])(?:\?[-?]{1,2}|[cdhs]?[^\0-\x7f]\S{0,12})[1-7fc]"  # 9♥→3, badly encoded
    r"|(?:\d[a-z]|[a-z]\d)-\w\w",
    re.IGNORECASE,
)
_SPACED_MOVE = re.compile(rf"(?<!\w){CARD} (?:\w+ )?(?:column |col )?[1-7fc](?![\w'])", re.I)
_SCRAP = re.compile(rf"(?=.*\d)(?=.*[^\W\d])\S{{2,5}}|{CARD}", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?:[2-9atjqk]\w|\w[cdhs])[fc]", re.IGNORECASE)
_SAYS_SOMETHING = re.compile(r"\w")
_PROSE = re.compile(r"[^\W\d]{3}")
_NOTATION = re.compile(r"(?!.*[a-z]{3})(?:[\datjqkcdhsf<>.)-]|[^\0-\x7f]){2,}", re.IGNORECASE)
_LOST_CARD = re.compile(rf"(?<!\S){LOST}{{2}} (?:to )?[1-7fc]\b", re.IGNORECASE)


def uncommented(text: str) -> str:
    return text.partition("#")[0].strip(",; ")


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def move_words(text: str) -> list[str]:
    """The words, with every kind of arrow as a hyphen, and no punctuation around them."""
    text = _ARROW.sub("-", BRACKETED.sub(r" \1 ", text))
    words = (word.strip(".!?…()[]'") for word in split_words(text))
    return [word for word in words if _SAYS_SOMETHING.search(word)]


def is_move_like(word: str) -> bool:
    return bool(_MOVE_LIKE.fullmatch(word))


def hides_a_card(text: str) -> bool:
    """Bytes were lost in what might be a card or a move. A word that is all lost is talk."""
    if LOST not in text:
        return False
    words = (word.strip(".!?…()[]':") for word in split_words(_ARROW.sub("-", text)))
    partly_lost = (word for word in words if LOST in word and word.strip(LOST))
    return any(map(_NOTATION.fullmatch, partly_lost)) or bool(_LOST_CARD.search(text))


def is_prose(word: str) -> bool:
    return len(word) > 2 and word.replace("'", "").isalpha() and is_talk(word)


def is_talk(text: str) -> bool:
    """Nothing in it could be meant as a move."""
    words = move_words(text)
    if any(map(is_move_like, words)) or _SPACED_MOVE.search(text) or _RUN_TOGETHER.fullmatch(text):
        return False
    # A sentence may name a card, as in "Where does the 9H go?"
    return bool(_PROSE.search(text)) or not any(map(_SCRAP.fullmatch, words))
