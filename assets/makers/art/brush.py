"""Shapes and brush strokes as SVG text, using only what pygame draws correctly."""

import bisect
import cmath
import itertools
import math
import re
import zlib
from collections.abc import Iterable, Sequence

Point = complex
"""x + y * 1j, with y downward. Multiplying by 1j turns a direction clockwise."""

_gradients: dict[str, str] = {}


def number(value: float) -> str:
    """Short, since reading a drawing takes about as long as filling its shapes."""
    return re.sub(r"\b0\.", ".", f"{round(value, 2 if abs(value) < 10 else 1) + 0.0:g}")


def _xy(point: Point) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def points(text: str) -> list[Point]:
    """The coordinate pairs in "x y, x y" or in path data."""
    values = [float(value) for value in re.findall(r"-?[\d.]+", text)]
    return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def polar(radius: float, degrees: float) -> Point:
    """Measured clockwise from straight up."""
    return cmath.rect(radius, math.radians(degrees - 90))


def document(width: float, height: float, *parts: str) -> str:
    body = "".join(parts)
    used = "".join(_gradients[name] for name in dict.fromkeys(re.findall(r"url\(#(\w+)", body)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">\n'
        f'<defs>\n{used}</defs>\n<g stroke-linecap="round" stroke-linejoin="round">\n'
        f"{body}</g>\n</svg>\n"
    )


def _gradient(kind: str, geometry: str, stops: Sequence[str]) -> str:
    """Stops are evenly spaced, each a colour or "colour/opacity"."""
    body = ""
    for at, stop in enumerate(stops):
        colour, _, opacity = stop.partition("/")
        body += f'<stop offset="{round(100 * at / (len(stops) - 1))}%" stop-color="{colour}"'
        body += f' stop-opacity="{opacity}"/>' if opacity else "/>"
    name = f"g{zlib.crc32((geometry + body).encode()):x}"
    _gradients[name] = (
        f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{body}</{kind}>\n'
    )
    return f"url(#{name})"


def linear(x1: float, y1: float, x2: float, y2: float, *stops: str) -> str:
    return _gradient("linearGradient", f'x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}"', stops)


def radial(x: float, y: float, radius: float, *stops: str) -> str:
    return _gradient("radialGradient", f'cx="{x:g}" cy="{y:g}" r="{radius:g}"', stops)


def _paint(fill: str, edge: str, width: float) -> str:
    paint = ""
    for part, value in (("fill", fill), ("stroke", edge)):
        colour, _, opacity = value.partition("/")
        paint += f' {part}="{colour}"' if colour else ""
        paint += f' {part}-opacity="{opacity}"' if opacity else ""
    return paint + (f' stroke-width="{number(width)}"' if edge else "")


def shape(outline: str, fill: str, edge: str = "", width: float = 0.9) -> str:
    return f'<path d="{outline}"{_paint(fill, edge, width)}/>\n'


def line(outline: str, colour: str, width: float) -> str:
    return shape(outline, "none", colour, width)


def oval(
    x: float, y: float, rx: float, ry: float, fill: str, edge: str = "", width: float = 0.9
) -> str:
    geometry = f'cx="{number(x)}" cy="{number(y)}" rx="{number(rx)}" ry="{number(ry)}"'
    return f"<ellipse {geometry}{_paint(fill, edge, width)}/>\n"


def disc(x: float, y: float, radius: float, fill: str, edge: str = "", width: float = 0.9) -> str:
    return oval(x, y, radius, radius, fill, edge, width)


def box(
    area: tuple[float, float, float, float],
    radius: float,
    fill: str,
    edge: str = "",
    width: float = 0.9,
) -> str:
    x, y, wide, high = map(number, area)
    geometry = f'x="{x}" y="{y}" width="{wide}" height="{high}" rx="{number(radius)}"'
    return f"<rect {geometry}{_paint(fill, edge, width)}/>\n"


def dots(centres: Iterable[Point], radius: float, fill: str) -> str:
    """Many dots as one path of two curves each, which draws far faster than circles."""
    pull, across = number(radius * 4 / 3), number(2 * radius)
    dot = f"c0-{pull} {across}-{pull} {across} 0s-{across} {pull}-{across} 0"
    return shape("".join(f"M{_xy(centre - radius)}{dot}" for centre in centres), fill)


def put(
    x: float, y: float, *parts: str, turn: float = 0, size: float = 1, flip: bool = False
) -> str:
    """Moves parts drawn about the origin to (x, y). `flip` mirrors them before they turn."""
    transform = f"translate({number(x)} {number(y)})"
    transform += f" rotate({number(turn)})" if turn else ""
    if size != 1 or flip:
        transform += f" scale({-size if flip else size:.3g} {size:.3g})"
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def both(*parts: str) -> str:
    """The parts and their mirror image across x = 0."""
    return "".join(parts) + put(0, 0, *parts, flip=True)


def around(count: int, *parts: str, start: float = 0) -> str:
    return "".join(put(0, 0, *parts, turn=start + 360 * n / count) for n in range(count))


def copies(drawing: str, *places: str) -> str:
    """The drawing at each "x y size, x y size". A negative size faces the other way."""
    each = (map(float, place.split()) for place in ",".join(places).split(","))
    return "".join(put(x, y, drawing, size=abs(size), flip=size < 0) for x, y, size in each)


def glow(x: float, y: float, radius: float, colour: str, strength: float) -> str:
    stops = (f"{colour}/{strength}", f"{colour}/{strength * 0.35:.2f}", f"{colour}/0")
    return disc(x, y, radius, radial(x, y, radius, *stops))


def symmetric(half: str) -> str:
    """A whole outline from its right half, which is written as one M and then only C curves."""
    right = points(half)
    left = [-point.conjugate() for point in reversed(right)]
    return (
        f"M{_xy(right[0])}C{' '.join(map(_xy, right[1:]))}"
        f"L{_xy(left[0])}C{' '.join(map(_xy, left[1:]))}Z"
    )


def trace(curve: str, count: int) -> list[tuple[Point, Point]]:
    """Evenly spaced places on a curve written as one M and then C curves, with its direction."""
    controls = points(curve)
    fine = [controls[0]]
    for at in range(0, len(controls) - 1, 3):
        a, b, c, d = controls[at : at + 4]
        for t in (step / 200 for step in range(1, 201)):
            fine.append((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d)
    steps = [after - before for before, after in itertools.pairwise(fine)]
    reached = list(itertools.accumulate(map(abs, steps)))
    places = []
    for n in range(count):
        at = min(bisect.bisect(reached, reached[-1] * n / (count - 1)), len(steps) - 1)
        places.append((fine[at], steps[at] / abs(steps[at])))
    return places


def through(places: Sequence[Point]) -> str:
    """A smooth curve that passes through every place. It is closed if it ends where it starts."""
    closed = places[0] == places[-1]
    padded = [places[-2 if closed else 0], *places, places[1 if closed else -1]]
    controls = []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        controls += [start + (end - before) / 6, end - (after - start) / 6, end]
    return f"M{_xy(places[0])}C{' '.join(map(_xy, controls))}"


def beads(curve: str, count: int, radius: float, fill: str) -> str:
    return dots((place for place, _ in trace(curve, count)), radius, fill)


def _ribbon(left: Sequence[Point], right: Sequence[Point]) -> str:
    """The outline between two rows of points, smoothed."""
    outline = ""
    for command, side in (("M", left), ("L", right[::-1])):
        ends = [(a + b) / 2 for a, b in itertools.pairwise(side[1:-1])] + [side[-1]]
        curves = (f"{_xy(pull)} {_xy(end)}" for pull, end in zip(side[1:-1], ends, strict=True))
        outline += f"{command}{_xy(side[0])}Q{' '.join(curves)}"
    return outline + "Z"


def stroke(curve: str, width: float, fill: str, swell: float = 0.5) -> str:
    """A brush pressed down and lifted again: widest at the fraction `swell` of its way."""
    count = 3 + 5 * (len(points(curve)) // 3)
    skew = math.log(0.5) / math.log(swell)
    left, right = [], []
    for n, (place, direction) in enumerate(trace(curve, count)):
        pressure = 0.08 + 0.92 * math.sin(math.pi * (n / (count - 1)) ** skew)
        left.append(place - direction * 1j * width / 2 * pressure)
        right.append(place + direction * 1j * width / 2 * pressure)
    return shape(_ribbon(left, right), fill)


def pen(curve: str, wide: float, high: float) -> str:
    """The outline left by an oval nib with these radii: thick uprights and thin bars."""
    left, right = [], []
    for place, direction in trace(curve, 40):
        across = direction * 1j
        reach = abs(complex(wide * across.real, high * across.imag))
        edge = complex(wide**2 * across.real, high**2 * across.imag) / reach
        left.append(place - edge)
        right.append(place + edge)
    return _ribbon(left, right)


def scallops(corners: Sequence[Point], bulge: float) -> str:
    """An outline that swells to its left between each corner and the next."""
    curves = []
    for start, end in itertools.pairwise(corners):
        out = (end - start) * -1j * bulge
        curves.append(f"{_xy(start + out)} {_xy(end + out)} {_xy(end)}")
    return f"M{_xy(corners[0])}C{' '.join(curves)}"


def rosette(count: int, radius: float, bulge: float, start: float = 0) -> str:
    corners = [polar(radius, start + 360 * n / count) for n in range(count + 1)]
    return scallops(corners, bulge) + "Z"


def polygon(corners: Iterable[Point]) -> str:
    return f"M{' '.join(map(_xy, corners))}Z"


def star(count: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if n % 2 else outer, 180 * n / count) for n in range(2 * count))
