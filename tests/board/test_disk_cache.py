"""Drawings kept on disk between starts."""

import os

import pygame
import pytest

from game.ui.art import disk_cache, svg

QUEEN, SIZE = "art/pictures/queen", (60, 90)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.fixture
def traced(monkeypatch):
    sizes, trace = [], svg.trace

    def noting(markup):
        drawn = trace(markup)
        sizes.append(drawn.size)
        return drawn

    monkeypatch.setattr(svg, "trace", noting)
    return sizes


def test_a_costly_drawing_is_traced_once_for_each_size_and_colour(home, traced):
    ace = "art/fronts/ace-clubs"
    first, again = svg.render(ace, SIZE), svg.render(ace, SIZE)
    assert (pixels(again), again.get_masks()) == (pixels(first), first.get_masks())
    assert len(traced) == len(list((home / "cache").iterdir())) == 1
    assert svg.render(ace, SIZE[::-1]).size == SIZE[::-1]
    assert pixels(svg.render(ace, SIZE, (0, 0, 200))) != pixels(first)


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:-9], lambda b: b + b"x", lambda b: b[:999] + b"odd" + b[1002:]],
)
def test_a_damaged_file_is_replaced(home, traced, damage):
    good = pixels(svg.render(QUEEN, SIZE))
    (file,) = (home / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert pixels(svg.render(QUEEN, SIZE)) == pixels(svg.render(QUEEN, SIZE)) == good
    assert len(traced) == 2


def test_a_folder_that_cannot_be_written_costs_only_time(home, traced):
    home.mkdir()
    (home / "cache").write_text("a file is in the way")
    assert pixels(svg.render(QUEEN, SIZE)) == pixels(svg.render(QUEEN, SIZE))
    assert len(traced) == 2


def test_the_longest_unused_goes_first_and_other_files_stay(home, traced, monkeypatch):
    monkeypatch.setattr(disk_cache, "MOST_BYTES", 120_000)
    svg.render(QUEEN, SIZE)
    (home / "cache" / "notes.txt").write_text("not ours")
    for extra in range(1, 12):
        for file in (home / "cache").iterdir():  # the clock may be too coarse to order them
            os.utime(file, (0, file.stat().st_mtime - 10))
        svg.render(QUEEN, SIZE)
        svg.render(QUEEN, (60, 90 + extra))
    assert 90_000 < sum(file.stat().st_size for file in home.glob("cache/*.pixels")) <= 120_000
    assert traced.count(SIZE) == 1
    assert (home / "cache" / "notes.txt").exists()
