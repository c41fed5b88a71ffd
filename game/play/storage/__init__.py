"""What is stored about the player. Private; the format is described in docs/storage.md."""
