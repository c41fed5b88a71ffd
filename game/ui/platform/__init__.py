"""The window, its loop, input, the clipboard, sound and speech."""
