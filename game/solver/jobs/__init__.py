"""The process that thinks for the window, and the questions that it answers."""
