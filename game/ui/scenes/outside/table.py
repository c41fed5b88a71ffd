"""The table for a game that is played elsewhere. It asks for each card that turns over."""

from functools import partial

from ....play import events
from ....play.advice.answers import Help
from ....play.modes.outside import Outside
from ....play.outside.session import OutsideSession, Turning
from ....play.storage import saves
from ....rules import DECK, Card
from ....text import tr, tr_in, tr_n
from ....text.figures import number_text
from ...actions import Action
from ...board.notice import Notice
from ...board.sidebar import Status, Toolbar
from ...context import Context
from ...platform.events import Input
from ..board_scene import Actions
from ..play_scene import PlayScene
from ..routes import (
    Arrival,
    Back,
    Route,
    ToEntering,
    ToKeys,
    ToMenu,
    ToSettings,
    ToTable,
    ToWhichCard,
    Transition,
)
from ..sharing import copy_game

_TOOLBAR = Toolbar(
    large=(Action.UNDO, Action.HINT),
    named=((Action.REDO,), (Action.VERDICT,)),
    icons=(Action.SEND_HOME, Action.MENU, Action.MORE),
)
_MORE = (
    *(Action.CORRECT, Action.ENTER, Action.PREVIOUS_GAME),
    *(Action.COPY, Action.SETTINGS, Action.KEYS),
)


class OutsideTable(PlayScene):
    session: OutsideSession

    def __init__(self, context: Context, route: ToTable) -> None:
        game, player = route.game, context.player
        self._mode = Outside(game.variant)
        super().__init__(context, OutsideSession(player, context.analysis, self._mode, game))
        self._previous = self._mode.previous(player)
        self._named: Card | None = None
        if route.arrival is Arrival.NEW:
            words = tr("Make each move here too. When a card turns over, you are asked which.")
            self.news = Notice(f"{route.note or ''} {words}".strip(), (Action.HINT,))

    def actions(self) -> Actions:
        session, actions = self.session, super().actions()
        if session.paused:
            return actions | {Action.MENU: ToMenu}
        if self._previous:
            actions[Action.PREVIOUS_GAME] = partial(ToTable, self._previous, Arrival.RESUMED)
        if not session.game.position.won:
            actions[Action.CORRECT] = self._which_is_wrong
            actions[Action.VERDICT] = partial(session.ask, Help.VERDICT)
        return actions | {
            Action.MORE: partial(self.open_popup, *_MORE),
            Action.ENTER: ToEntering,
            Action.COPY: partial(copy_game, self.context, session.game),
            Action.SETTINGS: ToSettings,
            Action.KEYS: ToKeys,
            Action.MENU: ToMenu,
        }

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def status(self) -> Status:
        game = self.session.game
        figures = (
            (tr("Moves"), number_text(game.cursor)),
            (tr_in("cards, counted", "Unknown"), number_text(len(game.unknown or ()))),
        )
        return Status(game.variant.title(), (tr("Played elsewhere"),), figures)

    def notice(self) -> Notice | None:
        if notice := self.passing_notice():
            return notice
        outcome = self.session.outcome
        if isinstance(outcome, events.Won):
            offers = Action.ENTER, Action.MENU
            return Notice("", offers, tr("Won: all 52 cards are home."), picture="doll-1")
        if isinstance(outcome, events.Lost):
            offers = Action.UNDO if self.session.can_undo else Action.ENTER, Action.CORRECT
            return Notice(outcome.reason, offers, tr("The end of the road"), picture="doll-sad")
        return self.news

    def handle(self, event: Input) -> Transition | None:
        return super().handle(event) or self._which_turned()

    def tick(self, elapsed: float) -> Transition | None:
        return self._which_turned() or super().tick(elapsed)

    def afresh(self) -> Route:
        game = saves.named(self.context.player.database, self.session.game.attempt)
        return ToTable(game, Arrival.RESUMED) if game else ToMenu()

    def _which_turned(self) -> Route | None:
        session, game = self.session, self.session.game
        turning, session.turning = session.turning, None
        if not turning:
            return None
        about = tr(
            "It lay under the {card}, in column {number}. Back leaves the move unmade.",
            card=turning.moves[-1].card,
            number=turning.column + 1,
        )
        face_down = [card for card in DECK if game.position.place_of(card) is None]
        lying = session.lying(turning)
        named = None if lying in (game.unknown or ()) else lying
        answer = partial(self._turn_over, turning)
        return ToWhichCard(tr("Which card turned over?"), about, face_down, answer, named)

    def _turn_over(self, turning: Turning, card: Card) -> Back:
        self.session.turn_over(turning, card)
        self._named = card
        words = tr("The {card} turned over.", card=card)
        self.news = Notice(words, (Action.HINT, Action.CORRECT))
        return Back()

    def _which_is_wrong(self) -> Route:
        game = self.session.game
        in_sight = [card for card in self._dealt() if game.position.place_of(card) is not None]
        about = tr("Point at the card that is shown here by mistake.")
        return ToWhichCard(
            tr("Which card is wrong?"), about, in_sight, self._which_is_right, self._named
        )

    def _which_is_right(self, wrong: Card) -> Route:
        about = tr("It takes the place of the {card}.", card=wrong)
        others = [card for card in self._dealt() if card != wrong]
        return ToWhichCard(
            tr("Which card is it really?"), about, others, partial(self._correct, wrong)
        )

    def _correct(self, wrong: Card, right: Card) -> Back:
        words = tr("The {card} has taken the place of the {other}.", card=right, other=wrong)
        offers = Action.HINT, Action.CORRECT
        if lost := self.session.correct(wrong, right):
            undone = tr_n("That takes back {count} move.", "That takes back {count} moves.", lost)
            words, offers = f"{words} {undone}", (Action.HINT, Action.PREVIOUS_GAME)
        self._previous = self._mode.previous(self.context.player)
        self._named, self.news = right, Notice(words, offers)
        return Back()

    def _dealt(self) -> list[Card]:
        """The cards that were not yet home when the game was entered."""
        return [card for card in DECK if not self.session.game.start.is_home(card)]
