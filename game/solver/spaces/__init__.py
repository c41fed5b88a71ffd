"""Positions packed for searching, and the moves worth trying from them."""
