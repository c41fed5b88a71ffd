"""A widget in words: its name, its kind and its state."""

from ...text import tr, tr_in, tr_n
from ..widgets.buttons import Button, Switch
from ..widgets.field import Field
from ..widgets.group import Group
from ..widgets.slider import Slider
from ..widgets.tiles import LevelButton, MapStop, Tile
from ..widgets.widget import Widget
from .words import phrases, sentences


def control_words(widget: Widget) -> str:
    name, tip = _name(widget), widget.tip
    if tip.startswith(name):  # a tooltip that adds the key
        name, tip = tip, ""
    return sentences(phrases(name, _kind(widget), _state(widget)), _caption(widget), tip)


class Focus:
    """Speaks of a widget when the focus comes to it, and after that only of its state."""

    def __init__(self, group: Group) -> None:
        self._group = group
        self._known: tuple[int | None, str] | None = None
        self._state = ""
        self._caret = 0

    def news(self, again: bool = False) -> str:
        widget, known, state, caret = self._group.focused, self._known, self._state, self._caret
        self._known = (self._group.focus, _name(widget)) if widget else None
        if not widget:
            return ""
        self._state = _state(widget)
        self._caret = widget.entry.caret if isinstance(widget, Field) else 0
        if again or self._known != known:
            return control_words(widget)
        if self._state != state:
            return self._state
        if isinstance(widget, Field) and self._caret != caret:
            return widget.entry.text[self._caret : self._caret + 1] or tr("End of the text")
        return ""


def _name(widget: Widget) -> str:
    if isinstance(widget, LevelButton):
        return tr("Level {number}", number=widget.label)
    return widget.spoken or widget.label


def _kind(widget: Widget) -> str:
    if isinstance(widget, Switch):
        return tr_in("kind of control", "switch")
    if isinstance(widget, Slider):
        return tr_in("kind of control", "slider")
    return (
        tr_in("kind of control", "text box")
        if isinstance(widget, Field)
        else tr_in("kind of control", "button")
    )


def _state(widget: Widget) -> str:
    if isinstance(widget, Switch):
        return (
            tr_in("state of a control", "on")
            if widget.chosen
            else tr_in("state of a control", "off")
        )
    if isinstance(widget, Slider):
        return tr("{number} of {total}", number=widget.value, total=widget.most)
    if isinstance(widget, Field):
        return widget.entry.text or tr_in("state of a control", "empty")
    if isinstance(widget, LevelButton):
        stars = tr_n("{count} of 3 stars", "{count} of 3 stars", widget.stars)
        return stars if widget.enabled else tr_in("state of a control", "locked")
    chosen = (
        tr_in("state of a control", "selected")
        if isinstance(widget, Button) and widget.chosen
        else None
    )
    if isinstance(widget, MapStop):
        reached = None if widget.reached else tr_in("state of a control", "locked")
        return phrases(
            tr_in("state of a control", "finished") if widget.finished else reached, chosen
        )
    return phrases(chosen, None if widget.enabled else tr_in("state of a control", "unavailable"))


def _caption(widget: Widget) -> str:
    if isinstance(widget, Slider):
        return sentences(
            *(
                tr("{name}: {first} to {last}", name=name, first=round(first), last=round(last))
                for first, last, _, name in widget.stretches
                if name and last > first
            )
        )
    footing = [words for _, words, _ in widget.footing] if isinstance(widget, Tile) else []
    caption = widget.caption if isinstance(widget, Button) else ""
    return sentences(None if caption in widget.tip else caption, *footing)
