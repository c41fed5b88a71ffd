"""The SVG files keep to what pygame draws correctly, and match the scripts that paint them."""

import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from assets.makers.art import landscape
from assets.makers.art.make_art import drawings
from game.ui.art import svg
from game.ui.art.map import BORDER, STOPS
from game.ui.widgets.page import HEIGHT, WIDTH

NAMES = sorted(
    path.relative_to(svg.ASSETS).with_suffix("").as_posix() for path in svg.ASSETS.rglob("*.svg")
)
GRADIENTS = {"linearGradient", "radialGradient"}
ELEMENTS = {"svg", "defs", "g", "path", "rect", "circle", "ellipse", "stop", *GRADIENTS}
# `style` and `class` are here because they could hide any of the others.
BAD_ATTRIBUTES = {"clip-path", "mask", "filter", "opacity", "href", "style", "class"}
PAINT = re.compile(r"none|currentColor|#[0-9a-f]{6}|url\(#(\w+)\)")
NUMBER = re.compile(r"-?(?:\d*\.)?\d+")


def text_of(name: str) -> str:
    return (svg.ASSETS / f"{name}.svg").read_text(encoding="utf-8")


def faults(markup: str) -> list[str]:
    """Whatever pygame would silently ignore or get wrong."""
    elements = [(e.tag.split("}")[-1], e.attrib) for e in ElementTree.fromstring(markup).iter()]
    gradients = {attributes.get("id") for tag, attributes in elements if tag in GRADIENTS}
    found = []
    for tag, attributes in elements:
        if tag not in ELEMENTS:
            found.append(tag)
        found += [name for name in attributes if name.split("}")[-1] in BAD_ATTRIBUTES]
        for name in ("fill", "stroke", "stop-color"):
            paint = PAINT.fullmatch(attributes.get(name, "none"))
            if paint is None or (paint[1] and paint[1] not in gradients):
                found.append(attributes[name])
        if tag in GRADIENTS and attributes.get("gradientUnits") != "userSpaceOnUse":
            geometry = attributes.keys() & {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}
            found += [name for name in geometry if not attributes[name].endswith("%")]
    return found


def test_no_drawing_uses_what_pygame_mishandles() -> None:
    assert len(NAMES) > 90
    assert {name: found for name in NAMES if (found := faults(text_of(name)))} == {}


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        *((f"<{tag}/>", tag) for tag in ("use", "text", "clipPath", "mask", "pattern", "filter")),
        ('<g opacity=".5"/>', "opacity"),
        ('<g style="opacity:.5"/>', "style"),
        ('<path clip-path="url(#a)"/>', "clip-path"),
        ('<path fill="rgba(0,0,0,.5)"/>', "rgba(0,0,0,.5)"),
        ('<path stroke="#00000080"/>', "#00000080"),
        ('<path fill="url(#missing)"/>', "url(#missing)"),
        ('<linearGradient x1="0%" x2="1"/>', "x2"),
    ],
)
def test_the_check_finds(body: str, fault: str) -> None:
    assert faults(f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>') == [fault]


def test_every_drawing_shows_something_at_exactly_the_size_asked() -> None:
    for name in NAMES:
        surface = svg.render(name, (37, 51))
        assert surface.get_size() == (37, 51), name
        assert pygame.mask.from_surface(surface, 30).count() > 50, name


@pytest.mark.slow
def test_the_painted_files_are_what_the_scripts_paint() -> None:
    painted = {f"art/{name}": markup for name, markup in drawings().items()}
    assert sorted(painted) == [name for name in NAMES if name.startswith("art/")]
    for name, markup in painted.items():
        stored = text_of(name)
        assert NUMBER.sub("", stored) == NUMBER.sub("", markup), name
        # Platforms differ in the last bit of a sine, which can tip a rounding.
        pairs = zip(NUMBER.findall(stored), NUMBER.findall(markup), strict=True)
        assert all(abs(float(old) - float(new)) < 0.11 for old, new in pairs), name


def test_the_stops_are_on_the_painted_road_with_room_for_their_buttons() -> None:
    assert STOPS == landscape.STOPS
    assert len(STOPS) == 10
    assert min(math.dist(*pair) for pair in combinations(STOPS, 2)) > 100
    drawn = svg.render("art/pictures/map", (WIDTH, HEIGHT))
    road = pygame.mask.from_threshold(drawn, landscape.ROAD, (4, 4, 4, 255))
    for x, y in STOPS:
        assert road.overlap_area(pygame.Mask((8, 8), fill=True), (x - 4, y - 4)) > 40, (x, y)
        assert pygame.Rect(30, 70, 900, 390).contains((x - 24, y - 24, 48, 72)), (x, y)


def test_the_map_is_opaque_and_fades_to_its_border_on_every_side() -> None:
    wide, high = WIDTH, HEIGHT
    assert svg.aspect("art/pictures/map") == wide / high
    drawn = svg.render("art/pictures/map", (WIDTH, HEIGHT))
    assert pygame.mask.from_surface(drawn, 240).count() == wide * high
    edges = [(x, y) for x in range(wide) for y in (0, high - 1)]
    edges += [(x, y) for x in (0, wide - 1) for y in range(high)]
    assert max(math.dist(drawn.get_at(at)[:3], BORDER) for at in edges) < 4
