"""The story of the Journey: a nest of dolls, of which each chapter opens one."""

from ...text import Phrase

ARRIVALS = (
    Phrase(
        "Grandmother gives you a doll that will not open, and says that it belongs to the Tsar. "
        "The road to his palace begins at your own gate."
    ),
    Phrase(
        "Beyond the last fence, the path is lost under fallen leaves. "
        "The birches whisper that whatever is buried can be uncovered."
    ),
    Phrase(
        "The only bridge runs through the mill, and the miller is in a muddle. "
        "First the grain and then the flour, he says, and never the other way."
    ),
    Phrase(
        "At the fair, everything that you need lies in somebody's heap. "
        "The pedlars will split a bundle, if you know where to ask."
    ),
    Phrase(
        "Night falls, and a hut turns round on its legs to look at you. "
        "Baba Yaga has one bed free, and too many Kings at the door."
    ),
    Phrase(
        "On the lake, every swan has a twin, and one of them is a princess. "
        "The old rules stay behind on the shore."
    ),
    Phrase(
        "Father Frost asks if you are warm, and you politely say that you are. "
        "For that he lends you two mittens, which hold one card each."
    ),
    Phrase(
        "A green lizard leads you into the mountain. "
        "Its galleries run up as well as down, and the Mistress is watching."
    ),
    Phrase(
        "Golden apples light the garden, where any guest may take an empty bough. "
        "But the Firebird lets nothing leave until it is whole."
    ),
    Phrase(
        "The gates open, and everyone from the road is at the feast, each with their own rules. "
        "One doll is still shut, and the Tsar is waiting."
    ),
)
DOLLS = (
    Phrase("Inside is a village girl, who points the way to the wood."),
    Phrase("Inside is a girl in a wreath, who can hear a mill wheel."),
    Phrase("Inside is the miller's boy, who begs to see the fair."),
    Phrase("Inside is a jester, who dares you to take the dark path."),
    Phrase("Inside is Baba Yaga, who grumbles and shows you the lake."),
    Phrase("Inside is the Swan Princess, who flies north before you."),
    Phrase("Inside is Father Frost, whose sleigh is bound for the mountain."),
    Phrase("Inside is the Mistress of the Mountain, with the key to a garden."),
    Phrase("Inside is a maiden in feathers, who lights the road to the palace."),
    Phrase("Inside, the smallest of all, is the Tsar himself."),
)
ENDING = Phrase(
    "The Tsar laughs to find himself so small, and sets the ten dolls in a row. "
    "“Keep them,” he says. “Nobody else ever found the way in.” "
    "You ride home with a pack of cards in your pocket, and you can see a dead end coming."
)
