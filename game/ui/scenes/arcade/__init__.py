"""The Journey, Rush and Today."""
