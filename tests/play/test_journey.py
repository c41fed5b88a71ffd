"""Par, the price of a hint, and the way through the Journey, with no window."""

from datetime import timedelta

import pytest

from game.play.advice.answers import Help
from game.play.modes.puzzle import CLOSE, Level
from game.play.progress.journey import Journey
from game.play.puzzles.demonstrations import DEMONSTRATIONS
from game.play.puzzles.journey import LEVEL_IDS, chapters, level
from game.play.storage import seen
from game.play.wording import goal_words
from game.rules import HOME, parse_move
from tests.support.driver import TODAY
from tests.support.sessions import try_level


def solved(session, *detour):
    """Its stars."""
    for move in (*map(parse_move, detour), *session.mode.puzzle.moves[session.game.cursor :]):
        session.move(move)
    assert session.game.win
    return session.mode.stars(session.game)


def test_every_level_is_solved_at_par_whatever_goes_home_unasked(player):
    player.choose(auto_home=True)
    for name in (name for chapter in LEVEL_IDS for name in chapter):
        session = try_level(player, name)
        assert solved(session) == 3, name
        assert session.mode.moves_made(session.game) == session.mode.par, name
    assert Journey(player.database).all_stars == 420


@pytest.mark.parametrize(("over", "stars"), [(0, 3), (1, 2), (CLOSE, 2), (CLOSE + 1, 1)])
def test_play_goes_on_past_par_for_fewer_stars(player, over, stars):
    session = try_level(player, "1-01")
    assert solved(session, *("KH-3", "KH-4", "KH-3")[:over]) == stars


def test_a_try_shows_the_stars_that_its_moves_still_allow(player):
    session, shown = try_level(player, "1-01"), []
    for move in ("KH-3", "KH-4", "KH-3", "KH-4"):
        session.move(parse_move(move))
        shown.append(session.mode.stars(session.game))
    assert shown == [3, 2, 2, 1]


def test_trying_costs_nothing_and_no_star_is_ever_lost(player):
    assert solved(try_level(player, "1-01"), "KH-3") == 2
    session = try_level(player, "1-01")
    session.move(parse_move("KH-3"))
    session.undo()
    assert solved(session) == 3
    assert solved(try_level(player, "1-01"), "KH-3") == 2
    assert Journey(player.database).stars_of("1-01") == 3


def test_a_hint_asks_first_and_holds_back_the_third_star_until_tomorrow(player):
    session = try_level(player, "1-02")
    question = session.answer(Help.HINT)
    assert not question.hint and not session.game.assisted
    assert session.answer(question.if_agreed).hint == session.mode.puzzle.moves[0]
    again = try_level(player, "1-02")
    assert again.answer(Help.HINT).hint, "it is paid for"
    assert solved(again) == 2
    try_level(player, "1-02")
    player.today = lambda: TODAY + timedelta(1)
    assert Level(level("1-02")).going_on(player) is None
    assert solved(try_level(player, "1-02")) == 3
    assert try_level(player, "1-02").answer(Help.HINT).hint, "no star is at stake"


def test_hints_lead_to_the_goal_from_past_par(player):
    session = try_level(player, "1-01")
    for move in ("KH-3", "KH-4", "KH-3"):
        session.move(parse_move(move))
    for _ in range(2):
        session.move(session.answer(Help.SOLUTION).hint)
    assert session.game.win


def test_par_for_a_win_leaves_out_the_moves_home():
    puzzle = level("1-14")
    assert Level(puzzle).par == sum(move.to != HOME for move in puzzle.moves) < len(puzzle.moves)


def test_two_levels_can_be_skipped_but_not_the_finale(player):
    assert not Journey(player.database).is_open(0, 3)
    for index, name in list(enumerate(LEVEL_IDS[0]))[2:]:
        journey = Journey(player.database)
        assert journey.is_open(0, index) and not journey.is_open(1)
        assert journey.still_needed(0) == 14 - index
        solved(try_level(player, name))
    journey = Journey(player.database)
    assert (journey.finished(0), journey.is_open(1), journey.next_level()) == (True, True, "2-01")
    for name in LEVEL_IDS[1][:-1]:
        solved(try_level(player, name))
    assert not Journey(player.database).finished(1)


def test_a_chapter_finished_before_it_had_a_finale_stays_so(player):
    for name in LEVEL_IDS[0][:10]:
        solved(try_level(player, name))
    seen.note(player.database, "chapter 1", "finished")
    journey = Journey(player.database)
    assert journey.finished(0) and journey.is_open(1) and journey.is_open(0, 12)


def test_each_demonstration_is_played_by_its_chapters_rules_and_ends_at_home():
    for shown, chapter in zip(DEMONSTRATIONS, chapters(), strict=True):
        start = shown.record.start
        assert start.variant == chapter.levels[0].start.variant
        assert sum(shown.record.end().home) > sum(start.home)
        out = [card for pile in (*start.columns, start.cells) for card in pile if card]
        assert not any(map(start.is_home, out)), chapter.id
        assert all(not start.refusal(each.mistake) for each in shown.instructions if each.mistake)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("1-03", "Have 3 empty columns"),
        ("1-05", "Uncover the Queen of diamonds"),
        ("1-14", "Send every card home"),
    ],
)
def test_a_goal_says_exactly_what_is_checked(name, words):
    assert goal_words(level(name)) == words
