"""The rules of the modes, with no window."""

import random
from datetime import date, timedelta

import pytest

from game.play import challenge
from game.play.advice.answers import Help
from game.play.dealer import Dealer
from game.play.game import Game, Rival, Win
from game.play.modes.rush import Rush
from game.play.progress import history, runs
from game.play.progress.days import Days, Mark, Trophy
from game.play.progress.journey import PRIZES, Journey
from game.play.progress.statistics import Statistics
from game.play.settings import CHOICES, Settings
from game.rules import NotationError, deal, parse_record
from game.rules.variants import RUSSIAN
from tests.support.driver import TODAY
from tests.support.positions import winning_moves
from tests.support.sessions import Sitting


def solve(session):
    for move in session.mode.puzzle.moves[session.game.cursor :]:
        session.move(move)
    return session


def stars(session):
    assert session.game.win
    return session.mode.stars(session.game)


def test_what_players_had_stays_unlocked(player):
    journey, looks = Journey(player.database), CHOICES["theme"] + CHOICES["back"]
    locked = {name for name in looks if journey.locked_by(name) is not None}
    assert locked == set(PRIZES.values())
    assert not locked & {
        "forest",
        "lacquer",
        "midnight",
        "contrast",
        "khokhloma",
        "gzhel",
        "zhostovo",
    }


def rushing(player, run):
    mode = Rush(run)
    session = Sitting(player, mode.resumed(player), mode)
    session.tick(3)
    return session


def test_a_combo_multiplies_points_and_adds_seconds_and_a_miss_costs_both(player):
    session = rushing(player, runs.run_of(player.database, 5))
    earned = []
    for _ in range(4):
        before, moves = session.mode.run.score, session.mode.puzzle.limit
        earned.append((solve(session).mode.run.score - before) / moves)
        session.tick(0.3)
    assert (earned, session.mode.run.seconds_left) == ([50, 50, 50, 100], 186)
    session.give_up()
    session.tick(0)
    assert (session.mode.run.multiplier, session.mode.run.seconds_left) == (1, 176)


def test_a_run_has_no_undo_or_hint_and_a_kill_gives_neither_back(player, open_player):
    session = solve(rushing(player, runs.run_of(player.database, 5)))
    session.tick(0.3)
    session.tick(20)
    session.move(session.mode.puzzle.moves[0])
    session.undo()
    assert (session.answer(Help.HINT), session.game.cursor) == (None, 1)
    again = rushing(later := open_player(), *runs.unfinished(later.database))
    assert (again.game.position, again.mode.run.outcomes) == (session.game.position, "+")
    assert again.mode.run.seconds_left <= session.mode.run.seconds_left


def test_only_the_first_run_of_a_seed_is_ranked(player):
    for solves in (1, 3):
        session = rushing(player, runs.run_of(player.database, 5))
        for _ in range(solves):
            solve(session).tick(0.3)
        session.tick(500)
    assert ([run.solves for run in runs.best(player.database)], runs.played(player.database)) == (
        [1],
        2,
    )


def daily(player, day, number=47):
    return Sitting(player, Game(deal(RUSSIAN, number), number, daily=day))


def test_the_calendar_tells_how_each_day_went_and_only_the_day_itself_extends_a_streak(player):
    days = [TODAY - timedelta(n) for n in (4, 3, 2, 1)]
    daily(player, days[0]).moves("AC-F")
    daily(player, days[1]).win()
    player.today = lambda: days[2]
    helped = daily(player, days[2], 16)
    helped.answer(Help.HINT)
    helped.win()
    player.today = lambda: days[3]
    daily(player, days[3], 33).win()
    history.reset(player.database, RUSSIAN)
    calendar = Days(player.database)
    assert list(map(calendar.mark, days)) == list(Mark)[1:]
    assert [calendar.streak(TODAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]


def test_a_full_month_earns_a_trophy(player):
    for day in range(1, 29):
        assert Trophy.GOLD not in Days(player.database).trophies.values()
        daily(player, date(2026, 2, day)).play(winning_moves("russian", 47))
    assert Days(player.database).trophies == {date(2026, 2, 1): Trophy.GOLD}


def test_no_deal_is_dealt_twice_until_its_grade_is_used_up(player, open_player, monkeypatch):
    monkeypatch.setattr("game.play.dealer.fair_deals", lambda *_: (16, 33, 35, 44, 47))
    dealt = [Dealer(open_player(), None, random.Random(1)).new_game(RUSSIAN) for _ in range(10)]
    assert {game.grade for game in dealt} == {Settings().deals}
    assert [len({game.number for game in half}) for half in (dealt[:5], dealt[5:])] == [5, 5]


@pytest.mark.parametrize("deal", ["russian 47", "yukon ms32000", "ukrainian 3"])
@pytest.mark.parametrize("typed", [False, True])
def test_a_challenge_opens_the_same_cards_even_when_mail_has_wrapped_it(deal, typed):
    record = parse_record(deal)
    game = Game(record.start, None if typed else record.number)
    game.seconds = 61
    tag = challenge.game_tag(game, 0)
    assert "<" not in tag and str(record.start.columns[6][0]) not in tag
    opened = challenge.read_challenge("> Beat it: " + tag.replace(" ", "\n> ", 2)).game
    assert (opened.start, opened.number, opened.rival) == (game.start, game.number, Rival(0, 61))


@pytest.mark.parametrize(
    "text",
    [
        "[rs deal russian 47",
        "[rs deal klondike 1 5 5]",
        "[rs daily 2026-13-01 5 5]",
        "[rs x y 1 1]",
    ],
)
def test_a_damaged_challenge_is_refused(text):
    with pytest.raises(NotationError, match="challenge"):
        challenge.read_challenge(text)


@pytest.mark.parametrize("filler", ["\n", " ", "> ", "1 ", "[", "[rs deal "])
def test_a_megabyte_after_an_opening_bracket_is_refused(filler):
    with pytest.raises(NotationError, match="challenge"):
        challenge.read_challenge("[rs deal" + filler * (10**6 // len(filler)))


def test_tomorrows_deal_won_today_counts_for_its_day(player):
    daily(player, TODAY, 16).win()
    daily(player, TODAY + timedelta(1)).win()
    assert [Days(player.database).streak(TODAY + timedelta(n)) for n in (1, 2, 3)] == [2, 2, 0]


@pytest.mark.parametrize(("later", "streak"), [(1, 2), (2, 0)])
def test_a_deal_opened_on_its_day_may_be_finished_after_midnight(player, later, streak):
    daily(player, TODAY, 16).win()
    player.today = lambda: TODAY + timedelta(1)
    session = daily(player, player.today()).moves("AC-F")
    player.today = lambda: TODAY + timedelta(1 + later)
    assert Days(player.database).streak(player.today()) == (later == 1)
    Sitting(player, session.game.again()).win()
    assert Days(player.database).streak(player.today()) == streak


def test_a_kill_at_any_moment_wins_no_time_back(player):
    session = rushing(player, runs.run_of(player.database, 5))
    for _ in range(40):
        session.tick(0.17)
        (stored,) = runs.unfinished(player.database)
        assert 0 <= session.mode.run.seconds_left - stored.seconds_left <= 1


def test_no_run_is_displaced_and_a_seed_has_one_at_a_time(player):
    attempts = []
    for seed in (5, 6, 5):
        session = rushing(player, runs.run_of(player.database, seed))
        session.move(session.mode.puzzle.moves[session.game.cursor])
        attempts.append(session.mode.run.attempt)
    assert [run.attempt for run in runs.unfinished(player.database)] == attempts[:2]
    assert session.mode.run.outcomes == "+"


@pytest.mark.parametrize("shown", ["russian-cell", "yukon", "alaska", "ukrainian"])
def test_open_cards_in_any_game_give_the_same_number_away(player, shown):
    Sitting(player, challenge.read_challenge(f"[rs open {shown} 47 0 0]").game)
    assert Sitting(player, "russian 47").win().win is Win.ASSISTED
    assert Sitting(player, "russian 16").win().win is Win.CLEAN


def test_practice_is_in_the_history_and_in_no_statistic(player):
    Sitting(player, Game(deal(RUSSIAN, 16), None)).play(winning_moves("russian", 16))
    Sitting(player, Game.dealt(RUSSIAN, 33).after(winning_moves("russian", 33)[:9])).win()
    for _ in range(2):
        Sitting(player, "russian 47").win()
    figures = Statistics.of(player.database, RUSSIAN)
    assert (figures.played, figures.won, len(history.latest(player.database, RUSSIAN, 9))) == (
        1,
        1,
        4,
    )


def test_a_grade_that_is_found_after_the_win_still_multiplies_it(player, monkeypatch):
    session = Sitting(player, "russian 47")
    ungraded = history.result_of(player.database, session.win()).score
    monkeypatch.setattr("game.play.advice.analysis.Analysis.grade", lambda *_: "hard")
    assert session.learn()
    assert history.result_of(player.database, session.game).score == 2 * ungraded
