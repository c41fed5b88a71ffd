"""Going through a game: where it was lost and why, a page at a time, and its whole timeline."""

from functools import partial

from ....play.advice.post_mortem import PostMortem, post_mortem
from ....play.advice.verdicts import Survey
from ....play.game import Game
from ....play.session import Session
from ....play.wording import deal_labels
from ....solver.hints.reasons import move_sentence
from ....solver.luck.sampling import BATCHES
from ....text import tr, tr_in
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Meter, Status, Toolbar
from ...context import Context
from ...platform.events import Input, Press
from ...widgets.slider import Stretch
from ..board_scene import Actions
from ..routes import Arrival, Back, Purpose, ToPractice, ToReview, ToTable, Transition
from .playback import STEPPING, TIMELINE, Playback

_OFFERS = Action.NEXT_STEP, Action.PEEK, Action.CELLS, Action.PRACTISE, Action.PREVIOUS_STEP


class Review(Playback):
    def __init__(self, context: Context, route: ToReview) -> None:
        subject, self._purpose, self._level = route.subject, route.purpose, route.level
        # The timeline is the solver's help, and a win is a solution seen.
        if isinstance(subject, Session):
            self._real: Session | None = subject
            subject.accept_help()
            game = subject.game
        else:
            self._real, game = None, subject
            context.player.saw(game.start, "help")
        watch = route.purpose is Purpose.WATCH
        # A move that was undone is no longer what went wrong.
        moves = game.moves[: game.cursor] if self._real else game.moves
        browses = watch or game.position.won
        super().__init__(context, game.study(moves, 0 if browses else game.cursor), watch)
        self._found = PostMortem(Survey(-1, len(moves) + 1, complete=False), (), is_whole=False)
        self._page = None if browses else 0
        """None while the player goes along the timeline."""
        self._peeks = route.purpose is Purpose.LEARN
        self._to_practise = route.purpose is Purpose.PRACTISE

    def headings(self) -> tuple[str, tuple[str, ...]]:
        is_over = self._purpose is Purpose.LEARN
        return tr("Review"), (self.game.variant.title(),) if is_over else deal_labels(self.game)

    def toolbar(self) -> Toolbar:
        is_over = self._purpose is Purpose.LEARN
        can_rewind = self._page is not None and (self._level or not is_over)
        back = Action.REWIND if can_rewind else Action.MISTAKE
        named = (back,), (Action.TAKE_OVER,) * (not is_over), (Action.CLOSE,)
        return Toolbar(named=named, icons=STEPPING)

    def status(self) -> Status:
        status, found = super().status(), self._found
        if self._page is not None and found.is_whole and len(found.pages) > 1:
            step = tr_in("of an explanation", "Step"), f"{self._page + 1} / {len(found.pages)}"
            status = status._replace(figures=(status.figures[0], step))
        if found.batches is not None:
            status = status._replace(meter=Meter(tr("Sampling"), found.batches, BATCHES, ""))
        return status

    def actions(self) -> Actions:
        actions = self._turning_pages()
        if self._purpose is not Purpose.LEARN:
            actions |= self._ways_on()
        elif self._level and self._page is not None and self._found.lost_at:
            actions[Action.REWIND] = partial(self._try_again, self._level)
        if self._found.lost_at:
            actions[Action.MISTAKE] = partial(self._turn_to, 0)
        return actions | super().actions()

    def stretches(self) -> tuple[Stretch, ...]:
        theme, (winnable, lost, _) = self.context.appearance.theme, self._found.survey
        return (
            Stretch(-1, winnable + 0.5, theme.good, tr("Winnable")),
            Stretch(winnable + 0.5, lost - 0.5, theme.muted, tr("Not sure")),
            Stretch(lost - 0.5, len(self.game.positions), theme.bad, tr("Lost")),
        )

    def notice(self) -> Notice:
        advice, usable = self.session.advice, self.actions()
        offers = tuple(action for action in _OFFERS if action in usable)
        if self._is_read() and Action.REWIND in usable:
            offers = Action.REWIND, *offers
        elif self._is_read() and self._page is not None and self._purpose is Purpose.LEARN:
            offers = Action.CLOSE, *offers
        return Notice(advice.text if advice else self._caption(), offers, least_height=TIMELINE)

    def marks(self) -> Marks:
        return Marks().with_advice(self.session.advice) if self.session.advice else Marks()

    def use_cards(self, event: Input) -> bool:
        if isinstance(event, Press) and self.board.layout.card_at(event.at):
            self.context.toast.say(tr("The cards cannot be moved in a review"))
        return False

    def leave(self) -> None:
        super().leave()
        self.context.toast.hush()  # at the table, that would be untrue

    def dismiss(self) -> bool:
        """A page is all that this scene says, so Escape closes the scene."""
        return False

    def tick(self, elapsed: float) -> Transition | None:
        if not self._found.is_whole:
            self._think()
        if self._to_practise and self._found.is_whole:
            self._to_practise = False
            if self._found.avoidable:
                return self._practice()
        return super().tick(elapsed)

    def seek(self, index: int) -> None:
        super().seek(index)
        self._page, self._to_practise = None, False
        self.session.dismiss()
        if self._found.lost_at == self.game.cursor + 1:
            self._turn_to(0)

    def _think(self) -> None:
        known = self._found.survey
        self._found = post_mortem(self.context.analysis, self.game, self._peeks)
        lost = self._found.survey.first_lost
        if lost != known.first_lost and lost < len(self.game.positions):
            self.context.player.tell_lost(self.game.positions[lost])
        if self._page is not None:
            self._show(min(self._page, len(self._found.pages) - 1))

    def _turning_pages(self) -> Actions:
        actions: Actions = {}
        if (page := self._page) is None:
            return actions
        if page + 1 < len(self._found.pages):
            actions[Action.NEXT_STEP] = partial(self._turn_to, page + 1)
        if page:
            actions[Action.PREVIOUS_STEP] = partial(self._turn_to, page - 1)
        if self._found.withheld and self.game.cursor == self._found.survey.first_lost:
            actions[Action.PEEK] = self._peek
        return actions

    def _is_read(self) -> bool:
        """Enter turns the pages, and must not leave before the last has come."""
        found = self._found
        return self._page is None or (found.is_whole and self._page + 1 == len(found.pages))

    def _ways_on(self) -> Actions:
        found, game = self._found, self.game
        actions: Actions = {}
        is_read = self._is_read()
        if is_read and not game.as_good_as_won:
            actions[Action.TAKE_OVER] = partial(self._play_on, game.cursor)
        if self._page is None:
            return actions
        winnable = found.survey.last_winnable
        if found.survey.complete and 0 <= winnable < len(game.moves):
            actions[Action.REWIND] = partial(self._play_on, winnable)
        if is_read and found.avoidable:
            actions[Action.PRACTISE] = self._practice
        if found.with_cells:
            kinder = Game(found.with_cells, game.number, True, game.open_cards)
            actions[Action.CELLS] = partial(ToTable, kinder, Arrival.NEW)
        return actions

    def _turn_to(self, page: int) -> None:
        self.playing = self._to_practise = False
        self._show(page)

    def _show(self, page: int) -> None:
        self._page = page
        at, advice = self._found.pages[page]
        self.session.go_to(at)
        if advice != self.session.advice:
            self.session.advise(advice)

    def _peek(self) -> None:
        self._peeks, self._page = True, 1
        self._think()

    def _caption(self) -> str:
        game, survey = self.game, self._found.survey
        if game.position.won:
            return tr("Won: all 52 cards are home.")
        if game.cursor <= survey.last_winnable:
            state = tr("Still winnable.")
        elif survey.first_lost == 0:
            state = tr("This deal could never be won.")
        elif game.cursor < survey.first_lost:
            undecided = tr("The search could not decide this position.")
            state = undecided if survey.complete else tr("Thinking…")
        elif survey.has_gap:
            state = tr("No win is left.")
        else:
            state = tr("Lost since move {number}.", number=survey.first_lost)
        following = move_sentence(game.position, game.moves[game.cursor]) if game.can_redo else ""
        return f"{state} {following}".strip()

    def _practice(self) -> ToPractice:
        position = self.game.positions[self._found.survey.last_winnable]
        return ToPractice(position, self.game.open_cards)

    def _try_again(self, level: Session) -> Transition:
        level.go_to(self._found.survey.last_winnable)
        return Back()

    def _play_on(self, index: int) -> Transition:
        if self._real:
            self._real.go_to(index)
            return ToTable(self._real.game, Arrival.RESUMED)
        # A past game is not reopened: playing on is a new attempt, with a head start.
        return ToTable(self.game.after(self.game.moves[:index]), Arrival.NEW)
