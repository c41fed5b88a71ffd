"""Which language the window speaks."""

import os
import sys

import pygame

from ...play.settings import Settings
from ...text.languages import SYSTEM, first_known, use_language
from ...text.letters import use_own_letters


def follow_language(settings: Settings) -> None:
    use_language(system_language() if settings.language == SYSTEM else settings.language)
    use_own_letters(settings.own_letters)


def system_language() -> str:
    """The first of the player's preferred languages that the game has."""
    if sys.platform in ("win32", "darwin"):
        return first_known(each["language"] for each in pygame.system.get_pref_locales())
    # SDL would put LANG before LANGUAGE, and pass over LC_ALL and LC_MESSAGES.
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return first_known([*os.environ.get("LANGUAGE", "").split(":"), locale])
