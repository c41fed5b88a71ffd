"""The Tale: its dolls, villains and rounds, and a run through them."""
