"""Rows straight from a file's bytes, since SQLite stops at the first bad page.

The layout is that of https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

Values = tuple[object, ...]
Row = tuple[int, Values]
"""A table's row with its rowid, or an index's entry with 0."""

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_HEADER = 100
_MAGIC = b"SQLite format 3\0"
_USUAL_SIZE = 4096
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_NONSENSE = (ValueError, LookupError, struct.error)


@dataclass
class Tree:
    rows: list[Row] = field(default_factory=list)
    whole: bool = True


class Pages:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        size = _number(data, 16, 2) if data.startswith(_MAGIC) else 0
        self._size = size if size in (512 << n for n in range(7)) else _USUAL_SIZE
        starts = range(0, len(data), self._size)
        self._pages = {n: data[at : at + self._size] for n, at in enumerate(starts, 1)}
        with suppress(FileNotFoundError):
            self._apply_log(Path(f"{path}-wal").read_bytes())
        self._visited: set[int] = set()
        first = self._pages.get(1, b"")
        self._header = first[:_HEADER] if first.startswith(_MAGIC) else b""
        self.version = _number(self._header, 60)
        self.application_id = _number(self._header, 68)

    def tree(self, root: int) -> Tree:
        """Every row that can still be reached from a root page."""
        tree, waiting = Tree(), [root]
        while waiting:
            number = waiting.pop()
            if number in self._visited:
                tree.whole = False
            else:
                self._visited.add(number)
                waiting += reversed(self._read(number, tree))
        return tree

    def strays(self) -> list[Row]:
        """The table rows on pages that no tree has reached, and that were not freed."""
        tree = Tree()
        for number in sorted(self._pages.keys() - self._visited - self._free()):
            if self._pages[number][0] == _TABLE_LEAF:
                self._read(number, tree)
        return tree.rows

    def _read(self, number: int, tree: Tree) -> list[int]:
        """Adds a page's rows to the tree, and gives the pages below it."""
        page, at = self._pages.get(number, b""), _HEADER * (number == 1)
        kind = _number(page, at, 1)
        if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            tree.whole = False
            return []
        branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        pointers, below = at + (12 if branch else 8), []
        for index in range(min(_number(page, at + 3, 2), self._size // 4)):
            cell = _number(page, pointers + 2 * index, 2)
            if branch:
                below.append(_number(page, cell))
            try:
                if kind != _TABLE_BRANCH:
                    tree.rows.append(self._row(page, cell + 4 * branch, kind == _TABLE_LEAF))
            except _NONSENSE:
                tree.whole = False
        return [*below, _number(page, at + 8)] if branch else []

    def _row(self, page: bytes, at: int, in_table: bool) -> Row:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at) if in_table else (0, at)
        if length > len(self._pages) * self._size or rowid >> 63:
            raise ValueError("no row is so long, or so late")
        # What does not fit in the page goes on in a chain of pages of its own.
        most = self._size - 35 if in_table else (self._size - 12) * 64 // 255 - 23
        least = (self._size - 12) * 32 // 255 - 23
        here = length if length <= most else least + (length - least) % (self._size - 4)
        here = here if here <= most else least
        payload, following = bytearray(page[at : at + here]), _number(page, at + here)
        while len(payload) < length:
            more = self._pages[following]
            if len(more) < self._size:
                raise ValueError("the page is cut short")
            payload += more[4:]
            following = _number(more, 0)
        return rowid, tuple(_values(bytes(payload[:length])))

    def _free(self) -> set[int]:
        free: set[int] = set()
        trunk = _number(self._header, 32)
        while trunk in self._pages and trunk not in free:
            page = self._pages[trunk]
            count = min(_number(page, 4), self._size // 4)
            free |= {trunk, *(_number(page, 8 + 4 * index) for index in range(count))}
            trunk = _number(page, 0)
        return free

    def _apply_log(self, log: bytes) -> None:
        """The latest transactions are in the write-ahead log, and not yet in the file."""
        if len(log) < 32 or _number(log, 8) != self._size:
            return
        pairs = struct.Struct(">II" if log[3] & 1 else "<II")
        first, second = struct.unpack_from(">II", log, 24)
        pending, step = {}, 24 + self._size
        for at in range(32, len(log) - step + 1, step):
            page = log[at + 24 : at + step]
            for one, other in pairs.iter_unpack(log[at : at + 8] + page):
                first = (first + one + second) & 0xFFFFFFFF
                second = (second + other + first) & 0xFFFFFFFF
            if log[at + 8 : at + 24] != log[16:24] + struct.pack(">II", first, second):
                return
            pending[_number(log, at)] = page
            if _number(log, at + 4):  # this frame commits
                self._pages |= pending
                pending = {}


def _values(payload: bytes) -> Iterator[object]:
    end, cursor = _varint(payload, 0)
    at = end
    while cursor < end:
        kind, cursor = _varint(payload, cursor)
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
            continue
        size = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_BYTES[kind]
        raw, at = payload[at : at + size], at + size
        if kind < 7:
            yield int.from_bytes(raw, "big", signed=True)
        elif kind == 7:
            yield struct.unpack(">d", raw)[0]
        elif kind % 2 and 0 not in raw:
            yield raw.decode()
        else:
            raise ValueError("the game stores neither bytes nor text with a zero in it")
    if at != len(payload) or not end:
        raise ValueError("the row's parts do not add up")


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for index in range(at, at + 8):
        value = value << 7 | data[index] & 0x7F
        if data[index] < 0x80:
            return value, index + 1
    return value << 8 | data[at + 8], at + 9


def _number(data: bytes, at: int, size: int = 4) -> int:
    return int.from_bytes(data[at : at + size], "big")
