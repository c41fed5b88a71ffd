"""The messages in the source, and each language's catalogue of them."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.text.languages import ENGLISH, LANGUAGES

from .. import ASSETS

FOLDER = ASSETS / "locale"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_WITH_CONTEXT = ((1, "c"), 2)
_KEYWORDS = {
    "tr": None,
    "tr_n": (1, 2),
    "tr_in": _WITH_CONTEXT,
    "look_up": _WITH_CONTEXT,
    "Phrase": {1: (1,), 2: (1, (2, "c"))},
}


def in_source() -> Catalog:
    """Each message knows its files, but not its lines, which would change with every edit."""
    found = Catalog()
    calls = extract_from_dir(
        ASSETS.parent / "game",
        keywords=_KEYWORDS,  # type: ignore[arg-type]  # Babel's types lag behind its keywords
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _, words, notes, context in calls:
        places = [(Path(file).as_posix(), 0)]
        found.add(words, locations=places, auto_comments=notes, context=context)
    return found


def read(code: str) -> Catalog:
    path = FOLDER / f"{code}.po"
    if not path.exists():
        return Catalog(code, fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def key(message: Message) -> tuple[str | None, object]:
    return message.context, message.id if isinstance(message.id, str) else tuple(message.id)


def updated(catalogue: Catalog, source: Catalog) -> Catalog:
    """With the messages of the source, in their order, and the translations that still apply."""
    kept = {key(message): message for message in catalogue}
    new = Catalog(catalogue.locale, fuzzy=False)
    new.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in source:
        if message.id:
            old = kept.get(key(message))
            blank = ("",) * new.num_plurals if message.pluralizable else ""
            new.add(
                message.id,
                old.string if old else blank,
                message.locations,
                ["fuzzy"] if old and old.fuzzy else [],
                message.auto_comments,
                old.user_comments if old else (),
                context=message.context,
            )
    return new


def as_po(catalogue: Catalog) -> bytes:
    written = io.BytesIO()
    for message in catalogue:
        # Babel adds these, though the forms in our blanks are not Python's.
        message.flags -= {"python-format", "python-brace-format"}
    write_po(written, catalogue, width=0, omit_header=True, include_lineno=False)
    lines = "".join(f'"{line}\\n"\n' for line in _header(catalogue))
    return f'msgid ""\nmsgstr ""\n{lines}\n'.encode() + written.getvalue().rstrip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    header = Message("", "".join(f"{line}\n" for line in _header(catalogue)))
    done = [each for each in catalogue if each.id and is_translated(each)]
    written = io.BytesIO()
    write_mo(written, _Messages([header, *done], catalogue))
    return written.getvalue()


def is_translated(message: Message) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return bool(forms and all(forms) and not message.fuzzy)


def _header(catalogue: Catalog) -> list[str]:
    """Babel's own has dates and versions, so the same words would not give the same file."""
    return [
        f"Language: {catalogue.locale}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {catalogue.plural_forms}",
    ]


class _Messages(Catalog):
    """A catalogue that lists these messages, and so no header of Babel's making."""

    def __init__(self, messages: list[Message], like: Catalog) -> None:
        super().__init__(like.locale)
        self._listed = messages

    def __iter__(self) -> Iterator[Message]:
        return iter(self._listed)
