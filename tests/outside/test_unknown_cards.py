"""Records with ?? in them, and what the commands make of those."""

import json
from itertools import permutations

import pytest

from game.cli import main
from game.play.game import Game
from game.rules import VARIANTS, NotationError, Record, deal, parse_record
from game.rules.unknown import blanked, filled_in
from game.solver import Verdict, solve
from game.solver.luck.chances import BATCHES, Chances, chances
from tests.support.outside import masked_record
from tests.support.positions import winning_moves

MASKED = masked_record()
START = deal(VARIANTS["russian"], 47)
TO_A_TURN = "AC-F TH-3 2S-4 4C-2 2C-F AS-4"


@pytest.mark.parametrize("name", VARIANTS)
def test_a_masked_deal_reads_back(name):
    text = masked_record(name, 5)
    assert text.count("??") == 21 and "<" not in text
    assert parse_record(text) == Record(deal(VARIANTS[name], 5).masked(), None)


@pytest.mark.parametrize("mark", ["?", "<??>", "xx", "XX", "**", "[]", "🂠"])
def test_other_marks_for_a_face_down_card_read_alike(mark):
    assert parse_record(MASKED.replace("??", mark)).start == START.masked()


def test_a_card_that_turns_over_is_named_in_the_layout():
    record = parse_record(MASKED.replace("?? AS", "<TC> AS") + TO_A_TURN)
    assert str(record.end().columns[1]) == "(TC,)"
    assert parse_record(str(record)) == record == Game.of(record).record()


def test_a_lone_unknown_card_is_the_one_left():
    assert parse_record(str(Record(START, None)).replace("<TC>", "??")).start == START


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MASKED + TO_A_TURN, "Move 6 on line 9, 'AS-4', turns over a card.* column 2"),
        (MASKED + "AC-F TC-F", "Move 2 .* illegal.* face down"),
        (MASKED.replace("?? AS", "?? ?? AS"), r"more \?\? \(22\) .* \(21\)"),
        (MASKED.replace(" AC", ""), r"fewer \?\? \(21\) .* \(22\): AC .*Foundations"),
        (MASKED.replace("?? AS", "AS ??"), "line 3. Face-down cards must come first"),
        (MASKED.replace("7C", "1: ??"), "line 2. Face-down cards must come first"),
    ],
)
def test_what_does_not_fit_is_refused_by_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_record(text)


def test_a_cell_cannot_hold_an_unknown_card():
    with pytest.raises(NotationError, match="not a card"):
        parse_record(masked_record("russian-cell").replace("?? AS", "AS") + "Cells: ??")


def test_neither_the_solver_nor_a_game_takes_a_position_with_gaps():
    for take in (solve, lambda start: Game(start, None)):
        with pytest.raises(ValueError):
            take(parse_record(MASKED).start)


def test_hint_and_replay_work_and_the_other_commands_refuse(tmp_path, capsys):
    (path := tmp_path / "game.txt").write_text(MASKED + "AC-F")
    assert main(["hint", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"]
    assert main(["replay", str(path)]) == 0
    assert parse_record(capsys.readouterr().out).start == parse_record(path.read_text()).end()
    for command in (["solve", "--file"], ["autoplay", "--file"], ["review"]):
        assert main([*command, str(path)]) == 2
        out, err = capsys.readouterr()
        assert not out and err.count("\n") == 1 and "21 face-down cards are unknown" in err


def test_with_few_unknown_cards_every_order_is_counted():
    positions = Record(START, None, tuple(winning_moves("russian", 47))).positions()
    position = next(each for each in positions if sum(each.hidden) == 4)
    unknown = [
        card
        for cards, n in zip(position.columns, position.hidden, strict=True)
        for card in cards[:n]
    ]
    view, counts = blanked(position, unknown), Chances()
    for batch in range(BATCHES):
        counts = counts.joined(chances(view, (), batch, lambda: False))
    verdicts = [solve(filled_in(view, order)).verdict for order in permutations(unknown)]
    assert counts == Chances(24, verdicts.count(Verdict.WINNABLE))
