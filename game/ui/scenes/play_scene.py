"""A board scene in which the player handles the cards, and may ask for help."""

from functools import partial

from ...play import events
from ...play.advice.answers import Help
from ...play.session import Session
from ...rules import HOME, Card, Move
from ...rules.shortcuts import has_a_choice, natural_move, why_no_move
from ...text import tr
from ...text.languages import language
from ..actions import OFFERED, Action
from ..board.input.board_input import BoardInput
from ..board.input.intents import Click, Intent, Refusal
from ..board.marks import Marks
from ..board.notice import Notice
from ..board.overlays import Curtain
from ..context import Context
from ..platform.events import Blur, Input, Key, Press, Unplugged
from .board_scene import Actions, BoardScene
from .routes import Transition

_PATIENCE = 0.25
_WARNING_STANDS = 5.0
_GLANCE_AWAY = 10.0
"""Seconds after which a window left alone pauses, since its clock has stopped."""


class PlayScene(BoardScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.input = BoardInput(context, self.board)
        self.news: Notice | None = None
        """For `notice` to show until the next move, or until it is dismissed."""
        self._language = language()
        self._thinking_for = self._away_for = 0.0
        self._warned: tuple[Card | None, float] = None, 0.0

    def actions(self) -> Actions:
        """What every mode that allows it has."""
        session = self.session
        if session.paused:
            return {Action.RESUME: partial(session.pause, False)}
        actions = self.replies()
        if session.can_undo:
            actions[Action.UNDO] = session.undo
        if session.mode.undo and session.game.can_redo:
            actions[Action.REDO] = session.redo
        if Help.HINT in session.mode.helps:
            actions[Action.HINT] = partial(session.ask, Help.HINT)
        return actions | {Action.SEND_HOME: session.send_home}

    def replies(self) -> Actions:
        """To the advice on show."""
        session, advice = self.session, self.session.advice
        if advice and advice.if_agreed:
            return {
                Action.AGREE: partial(session.ask, advice.if_agreed),
                Action.DECLINE: session.dismiss,
            }
        return {Action.PLAY_HINT: session.play_hint} if advice and advice.hint else {}

    def wanted(self, card: Card) -> Move | None:
        """The move of this card that the screen is pointing to."""
        hint = self.session.advice and self.session.advice.hint
        return hint if hint and hint.card == card else None

    def passing_notice(self) -> Notice | None:
        """What is being typed, asked or answered."""
        if prompt := self.input.keyboard.prompt:
            return Notice(prompt)
        if advice := self.session.advice:
            suggested, usable = (OFFERED[offer] for offer in advice.offers), self.actions()
            offers = (*self.replies(), *(action for action in suggested if action in usable))
            return Notice(advice.text, offers)
        return Notice(tr("Thinking…")) if self._thinking_for > _PATIENCE else None

    def curtain(self) -> Curtain | None:
        if not self.session.paused:
            return None
        usable = self.actions()
        ways_on = (Action.RESUME, Action.MENU, Action.CLOSE)
        return Curtain(tr("Paused"), offers=tuple(each for each in ways_on if each in usable))

    def marks(self) -> Marks:
        marks, advice = self.input.marks(), self.session.advice
        if advice and not marks.destinations:
            return marks.with_advice(advice)
        return marks

    def hear(self, event: events.Event) -> None:
        overtaken = isinstance(event, events.Moved) and self.input.held
        if overtaken or isinstance(event, events.Jumped | events.Dealt):
            self.input.let_go()
        if isinstance(event, events.Moved | events.Jumped):
            self.news = None
        super().hear(event)

    def act(self, action: Action) -> Transition | None:
        self.input.let_go()
        return super().act(action)

    def arrange(self) -> None:
        self.input.let_go()
        if self._language != language():
            self._language, self.news = language(), None
            self.session.dismiss()
            self.session.reword()
        super().arrange()

    def claims(self, key: Key) -> bool:
        return self.input.keyboard.typing and self.input.keyboard.takes(key)

    def handle(self, event: Input) -> Transition | None:
        session = self.session
        if isinstance(event, Unplugged) and (session.clock_runs or Action.PAUSE in self.actions()):
            self.popup = ()
            session.pause()
        if not isinstance(event, Key) or self.claims(event):
            return super().handle(event)
        if event.name == "escape" and not self.popup and not self.input.held and self.dismiss():
            self.refresh()
            return None
        if event.name == "enter" and session.question:
            return None  # it was meant for the answer, not for the card under the cursor
        before = session.game.position
        transition = super().handle(event)
        if event.chord == "a" and Action.SEND_HOME in self.actions():
            self.input.keyboard.expect_ace(sent_home=session.game.position is not before)
            self.refresh()
        return transition

    def dismiss(self) -> bool:
        """Closes what was said or asked, and returns whether there was anything."""
        anything = bool(self.session.advice or self.session.question or self.news)
        self.news = None
        self.session.dismiss()
        return anything

    def tick(self, elapsed: float) -> Transition | None:
        self._thinking_for = self._thinking_for + elapsed if self.session.question else 0
        if not self.context.watched and not self._away_for:
            self.session.save()  # the clock, before another window can take over
        self._away_for = 0 if self.context.watched else self._away_for + max(elapsed, 1e-6)
        if (
            self._away_for > _GLANCE_AWAY
            and self.session.clock_runs
            and Action.PAUSE in self.actions()
        ):
            self.session.pause()
        self.session.tick(elapsed if self.context.watched else 0)
        return super().tick(elapsed)

    def quiet_for(self) -> float:
        running = self.session.clock_runs and self.context.watched
        return 1 - self.session.game.seconds % 1 if running else 1

    def refresh(self) -> None:
        self.board.reveal(self.session.advice.lit if self.session.advice else ())
        super().refresh()

    def leave(self) -> None:
        self.session.save()

    def use_cards(self, event: Input) -> bool:
        if self.curtain():
            self.input.let_go()
            return False
        if isinstance(event, Key):
            answered = event.name == "enter" and Action.PLAY_HINT in self.actions()
            if answered or not self.input.takes(event):
                return False
        dragging = self.input.mouse.dragged is not None and not isinstance(event, Blur)
        if intent := self.input.handle(event):
            self._attempt(intent)
        return dragging or isinstance(event, Key | Press)

    def _attempt(self, intent: Intent) -> None:
        if isinstance(intent, Move):
            self.session.move(intent)
        elif isinstance(intent, Click):
            self._click(intent)
        elif isinstance(intent, Refusal):
            self.session.refuse(intent.reason)
        else:
            self.session.send_home()

    def _click(self, click: Click) -> None:
        session, card, now = self.session, click.card, self.context.now
        position, (warned, when) = session.game.position, self._warned
        move = self.wanted(card) or natural_move(position, card)
        if not click.by_key and self._asks_where(card, move) and self.input.mouse.pick_up(card):
            if self.context.settings.one_click:
                self.context.toast.say(tr("Choose where the {card} goes", card=card))
        elif move:
            session.move(move)
        elif card == warned and now - when < _WARNING_STANDS and card in position.can_go_home():
            session.move(Move(card, HOME))
        else:
            self._warned = card, now
            session.refuse(why_no_move(position, card))

    def _asks_where(self, card: Card, move: Move | None) -> bool:
        """Whether a click should only pick the card up. `move` is what it would otherwise play."""
        position = self.session.game.position
        if not self.context.settings.one_click:
            return True
        if not move:  # it would spend a power, or leave its foundation
            return card not in position.can_go_home()
        return not self.wanted(card) and has_a_choice(position, card)
