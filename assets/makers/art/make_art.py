"""Paints every drawing in assets/art: python -m assets.makers.art.make_art"""

from .. import ASSETS
from . import backs, classic, dolls, fronts, landscape, logo, pictures, prize_backs, ranks
from .badges import badges
from .chapter_dolls import chapter_dolls
from .prizes import prizes
from .scenery import scenery
from .tale_dolls import tale_dolls
from .tale_pictures import tale_pictures
from .villains import villains

SUITS = ("clubs", "diamonds", "hearts", "spades")


def drawings() -> dict[str, str]:
    """The SVG text of each drawing, by its name in assets/art."""
    loose = pictures.pictures() | chapter_dolls() | prizes() | badges()
    loose |= tale_dolls() | villains() | tale_pictures()
    made = {
        "backs/khokhloma": backs.khokhloma(),
        "backs/gzhel": backs.gzhel(),
        "backs/zhostovo": backs.zhostovo(),
        "backs/palekh": prize_backs.palekh(),
        "backs/gorodets": prize_backs.gorodets(),
        "backs/mezen": prize_backs.mezen(),
        "fronts/frame": fronts.frame(),
        "fronts/slot": fronts.slot(),
        **{f"index/{name}": drawing for name, drawing in ranks.ranks().items()},
        "felt": backs.damask(),
        "pictures/logo": logo.logo(),
        "pictures/map": landscape.landscape(),
        **{f"pictures/{name}": drawing for name, drawing in loose.items()},
        **{f"scenery/{name}": drawing for name, drawing in scenery().items()},
    }
    for suit in SUITS:
        made[f"index/posy-{suit}"] = fronts.posy(suit)
        made[f"fronts/panel-{suit}"] = fronts.panel(suit)
        made[f"fronts/ace-{suit}"] = fronts.ace(suit)
        for rank, doll in (("jack", dolls.jack), ("queen", dolls.queen), ("king", dolls.king)):
            made[f"fronts/{rank}-{suit}"] = fronts.court(doll(suit))
        for paint in (classic.ace, classic.jack, classic.queen, classic.king):
            made[f"classic/{paint.__name__}-{suit}"] = paint(suit)
    return made


def main() -> None:
    for name, drawing in drawings().items():
        (ASSETS / "art" / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
