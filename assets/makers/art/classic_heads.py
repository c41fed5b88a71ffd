"""The heads of the classic courts, in flat colour and line. Each looks left, with its chin near
(0, -42) and the top of its crown at y = -102."""

from .brush import beads, both, disc, dots, line, oval, points, put, shape

LINE = "#1c1c34"
WHITE, YELLOW, SCARLET, BLUE = "#ffffff", "#f8c430", "#d42028", "#2858b0"
SKIN = "#fff0e0"


def flat(outline: str, fill: str) -> str:
    return shape(outline, fill, LINE, 1.2)


def _eye(x: float, size: float, flip: bool = False) -> str:
    return put(
        x,
        -66,
        shape("M-4.6 .6Q0-4.2 5 .6Q0 3.2-4.6 .6Z", WHITE, LINE, 0.6),
        disc(0.8 if flip else -0.8, -0.1, 2, LINE),
        line("M-4.6 .4Q0-4 5.4 .6", LINE, 1.3),
        line("M-5-4.4Q0-8 6-4", LINE, 1.1),
        size=size,
        flip=flip,
    )


def face(profile: bool) -> str:
    neck = flat("M-8-48V-38Q2-28 12-38V-54Z", SKIN)
    if profile:
        outline = (
            "M-11-80L-13.5-70L-13-67L-19-57.5Q-17-55-13.5-55.5L-14.5-52L-12.5-50.5L-13.5-48.5"
            "C-11-47-15-41-8-41.5C0-42 14-48 16-62V-80Z"
        )
        return (
            neck
            + flat(outline, SKIN)
            + oval(-2, -56, 4.6, 3.6, SCARLET + "/.2")
            + _eye(-5.5, 0.9)
            + shape("M-14-52.6L-8-50.6L-13.2-48.4Z", SCARLET)
        )
    return (
        neck
        + flat("M-15-80L-16-66C-17-56-12-43-4-41.5C4-41 16-49 17-62V-80Z", SKIN)
        + oval(8, -56, 4.6, 3.6, SCARLET + "/.2")
        + _eye(-10, 0.82, flip=True)
        + _eye(5.5, 1)
        + line("M-5-69Q-4-64-7.4-57.4Q-4-54.6-.6-56.6", LINE, 1)
        + shape("M-8-50.6Q-5-53-3.6-51.6Q-2-53 2-50.6Q-3-46-8-50.6Z", SCARLET)
        + line("M-8-50.6Q-3-49.6 2-50.6", LINE, 0.6)
    )


def locks(colour: str, profile: bool) -> str:
    """Hair that falls straight and ends in a roll. In profile only the near side shows."""
    roll = disc(0, 0, 6, colour, LINE, 1.2) + line("M-3 1C-4-5 4-4 3 1Q1 3.4-.4 .4", LINE, 0.9)
    if profile:
        return (
            flat("M2-80C6-70 3-58 7-46H27C24-58 26-70 20-80Z", colour)
            + line(
                "M7-78C11-68 8-58 12-49M12-78C16-68 13-58 17-49M17-78C21-68 18-58 22-49", LINE, 0.8
            )
            + put(11, -46, roll)
            + put(23, -46, roll)
        )
    return (
        flat("M12-80C16-70 13-58 15-46H28C25-58 27-70 21-80Z", colour)
        + line("M15.5-78C20-68 17-58 19-49M18.5-78C24-68 21-58 23.5-49", LINE, 0.8)
        + put(21, -46, roll, size=1.15)
        + flat("M-14-80C-17-70-16-58-16-48H-23C-21-58-24-70-19-80Z", colour)
        + put(-20, -47, roll, size=0.8, flip=True)
    )


def beard(colour: str, profile: bool, forked: bool) -> str:
    tip = "L3-29L-4-35L-11-29" if forked else "Q2-30-5-26Q-10-31-13-37"
    outline = f"M14-60C16-48 12-42 9-37{tip}C-17-42-15-48-14-52Q-11-45-4-45.6C5-45 11-52 14-60Z"
    strands = "M-10-44Q-11-38-9-35M-5-43V-37M0-43Q1-38 0-34M5-45Q6-40 4-36M10-49Q10-44 8-41"
    near = flat("M-4-55C2-56 4-52 10-53C8-47 0-49-4-52.4Z", colour)
    far = flat("M-4-55C-9-56-10-52-15-53C-14-48-7-49-4-52.4Z", colour)
    if profile:
        return put(-4, 0, flat(outline, colour), line(strands, LINE, 0.8)) + put(-10, 0, near)
    return flat(outline, colour) + line(strands, LINE, 0.8) + near + far


def _band(gems: str) -> str:
    return flat("M-20-84Q1-88 22-84L21-76Q1-80-19-76Z", YELLOW) + beads(
        "M-14 -81C-5 -82.4 7 -82.4 16 -81", 5, 1.9, gems
    )


def kings_crown(cap: str, emblem: str) -> str:
    """The emblem stands on each of its points."""
    rim = "M20-84L28-98Q19-89 14-91Q13-94 13-96Q8-88 4-91L0-97"
    return (
        put(1, 0, flat("M-22-84C-26-104 26-104 22-84Z", cap))
        + put(1, 0, both(shape(rim + "V-84Z", YELLOW), line(rim, LINE, 1.2)))
        + put(1, 0, both(put(27, -97, emblem, turn=24), disc(13, -97, 2, WHITE, LINE)))
        + put(1, -97, emblem)
        + _band(cap)
    )


def veil(colour: str) -> str:
    """Goes behind a Queen's face."""
    return put(
        1,
        0,
        flat("M-20-82C-30-70-27-52-36-36H36C27-52 30-70 20-82Z", colour),
        both(
            flat("M20-82C30-70 27-52 36-36H29C21-52 24-68 16-80Z", YELLOW),
            beads("M20.5 -76C26 -66 25 -52 31 -40", 7, 1.2, LINE),
        ),
    )


def tresses(colour: str) -> str:
    return (
        flat("M-3-79C0-73 10-73 13-68C16-60 12-52 13-42C24-48 22-70 18-79Z", colour)
        + flat("M-3-79C-6-74-13-74-15-68C-17-60-15-54-12-45C-22-52-20-70-17-79Z", colour)
        + line("M5-77Q17-74 17-62Q18-54 16-49", LINE, 0.7)
    )


def queens_crown(gems: str) -> str:
    petal = flat("M0 0C-8-5-5-11 0-16C5-11 8-5 0 0Z", YELLOW) + oval(0, -8, 1.7, 2.8, gems)
    petals = both(put(17, -81, petal, turn=30, size=0.9), put(9, -83, petal, turn=14, size=0.95))
    return put(1, 0, petals, put(0, -83, petal, size=1.15)) + _band(gems)


def cap(colour: str, feather: str) -> str:
    return (
        flat("M14-88C20-104 38-104 46-90Q41-93 38-91L40-87Q34-91 31-88L32-84Q24-88 14-84Z", feather)
        + line("M19-89Q28-100 40-95", LINE, 0.7)
        + flat("M-19-80L-29-94Q-2-104 25-95L21-80Z", colour)
        + line("M-19-93L-13-84M-9-95.6L-6-85M2-96.4V-85M13-95L10-85", YELLOW, 1.7)
        + flat("M-20-84Q1-88 22-84L21-76Q1-80-19-76Z", WHITE)
        + dots(points("-13 -81, -6 -82, 1 -82, 8 -82, 15 -81"), 1.3, LINE)
    )
