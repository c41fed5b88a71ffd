"""The painted artwork, and the scripts that paint it."""
