"""What the player has achieved, worked out from the stored results."""
