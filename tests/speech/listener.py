"""A player who cannot see: it presses keys, waits, and hears what is said. Nothing else."""

import re

CARD = r"(?:Ace|Jack|Queen|King|\d+) of (?:clubs|diamonds|hearts|spades)"


class Listener:
    def __init__(self, driver):
        self._driver = driver
        self._count = 0

    def press(self, *chords):
        """Returns what it hears after the last."""
        for chord in chords:
            self.heard()
            self._driver.keys(chord)
        return self.heard()

    def heard(self):
        voice = self._driver.context.voice
        said = voice.said if voice else []
        new, self._count = said[self._count :], len(said)
        return " ".join(words for words, _ in new)

    def listen(self, seconds):
        self._driver.wait(seconds)
        return self.heard()

    def wait_for(self, words, heard=""):
        for _ in range(400):
            if words in heard:
                return heard
            self._driver.frame(elapsed=0.1)
            heard = f"{heard} {self.heard()}".strip()
        raise AssertionError(f"{words!r} never came, only {heard!r}")

    def tab_to(self, words):
        for _ in range(60):
            if words in (heard := self.press("tab")):
                return heard
        raise AssertionError(f"Tab never reaches {words!r}")

    def find(self, card):
        rank, _, suit = card.lower().split()
        return self.press({"ace": "1", "10": "t"}.get(rank, rank[0]), suit[0])


def cards_in(words):
    return re.findall(CARD, words)
