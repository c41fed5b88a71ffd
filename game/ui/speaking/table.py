"""Reads a table with cards on it, and tells what happens there."""

from ...play import events
from ...play.modes.puzzle import Solving
from ...play.modes.rush import Rush
from ...play.modes.tutorial import OwnChoice, Tutorial
from ...rules import Card
from ...text import tr
from ...text.cards import Rank, rank_name
from ..actions import READING_CARDS, Action, action_for
from ..board.notice import Notice
from ..board.overlays import Curtain
from ..platform.events import ARROWS, Key
from ..scenes.play_scene import PlayScene
from ..scenes.studying.playback import Playback
from . import moves
from .coaching import RushCaller, lesson_keys
from .controls import Focus, control_words
from .notices import curtain_words, figure_words, goal_words, notice_words
from .questions import Questions
from .reader import Reader
from .words import labelled, phrases


class TableReader(Reader):
    def __init__(self, table: PlayScene) -> None:
        super().__init__(table)
        session = table.session
        self._table, self._keyboard = table, table.input.keyboard
        self._watching = isinstance(table, Playback)
        self._questions, self._focus = Questions(table), Focus(table.group)
        self._rush = (
            RushCaller(session.mode, table.context) if isinstance(session.mode, Rush) else None
        )
        self._events: list[events.Event] = []
        session.listeners.append(self._events.append)
        # What the player has been told.
        self._arrived = self._seen = self._popup = self._typed_before = self._hinted = False
        self._standing: Notice | None = None
        self._passing: Notice | None = None
        self._curtain: Curtain | None = None
        self._held: Card | None = None
        self._move, self._rank = session.game.cursor, 0
        self._figures: dict[str, str] = {}
        self._pointed = False

    def close(self) -> None:
        self._table.session.listeners.remove(self._events.append)

    def lines(self) -> list[str]:
        table, status, sight = self._table, self._table.status(), self._questions.sight
        if curtain := table.curtain():
            middle = curtain_words(curtain)[:2]
        else:
            notice = table.notice()
            middle = notice_words(notice and notice._replace(offers=()))
            middle += [*sight.columns(), sight.foundations(), sight.cells()]
        controls = map(control_words, table.group.widgets)
        lines = phrases(status.title, *status.labels), *middle, *figure_words(status), *controls
        return list(filter(None, lines))

    def answer(self, key: Key, action: Action | None) -> list[str] | None:
        table, questions = self._table, self._questions
        if action is Action.READ_STATUS:
            clock, *figures = figure_words(table.status())
            return [clock, *goal_words(None if table.curtain() else table.notice()), *figures]
        if not table.claims(key) and (asked := action_for(key, READING_CARDS)):
            curtain = table.curtain()
            return curtain_words(curtain) if curtain else questions.answer(asked, key)
        if action:
            return super().answer(key, action)
        move = questions.chosen
        questions.forget()
        if move and key.chord == "enter" and not (key.repeat or self._watching or table.curtain()):
            table.session.move(move)
            table.refresh()
            return []
        finds = table.claims(key) and key.name not in ("escape", "backspace", "enter", "space")
        starts = key.chord == "space" and not self._keyboard.shown
        self._pointed = key.chord in ARROWS or finds or starts
        return None

    def news(self) -> list[str]:
        table, arriving, self._arrived = self._table, not self._arrived, True
        status, curtain = table.status(), table.curtain()
        news = [phrases(status.title, *status.labels)] * arriving
        happened, covered, self._curtain = self._happenings(), self._curtain, curtain
        self.urgent = bool((happened and self._watching) or (table.session.paused and not covered))
        if curtain:
            self._held = None
            news += curtain_words(curtain, covered)
        else:
            news += [tr("Play on.")] * bool(covered and covered.offers) + happened
            news += self._notice() + self._hands(moved=bool(happened)) + self._first_look()
        popup, self._popup = self._popup, bool(table.popup)
        if popup != self._popup and (table.popup or not any(news)):
            news.append(tr("A list. Up and Down choose.") if table.popup else tr("List closed."))
        news += [self._focus.news(), self._rush.warning() if self._rush else ""]
        return news + self._sidebar()

    def _first_look(self) -> list[str]:
        """At cards that are new. It comes last, since any key cuts it short."""
        table, sight, seen, self._seen = self._table, self._questions.sight, self._seen, True
        if seen or self._watching or isinstance(table.session.mode, Tutorial):
            return []
        if isinstance(table.session.mode, Solving | OwnChoice):
            return [*sight.columns(), sight.foundations(), sight.cells()]
        return [tr("The uncovered cards"), *sight.ends()]

    def _happenings(self) -> list[str]:
        game, origin, lines = self._table.session.game, self._move, []
        self._move = game.cursor
        if moved := [event for event in self._events if isinstance(event, events.Moved)]:
            lines += moves.played(moved)
        for event in self._events:
            if isinstance(event, events.Jumped):
                lines = [moves.jumped(game, origin)]
            elif isinstance(event, events.Dealt):
                self._standing, self._seen = None, False
            elif isinstance(event, events.Refused):
                self._pointed = False  # the reason comes as a toast
            elif isinstance(event, events.Helped):
                self._passing = None  # asked again, it is said again
            elif isinstance(event, events.Won | events.Lost) and self._rush:
                lines = self._rush.outcome(event)  # the clock runs, so the move goes unsaid
        self._events.clear()
        return lines

    def _notice(self) -> list[str]:
        """A lesson or a goal is not said again each time that a hint has passed over it."""
        table, rank = self._table, self._keyboard.awaited
        typed, self._rank = self._rank, rank
        if rank:
            if rank == typed:
                return []
            first, self._typed_before = not self._typed_before, True
            return [self._keyboard.prompt or ""] if first else [rank_name(Rank(rank))]
        passing, known = table.passing_notice(), self._passing
        self._passing = passing
        if passing:
            if passing == known:
                return []
            if passing.offers == (Action.PLAY_HINT,):  # how to play a hint is told once
                passing = passing._replace(offers=() if self._hinted else passing.offers)
                self._hinted = True
            return notice_words(passing, known)
        notice, known = table.notice(), self._standing
        self._standing = notice
        if notice == known or (self._rush and table.session.outcome and notice and notice.moves):
            return []
        if notice and isinstance(table.session.outcome, events.Won):
            notice = notice._replace(moves=None)
        elif notice and notice.moves and known and known.title == notice.title:
            known = known._replace(text=notice.text)  # back from a failed try
        return [*notice_words(notice, known), lesson_keys(table.session)]

    def _hands(self, moved: bool) -> list[str]:
        table, keyboard, sight = self._table, self._keyboard, self._questions.sight
        pointed, self._pointed = self._pointed, False
        held, self._held = self._held, keyboard.held
        if keyboard.held and keyboard.held != held:
            return [sight.picked_up(keyboard.held)]
        if held and not keyboard.held:
            return [] if moved else [tr("Put back.")]
        busy = table.group.focused or table.popup or keyboard.awaited
        if not pointed or moved or busy or self._watching:
            return []
        pile, card = keyboard.cursor
        return [sight.target(pile, card, held) if held else sight.cursor(pile, card)]

    def _sidebar(self) -> list[str]:
        """The verdict, and the speed of a replay. The other figures change too often to be told."""
        status, known = self._table.status(), self._figures
        remark = status.remark[1] if status.remark else ""
        pending = self._table.context.analysis.worker.busy
        self._figures = {"remark": known.get("remark", "") if pending else remark}
        if self._watching:
            self._figures["speed"] = labelled(*status.figures[-1])
            known.setdefault("speed", self._figures["speed"])
        return [words for name, words in self._figures.items() if words != known.get(name)]
