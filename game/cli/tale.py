"""`tale SEED`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..play.tale.rounds import MOST_LIVES, STAGES, Road
from ..play.tale.run import Telling
from ..rules import VARIANTS, Position
from ..solver import solve
from .puzzles import seed_number
from .replay import layout_lines, layout_row


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("seed", metavar="SEED", type=seed_number, help="as in a shared Tale's tag")
    parser.add_argument("--json", action="store_true", help="a line for every round")


def run(options: Namespace) -> int:
    for name, road, start in _rounds(Telling(options.seed)):
        villain, act = road.place.villain, road.place.act + 1
        game = start.variant.name if start.variant.name in VARIANTS else None
        moves = list(map(str, solve(start).moves))
        if options.json:
            row = {"id": name, "variant": game, **layout_row(start), "goal": "win", "limit": None}
            row |= {"moves": moves, "act": act, "boss": bool(villain)}
            print(json.dumps(row | {"villain": villain and villain.id}))
            continue
        print(f"# {name}: act {act}" + (f", {villain.name.english}" if villain else ""))
        rules = game or f"# {villain and villain.twist.english}"
        print(rules, *layout_lines(start), " ".join(moves), "", sep="\n")
    return 0


def _rounds(telling: Telling) -> Iterator[tuple[str, Road, Position]]:
    for stage in range(STAGES):
        for way, road in zip(("safer", "harder"), telling.roads(stage), strict=True):
            for rematch in range(MOST_LIVES if road.place.villain else 1):
                name = f"tale-{telling.seed}-{stage + 1}-{way}" + f"-{rematch + 1}" * bool(rematch)
                yield name, road, road.start(rematch)
