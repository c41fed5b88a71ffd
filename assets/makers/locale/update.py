"""Brings the catalogues up to date with the source: python -m assets.makers.locale.update

It rewrites each .po and .mo, and lists what is left to translate or mend.
"""

import sys

from . import catalogues
from .faults import faults


def main() -> int:
    source = catalogues.in_source()
    left: dict[tuple[str, str], list[str]] = {}
    for code in catalogues.TRANSLATED:
        catalogue = catalogues.updated(catalogues.read(code), source)
        (catalogues.FOLDER / f"{code}.po").write_bytes(catalogues.as_po(catalogue))
        (catalogues.FOLDER / f"{code}.mo").write_bytes(catalogues.as_mo(catalogue))
        for message, fault in faults(catalogue):
            name = f"[{message.context}] " * bool(message.context) + repr(message.id)
            left.setdefault((name, fault), []).append(code)
    for (name, fault), codes in left.items():
        print(f"{' '.join(dict.fromkeys(codes))}: {fault}: {name}")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
