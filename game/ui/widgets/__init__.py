"""Buttons, sliders and fields, for the mouse and the keyboard alike."""
