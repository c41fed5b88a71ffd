"""The words around the cards: the notice, the curtain and the sidebar."""

from ...text import tr, tr_n
from ..board.notice import Notice
from ..board.overlays import Curtain
from ..board.sidebar import Status
from .words import labelled, phrases


def notice_words(notice: Notice | None, known: Notice | None = None) -> list[str]:
    """Only what differs from the notice that is `known`."""
    if not notice:
        return []
    new = [part for part in _parts(notice) if not known or part not in _parts(known)]
    offered = known and known.offers == notice.offers
    return new if offered else [*new, *(action.label_with_key for action in notice.offers)]


def goal_words(notice: Notice | None) -> list[str]:
    return [notice.title, _moves_left(notice), *_stars(notice)] if notice else []


def curtain_words(curtain: Curtain, known: Curtain | None = None) -> list[str]:
    if known and known.text == curtain.text:
        return []  # a count, which is heard as beeps, and would talk over the goal
    title = curtain.title if curtain.offers else tr("Get ready.")
    return [title, curtain.text, *(action.label_with_key for action in curtain.offers)]


def figure_words(status: Status) -> list[str]:
    meter = status.meter
    return [
        labelled(tr("Time left"), status.headline[0]) if status.headline else "",
        phrases(*(labelled(label, value) for label, value in status.figures)),
        phrases(
            labelled(meter.label, meter.value),
            tr("{number} of {total}", number=meter.filled, total=meter.size),
        )
        if meter
        else "",
        status.remark[1] if status.remark else "",
    ]


def _parts(notice: Notice) -> list[str]:
    return [*goal_words(notice), notice.text]


def _stars(notice: Notice) -> list[str]:
    if reach := notice.reach:
        stars = tr_n("{count} star", "{count} stars", reach.stars)
        return [reach.made, phrases(stars, reach.terms)]
    if notice.stars is None:
        return []
    return [tr_n("{count} of 3 stars", "{count} of 3 stars", notice.stars)]


def _moves_left(notice: Notice) -> str:
    return tr_n("{count} move left", "{count} moves left", notice.moves[0]) if notice.moves else ""
