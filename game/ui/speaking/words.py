"""Joins labels and sentences, so that a voice pauses between them."""

from ...text import tr, tr_in


def phrases(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))


def sentences(*parts: str | None) -> str:
    tidy = (" ".join(part.replace(" · ", ", ").split()) for part in parts if part)
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in tidy if part)


def labelled(label: str, value: str) -> str:
    return tr(
        "{label}: {value}", label=label, value=tr_in("no value", "none") if value == "-" else value
    )
