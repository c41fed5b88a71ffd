"""`review FILE`"""

import json
from argparse import ArgumentParser, Namespace

from ..play.advice.post_mortem import post_mortem
from ..play.advice.verdicts import Verdicts, at_once
from ..play.game import Game
from ..rules import UNSEEN
from .inputs import InputError, read_record


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="the move, a better one and the steps")


def run(options: Namespace) -> int:
    record = read_record(options.file)
    if any(UNSEEN in column for column in record.start.columns):
        raise InputError("a review needs every card, and this record has ?? for some")
    found = post_mortem(Verdicts(at_once), Game.of(record), peek=True)
    steps = [page.advice.text for page in found.pages]
    if options.json:
        better = str(found.better) if found.better else None
        print(json.dumps({"lost_at": found.lost_at, "better": better, "steps": steps}))
    else:
        print("\n".join(steps))
    return 0
