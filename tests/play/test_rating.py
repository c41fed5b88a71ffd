"""Rated puzzles: what the rating does, and what it cannot be made to do."""

from random import Random

import pytest

from game.play.advice.answers import Help
from game.play.events import Lost, Won
from game.play.modes.rated import Again, Rated
from game.play.player import Player
from game.play.progress import rating, runs
from game.play.progress.badges import NAMES, RATED, RUSH
from game.play.progress.rating import FIRST, LOWEST, Standing
from game.play.puzzles.rated import Pick, pick_for
from game.play.storage.database import Database
from game.play.storage.transfer import export_to, import_from
from tests.support.positions import turning_point
from tests.support.sessions import Sitting


def sitting(player, luck=1):
    mode = Rated(player, Random(luck))
    return Sitting(player, mode.resumed(), mode)


def solve(session):
    for move in session.mode.puzzle.moves[session.game.cursor :]:
        session.move(move)
    assert session.outcome == Won()
    return session


def play(player, results, luck=1):
    for result in results:
        session = sitting(player, luck)
        if result == "+":
            solve(session)
        else:
            session.give_up()
    return session.mode.standing


@pytest.fixture
def other(tmp_path):
    player = Player(Database(tmp_path / "other"))
    yield player
    player.database.close()


def carry(source, target, path):
    export_to(source.database, path)
    import_from(target.database, path)


def test_the_rating_and_the_puzzles_follow_the_results(open_player):
    player = open_player()
    high = play(player, "+" * 12)
    assert high.rating > FIRST + 300 and abs(sitting(player).mode.difficulty - high.rating) <= 200
    low = play(player, "---")
    assert low == (low.rating, high.rating, 15, 12) and low.rating < high.rating - 50
    assert rating.standing(open_player().database) == low
    assert (runs.played(player.database), runs.unfinished(player.database)) == (0, [])


@pytest.mark.parametrize("skill", [700, 1200, 1700])
def test_the_rating_finds_a_players_level(skill):
    chance, now, met, late = Random(skill), Standing(), [], []
    for number in range(130):
        met.append(pick := pick_for(now.rating, met, chance))
        now = now.after(
            pick.rating, chance.random() < 1 / (1 + 10 ** ((pick.rating - skill) / 400))
        )
        late += [now.rating] * (number >= 90)
    assert abs(sum(late) / len(late) - skill) < 150
    assert not any(pick.times_met for pick in met)


def test_the_rating_has_a_floor_and_the_puzzles_have_no_end():
    chance, now, met = Random(1), Standing(), []
    for _ in range(200):
        met.append(pick_for(3000, met, chance))
        now = now.after(LOWEST, solved=False)
    assert now.rating == LOWEST and len(set(met)) == 200
    again = next(pick for pick in met if pick.times_met)
    assert Pick.of(again.seed) == again
    assert again.puzzle().start != again._replace(times_met=0).puzzle().start


def test_a_kill_gives_no_other_puzzle_no_move_back_and_no_second_try(open_player):
    first = sitting(open_player())
    assert sitting(open_player(), luck=2).game.start == first.game.start
    session = sitting(open_player(), luck=3)
    session.move(session.mode.puzzle.moves[0])
    session.undo()
    assert (session.answer(Help.HINT), session.game.cursor) == (None, 1)
    session = sitting(open_player(), luck=4)
    assert session.game.moves == list(first.mode.puzzle.moves[:1])
    session.give_up()
    following = sitting(open_player())
    assert following.game.start != first.game.start and following.mode.before.rating < FIRST


def test_two_computers_come_to_one_rating_and_merging_twice_adds_nothing(
    open_player, other, tmp_path
):
    player = open_player()
    play(player, "++-+", luck=1)
    play(other, "-++", luck=5)
    for _ in range(2):
        carry(player, other, tmp_path / "there")
        carry(other, player, tmp_path / "back")
        standing = rating.standing(player.database)
        assert standing == rating.standing(other.database) and standing[2:] == (7, 5)


def test_a_miss_is_not_undone_by_a_copy_made_before_it(open_player, other, tmp_path):
    session = sitting(player := open_player())
    carry(player, other, tmp_path / "before")
    session.give_up()
    solve(sitting(other))
    carry(other, player, tmp_path / "after")
    assert rating.standing(player.database) == session.mode.standing


@pytest.mark.parametrize("garbling", ["state = '[1'", "state = '{}'", "seed = '9999999'"])
def test_a_try_that_cannot_be_read_does_not_stop_play(open_player, garbling):
    sitting(player := open_player())
    player.database.execute(f"UPDATE runs SET {garbling}")
    solve(sitting(player))
    assert rating.standing(player.database).solved == 1


def test_a_turning_point_is_decided_by_one_move(open_player):
    player, puzzle = open_player(), turning_point().puzzle()
    for move in puzzle.start.legal_moves():
        session = Sitting(player, (mode := Again(puzzle)).game(), mode)
        assert (session.think(), session.outcome) == (None, None)
        session.move(move)
        assert isinstance(session.outcome, Won if move == puzzle.moves[0] else Lost)


@pytest.mark.parametrize("ladder", [RUSH, RATED])
def test_each_badge_begins_at_its_figure(ladder):
    assert [ladder.badge(needs) for needs in ladder.needs] == list(range(len(NAMES)))
    assert [ladder.badge(needs - 1) for needs in ladder.needs[1:]] == list(range(len(NAMES) - 1))
