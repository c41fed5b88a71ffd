"""Every action, declared once. The toolbar, tooltips, shortcuts and help all read this table."""

import sys
from collections.abc import Collection
from typing import NamedTuple

from .platform.events import Key


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]
    icon: str = ""
    short: str = ""
    """Its name on the toolbar, where the label is too long."""
    repeats: bool = False
    helps: bool = False

    @property
    def key_names(self) -> list[str]:
        command = "Cmd" if sys.platform == "darwin" else "Ctrl"
        return [key.title().replace("Ctrl", command).replace("Escape", "Esc") for key in self.keys]

    @property
    def tip(self) -> str:
        return f"{self.label}  ({', '.join(self.key_names)})" + " · counts as help" * self.helps


# T, J, Q, K and the digits are left free: they begin the name of a card.
PLAYING = {
    "undo": Action("Undo", ("u", "ctrl+z"), "undo", repeats=True),
    "redo": Action("Redo", ("ctrl+y", "ctrl+shift+z"), "redo", repeats=True),
    "hint": Action("Hint", ("h",), "hint", helps=True),
    "accept": Action("Play the hint", ("enter",), "check"),
    "home": Action("Send safe cards home", ("a",), "home", "Auto"),
    "verdict": Action("Can I still win?", ("w",), "winnable", "Win?", helps=True),
    "rewind": Action("Take me back", ("b",), "rewind", "Rewind", helps=True),
    "why": Action("Why am I stuck?", ("y",), "lock", helps=True),
    "show": Action("Show me", ("s",), "show", "Show", helps=True),
    "review": Action("Review", ("v",), "review", helps=True),
    "cells": Action("Try it with cells", ("c",), "star"),
    "restart": Action("Restart", ("r",), "restart"),
    "new": Action("New deal", ("n",), "new", "New"),
    "previous": Action("Previous game", ("p",), "left"),
    "number": Action("Deal by number", ("g",), "number"),
    "copy": Action("Copy the game", ("ctrl+c",), "copy"),
    "settings": Action("Settings", ("o",), "settings"),
    "menu": Action("Menu", ("escape",), "menu"),
}
WATCHING = {
    "first": Action("First move", ("home",), "first", "First"),
    "back": Action("Step back", ("left",), "previous", "Back", repeats=True),
    "forward": Action("Step forward", ("right",), "next", "Next", repeats=True),
    "last": Action("Last move", ("end",), "last", "Last"),
    "slower": Action("Slower", ("-", "down"), "slower"),
    "pause": Action("Play or pause", ("space",), "pause", "Pause"),
    "faster": Action("Faster", ("+", "=", "up"), "faster"),
    "take_over": Action("Play on from here", ("enter",), "check", "Play on"),
    "close": Action("Close", ("escape",), "close"),
}
REVIEWING = {"mistake": Action("Go to the losing move", ("b",), "rewind", "Mistake")}
LEARNING = {
    "earlier": Action("Previous lesson", ("page up", "p"), "left", "Back"),
    "later": Action("Next lesson", ("page down", "n"), "right", "Next"),
    "skip": Action("Leave the tutorial", ("escape",), "close", "Leave"),
}
ANYWHERE = {
    "paste": Action("Open a copied game", ("ctrl+v",), "paste"),
    "mute": Action("Mute", ("m",), "mute"),
    "full_screen": Action("Full screen", ("f11",)),
    "keys": Action("These keys", ("f1", "?"), "help"),
    "quit": Action("Quit", ("ctrl+q",), "quit"),
}
ACTIONS = PLAYING | WATCHING | REVIEWING | LEARNING | ANYWHERE


def action_for(key: Key, names: Collection[str]) -> str | None:
    """Which of these actions a key sets off."""
    for name in names:
        if key.chord in ACTIONS[name].keys and (ACTIONS[name].repeats or not key.repeat):
            return name
    return None
