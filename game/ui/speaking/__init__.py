"""Spoken play: what is said, and when. It is imported only once speech is on."""
