"""Every readable row of a damaged file, and an honest count of the rest."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from ...text import tr, tr_n
from . import files, format_1
from .migration import migrate
from .pages import Pages, Row, Tree
from .schema import APPLICATION_ID, TABLES, VERSION, tables_of
from .troubles import NewerFormatError

FORMATS = {1: tables_of(format_1.STATEMENTS), VERSION: TABLES}


class Rescue(NamedTuple):
    contents: sqlite3.Connection
    """In memory, and in the present format."""
    losses: list[str]
    """Sentences for the player."""


def rescue(path: Path) -> Rescue:
    pages = Pages(path)
    if pages.application_id == APPLICATION_ID and pages.version > VERSION:
        raise NewerFormatError(path, pages.version)
    tables, indexes = _trees(pages)
    strays = pages.strays()
    version = _version(pages, tables, strays)
    contents = files.blank() if version == VERSION else files.blank(format_1.STATEMENTS)
    trees = {table: tables.get(table, Tree(whole=False)) for table in FORMATS[version]}
    with files.transaction(contents):
        for table, tree in trees.items():
            # A stray row does not name its table, but fits the columns and checks of only one.
            rows = tree.rows if tree.whole else tree.rows + _strays_for(table, strays)
            _insert(contents, table, FORMATS[version][table], rows)
        if version < VERSION:
            migrate(contents)
    lost = {table: _lost(contents, table, trees[table], indexes.get(table, [])) for table in trees}
    return Rescue(contents, _losses(contents, lost))


def _trees(pages: Pages) -> tuple[dict[str, Tree], dict[str, list[Tree]]]:
    """Each table, and its indexes that have an entry for every row."""
    tables: dict[str, Tree] = {}
    indexes: dict[str, list[Tree]] = {}
    for _, values in pages.tree(1).rows:
        match values:
            case ("table", str(name), _, int(root), _) if name in TABLES:
                tables[name] = pages.tree(root)
            case ("index", name, str(table), int(root), sql) if sql is None or name == "in_order":
                indexes.setdefault(table, []).append(pages.tree(root))
    return tables, indexes


def _version(pages: Pages, tables: dict[str, Tree], strays: list[Row]) -> int:
    """Told by the rows, since the header may be what is damaged."""
    for rows in ([row for tree in tables.values() for row in tree.rows], strays):
        # The lengths of a saved game and a result; the schema's own rows are as long as the first.
        lengths = {len(values) for _, values in rows if values[:1] not in (("table",), ("index",))}
        for version in sorted(FORMATS, reverse=True):
            if lengths & {len(FORMATS[version][table]) for table in ("saved", "results")}:
                return version
    return pages.version if pages.version in FORMATS else VERSION


def _strays_for(table: str, strays: list[Row]) -> list[Row]:
    if table == "settings":  # whose checks would let in the rows of `seen`
        return [row for row in strays if row[1][1:] not in (("help",), ("open",))]
    return strays


def _insert(
    contents: sqlite3.Connection, table: str, columns: tuple[str, ...], rows: list[Row]
) -> None:
    fitting = (
        (rowid, *values[1:]) if table == "results" else values  # its id is the rowid
        for rowid, values in rows
        if len(values) == len(columns)
    )
    blanks = ", ".join("?" * len(columns))
    contents.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({blanks})", fitting)


def _lost(
    contents: sqlite3.Connection, table: str, tree: Tree, indexes: list[Tree]
) -> tuple[int, bool]:
    """How many rows are missing, and whether that is all. Indexes remember rows that are gone."""
    kept = contents.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    if whole := [len(each.rows) for each in (tree, *indexes) if each.whole]:
        return max(0, max(whole) - kept), True
    known = {values[-1] for index in indexes for _, values in index.rows if values}
    return max(0, len(known | {rowid for rowid, _ in tree.rows}) - kept), False


def _losses(contents: sqlite3.Connection, lost: dict[str, tuple[int, bool]]) -> list[str]:
    if not any(contents.execute(f"SELECT 1 FROM {table}").fetchone() for table in TABLES):
        return [tr("Nothing could be read from it.")]
    sentences = [_games_lost(*lost.pop("results"))]
    if saved := lost["saved"][0]:
        del lost["saved"]
        sentences.append(
            tr_n("{count} saved game was lost.", "{count} saved games were lost.", saved)
        )
    if any(count or not exact for count, exact in lost.values()):
        sentences.append(tr("Some settings or other progress may be missing."))
    return sentences


def _games_lost(count: int, exact: bool = True) -> str:
    if exact and count:
        return tr_n(
            "{count} game was lost from your history.",
            "{count} games were lost from your history.",
            count,
        )
    if count:
        return tr_n(
            "At least {count} game was lost from your history.",
            "At least {count} games were lost from your history.",
            count,
        )
    if exact:
        return tr("No game was lost from your history.")
    return tr("Some games may be missing from your history.")
