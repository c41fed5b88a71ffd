"""The Tale's rules, without a window."""

import json
from datetime import date
from random import Random

import pytest

from game.cli import main
from game.play.challenge import TaleChallenge, read_challenge, tale_tag
from game.play.progress import tales
from game.play.tale import levels
from game.play.tale.gifts import CHARMS, DOLLS, Doll, Gift, Measure
from game.play.tale.rounds import MOST_LIVES, STAGES, places
from game.play.tale.run import HARDER, SAFER, Phase, Telling
from game.play.tale.scoring import Deed, Scorer
from game.play.tale.villains import VILLAINS
from game.rules import CELL, HOME, Move, NotationError, Position, deal, parse_card, parse_move
from game.solver import Verdict, solve
from tests.luck.players import after_line
from tests.support.tale_players import setting_out

DAY = date(2026, 3, 14)
TURN, IDLE = Deed(True, False, (), 2), Deed(False, False, (), 2)


def home(card):
    return Deed(False, False, (parse_card(card),), 0)


def dolls(*names):
    return tuple(Doll(Gift(name)) for name in names)


def tale(level=1, **fields):
    return setting_out(Telling(7, level))._replace(**fields)


def played(tale, won, points=1000, way=SAFER):
    start = tale.going(way).start()
    return tale.going(way).after_round(
        start._replace(home=(13,) * 4) if won else start, points, DAY
    )


@pytest.mark.parametrize("place", places(), ids=lambda place: place.name)
def test_each_place_has_deals_enough_and_a_sample_can_be_won(place):
    gentle, hard = (place.file(hard).read_text().split() for hard in (False, True))
    assert len({*gentle, *hard}) == len(gentle) + len(hard) == (64 if place.villain else 240)
    for number in (gentle[-1], hard[-1]):
        assert solve(deal(place.variant, int(number))).verdict is Verdict.WINNABLE


def test_a_seed_gives_the_same_rounds_and_offers_within_an_edition():
    """If this fails, `EDITION` must rise."""
    telling = Telling(7)
    assert [gift.value for gift in telling.gifts(-1, SAFER)] == ["keeper", "singer", "dancer"]
    assert [telling.roads(stage)[HARDER].place.name for stage in (2, 5, 8)] == [
        "leshy-1",
        "likho-2",
        "yaga-3",
    ]
    assert str(telling.roads(0)[SAFER].start().columns[0]) == "(QD, KD, 9H)"


def test_every_seed_meets_six_villains_and_is_offered_only_its_pool():
    for seed in range(60):
        telling = Telling(seed)
        roads = [road for stage in range(STAGES) for road in telling.roads(stage)]
        assert len({road.place.villain.id for road in roads if road.place.villain}) == 6
        for stage in range(STAGES - 1):
            safer, harder = (telling.gifts(stage, way) for way in (SAFER, HARDER))
            assert len(safer) < len(harder) == 4
            assert len({*safer, *harder}) == len(safer) + len(harder)
            assert not {*safer, *harder} & {*levels.EARNED}


@pytest.mark.parametrize("villain", VILLAINS.values(), ids=list(VILLAINS))
def test_a_villains_examples_are_what_the_rules_say(villain):
    variant = villain.variant(max(villain.dealings))
    for cards, onto, allowed in villain.examples:
        group, to = tuple(map(parse_card, cards.split())), {"cell": CELL, "home": HOME}.get(onto, 1)
        landing = (parse_card(onto),) if len(onto) == 2 else ()
        table = Position(variant, (group, landing), (0, 0), (2,) * 4, (None,) * variant.cells)
        assert (table.refusal(Move(group[0], to)) is None) == allowed


@pytest.mark.parametrize(
    ("name", "deeds", "gains"),
    [
        (None, [TURN, TURN, IDLE, home("9H")], [50, 100, 0, 20]),
        ("reaper", [TURN, home("9H")], [130, 20]),
        ("berry", [home("9H"), home("9S")], [60, 10]),
        ("bride", [home("TH"), home("JH")], [10, 80]),
        ("carrier", [IDLE, TURN], [0, 150]),
        ("sweeper", [Deed(False, True, (), 0)], [300]),
        ("dancer", [TURN] * 7, [50, 100, 150, 200, 250, 300, 350]),
        ("spinner", [TURN, IDLE, IDLE, TURN], [150, 0, 0, 150]),
        ("drummer", [TURN] * 3, [50, 200, 250]),
        ("singer", [home("9H")] * 3, [10, 30, 50]),
        ("racer", [TURN, TURN, IDLE, TURN], [100, 200, 0, 100]),
        ("daredevil", [TURN], [100]),
    ],
)
def test_a_doll_scores_as_its_line_says(name, deeds, gains):
    scorer, chain, found = tale(dolls=dolls(name) if name else ()).scorer(), 0, []
    for deed in deeds:
        gained, chain, _ = scorer.reckon(chain, deed)
        found.append(gained)
    assert found == gains


def test_only_the_dolls_who_made_a_difference_act():
    scorer = Scorer(dolls("reaper", "berry", "dancer", "keeper"), 1)
    assert scorer.reckon(0, TURN).acted == {Gift.REAPER: 80}
    assert scorer.reckon(5, home("9H")).acted == {Gift.BERRY: 50, Gift.DANCER: 0}
    assert scorer.reckon(3, IDLE).acted == {}


def test_a_doll_is_credited_with_what_the_round_would_have_lacked():
    credited = tale(dolls=dolls("reaper", "daredevil", "keeper")).credited([TURN])
    assert [doll.worth for doll in credited.dolls] == [160, 130, 0]


def test_factors_multiply_grow_and_melt():
    now = tale(dolls=dolls("baker", "snow", "hoarder", "keeper"), charm=Gift.FEATHER)
    assert now.going(HARDER).scorer().factor == pytest.approx(1.2 * 3 * 1.8 * 2 * 2)
    now = played(now, won=True)
    assert now.scorer().factor == pytest.approx(1.4 * 2.5 * 1.8)
    for _ in range(3):
        assert now.doll(Gift.SNOW)
        now = played(now, won=True)
    assert (now.doll(Gift.SNOW), now.melted) == (None, True)


def test_a_twin_nests_and_a_fifth_doll_takes_a_place():
    now = tale(dolls=dolls("reaper", "berry", "baker", "nanny"))
    assert now.taking(Gift.BERRY).dolls[1] == Doll(Gift.BERRY, size=2)
    assert now.taking(Gift.DANCER, Gift.BERRY).dolls == dolls("reaper", "dancer", "baker", "nanny")
    assert not tale(dolls=(Doll(Gift.BERRY, size=3),)).is_of_use(Gift.BERRY)


def test_charges_last_an_act():
    now = tale(dolls=dolls("climber"), stage=1).going(SAFER)
    end = now.start()._replace(home=(13,) * 4, powers=now.start().powers[1:])
    now = now.after_round(end, 0, DAY)
    assert len(now.start().powers) == now.dolls[0].charges == 1
    assert now.taking(Gift.PIE).dolls[0].charges == played(now, won=True).dolls[0].charges == 2


def test_a_loss_costs_a_life_and_the_gift_and_a_villain_must_be_faced_again():
    now = played(tale(stage=1), won=False)
    assert (now.lives, now.stage, now.score, now.phase) == (2, 2, 0, Phase.CROSSROADS)
    again = played(now, won=False)
    assert (again.lives, again.stage) == (1, 2)
    assert again.start().columns != now.start().columns
    assert played(again, won=False).ended_on == DAY
    assert played(tale(dolls=dolls("daredevil")), won=False).lives == 1


@pytest.mark.parametrize(
    ("level", "lives", "points", "left"),
    [(1, 3, 0, 3), (2, 3, 0, 2), (2, 1, 0, 1), (2, 3, 10**6, 3)],
)
def test_tribute_takes_one_life_and_never_the_last(level, lives, points, left):
    met = played(tale(level, stage=1, lives=lives), won=True, points=points).taking(None)
    assert (met.lives, met.robbed) == (left, left < lives)
    assert played(met, won=False).lives == left - 1
    assert tale(level, score=points).owed == (5000 if level > 1 and not points else 0)


def test_any_run_ends_and_is_stored_as_it_stands(open_player):
    database, chance = open_player().database, Random(1)
    for seed in range(12):
        now = tales.tale_of(database, Telling(seed, 1 + seed % 6, 255))
        while now.phase is not Phase.OVER:
            if now.phase is Phase.GIFTS:
                leaving = chance.choice(now.dolls).gift if now.dolls else None
                now = now.taking(chance.choice(now.offers), leaving)
            else:
                now = played(now, chance.random() < 0.8, way=chance.randrange(2))
            tales.save(database, now)
            assert tales.as_stored(database, now._replace(score=-1)) == now
            assert now.lives <= MOST_LIVES
    assert tales.unfinished(database) is None


def test_a_win_opens_a_level_and_dolls_but_no_second_try_or_borrowed_level_does(open_player):
    database = open_player().database

    def win(telling):
        tales.save(database, tales.tale_of(database, telling)._replace(stage=STAGES).ended(DAY))
        return tales.Chronicle(database)

    assert win(Telling(1, level=4)).level_open == win(Telling(2, earned=255)).level_open == 1
    assert win(Telling(1)).level_open == 1
    chronicle = win(Telling(3))
    assert chronicle.level_open == 2
    assert {*levels.pool(chronicle.earned)} - {*levels.pool(0)} == {Gift.LAMPLIGHTER, Gift.SNOW}


def test_a_run_stops_counting_once_its_rounds_are_opened_under_another_tag(open_player):
    database = open_player().database
    first = tales.tale_of(database, Telling(5))
    assert tales.tale_of(database, Telling(5)) == first
    assert first.counts
    assert not tales.tale_of(database, Telling(5, earned=1)).counts
    assert not tales.as_stored(database, first).counts


@pytest.mark.parametrize(
    "damage",
    [{"stage": 9}, {"lives": 0}, {"dolls": [["pie", 1, 0, 0, 0]]}, {"level": 7}, {"edition": 0}],
)
def test_a_garbled_run_is_not_resumed(open_player, damage):
    database = open_player().database
    tales.tale_of(database, Telling(5))
    state = json.loads(database.value("SELECT state FROM runs")) | damage
    database.execute("UPDATE runs SET state = ?", json.dumps(state))
    assert tales.unfinished(database) is None


def test_an_earlier_export_brings_back_no_life(open_player, tmp_path):
    database = open_player().database
    before = tales.tale_of(database, Telling(5)).taking(None)
    tales.save(database, before)
    assert main(["export", str(tmp_path / "copy")]) == 0
    database.take_over()
    tales.save(database, played(before, won=False))
    assert main(["import", str(tmp_path / "copy")]) == 0
    assert tales.unfinished(open_player().database).lives == 2


def test_a_tag_brings_its_level_and_pool_and_names_its_edition():
    telling = Telling(123, 3, 0b101)
    assert read_challenge(tale_tag(telling, 4500)) == TaleChallenge(telling, 4500)
    for tag in ("2-123-3-5", "1-123-7-5", "1-123-3-256", "1-123"):
        with pytest.raises(NotationError):
            read_challenge(f"[rs tale {tag} 4500 0]")


def test_every_gift_is_a_doll_or_a_charm_and_nesting_strengthens_it():
    assert [*DOLLS, *CHARMS] == [*Gift]
    for trade in DOLLS.values():
        assert trade.amounts[0] < trade.amounts[1] < trade.amounts[2]
        assert not trade.power or trade.measure is Measure.CHARGES


@pytest.mark.slow
def test_the_command_prints_every_round_with_a_win(capsys):
    assert main(["tale", "7", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (len(rows), sum(row["boss"] for row in rows)) == (36, 24)
    start = Telling(7).roads(8)[HARDER].start(MOST_LIVES - 1)
    assert after_line(start, map(parse_move, rows[-1]["moves"])).won
    assert (rows[-1]["act"], rows[0]["act"], rows[0]["variant"]) == (3, 1, "russian")
