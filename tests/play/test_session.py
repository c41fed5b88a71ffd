import pytest

from game.play import events
from game.play.advice.answers import Help
from game.play.game import Win
from game.play.modes.watching import Watching
from game.rules import parse_card, parse_move
from tests.support.positions import losing_line, marathon, table, wandered
from tests.support.sessions import Sitting, resumed


def kinds(session):
    return [type(event).__name__ for event in session.events]


def test_a_move_tells_what_happened(player):
    session = Sitting(player, table("russian", "<QH> KH", "KS")).moves("KH-3")
    assert kinds(session) == ["Moved", "TurnedOver", "Moved", "Moved", "Moved", "Won"]
    assert session.events[1] == events.TurnedOver(parse_card("QH"))


def test_a_move_and_its_follow_ups_are_one_step(player):
    session = Sitting(player, table("russian", "QH KH", "KS")).moves("KH-3")
    assert (session.game.position.won, session.game.cursor) == (True, 4)
    session.undo()
    assert (session.game.cursor, session.outcome) == (0, None)
    session.redo()
    assert session.outcome == events.Won()


def test_undo_and_redo_are_unlimited_and_stop_at_the_ends(player):
    session = Sitting(player, wandered("russian-cell", 1, 300))
    end = session.game.position
    for _ in range(400):
        session.undo()
    assert session.game.position == session.game.start
    for _ in range(400):
        session.redo()
    assert session.game.position == end


def test_a_refused_move_says_why_and_keeps_the_redo_history(player):
    session = Sitting(player, "russian 47").moves("AC-F")
    session.undo()
    session.moves("9H-1")
    assert session.events[-1] == events.Refused("The 9 of hearts goes only on the 10 of hearts")
    assert session.game.can_redo


def test_a_card_taken_back_or_undone_is_not_snatched_home_again(player):
    player.choose(auto_home=True)
    columns = "KH", "<KS> JS QS", "<KC> JC QC", "<JD> <QD> KD"
    session = Sitting(player, table("russian-cell", *columns)).moves("QH-1 QS-C")
    assert str(session.game.position.columns[0]) == "(KH, QH)"
    session = Sitting(player, table("russian-cell", *columns)).moves("KH-F")
    session.undo()
    assert session.moves("QS-C").game.position.columns[0]


def test_only_safe_cards_go_home_unasked(player):
    player.choose(auto_home=True)
    game = table("yukon", "KH", "<QS> <KS> KC", "<JS> <QD> KD")
    assert Sitting(player, game).moves("KH-4").game.cursor == 1


def test_a_finished_suit_leaves_unasked(player):
    hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
    game = table("ukrainian", hearts, "AH", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS")
    assert str(Sitting(player, game).moves("AH-1").game.moves) == "[AH-1, KH-F]"


def test_a_win_is_told_by_how_it_was_first_won(player):
    assert Sitting(player, "russian 16").win().win is Win.CLEAN
    session = Sitting(player, "russian 47").moves("AC-F")
    session.undo()
    game = session.win()
    session.undo()
    session.answer(Help.HINT)
    session.redo()
    assert game.win is Win.UNDO


def test_the_clock_stops_when_paused_or_lost(player):
    session = Sitting(player, "russian 47").moves("AC-F")
    session.pause()
    session.tick(5)
    session.moves("TH-3")
    assert (session.game.seconds, session.game.cursor) == (0, 1)
    session = Sitting(player, wandered("russian", 1, 200))
    session.think()
    session.tick(5)
    assert (session.game.seconds, kinds(session)) == (0, ["Lost"])
    session.undo()
    session.tick(0.5)
    assert session.game.seconds == 0.5


def test_a_bookmark_is_saved_and_lasts_as_long_as_its_line(player):
    session = Sitting(player, "russian 47").moves("AC-F TH-3")
    session.set_bookmark()
    session = resumed(player).moves("JD-6 6C-1")
    session.return_to_bookmark()
    assert (session.game.cursor, session.game.undos) == (2, 1)
    session.undo()
    session.moves("JD-6").return_to_bookmark()
    assert session.events[-1] == events.Refused("No bookmark is set")


def test_a_game_holds_no_more_moves_than_a_record(player, monkeypatch):
    monkeypatch.setattr("game.play.session.MAX_MOVES", 10)
    session = Sitting(player, marathon(10)).moves("AC-F")
    assert session.events == [events.Refused("A game holds 10 moves at most")]


def test_a_mode_allows_only_its_own_help(player):
    session = Sitting(player, "russian 47")
    watching = Sitting(player, session.game.study([parse_move("AC-F")], 0), Watching())
    assert watching.answer(Help.HINT) is None


@pytest.mark.parametrize("hints", ["winning", "fair"])
def test_a_move_known_to_lose_is_never_offered_without_saying_so(player, hints):
    player.choose(hints=hints)
    session = Sitting(player, "russian 44")
    session.play(losing_line(), apart=True)
    session.answer(Help.VERDICT)
    session.undo()
    mistake = losing_line()[-1]
    offered = [session.answer(Help.HINT) for _ in range(6)]
    warned = [advice.text.startswith("Careful") for advice in offered if advice.hint == mistake]
    assert warned and all(warned)


def test_what_the_player_was_told_is_lost_is_remembered_at_the_next_start(player, open_player):
    player.choose(hints="fair")
    session = Sitting(player, "russian 44")
    session.play(losing_line(), apart=True)
    session.answer(Help.VERDICT)
    session = resumed(open_player())
    assert session.answer(Help.HINT).text.startswith("No win is left.")
    session.undo()
    offered = [session.answer(Help.HINT) for _ in range(6)]
    assert {each.text[:7] for each in offered if each.hint == losing_line()[-1]} == {"Careful"}
