"""The game being played. This only wires the game, the coach and the board together."""

from collections.abc import Sequence

from ...play.adviser import THOUGHT
from ...play.coach import Coach
from ...play.game import Game
from ...play.player import PREVIOUS
from ...play.statistics import Statistics, clock_text
from ...play.wording import deal_words
from ...rules import Move
from ...rules.shortcuts import finishing_moves, safe_moves_home
from ...solver import Verdict
from ..actions import PLAYING
from ..board.input.intents import Intent, Refusal, SendHome
from ..board.input.mouse import DOUBLE_CLICK
from ..board.marks import Marks
from ..board.notice import Notice
from ..board.sidebar import Status
from ..context import Context
from ..platform.events import Event, Key, Press
from .board_scene import BoardScene
from .scene import Open, Transition
from .starting import begin, new_deal

_TOOLS = (
    *("undo", "redo", "hint", "home"),
    *("verdict", "rewind", "show", "review"),
    *("menu", "settings", "restart", "new"),
)
_PATIENCE = 0.25
_CLOCK_SAVED_EVERY = 30


class Table(BoardScene):
    actions = PLAYING

    def __init__(
        self, context: Context, game: Game, fresh: bool = False, taken_back: bool = False
    ) -> None:
        super().__init__(context, game)
        self.coach = Coach(context.adviser, game)
        self._greeting: Notice | None = None
        self._records: list[str] = []
        self._thinking_for = self._since_a_move = 0.0
        self._taken_back = taken_back
        self._saved = self._what_to_save()
        context.player.choose(variant=game.variant.name)
        if fresh:
            self._take_the_table()
        elif taken_back:
            context.toast.say(f"Back to {game.title}, at move {game.cursor}")

    def tools(self) -> dict[str, bool]:
        game = self.game
        usable = {
            "undo": game.cursor > 0 or self._undoes_the_deal(),
            "redo": game.can_redo,
            "review": bool(game.moves),
        }
        return {name: usable.get(name, True) for name in _TOOLS}

    def status(self) -> Status:
        game, settings, theme = self.game, self.context.settings, self.context.look.theme
        figures = [("Moves", str(game.cursor))]
        figures += [("Time", clock_text(game.seconds))] * settings.show_clock
        figures += [("Score", str(game.points))] * settings.show_score
        searching = self.context.adviser.worker.busy
        verdicts = {
            Verdict.WINNABLE: ("check", "Winnable", theme.good),
            Verdict.UNWINNABLE: ("cross", "Lost", theme.bad),
            Verdict.UNKNOWN: ("help", "Thinking" if searching else "Not sure", theme.muted),
        }
        verdict = verdicts[self.coach.verdict] if settings.show_verdict else None
        return Status(game.variant.title, deal_words(game), tuple(figures), verdict)

    def notice(self) -> Notice | None:
        coach = self.coach
        if advice := coach.advice:
            offers = ("accept",) if advice.hint else advice.offers
            return Notice(advice.text, offers, brief=advice.hint is not None)
        if coach.thinking and self._thinking_for > _PATIENCE:
            return Notice("Thinking…", brief=True)
        if coach.dead_end and not self.board.acting:
            return Notice(coach.dead_end, ("undo", "rewind", "why", "restart", "new"))
        return self._greeting

    def marks(self) -> Marks:
        marks, advice = self.input.marks(), self.coach.advice
        if advice and not marks.destinations:
            return marks._replace(hint=advice.hint, mistake=advice.mistake, locked=advice.locked)
        return marks

    def handle(self, event: Event) -> Transition | None:
        key = event.name if isinstance(event, Key) else ""
        if key == "escape" and not self.input.keyboard.takes(Key(key)) and self._dismiss():
            return None
        if key == "enter" and self.coach.thinking:
            return None  # it was meant for the hint, not for the card under the cursor
        # The second half of a double-click on the last card must not skip the finish.
        skips = key == "space" or (isinstance(event, Press) and self._since_a_move > DOUBLE_CLICK)
        was_won = self.game.position.won
        transition = super().handle(event)
        self._keep_up()
        if was_won and self.game.position.won and skips and not self.group.pressed:
            return transition or self._celebrate()
        return transition

    def tick(self, elapsed: float) -> Transition | None:
        context, game, coach = self.context, self.game, self.coach
        game.tick(elapsed if context.watched else 0)
        self._thinking_for = self._thinking_for + elapsed if coach.thinking else 0
        self._since_a_move += elapsed
        coach.update()
        if context.settings.show_verdict:
            context.adviser.solution(game.position, THOUGHT)
            game.assisted |= bool(game.attempt) and not game.win
        self._keep_up()
        if coach.advice and (solution := coach.advice.solution):
            coach.dismiss()
            return Open("solution", over=True, game=game, moves=solution)
        if game.position.won and not self.board.acting:
            return self._celebrate()
        return super().tick(elapsed)

    def quiet_for(self) -> float:
        running = self.game.attempt and self.context.watched
        return 1 - self.game.seconds % 1 if running else 1

    def refresh(self) -> None:
        self.board.reveal(self.coach.advice.locked if self.coach.advice else ())
        super().refresh()

    def leave(self) -> None:
        self.context.player.save(self.game)

    def attempt(self, intent: Intent) -> None:
        if isinstance(intent, Move):
            self._play([intent])
        elif isinstance(intent, SendHome):
            self.do_home()
        else:
            super().attempt(intent)

    def do_undo(self) -> Transition | None:
        if self._undoes_the_deal():
            return self.do_previous()
        self.game.undo()
        return None

    def do_redo(self) -> None:
        first = self.game.cursor
        self.game.redo()
        if self.game.cursor > first:
            self.board.perform(self.game, first)

    def do_hint(self) -> None:
        self.coach.ask_hint(fair=self.context.settings.hints == "fair")

    def do_accept(self) -> None:
        if hint := self.coach.hint:
            self._play([hint])

    def do_home(self) -> None:
        position = self.game.position
        if moves := finishing_moves(position) or safe_moves_home(position):
            self._play(moves)
        elif position.can_go_home():
            self.attempt(Refusal("No card is safe to send: another may still need to land on it"))
        elif not position.won:
            self.attempt(Refusal("No card can go home yet"))

    def do_verdict(self) -> None:
        self.coach.ask_verdict()

    def do_rewind(self) -> None:
        self.coach.ask_rewind()

    def do_why(self) -> None:
        self.coach.ask_why()

    def do_show(self) -> None:
        self.coach.ask_solution()

    def do_cells(self) -> Transition | None:
        kinder = self.coach.advice and self.coach.advice.kinder_game
        return begin(kinder) if kinder else None

    def do_review(self) -> Transition | None:
        return Open("review", over=True, game=self.game) if self.game.moves else None

    def do_restart(self) -> Transition:
        again = self.game.again()
        again.assisted = self.game.assisted  # what the solver showed is not unseen
        return begin(again)

    def do_new(self) -> Transition:
        return new_deal(self.context, self.game.variant)

    def do_previous(self) -> Transition | None:
        self.leave()
        if previous := self.context.player.take_back(self.game.variant):
            return Open("table", game=previous, taken_back=True)
        self.attempt(Refusal("There is no previous game"))
        return None

    def do_number(self) -> Transition:
        return Open("deal_number", over=True)

    def do_settings(self) -> Transition:
        return Open("settings", over=True)

    def do_menu(self) -> Transition:
        return Open("menu")

    def _dismiss(self) -> bool:
        """Closes what was said or asked, and returns whether there was anything."""
        anything = bool(self.coach.advice or self.coach.thinking or self._greeting)
        self._greeting = None
        self.coach.dismiss()
        return anything

    def _take_the_table(self) -> None:
        player, game = self.context.player, self.game
        replaced = player.unfinished(game.variant)
        player.begin(game)
        if not game.moves:
            self.board.deal()
            if replaced and replaced.attempt:
                self.context.toast.say("Undo brings back the game that you were playing")
        elif replaced:
            self._greeting = Notice(f"Opened {game.title} at move {game.cursor}.", ("previous",))

    def _undoes_the_deal(self) -> bool:
        if self.game.moves or self._taken_back:
            return False
        return bool(self.context.player.unfinished(self.game.variant, PREVIOUS))

    def _play(self, moves: Sequence[Move]) -> None:
        game, first, had_won = self.game, self.game.cursor, self.game.win
        game.play(moves, self.context.settings.auto_home)
        self._since_a_move = 0
        self.context.player.choose(newcomer=False)
        self.context.toast.hush()
        self.board.perform(game, first)
        self._keep_up()
        if game.win and not had_won:
            figures = Statistics.of(self.context.player.database, game.variant)
            self._records = figures.records_set_by(game)

    def _keep_up(self) -> None:
        """Whatever changed the game, the board and the save follow it from here."""
        game = self.game
        if self.board.position is not game.position:
            self.input.let_go()
            self.board.show(game.position)
            self.context.audio.play("place")
        if (state := self._what_to_save()) != self._saved:
            if state[0] != self._saved[0]:
                self._greeting = None
                self.coach.update()
                self.refresh()
            self._saved = state
            self.context.player.save(game)

    def _what_to_save(self) -> tuple[object, ...]:
        game = self.game
        clock = game.seconds // _CLOCK_SAVED_EVERY, self.context.watched
        return (game.cursor, game.position), game.winnable, game.assisted, clock

    def _celebrate(self) -> Transition:
        return Open("win", game=self.game, records=self._records)
