"""The programs that make what lies in assets/. The game runs without them."""

from pathlib import Path

ASSETS = Path(__file__).parents[1]
