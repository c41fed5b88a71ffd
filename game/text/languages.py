"""The languages, and the catalogue of the one in use."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

ENGLISH, SYSTEM = "en", "system"
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
    "uk": "Українська",
}
_language = ENGLISH


def use_language(code: str) -> None:
    global _language
    _language = code


def language() -> str:
    return _language


def language_of(name: str) -> str | None:
    """Reads a code, a locale such as de_AT.UTF-8, or a language's name for itself."""
    name = name.strip().lower()
    for mark in "_-.@":
        name = name.partition(mark)[0]
    return next((code for code, own in LANGUAGES.items() if name in (code, own.lower())), None)


def first_known(locales: Iterable[str]) -> str:
    return next(filter(None, map(language_of, locales)), ENGLISH)


def look_up(context: str, message: str) -> str:
    if not (catalogue := _catalogue(_language)):
        return message
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


def in_every_language(message: str) -> list[str]:
    """For reading what a player typed, whatever the window speaks."""
    return [each.gettext(message) if each else message for each in map(_catalogue, LANGUAGES)]


def look_up_plural(one: str, many: str, count: int) -> str:
    if catalogue := _catalogue(_language):
        return catalogue.ngettext(one, many, count)
    return one if count == 1 else many


def plural_form(count: int) -> int:
    """Which of the language's plural forms goes with a number."""
    catalogue = _catalogue(_language)
    return int(catalogue.plural(count) if catalogue else count != 1)  # type: ignore[attr-defined]


@cache
def _catalogue(code: str) -> GNUTranslations | None:
    if code == ENGLISH:
        return None
    with (Path(__file__).parents[2] / "assets" / "locale" / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
