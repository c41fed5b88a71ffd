"""The artwork and sounds, and the scripts that make them."""
