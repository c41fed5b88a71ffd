"""What can be wrong with a translation, short of its meaning."""

from collections.abc import Iterator
from string import Formatter

from babel.messages.catalog import Catalog, Message

from .catalogues import is_translated

_FREE_LISTS = ("cases", "genders", "card", "rank")


def faults(catalogue: Catalog) -> Iterator[tuple[Message, str]]:
    cases, genders = _listed(catalogue, "cases", "plain"), _listed(catalogue, "genders", "none")
    for message in catalogue:
        if not message.id:
            continue
        if not is_translated(message):
            yield message, "fuzzy" if message.fuzzy else "not translated"
            continue
        english = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [message.string] if isinstance(message.string, str) else message.string or ()
        for form in forms:
            try:
                _check_blanks(english, form, cases, {len(genders), catalogue.num_plurals})
                _check_list(message.context, english, form, cases, genders)
            except ValueError as error:
                yield message, str(error)


def _listed(catalogue: Catalog, context: str, english: str) -> list[str]:
    message = catalogue.get(english, context)
    return str(message.string).split("; ") if message else []


def _blanks(words: str) -> list[tuple[str, str]]:
    parts = Formatter().parse(words)
    return [(name, form or "") for _, name, form, _ in parts if name is not None]


def _check_blanks(english: str, words: str, cases: list[str], choices: set[int]) -> None:
    wanted = {name for name, _ in _blanks(english)}
    for name, form in _blanks(words):
        if name not in wanted:
            raise ValueError(f"there is no blank {{{name}}}")
        if "|" in form and form.count("|") + 1 not in choices:
            raise ValueError(f"{{{name}:{form}}} needs a word for each gender or plural form")
        if form and "|" not in form and form not in cases:
            raise ValueError(f"{form} is not one of the cases: {', '.join(cases)}")
    if lacking := wanted - {name for name, form in _blanks(words) if "|" not in form}:
        raise ValueError(f"the blank {{{min(lacking)}}} is left out")


def _check_list(
    context: str | None, english: str, words: str, cases: list[str], genders: list[str]
) -> None:
    count = words.count("; ") + 1
    if context == "rank" and words.partition(": ")[0] not in genders:
        raise ValueError(f"it must begin with a gender: {', '.join(genders)}")
    if context in ("card", "rank") and count not in (1, len(cases)):
        raise ValueError(f"it needs one form, or one for each case: {', '.join(cases)}")
    wanted = english.count("; ") + 1
    if context and context not in _FREE_LISTS and wanted > 2 and count != wanted:
        raise ValueError(f"it needs {wanted} words, with semicolons between them")
