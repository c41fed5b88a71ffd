"""Stands in for the screen reader, so that no test installs or reaches a real one."""


class Transcript:
    ready, progress, failure = True, "", ""

    def __init__(self):
        self.said = []
        """Each utterance, and whether it interrupted."""

    def say(self, words, interrupt):
        self.said.append((words, interrupt))

    def close(self):
        pass
