"""A round of the Tale on the table, with the dolls in a row at its foot."""

from collections.abc import Hashable
from functools import lru_cache, partial

import pygame

from ....play import events
from ....play.modes.tale import NEED_WAKING, TaleRound, without_dolls
from ....play.progress import tales
from ....play.session import Session
from ....play.tale.gifts import Doll, Gift, Measure
from ....play.tale.scoring import deed_of
from ....play.tale.wording import charges_left, demand_words, doll_name, level_words, round_words
from ....rules import HOME, Card, Move, Position, Power
from ....text import tr, tr_n
from ....text.figures import factor_text, number_text
from ...actions import Action
from ...board.marks import Marks
from ...board.notice import Notice
from ...board.sidebar import Meter, Status, Toolbar
from ...context import Context
from ...platform.audio import COMBO_NOTES
from ...widgets.dolls import DollButton
from ...widgets.widget import Widget
from ..board_scene import Actions
from ..opening import tale_route
from ..play_scene import PlayScene
from ..routes import Purpose, Route, ToMenu, ToReview, ToTaleRound, Transition
from .wayside import SCENERY

_TOOLBAR = Toolbar(named=((Action.SEND_HOME,),), foot=(Action.GIVE_UP, Action.MENU))
# In lines of type: the height of the dolls, and two widths.
_ROW, _PORTRAIT, _ROOM_FOR_A_PORTRAIT = 4.0, 6.6, 44
_STANDING_UP, _ADMIRING = 0.5, 0.7
_MOST_SEGMENTS = 8


class TaleTable(PlayScene):
    def __init__(self, context: Context, route: ToTaleRound) -> None:
        self._mode = mode = TaleRound(route.tale)
        game = mode.resumed(context.player)
        super().__init__(context, Session(context.player, context.analysis, mode, game))
        self.title = tr("Russian Solitaire: {screen}", screen=tr("The Tale"))
        self._villain = route.tale.road.place.villain
        self.board.scenery, self.board.on_landing = SCENERY[route.tale.act], self._landed
        self._buttons: dict[Gift, DollButton] = {}
        self._acted_at: dict[Gift, float] = {}
        self._score = self.session.score
        """As far as the cards have been seen to move."""
        self._undealt, self._giving_up, self._gave_up = not game.moves, False, False
        self._admired = 0.0

    def actions(self) -> Actions:
        session = self.session
        if session.paused:
            return super().actions() | {Action.MENU: ToMenu}
        if isinstance(session.outcome, events.Lost):
            why = partial(ToReview, session.game, Purpose.LEARN)
            lesson: Actions = {} if self._gave_up else {Action.WHY: why}
            return lesson | {Action.GO_ON: self.afresh, Action.MENU: ToMenu}
        if session.outcome:
            return {Action.GO_ON: self.afresh, Action.MENU: ToMenu}
        usual: Actions = super().actions() | {Action.MENU: ToMenu}
        if self._mode.weighing:  # the move may yet be forgiven
            return usual
        usual[Action.GIVE_UP] = partial(self._ask, True)
        if self._giving_up:
            return {Action.AGREE: self._give_up, Action.DECLINE: partial(self._ask, False), **usual}
        return usual

    def toolbar(self) -> Toolbar:
        return _TOOLBAR

    def status(self) -> Status:
        mode, theme = self._mode, self.context.appearance.theme
        tale, scorer = mode.tale, mode.scorer
        score = self._score if self.board.acting else self.session.score
        figures = [(tr("Lives"), number_text((mode.sequel or tale).lives))]
        if self.context.settings.show_score:
            figures.append((tr("This round"), number_text(score.points)))
        chain, segments = max(score.chain, scorer.lowest), min(scorer.highest, _MOST_SEGMENTS)
        filled = -(-chain * segments // scorer.highest)
        factor = tr("Points {factor}", factor=factor_text(round(scorer.factor, 1)))
        return Status(
            self._villain.name() if self._villain else tr("The Tale"),
            (level_words(tale.telling.level), round_words(tale)),
            tuple(figures),
            Meter(tr("Chain"), filled, segments, factor_text(chain + 1)),
            remark=("star-filled", factor, theme.accent) if scorer.factor > 1 else None,
        )

    def notice(self) -> Notice:
        notice = self.passing_notice() or self._state_of_play()
        rows = _ROW * bool(self._mode.tale.dolls)
        return notice._replace(least_height=rows, picture=self._portrait())

    def marks(self) -> Marks:
        marks = super().marks()
        safe = marks.risky.intersection(self._safe_unaided())
        marks = marks._replace(glowing=marks.glowing | safe, risky=marks.risky - safe)
        if self._mode.awake:
            marks = marks._replace(movable=frozenset(move.card for move in self._woken_moves()))
        reprieve = self._mode.reprieve
        return marks._replace(mistake=reprieve.move) if reprieve else marks

    def wanted(self, card: Card) -> Move | None:
        if move := next((move for move in self._woken_moves() if move.card == card), None):
            return move
        return Move(card, HOME) if card in self._safe_unaided() else None

    def dismiss(self) -> bool:
        anything = self._giving_up or self._mode.awake is not None
        self._giving_up, self._mode.awake = False, None
        return anything

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(event, events.Moved):
            self._giving_up = False
        elif isinstance(event, events.Dealt):
            self._score = self.session.score
            if self._mode.reprieve and self._mode.reprieve.by_nanny:
                self._act(Gift.NANNY)
            self.context.audio.play("doll")
        elif isinstance(event, events.Lost):
            self.context.audio.play("lost")
        elif isinstance(event, events.Won):
            self.context.audio.play("solved")

    def arrange(self) -> None:
        self.board.shows_points = self.context.settings.show_score
        super().arrange()
        if self._undealt:
            self._undealt = False
            self.board.deal()

    def refresh(self) -> None:
        if self.board.open_cards != self.session.game.open_cards and not self.board.acting:
            self.board.open_cards = self.session.game.open_cards
            self.board.arrange()
        self.board.withhold(NEED_WAKING - {self._mode.awake})
        super().refresh()

    def extras(self) -> Hashable:
        return self._mode.tale.dolls_at(self.session.game.position)

    def adapt(self, widgets: list[Widget]) -> None:
        if self.curtain():  # it has taken the place of the panel that the dolls stand on
            return
        assert self.panel
        tale, em = self._mode.tale, self.board.frame.type_size
        area, gap = self.panel.rect.inflate(-em, -em), round(em * 0.3)
        if self._portrait():
            area = area.move_to(width=area.width - em * _PORTRAIT, right=area.right)
        pitch, high = (area.width + gap) // tale.hardship.room, round(em * _ROW)
        self._buttons = {}
        for place, doll in enumerate(tale.dolls_at(self.session.game.position)):
            rect = pygame.Rect(area.left + place * pitch, area.bottom - high, pitch - gap, high)
            button = DollButton(rect, doll_name(doll), em, partial(self._press, doll.gift))
            button.art, button.figure = doll.gift.picture, _figure(doll, tale.dolls)
            button.line = button.tip = doll.line(tale.dolls)
            button.charges, button.capacity = doll.charges, doll.capacity
            button.caption = charges_left(doll)
            self._buttons[doll.gift] = button
        widgets[len(self.panel.buttons) : len(self.panel.buttons)] = self._buttons.values()

    def snapshot(self) -> Hashable:
        now, awake = self.context.now, self._mode.awake
        for doll in self._mode.tale.dolls:
            acting = now < self._acted_at.get(doll.gift, -_STANDING_UP) + _STANDING_UP
            self._buttons[doll.gift].standing = acting or bool(awake and doll.trade.power is awake)
        return super().snapshot(), tuple(button.standing for button in self._buttons.values())

    def tick(self, elapsed: float) -> Transition | None:
        super().tick(elapsed)
        won = isinstance(self.session.outcome, events.Won) and not self.board.acting
        self._admired = self._admired + elapsed if won else 0
        return self.afresh() if self._admired > _ADMIRING else None

    def quiet_for(self) -> float:
        return 0 if isinstance(self.session.outcome, events.Won) else 1

    def afresh(self) -> Route:
        database, mode = self.context.player.database, self._mode
        return tale_route(database, tales.as_stored(database, mode.sequel or mode.tale))

    def close(self) -> None:
        super().close()
        self.board.on_landing, self._buttons = None, {}

    def _portrait(self) -> str:
        frame = self.board.frame
        fits = frame.columns.width > frame.type_size * _ROOM_FOR_A_PORTRAIT
        return f"villain-{self._villain.id}" if self._villain and fits else ""

    def _state_of_play(self) -> Notice:
        mode, outcome = self._mode, self.session.outcome
        if isinstance(outcome, events.Lost):
            offers = tuple(each for each in self.actions() if each is not Action.MENU)
            cost = tr_n("It costs {count} life.", "It costs {count} lives.", mode.tale.stake)
            return Notice(f"{outcome.reason} {cost}", offers, tr("The round is lost"))
        if outcome:
            return Notice(tr("The round is won"))
        if self._giving_up and not mode.weighing:
            words = tr_n(
                "Give up this round, for {count} life?",
                "Give up this round, for {count} lives?",
                mode.tale.stake,
            )
            return Notice(words, (Action.AGREE, Action.DECLINE))
        if woken := [
            doll for doll in mode.tale.dolls if mode.awake and doll.trade.power is mode.awake
        ]:
            return Notice(woken[0].line() + " " + tr("Move the card."))
        if mode.weighing:
            return Notice(tr("One moment: was that a mistake, or bad luck?"))
        news = []
        if mode.reprieve and mode.reprieve.by_nanny:
            news.append(tr("That move lost the round. The Nanny has taken it back."))
        elif mode.reprieve:
            news.append(tr("That move lost by bad luck, so it is taken back for free."))
        if mode.needs_a_doll:
            news.append(tr("Only a doll can save this round now. Press one to wake it."))
        if news:
            return Notice(" ".join(news))
        if self._villain:
            return Notice(self._villain.twist())
        if self.context.settings.newcomer:
            return Notice(tr("A card goes on the next higher card of its suit."))
        if mode.tale.owed > self.session.score.points:
            return Notice(demand_words(mode.tale.owed))  # the same all round, or speech repeats it
        return Notice(tr("Send every card home. An idle move lowers the chain."))

    def _woken_moves(self) -> list[Move]:
        awake = self._mode.awake
        return _moves_by(self.session.game.position, awake) if awake else []

    def _safe_unaided(self) -> list[Card]:
        return without_dolls(self.session.game.position).can_go_home_safely()

    def _ask(self, giving_up: bool) -> None:
        self._giving_up = giving_up

    def _give_up(self) -> None:
        self.session.give_up()
        self._giving_up, self._gave_up = False, self.session.outcome is not None

    def _press(self, gift: Gift) -> None:
        mode, session, say = self._mode, self.session, self.context.toast.say
        doll, game = mode.doll(session.game, gift), session.game
        self.input.let_go()
        if session.outcome or not doll or gift is Gift.NANNY:
            button = self._buttons[gift]
            say(f"{button.label}: {button.line} {button.caption}".strip())
        elif not (power := doll.trade.power):
            self._light_the_lamp()
        elif _moves_by(game.position, power):
            mode.awake, self.group.focus = None if mode.awake is power else power, None
            self.context.audio.play("doll")
        else:
            session.refuse(doll.line() + " " + tr("There is no use for that just now."))

    def _light_the_lamp(self) -> None:
        game = self.session.game
        if game.open_cards or not any(game.position.hidden):
            self.session.refuse(tr("There is no use for that just now."))
            return
        self._mode.light_the_lamp(self.context.player, game)
        self._act(Gift.LAMPLIGHTER)
        self.context.audio.play("doll")
        self.context.toast.say(self._buttons[Gift.LAMPLIGHTER].line)

    def _landed(self, beat: events.Moved) -> None:
        before, self._score = self._score, beat.score
        deed, _ = deed_of(before, beat.before, beat.move, beat.after)
        acted = self._mode.scorer.reckon(before.chain, deed).acted
        for gift, points in acted.items():
            self._act(gift, points)
        power = beat.before.power_for(beat.move)
        for doll in self._mode.tale.dolls:
            if power and doll.trade.power is power:
                self._act(doll.gift)
        if power or (acted and not beat.follows and not deed.turned):
            self.context.audio.play("doll")
        elif deed.turned:
            self.context.audio.play(f"combo{min(beat.score.chain + len(acted), COMBO_NOTES) or 1}")

    def _act(self, gift: Gift, points: int = 0) -> None:
        context, board = self.context, self.board
        self._acted_at[gift] = context.now
        if not context.appearance.lively:
            return
        rect = self._buttons[gift].rect
        at = rect.left + rect.height * 0.4, rect.top
        if points and board.shows_points:
            words = tr("+{points}", points=points)
            board.effects.float_up(words, at, board.frame.unit, context.appearance.theme)
        else:
            board.effects.burst(at, board.frame.unit, 4, ("sparkle",), reach=0.3)


@lru_cache(maxsize=1)
def _moves_by(position: Position, power: Power) -> list[Move]:
    return [move for move in position.legal_moves() if position.power_for(move) is power]


def _figure(doll: Doll, company: tuple[Doll, ...]) -> str:
    if doll.trade.measure is Measure.FACTOR:
        return factor_text(doll.factor(company))
    if doll.gift in (Gift.DANCER, Gift.SPINNER):
        return factor_text(doll.amount)
    return tr("+{points}", points=int(doll.amount))
