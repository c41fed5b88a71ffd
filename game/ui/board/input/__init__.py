"""Turns gestures and keys into what the player asks for."""
