"""The sound effects and the script that synthesises them."""
