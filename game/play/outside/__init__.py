"""A game from another site or from real cards, whose face-down cards nobody knows."""
