"""`replay FILE`"""

import json
from argparse import ArgumentParser, Namespace

from ..rules import Position, Record
from ..rules.moves import COLUMNS
from ..rules.notation import column_lines, foundation_words
from .inputs import read_named


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="a line for every position")


def run(options: Namespace) -> int:
    record = read_named(options.file).record
    if options.json:
        for position in record.positions():
            print(json.dumps(_row(position)))
    else:
        print(_report(record))
    return 0


def layout_row(position: Position) -> dict[str, object]:
    return {
        "columns": column_lines(position),
        "foundations": foundation_words(position),
        "cells": _cells(position),
    }


def layout_lines(position: Position) -> list[str]:
    count = len(position.columns)
    lines = [] if count == COLUMNS else [f"Columns: {count}"]
    lines += [] if any(position.hidden) else ["face-up"]
    lines += [f"{at}: {line}".strip() for at, line in enumerate(column_lines(position), 1)]
    lines.append(f"Foundations: {' '.join(foundation_words(position)) or 'empty'}")
    if position.cells:
        lines.append(f"Cells: {' '.join(_cells(position)) or 'empty'}")
    return lines


def _row(position: Position) -> dict[str, object]:
    return {
        **layout_row(position),
        "legal": sorted(map(str, position.legal_moves())),
        "won": position.won,
    }


def _report(record: Record) -> str:
    end, count = record.end(), len(record.moves)
    legal = " ".join(sorted(map(str, end.legal_moves())))
    state = "won" if end.won else "in play" if legal else "lost, with no move left"
    name = end.variant.title.english + (f" #{record.number}" if record.number else "")
    lines = [f"{name} after {count} move{'s' * (count != 1)}: {state}"]
    if not end.won:
        lines += layout_lines(end)
        if legal:
            lines.append(f"Legal moves: {legal}")
    return "\n".join(lines)


def _cells(position: Position) -> list[str]:
    return [str(card) for card in position.cells if card]
