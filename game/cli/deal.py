"""`deal V N`"""

from argparse import ArgumentParser, Namespace

from ..rules import VARIANTS, deal
from ..rules.notation import column_lines, parse_deal_number, parse_variant


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("variant", metavar="GAME", help=", ".join(VARIANTS))
    parser.add_argument("number", metavar="N", help="the deal's number")


def run(options: Namespace) -> int:
    position = deal(parse_variant(options.variant), parse_deal_number(options.number))
    print("\n".join(column_lines(position)))
    return 0
